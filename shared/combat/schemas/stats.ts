import { z } from 'zod';
import { mapping, optional } from '../../format/fields.ts';
import type { Complaint } from '../../format/problems.ts';

/** As a stat, `health` and `mana` are the most that a fighter can have. */
export const STATS = ['health', 'mana', 'speed', 'attack', 'defense', 'magic'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const ELEMENTS = ['physical', 'fire', 'cold', 'lightning', 'poison', 'arcane'] as const;
export type Element = (typeof ELEMENTS)[number];
export const ROWS = ['front', 'back'] as const;
export type Row = (typeof ROWS)[number];
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MOST_IN_A_ROOM = 8;
export const HIGHEST_STAT = 1_000_000;
export const SHEET_DEFAULTS: Stats = { health: 20, mana: 0, speed: 5, attack: 5, defense: 0, magic: 0 };
export const MONSTER_DEFAULTS: Stats = { ...SHEET_DEFAULTS, health: 10, attack: 3 };

export const amount = z.int().min(0).max(HIGHEST_STAT);
export const change = z.int().min(-HIGHEST_STAT).max(HIGHEST_STAT);
export const percent = z.number().min(0).max(100);
export const element = z.enum(ELEMENTS);
export const row = z.enum(ROWS);
export const difficulty = z.enum(DIFFICULTIES);
export const weightField = optional(amount, 'How likely this line is, against the weights of the others.', {
  default: 1,
});

type Numbers<Key extends string> = Record<Key, z.ZodOptional<z.ZodInt>>;

function numbers<Key extends string>(keys: readonly Key[], field: (key: Key) => z.ZodOptional<z.ZodInt>): Numbers<Key> {
  return Object.fromEntries(keys.map((key) => [key, field(key)])) as Numbers<Key>;
}

const MEANINGS: Record<Stat, string> = {
  health: 'How much damage it takes to fall.',
  mana: 'What abilities are paid with. It comes back after a victory.',
  speed: 'The faster goes first in a round, hits more often and flees more easily.',
  attack: 'The force of attacks and physical abilities.',
  defense: 'Taken off each physical blow, and half of it off each magical one.',
  magic: 'The force of magical and healing abilities.',
};

export function statFields(defaults: Stats): Numbers<Stat> {
  return numbers(STATS, (stat) =>
    optional(stat === 'health' ? amount.min(1) : amount, MEANINGS[stat], { default: defaults[stat] }),
  );
}

/** @param when Ends the sentence "Added to attack …". */
export function modifierFields(when: string): Numbers<Stat> {
  return numbers(STATS, (stat) => optional(change, `Added to ${stat} ${when}. Below 0 it is a penalty.`));
}

export const resistField = optional(
  mapping(
    numbers(ELEMENTS, (name) =>
      optional(
        z.int().min(-1000).max(100),
        `The percentage of ${name} damage that is shrugged off. Below 0: a weakness.`,
      ),
    ),
  ),
  'Percentages taken off damage, by element.',
);
export type Resistances = Partial<Record<Element, number>>;

/** A check that one key's number is not above another's. */
export function inOrder(low: string, high: string): (value: Readonly<Record<string, unknown>>) => Complaint[] {
  return (value) =>
    Number(value[low]) > Number(value[high])
      ? [
          {
            path: [low],
            code: 'conflicting-keys',
            message: `"${low}" is ${value[low]}, above "${high}", which is ${value[high]}.`,
          },
        ]
      : [];
}

/** The complaint about a table from which nothing can ever be drawn. */
export function weightless(key: string, table: readonly { weight?: number }[] | undefined): Complaint[] {
  return table?.length && table.every(({ weight }) => weight === 0)
    ? [
        {
          path: [key],
          code: 'invalid-value',
          message: `Every weight in "${key}" is 0, so nothing can be drawn from it.`,
        },
      ]
    : [];
}
