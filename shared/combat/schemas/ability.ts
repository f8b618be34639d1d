import { z } from 'zod';
import { effects, label, mapping, optional, ref, story, typedWords } from '../../format/fields.ts';
import { idField, notesField } from '../../format/schemas/common-fields.ts';
import { amount, element, percent } from './stats.ts';

export const abilitySchema = mapping({
  id: idField,
  name: optional(label, 'The name that players see and type.', { absent: 'the id' }),
  aliases: optional(z.array(typedWords), 'Other names that players may type.'),
  description: optional(story, 'What it does, for the list of abilities.'),
  type: optional(
    z.enum(['physical', 'magical', 'healing']),
    'physical adds attack to its power and can miss. magical adds magic, never misses and reaches any row. healing adds magic.',
    { default: 'physical' },
  ),
  power: optional(amount, 'Added to attack or magic, for the damage or the healing.', {
    absent: 'it neither harms nor heals',
  }),
  element: optional(element, 'The element of its damage.', {
    absent: "arcane if magical, else that of the user's attacks",
  }),
  target: optional(z.enum(['foe', 'foes', 'self', 'ally', 'allies']), 'Whom it is used on. The user is an ally too.', {
    absent: 'ally if healing, else foe',
  }),
  mana: optional(amount, 'What each use costs.', { default: 0 }),
  cooldown: optional(amount, 'How many rounds must pass before it is used again.', { default: 0 }),
  status: optional(ref('status', 'writes'), 'A status that it gives to each target that it does not miss.'),
  statusChance: optional(percent, 'The chance of that status, in percent.', { default: 100 }),
  text: optional(story, 'What those in the fight read when it is used.'),
  effects: optional(effects, 'What happens after it: for the player who used it, or whom a monster had in mind.'),
  notes: notesField,
});

export type Ability = z.infer<typeof abilitySchema>;
