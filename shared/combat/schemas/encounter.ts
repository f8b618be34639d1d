import { z } from 'zod';
import { conditions, effects, label, mapping, optional, ref, required, story } from '../../format/fields.ts';
import type { Complaint } from '../../format/problems.ts';
import { idField, notesField } from '../../format/schemas/common-fields.ts';
import { inOrder, MOST_IN_A_ROOM, percent, row, weightField, weightless } from './stats.ts';

const size = z.int().min(0).max(MOST_IN_A_ROOM);
const rowField = optional(row, 'The row it starts in.', { absent: "the monster's own" });

const memberSchema = mapping(
  {
    monster: required(ref('monster', 'names'), 'A monster that is always there.'),
    count: optional(size.min(1), 'How many of it.', { default: 1 }),
    row: rowField,
  },
  { shorthand: 'monster' },
);

const extraSchema = mapping(
  { monster: required(ref('monster', 'names'), 'A monster that may be there.'), weight: weightField, row: rowField },
  { shorthand: 'monster' },
);

function sizeFaults({
  monsters = [],
  extras = [],
}: {
  monsters?: { count?: number }[];
  extras?: unknown[];
}): Complaint[] {
  const total = monsters.reduce((sum, { count = 1 }) => sum + count, 0);
  if (total + extras.length === 0)
    return [
      {
        path: ['id'],
        code: 'empty-encounter',
        message: 'This encounter has no "monsters" and no "extras", so nothing appears.',
      },
    ];
  if (total <= MOST_IN_A_ROOM) return [];
  const message = `These are ${total} monsters, and a room holds ${MOST_IN_A_ROOM} at most.`;
  return [{ path: ['monsters'], code: 'invalid-value', message }];
}

export const encounterSchema = mapping(
  {
    id: idField,
    name: optional(label, 'Its name in the editor.', { backstage: true, absent: 'the id' }),
    text: optional(story, 'What a player reads on meeting it.'),
    monsters: optional(z.array(memberSchema), 'The monsters that are always there.'),
    extras: optional(z.array(extraSchema), 'A table from which more are drawn.'),
    minExtras: optional(size, 'The fewest that are drawn from "extras".', {
      absent: '1, or "maxExtras" if that is less',
    }),
    maxExtras: optional(size, 'The most that are drawn from "extras".', { absent: 'as many as "minExtras"' }),
    scales: optional(z.boolean(), 'false: depth and progress leave it alone, and difficulty changes only its stats.', {
      default: true,
    }),
    effects: optional(effects, 'What happens on a victory over it.'),
    notes: notesField,
  },
  {
    check: (encounter) => [
      ...sizeFaults(encounter),
      ...inOrder('minExtras', 'maxExtras')(encounter),
      ...weightless('extras', encounter.extras),
    ],
  },
);

/** Each is tried once a game, which is remembered in the bits of one number. */
export const MOST_ENCOUNTERS_OF_A_ROOM = 30;

const roomEncounterSchema = mapping(
  {
    encounter: required(ref('encounter', 'names'), 'The encounter that waits here.'),
    chance: optional(percent, 'The chance that it is there, in percent.', { default: 100 }),
    when: optional(conditions, 'It is not tried until someone arrives or peeks in while these hold.'),
  },
  { shorthand: 'encounter' },
);

export const roomCombatFields = {
  encounters: optional(
    z.array(roomEncounterSchema),
    'Monsters that wait here. Each is tried once. [] keeps the room safe.',
    {
      part: 'combat',
      absent: 'wandering monsters, if the world has them',
      staysEmpty: true,
    },
  ),
  wayOut: optional(z.boolean(), 'Marks a way out of the place: no wandering monsters come here.', {
    part: 'combat',
    default: false,
  }),
};

export function tooManyEncounters({ encounters = [] }: { encounters?: unknown[] }): Complaint[] {
  if (encounters.length <= MOST_ENCOUNTERS_OF_A_ROOM) return [];
  const message = `A room has ${MOST_ENCOUNTERS_OF_A_ROOM} encounters at most.`;
  return [{ path: ['encounters'], code: 'invalid-value', message }];
}

export type Encounter = z.infer<typeof encounterSchema>;
