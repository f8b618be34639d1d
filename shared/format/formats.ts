/** The newest world format that this release reads. */
export const WORLD_FORMAT = 2;

export type Format = 1 | 2;

/** All in which the formats play differently, besides their tables of verbs and their parsers. */
export interface FormatOptions {
  /** Texts have escapes, and braces in them are always marks. */
  hasMarks: boolean;
  /** Stock replies give a name its article. */
  addsArticles: boolean;
  /** A container may be carried, and lists show what lies in what. */
  nestsThings: boolean;
  /** `play --json` has `open`, `locked`, `worn`, `counterNames`, `scene` and `choices`. */
  reportsProperties: boolean;
  /** An end screen counts quests even where there are none. */
  alwaysCountsQuests: boolean;
  /** Lines that a program makes name things as `#id`. */
  writesIds: boolean;
  /** A topic is shown when it opens. */
  tellsOfNewTopics: boolean;
}

export const FORMAT_OPTIONS: Record<Format, FormatOptions> = {
  1: {
    hasMarks: false,
    addsArticles: false,
    nestsThings: false,
    reportsProperties: false,
    alwaysCountsQuests: true,
    writesIds: false,
    tellsOfNewTopics: false,
  },
  2: {
    hasMarks: true,
    addsArticles: true,
    nestsThings: true,
    reportsProperties: true,
    alwaysCountsQuests: false,
    writesIds: true,
    tellsOfNewTopics: true,
  },
};

export function formatOf({ format = 1 }: { format?: number }): Format {
  return format > 1 ? 2 : 1;
}
