import { expose } from 'comlink';
import { findMatches, planReplacing } from '../search/find-matches.ts';
import { compareVersions, mergeVersions } from './compare-versions.ts';

const errands = { compareVersions, findMatches, mergeVersions, planReplacing };
export type Errands = typeof errands;

expose(errands);
