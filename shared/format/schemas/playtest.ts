import { z } from 'zod';
import { isMapping } from '../../common/plain-data.ts';
import { anything, mapping, optional, type Rule, required, text } from '../fields.ts';
import { quoted, withSuggestion } from '../problems.ts';
import { fixedDice, MODES } from '../variant.ts';
import { notesField } from './common-fields.ts';

/** The newest format of a saved playtest that this release reads. */
export const PLAYTEST_FORMAT = 1;

/** The keys of `play --json`, and the two that search its transcript. */
export const EXPECTED_KEYS =
  'status turns outcome ending rank quests flags counters counterNames items switchedOn open locked worn npcs players finale combat cards transcript prints neverPrints'.split(
    ' ',
  );

/** One entry of `commands`: a line, or a change by hand. Undefined for anything else. */
export function commandOf(written: unknown): string | { change: Rule; player?: string } | undefined {
  if (written === null || typeof written === 'string') return written ?? '';
  if (!isMapping(written)) return undefined;
  const { change, player, ...rest } = written;
  if (isMapping(change))
    return Object.keys(rest).length === 0 && !isMapping(player)
      ? { change, player: player ? String(player) : undefined }
      : undefined;
  // YAML reads an unquoted "ada: go north" as a mapping.
  const [pair, another] = Object.entries(written);
  return pair && !another && typeof pair[1] === 'string' ? `${pair[0]}: ${pair[1]}` : undefined;
}

export const playtestSchema = mapping(
  {
    format: optional(z.int().min(1), 'The version of the playtest format.', { default: PLAYTEST_FORMAT }),
    name: optional(text, 'What this playtest shows.', { absent: "the file's name" }),
    players: optional(z.array(text), "The players' names, in seat order.", { absent: "the world's fewest" }),
    seed: optional(z.int(), 'Decides every chance.', { default: 1 }),
    mode: optional(z.enum(MODES), 'In a world with cards: how workspaces are shared.', { absent: "the world's first" }),
    stack: optional(
      z.array(
        mapping({
          deck: required(text, 'The deck to stack.'),
          top: required(z.array(text), 'Its first cards, the first uppermost.'),
        }),
      ),
      'Cards that lie on top of a deck before the deal.',
    ),
    dice: optional(fixedDice, 'What the first dice show, in order.'),
    commands: required(
      z.array(anything),
      'The lines to play. "ada: go north" is ada\'s. A change by hand is { change: EFFECT, player: NAME }.',
    ),
    expect: optional(
      anything,
      'Any part of what "play --json" prints, and "prints" and "neverPrints": texts to look for in the transcript.',
    ),
    notes: notesField,
  },
  {
    check: ({ format = PLAYTEST_FORMAT, commands = [], expect }) => {
      if (format > PLAYTEST_FORMAT) {
        return [
          {
            path: ['format'],
            code: 'newer-format',
            message: `This playtest has format ${format}, and this Worldwright reads format ${PLAYTEST_FORMAT} at most.`,
          },
        ];
      }
      const message = 'A command is a line of text, or a change by hand such as { change: { setFlag: lit } }.';
      const strayKeys = Object.keys(isMapping(expect) ? expect : {}).filter((key) => !EXPECTED_KEYS.includes(key));
      return [
        ...strayKeys.map((key) => ({
          path: ['expect', key],
          ...withSuggestion(
            { code: 'unknown-key', message: `Unknown key ${quoted(key)}.` },
            key,
            EXPECTED_KEYS,
            `Known here: ${EXPECTED_KEYS.join(', ')}.`,
          ),
        })),
        ...commands.flatMap((command, i) =>
          commandOf(command) === undefined ? { path: ['commands', i], code: 'wrong-type' as const, message } : [],
        ),
        ...(expect === undefined || isMapping(expect)
          ? []
          : [
              {
                path: ['expect'],
                code: 'wrong-type' as const,
                message: '"expect" needs keys and values, as in { outcome: won }.',
              },
            ]),
      ];
    },
  },
);

export type Playtest = z.infer<typeof playtestSchema>;
