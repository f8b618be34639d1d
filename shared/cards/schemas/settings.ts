import { z } from 'zod';
import {
  conditions,
  effects,
  mapping,
  optional,
  plainName,
  type Rule,
  ref,
  required,
  story,
} from '../../format/fields.ts';
import { LIMITS } from '../../format/limits.ts';
import { type Fault, quoted } from '../../format/problems.ts';
import { fixedDice, MODES } from '../../format/variant.ts';
import { colourField } from './card.ts';
import { cardCount } from './zone.ts';

export const MOST_FIXED_DICE = 100;

function needsPlayerScope(counter: Rule): Fault | undefined {
  if (counter.scope === 'player') return undefined;
  return {
    code: 'invalid-value',
    message: `A tracker is counted for each workspace. Give ${quoted(String(counter.id))} "scope: player".`,
  };
}

const trackerSchema = mapping(
  {
    counter: required(
      ref('counter', 'names', needsPlayerScope),
      'A counter with "scope: player", which the players of a workspace then share.',
    ),
    name: optional(plainName, 'The name that players see.', { absent: 'the id' }),
    hidden: optional(z.boolean(), 'true: shared, but not shown on the table.', { default: false }),
  },
  { shorthand: 'counter' },
);

const turnSchema = mapping({
  moves: optional(cardCount.min(1), 'How many cards a player may play or discard. After the last, the turn ends.', {
    default: 1,
  }),
  draw: optional(
    z.enum(['one', 'full', 'none']),
    'What a player draws in a turn: one card, up to a full hand, or nothing.',
    { default: 'one' },
  ),
  drawAt: optional(
    z.enum(['start', 'end', 'command']),
    'When: at the start of the turn, at its end, or on "draw", once a turn.',
    { default: 'start' },
  ),
  onStart: optional(effects, "What happens at the start of each player's turn, after the draw."),
  onEnd: optional(effects, "What happens at the end of each player's turn, before the draw."),
});

const discardSchema = mapping({
  when: optional(conditions, 'A player may discard while these hold.'),
  blockedText: optional(story, 'Why they may not, when they do not.'),
  effects: optional(effects, "What happens on each discard, after the card's own onDiscard."),
});

export const cardsField = optional(
  mapping(
    {
      modes: optional(
        z.array(z.enum(MODES)),
        'The ways to play: a workspace for each player, for each pair, or one for all. The first is the default.',
        {
          absent: 'competitive',
        },
      ),
      trackers: optional(z.array(trackerSchema), 'The counters that belong to a workspace.'),
      deck: optional(ref('deck', 'names'), 'The deck that hands are dealt and drawn from.', {
        absent: 'the first deck',
      }),
      deal: optional(cardCount, 'How many cards each player is dealt.', { absent: 'a full hand' }),
      firstSeat: optional(z.int().min(1).max(LIMITS.players), 'Who begins. With fewer players than that, the last.', {
        default: 1,
      }),
      randomFirst: optional(z.boolean(), 'true: the seed decides who begins.', { default: false }),
      turn: optional(turnSchema, "What a player's turn is made of."),
      discard: optional(discardSchema, 'Rules for discarding any card.'),
      walking: optional(z.boolean(), 'false: only effects move a pawn, and exits show the way for "advance".', {
        default: true,
      }),
      rules: optional(story, 'How the game is played. Anyone can read it at any time, with "rules".'),
      dice: optional(fixedDice, 'What the first dice show, in order, before chance takes over.'),
    },
    {
      check: ({ firstSeat, randomFirst, dice = [] }) => [
        ...(firstSeat !== undefined && randomFirst
          ? [
              {
                path: ['firstSeat'],
                code: 'conflicting-keys' as const,
                message: 'Give "firstSeat" or "randomFirst", not both.',
              },
            ]
          : []),
        ...(dice.length > MOST_FIXED_DICE
          ? [
              {
                path: ['dice'],
                code: 'invalid-value' as const,
                message: `At most ${MOST_FIXED_DICE} dice can be fixed.`,
              },
            ]
          : []),
      ],
    },
  ),
  'Turns cards and boards on, and sets their rules. { } will do.',
);

const coordinate = z.int().min(-200).max(200);
export const tileField = optional(
  mapping({
    column: required(coordinate, 'Its place from left to right. Odd rows lie half a tile further right.'),
    row: required(coordinate, 'Its place from top to bottom.'),
    colour: colourField,
  }),
  'Makes it a hex tile of the board. Tiles are numbered in file order.',
  { part: 'cards' },
);
