import { z } from 'zod';
import { label, mapping, optional, story } from '../../format/fields.ts';
import { idField, notesField } from '../../format/schemas/common-fields.ts';
import { amount, element, modifierFields, resistField } from './stats.ts';

export const DEFAULT_DURATION = 3;

export const statusSchema = mapping({
  id: idField,
  name: optional(label, 'The name that players see, such as "Poisoned".', { absent: 'the id' }),
  description: optional(story, 'What it does, for its bearer.'),
  duration: optional(amount.min(1), "How many of its bearer's goes it lasts. Outside a fight, a turn is a go.", {
    default: DEFAULT_DURATION,
  }),
  damage: optional(amount, "Damage at the start of each of its bearer's goes. Defense doesn't lessen it."),
  element: optional(element, 'The element of that damage.', { default: 'poison' }),
  heal: optional(amount, "Health regained at the start of each of its bearer's goes."),
  stun: optional(z.boolean(), 'Its bearer loses their goes in a fight.', { default: false }),
  ...modifierFields('while it lasts'),
  resist: resistField,
  notes: notesField,
});

export type Status = z.infer<typeof statusSchema>;
