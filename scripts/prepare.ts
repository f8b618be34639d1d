import { build, isBuildStale } from './build.ts';

// npm runs this after an install, before `npm pack`, and twice for an install from a git URL.
if (isBuildStale() && !build()) process.exit(1);
