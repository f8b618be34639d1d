import { serve } from '../workers/serve.ts';
import { compareVersions, mergeVersions } from './compare-versions.ts';
import { findMatches, planReplacing } from './find-matches.ts';

const textJobs = { compareVersions, findMatches, mergeVersions, planReplacing };
export type TextJobs = typeof textJobs;

serve(textJobs);
