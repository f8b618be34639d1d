import { z } from 'zod';
import { DEFAULT_LANGUAGE, ENGLISH } from '../../messages/language.ts';
import { canBeNamed } from '../expression.ts';
import type { Rule } from '../fields.ts';
import {
  int32,
  label,
  mapping,
  messages,
  optional,
  plainName,
  prose,
  ref,
  SINCE_2,
  story,
  text,
  usually,
} from '../fields.ts';
import type { Path } from '../kinds.ts';
import { BUILT_IN_COUNTERS } from '../kinds.ts';
import { languageTagFault } from '../language-tags.ts';
import { LIMITS } from '../limits.ts';
import { partFields } from '../part-schemas.ts';
import { type Complaint, quoted } from '../problems.ts';
import { idField, notesField } from './common-fields.ts';
import { needsLooseItem } from './item-requirements.ts';

export const DEFAULT_TITLE = 'Untitled World';

export const FINALE_BLOCKS = ['win', 'lose', 'end'] as const;
export type FinaleBlock = (typeof FINALE_BLOCKS)[number];

/** The narrator's notes for a world that has none of its own. */
export const DEFAULT_INSTRUCTIONS: Record<FinaleBlock | 'death', string> = {
  win: 'Finish the action that won it, then celebrate. Name what these players achieved and what it took, and settle what was at stake: show who is safe now and what has changed for good. Land on earned joy.',
  lose: 'Finish the action that lost it, then make the consequences plain: what is gone, and who bears it. Do not mock, and do not hint at another try. Tie off what was left open, so that the loss is a real ending.',
  end: 'Finish the last action, then let the story come to rest. Give no verdict: nobody has won and nobody has lost. Show where each player is left, and close gracefully on one quiet image.',
  death:
    'Finish the blow that felled this player, in a few plain sentences. Give them one last moment of their own, and leave the story open for those who play on.',
};

const scope = z.enum(['world', 'player']);

function minAboveMax({ min, max }: { min?: number; max?: number }): Complaint[] {
  if (min === undefined || max === undefined || min <= max) return [];
  return [{ path: ['min'], code: 'conflicting-keys', message: `"min" is ${min}, above "max", which is ${max}.` }];
}

export const flagSchema = mapping(
  {
    id: idField,
    scope: optional(scope, 'world: one flag for all. player: each player has their own.', {
      default: 'world',
      forSeveral: true,
    }),
    initial: optional(z.boolean(), 'Whether it is set at the start.', { default: false }),
    notes: notesField,
  },
  { shorthand: 'id' },
);

function valueFaults(counter: Rule & { values?: string[] }): Complaint[] {
  const { values } = counter;
  if (!values) return [];
  const invalid = (path: Path, message: string): Complaint => ({ path, code: 'invalid-value', message });
  return [
    ...(values.length ? [] : [invalid(['values'], '"values" needs at least one name.')]),
    ...values.flatMap((name, i) => {
      if (values.indexOf(name) < i) return invalid(['values', i], `${quoted(name)} is listed twice.`);
      return canBeNamed(name) && name[0] !== '$'
        ? []
        : invalid(
            ['values', i],
            `${quoted(name)} can't be a value's name. Use one word that is not a number, "and", "or", "not", "true" or "false".`,
          );
    }),
    ...['initial', 'min', 'max'].flatMap((key) =>
      counter[key] === undefined
        ? []
        : {
            path: [key],
            code: 'conflicting-keys' as const,
            message: `A counter with "values" has no "${key}". It starts with the first of them.`,
          },
    ),
  ];
}

export const counterSchema = mapping(
  {
    id: idField,
    scope: optional(scope, 'world: one counter for all. player: each player has their own.', {
      default: 'world',
      forSeveral: true,
    }),
    initial: optional(int32, 'Its value at the start.', { default: 0 }),
    min: optional(int32, 'It never goes below this.', { absent: 'no limit' }),
    max: optional(int32, 'It never goes above this.', { absent: 'no limit' }),
    values: optional(
      z.array(text),
      'Names, of which it holds one in place of a number: at the start the first.',
      SINCE_2,
    ),
    notes: notesField,
  },
  {
    shorthand: 'id',
    check: (counter) =>
      counter.id !== undefined && BUILT_IN_COUNTERS.includes(counter.id)
        ? [
            {
              path: ['id'],
              code: 'built-in-counter',
              message: `${quoted(counter.id)} is a built-in counter. Choose another id.`,
            },
          ]
        : [...minAboveMax(counter), ...valueFaults(counter)],
  },
);

const seats = z.int().min(1).max(LIMITS.players);
const playersSchema = mapping(
  {
    min: optional(seats, 'The fewest players that can start a game.', { default: 1 }),
    max: optional(seats, 'The most players in one game.', { default: LIMITS.players }),
    turnOrder: optional(z.enum(['free', 'rotate']), 'free: anyone may act at any time. rotate: seat by seat.', {
      default: 'free',
      forSeveral: true,
    }),
  },
  { check: minAboveMax },
);

function instructionsField(block: keyof typeof DEFAULT_INSTRUCTIONS): z.ZodOptional<typeof prose> {
  return optional(prose, 'Notes that direct the narrator. Players never see them as they are.', {
    default: DEFAULT_INSTRUCTIONS[block],
    backstage: true,
  });
}

function finaleSchema(block: FinaleBlock): z.ZodType<{ endCondition?: FinaleBlock; instructions?: string }> {
  return mapping(
    {
      endCondition: optional(
        z.enum(FINALE_BLOCKS),
        'The outcome that this block tells. It must be the same as the key above it.',
        { default: block },
      ),
      instructions: instructionsField(block),
    },
    {
      check: ({ endCondition = block }) =>
        endCondition === block
          ? []
          : [
              {
                path: ['endCondition'],
                code: 'conflicting-keys',
                message: `"endCondition" is "${endCondition}", but this is the "${block}" section.`,
              },
            ],
    },
  );
}

function languageFaults({ language }: { language?: string }): Complaint[] {
  const fault = language === undefined ? undefined : languageTagFault(language);
  return fault ? [{ ...fault, path: ['language'] }] : [];
}

export const gameSchema = () =>
  mapping(
    {
      format: optional(z.int().min(1), 'The version of the world format.', { default: 1 }),
      title: optional(plainName, "The world's title.", { default: DEFAULT_TITLE }),
      author: optional(text, 'Who made it.'),
      version: optional(text, 'Your own version number for this world. Packs carry it.'),
      language: optional(
        text,
        'The language that the world is written in, as a tag such as fr or pt-BR. It picks the stock messages and the verbs.',
        { ...SINCE_2, default: DEFAULT_LANGUAGE },
      ),
      welcomeMessage: optional(story, 'What players read before the first room.'),
      startRoom: optional(ref('room', 'leads'), 'Where all players begin.', { absent: 'the first room' }),
      startScene: optional(
        ref('scene', 'leads'),
        'The scene that all players begin in. With one, a world needs no rooms.',
        SINCE_2,
      ),
      startItems: optional(
        z.array(ref('item', 'places', needsLooseItem)),
        'The items that the first player holds at the start.',
      ),
      carryLimit: optional(
        usually(5, z.int().min(0).max(1000)),
        'The most things that a player can take into their hands. What is worn or inside something does not count.',
        { ...SINCE_2, absent: 'no limit' },
      ),
      players: optional(playersSchema, 'How many may play, and in what order.'),
      flags: optional(
        z.array(flagSchema),
        'Flags that are per player, or set at the start. Any other flag needs no declaration.',
      ),
      counters: optional(
        z.array(counterSchema),
        'Whole numbers that rules read and change. Each must be declared here.',
      ),
      meantTraps: optional(
        z.array(text),
        'Moves that are meant to make the game unwinnable, as the solver names them. "solve --strict" fails for any other.',
        SINCE_2,
      ),
      score: optional(ref('counter', 'names'), 'A counter to show on the end screen.'),
      ranks: optional(
        mapping({
          perfect: optional(label, 'For a win with every quest completed.', { default: ENGLISH.word('rank.perfect') }),
          victory: optional(label, 'For any other win.', { default: ENGLISH.word('rank.victory') }),
          other: optional(label, 'For a game that is lost or just ends.', { default: ENGLISH.word('rank.other') }),
        }),
        'The ranks on the end screen, where an ending has none of its own.',
      ),
      endGame: optional(
        mapping({
          win: optional(finaleSchema('win'), 'How to tell the finale of those who won.'),
          lose: optional(finaleSchema('lose'), 'How to tell the finale of those who lost.'),
          end: optional(finaleSchema('end'), 'How to tell a finale with no verdict.'),
        }),
        "Director's notes for the narrator of a finale. Each block has a built-in default.",
      ),
      death: optional(
        mapping({ instructions: instructionsField('death'), ...partFields('death') }),
        "Director's notes for a death in combat.",
      ),
      messages: optional(
        messages,
        'Your own words for stock messages, by id. "worldwright text --stock" lists them.',
        SINCE_2,
      ),
      ...partFields('game'),
      notes: notesField,
    },
    { check: languageFaults },
  );
