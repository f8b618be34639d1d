import { z } from 'zod';
import { mapping, optional, plainName, type Rule, ref, required } from '../../format/fields.ts';
import { type Fault, quoted } from '../../format/problems.ts';
import { statedOutcome } from '../../format/schemas/ending.ts';
import { needsLooseItem } from '../../format/schemas/item-requirements.ts';
import {
  amount,
  difficulty,
  inOrder,
  percent,
  resistField,
  row,
  SHEET_DEFAULTS,
  statFields,
  weightField,
  weightless,
} from './stats.ts';

export const COMBAT_DEFAULTS = { hitChance: 85, spread: 20, fleeChance: 60, wanderingChance: 30 } as const;

const sheetSchema = mapping({
  name: optional(plainName, 'What a player with this sheet is, such as "Knight".'),
  ...statFields(SHEET_DEFAULTS),
  row: optional(row, 'The row that the player starts in.', { default: 'front' }),
  resist: resistField,
  abilities: optional(z.array(ref('ability', 'names')), 'The abilities that the player knows at the start.'),
  equipment: optional(
    z.array(ref('item', 'writes', needsLooseItem)),
    'The player starts with a copy of each, and has the first weapon, armour and accessory equipped.',
  ),
});

const wandererSchema = mapping(
  {
    encounter: required(ref('encounter', 'names'), 'An encounter that may be met.'),
    weight: weightField,
    minDepth: optional(amount, 'Only in rooms at least this many steps from the start.'),
    maxDepth: optional(amount, 'Only in rooms at most this many steps from the start.'),
  },
  { shorthand: 'encounter', check: inOrder('minDepth', 'maxDepth') },
);

const wanderingSchema = mapping(
  {
    chance: optional(percent, 'The chance for each room, in percent.', { default: COMBAT_DEFAULTS.wanderingChance }),
    table: required(z.array(wandererSchema), 'The encounters that are drawn from.'),
  },
  { check: ({ table }) => weightless('table', table) },
);

const growth = z.int().min(0).max(1000);
const scalingSchema = mapping({
  statsPerDepth: optional(growth, "Percent added to monsters' stats for each step from the start.", { default: 0 }),
  statsPerProgress: optional(growth, "Percent added to monsters' stats for each point of progress.", { default: 0 }),
  depthPerMonster: optional(amount.min(1), 'One more monster for every so many steps from the start.', {
    absent: 'none',
  }),
  progressPerMonster: optional(amount.min(1), 'One more monster for every so many points of progress.', {
    absent: 'none',
  }),
  progress: optional(ref('counter', 'reads'), 'The counter that measures progress.', { absent: 'the fights won' }),
});

export const combatField = optional(
  mapping({
    sheets: optional(
      z.array(sheetSchema),
      'What the players start as, seat by seat. The list repeats for further seats.',
    ),
    difficulty: optional(difficulty, 'Players may choose another until the first monsters are met.', {
      default: 'normal',
    }),
    hitChance: optional(percent, 'The chance to hit someone of equal speed. 100 always hits.', {
      default: COMBAT_DEFAULTS.hitChance,
    }),
    spread: optional(z.int().min(0).max(100), 'Each blow is up to this percentage stronger or weaker.', {
      default: COMBAT_DEFAULTS.spread,
    }),
    fleeChance: optional(percent, 'The chance to flee from someone of equal speed. 100 always works, and 0 never.', {
      default: COMBAT_DEFAULTS.fleeChance,
    }),
    wandering: optional(
      wanderingSchema,
      'Monsters by chance in rooms with no "encounters", the start and ways out aside.',
    ),
    scaling: optional(scalingSchema, 'How encounters grow with depth from the start and with progress.'),
  }),
  'Turns combat on, and sets its rules. { } will do.',
);

function needsLoss(ending: Rule): Fault | undefined {
  const stated = statedOutcome(ending);
  if (!stated || stated === 'lost') return undefined;
  const message = `A death is lost, but the ending ${quoted(String(ending.id))} says that it is ${stated}.`;
  return { code: 'outcome-mismatch', message };
}

export const deathEndingField = optional(ref('ending', 'leads', needsLoss), 'The ending that a player gets by dying.', {
  part: 'combat',
});

export type Sheet = z.infer<typeof sheetSchema>;
