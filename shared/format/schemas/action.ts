import { z } from 'zod';
import { mapping, optional, phrase, required, story } from '../fields.ts';
import { idField, notesField, responseFields } from './common-fields.ts';

export const actionSchema = mapping({
  id: idField,
  phrases: required(
    z.array(phrase),
    'What the player types. <id> stands for any name of that item or NPC, while it is in reach.',
  ),
  ...responseFields('The action runs only while these hold.'),
  blockedText: optional(
    story,
    'What the player reads when "when" does not hold. Without it, the line goes on to the exits and built-in verbs.',
  ),
  notes: notesField,
});

export type Action = z.infer<typeof actionSchema>;
