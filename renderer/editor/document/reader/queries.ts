import { previewAnswers } from '../../../../shared/edits/operations/action-to-answers.ts';
import { copyEntries } from '../../../../shared/edits/operations/clipboard.ts';
import { previewDeletion } from '../../../../shared/edits/operations/delete.ts';
import { problemPaths } from '../../../../shared/edits/problem-paths.ts';
import { playtestsNaming } from '../../../../shared/edits/references/in-playtests.ts';
import * as language from '../../../../shared/language/queries.ts';
import type { LoadedWorld } from '../../../../shared/load/load-world.ts';
import { followRename } from '../../../../shared/playtest/recording/follow-rename.ts';
import type { ImportChoices } from '../../../../shared/script/sheet/plan-import.ts';
import { addressAt, locate, locateWords } from './places.ts';
import { translationQueries } from './translations.ts';

/** What `ask` can run in the worker. Arguments and results are plain data. */
export const queries = {
  ...language,
  ...translationQueries,
  addressAt,
  copyEntries,
  followRename,
  locate,
  locateWords,
  planImport: async (loaded: LoadedWorld, sheet: string, choices?: ImportChoices) =>
    (await import('../../../../shared/script/sheet/plan-import.ts')).planImport(loaded, sheet, choices),
  playtestsNaming,
  previewAnswers,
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
