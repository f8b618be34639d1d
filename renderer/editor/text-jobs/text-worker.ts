import { expose } from 'comlink';
import { compareVersions, mergeVersions } from './compare-versions.ts';
import { findMatches, planReplacing } from './find-matches.ts';

const errands = { compareVersions, findMatches, mergeVersions, planReplacing };
export type Errands = typeof errands;

expose(errands);
