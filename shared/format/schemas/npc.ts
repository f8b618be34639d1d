import { z } from 'zod';
import { conditions, label, mapping, optional, ref, required, SINCE_2, story, typedWords } from '../fields.ts';
import { hiddenField, idField, namingFields, notesField, responseFields } from './common-fields.ts';
import { thingAnswers } from './on.ts';

const topicSchema = mapping({
  id: required(
    typedWords,
    'What the player asks about. Several entries may share an id; the first that holds answers.',
  ),
  prompt: optional(label, 'How the topic is offered after "talk". A topic with no prompt is not offered.'),
  aliases: optional(z.array(typedWords), 'Other words that players may ask about. They are not offered.'),
  ...responseFields('This answer is given only while these hold.'),
  hidden: hiddenField('topic'),
});

const giftSchema = mapping({
  item: required(ref('item', 'reads'), 'The item that is accepted. It then leaves play.'),
  ...responseFields('It is accepted only if these hold, tested while the player still holds it.'),
});

const GOALS = ['toward', 'follow', 'wander'] as const;

const moveSchema = mapping(
  {
    when: optional(conditions, 'They move this way while these hold.'),
    toward: optional(ref('room', 'names'), 'They take a shortest way to this room, and stay there.'),
    follow: optional(z.boolean(), 'true: they take a shortest way to the player whose turn it was.'),
    wander: optional(
      z.array(ref('room', 'names')),
      'They go by chance to one of these rooms that is next door, or toward the first if they are in none.',
      { defining: true },
    ),
  },
  {
    check(move) {
      const [first, second] = GOALS.filter((key) => move[key] !== undefined);
      if (second)
        return [
          {
            path: [second],
            code: 'conflicting-keys',
            message: `"${first}" and "${second}" are two ways to move. Give each a list entry of its own.`,
          },
        ];
      return first
        ? []
        : [
            {
              path: [],
              code: 'missing-key',
              message: 'A move needs "toward", "follow" or "wander". "follow: false" stays put.',
            },
          ];
    },
  },
);

export const npcSchema = mapping({
  id: idField,
  name: optional(label, 'The name that players see. They may type any word of it.', { absent: 'the id' }),
  aliases: optional(z.array(typedWords), 'Other names that players may type.'),
  ...namingFields,
  description: optional(story, 'What "examine" shows.'),
  dialogue: optional(
    z.array(mapping(responseFields('This line is spoken only while these hold.'))),
    'Answers to "talk". The first that holds is spoken.',
  ),
  scene: optional(ref('scene', 'leads'), 'The conversation that "talk" starts, after any dialogue.', SINCE_2),
  topics: optional(z.array(topicSchema), 'Answers to "ask … about".'),
  accepts: optional(
    z.array(giftSchema),
    'Answers to "give". With none that fits and holds, the player keeps the item.',
  ),
  on: thingAnswers,
  moves: optional(
    z.array(moveSchema),
    'Where they go, by one exit after each command. The first that holds counts.',
    SINCE_2,
  ),
  notes: notesField,
});

export type Npc = z.infer<typeof npcSchema>;
