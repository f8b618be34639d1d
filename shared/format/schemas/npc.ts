import { z } from 'zod';
import { label, mapping, optional, ref, required, story, text } from '../fields.ts';
import { idField, notesField, responseFields } from './common-fields.ts';

const topicSchema = mapping({
  id: required(text, 'What the player asks about. Several entries may share an id; the first that holds answers.'),
  prompt: optional(label, 'How the topic is offered after "talk". A topic with no prompt is not offered.'),
  aliases: optional(z.array(text), 'Other words that players may ask about. They are not offered.'),
  ...responseFields('This answer is given only while these hold.'),
});

const giftSchema = mapping({
  item: required(ref('item', 'reads'), 'The item that is accepted. It then leaves play.'),
  ...responseFields('It is accepted only if these hold, tested while the player still holds it.'),
});

export const npcSchema = mapping({
  id: idField,
  name: optional(label, 'The name that players see. They may type any word of it.', { absent: 'the id' }),
  aliases: optional(z.array(text), 'Other names that players may type.'),
  description: optional(story, 'What "examine" shows.'),
  dialogue: optional(
    z.array(mapping(responseFields('This line is spoken only while these hold.'))),
    'Answers to "talk". The first that holds is spoken.',
  ),
  topics: optional(z.array(topicSchema), 'Answers to "ask … about".'),
  accepts: optional(
    z.array(giftSchema),
    'Answers to "give". With none that fits and holds, the player keeps the item.',
  ),
  notes: notesField,
});

export type Npc = z.infer<typeof npcSchema>;
