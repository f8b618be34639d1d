// An exported page holds these schemas, and the full zod would be a quarter of it.
import * as z from 'zod/mini';
import { startOf } from '../common/wording.ts';
import { MODES } from '../format/variant.ts';

export const REPORT_FORMAT = 1;
export const REPORT_ENDING = '.report.json';

export const REPORT_LIMITS = {
  bytes: 8 * 2 ** 20,
  /** Lines and commands, in all of its games. */
  lines: 100_000,
  /** The characters of a line or a note. The rest is cut off. */
  text: 2000,
  /** A longer pause is a break, not thought. */
  seconds: 300,
} as const;

const text = z.string().check(z.overwrite((whole: string) => startOf(whole, REPORT_LIMITS.text)));
const count = z.int().check(z.minimum(0));

const lineSchema = z.object({
  /** By default the first. */
  seat: z.optional(count),
  /** Where the player stood, by id: the room and, in a scene, that too. */
  room: z.optional(text),
  scene: z.optional(text),
  /** Since the line before. */
  seconds: z.optional(count),
  /** A line with neither of these is the page's own, such as a minute on a card game's clock. */
  typed: z.optional(text),
  note: z.optional(text),
  /** The commands that it was understood as, as a saved game keeps them. */
  as: z.optional(z.array(text)),
  /** At a table: what its game master changed. */
  change: z.optional(z.record(z.string(), z.unknown())),
  /** The parser didn't know some of its words. */
  missed: z.optional(z.boolean()),
  /** The endings that it reached: each an id, or an outcome where the world names no ending. */
  endings: z.optional(z.array(text)),
});
export type ReportLine = z.infer<typeof lineSchema>;

const editionFields = {
  /** As a pack of the world has it. */
  version: z.optional(text),
  /** See `digestOf`. */
  digest: z.optional(text),
  language: z.optional(text),
};
export type Edition = z.infer<z.ZodMiniObject<typeof editionFields>>;

const gameSchema = z.object({
  /** Given where they are not the report's. */
  ...editionFields,
  players: z.array(text),
  seed: z.int(),
  mode: z.optional(z.enum(MODES)),
  /** For a game that was restored: a saved game's commands, which lead to its first line. */
  from: z.optional(z.array(text)),
  lines: z.array(lineSchema),
});
export type ReportGame = z.infer<typeof gameSchema>;

/** All that one tester typed, in all of their games. */
export const reportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  /** Random. A later report from the same browser has the same, and holds the earlier one's games too. */
  id: z.optional(text),
  /** What the author's list calls it. By default its file's name. */
  name: z.optional(text),
  title: z.optional(text),
  ...editionFields,
  /** How many of the oldest games the page had no room for. */
  dropped: z.optional(count),
  games: z.array(gameSchema),
});
export type Report = z.infer<typeof reportSchema>;

/** The text after the `*`, for a line that is a note. */
export function noteIn(line: string): string | undefined {
  return /^\s*[*＊](.*)$/s.exec(line)?.[1]?.trim();
}

/** All that a game has played, as a saved game keeps it. */
export function commandsOf({ from = [], lines, players }: ReportGame): string[] {
  return [...from, ...lines.flatMap(({ as = [], seat = 0 }) => as.map((command) => `${players[seat]}: ${command}`))];
}

/** JSON with one line of play to a line of text, so that testers can read what they send. */
export function reportText({ games, ...cover }: Report): string {
  const opened = (data: object, key: string): string => `${JSON.stringify(data).slice(0, -1)},"${key}":[\n`;
  const gameText = ({ lines, ...setup }: ReportGame): string =>
    ` ${opened(setup, 'lines')}${lines.map((line) => `  ${JSON.stringify(line)}`).join(',\n')}\n ]}`;
  return `${opened(cover, 'games')}${games.map(gameText).join(',\n')}\n]}\n`;
}
