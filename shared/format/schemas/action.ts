import { z } from 'zod';
import { mapping, optional, phrase, required, SINCE_2, story } from '../fields.ts';
import { openSlotsIn } from '../nouns.ts';
import type { Complaint } from '../problems.ts';
import { hiddenField, idField, notesField, responseFields } from './common-fields.ts';

function slotFaults(phrase: string, i: number): Complaint[] {
  const slots = openSlotsIn(phrase);
  const numbers = slots.filter((slot) => slot === 'number').length;
  if (numbers <= 1 && slots.length - numbers <= 2) return [];
  const message = 'A phrase may have two of <any thing> and <any person>, and one <any number>, at most.';
  return [{ path: ['phrases', i], code: 'invalid-value', message, onlyIn: 2 }];
}

export const actionSchema = mapping(
  {
    id: idField,
    phrases: required(
      z.array(phrase),
      'What the player types. <id> stands for any name of that item or NPC, while it is in reach. In format 2, <any thing> and <any person> are $noun and $second, and <any number> is $number.',
    ),
    ...responseFields('The action runs only while these hold.'),
    blockedText: optional(
      story,
      'What the player reads when "when" does not hold. Without it, the line goes on to the exits and built-in verbs.',
    ),
    free: optional(z.boolean(), 'true: it takes no turn, and so may have no effects.', { ...SINCE_2, default: false }),
    hidden: hiddenField('action'),
    notes: notesField,
  },
  {
    check: ({ phrases = [], free, effects }) => [
      ...phrases.flatMap(slotFaults),
      ...(free && effects?.length
        ? [
            {
              path: ['effects'],
              code: 'conflicting-keys' as const,
              message: 'A free action takes no turn, so it may have no effects. Remove "free" or "effects".',
            },
          ]
        : []),
    ],
  },
);

export type Action = z.infer<typeof actionSchema>;
