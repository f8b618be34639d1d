import { z } from 'zod';
import { label, mapping, optional } from '../../format/fields.ts';
import { idField, notesField } from '../../format/schemas/common-fields.ts';

export const DEFAULT_HAND_LIMIT = 5;
export const cardCount = z.int().min(0).max(999);

export const zoneSchema = mapping(
  {
    id: idField,
    name: optional(label, 'The name that players see.', { absent: 'the id' }),
    owner: optional(
      z.enum(['player', 'workspace', 'table']),
      'Each player has one, each workspace has one, or the table has one.',
      {
        absent: 'workspace; for "hand", player',
      },
    ),
    seenBy: optional(
      z.enum(['everyone', 'owner', 'nobody']),
      'Who sees the faces of its cards. Everyone sees how many there are.',
      {
        absent: 'everyone; for "hand", owner',
      },
    ),
    limit: optional(cardCount.min(1), 'The most cards that it holds.', {
      absent: `no limit; for "hand", ${DEFAULT_HAND_LIMIT}`,
    }),
    notes: notesField,
  },
  {
    check: ({ id, owner = 'player' }) =>
      id === 'hand' && owner !== 'player'
        ? [{ path: ['owner'], code: 'conflicting-keys', message: 'A hand always belongs to one player.' }]
        : [],
  },
);

export type Zone = z.infer<typeof zoneSchema>;
