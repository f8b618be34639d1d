import { copyEntries } from '../../../../shared/edits/operations/clipboard.ts';
import { previewDeletion } from '../../../../shared/edits/operations/delete.ts';
import { problemPaths } from '../../../../shared/edits/problem-paths.ts';
import { playtestsNaming } from '../../../../shared/edits/references/in-playtests.ts';
import * as language from '../../../../shared/language/queries.ts';
import type { LoadedWorld } from '../../../../shared/load/load-world.ts';
import { followRename } from '../../../../shared/playtest/recording/follow-rename.ts';
import { addressAt, locate, locateWords } from './places.ts';

/** What `ask` can run in the worker. Arguments and results are plain data. */
export const queries = {
  ...language,
  addressAt,
  copyEntries,
  followRename,
  locate,
  locateWords,
  playtestsNaming,
  previewDeletion,
  problemPaths,
} satisfies Record<string, (loaded: LoadedWorld, ...args: never[]) => unknown>;

export type QueryName = keyof typeof queries;
export type QueryArguments<N extends QueryName> = (typeof queries)[N] extends (
  loaded: LoadedWorld,
  ...args: infer A
) => unknown
  ? A
  : never;
export type QueryResult<N extends QueryName> = Awaited<ReturnType<(typeof queries)[N]>>;
