import { z } from 'zod';
import {
  conditions,
  effects,
  image,
  int32,
  label,
  mapping,
  optional,
  plainName,
  ref,
  required,
  story,
  typedWords,
} from '../../format/fields.ts';
import { type Complaint, quoted } from '../../format/problems.ts';
import { idField, notesField } from '../../format/schemas/common-fields.ts';
import { wordsOf } from '../../format/words.ts';

export const COLOURS = ['grey', 'red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];
export const colourField = optional(z.enum(COLOURS), 'Its colour on the table.', { default: 'grey' });

const choiceSchema = mapping({
  label: required(plainName, 'What the player types after the card, and sees in its menu.'),
  when: optional(conditions, 'It can be chosen while these hold.'),
  blockedText: optional(story, 'Why it cannot be chosen, when they do not.'),
  effects: optional(effects, "What happens, after the card's own effects."),
});

/** A choice is played by typing its label, so one that is typed like an earlier one could never be. */
function untypableChoices({ choices = [] }: { choices?: { label?: string }[] }): Complaint[] {
  const typed = choices.map(({ label }) => (label === undefined ? undefined : wordsOf(label).join(' ')));
  return typed.flatMap((words, i) =>
    words === undefined || typed.indexOf(words) === i
      ? []
      : {
          path: ['choices', i, 'label'],
          code: 'invalid-value' as const,
          message: `This card already has a choice ${quoted(words)}.`,
        },
  );
}

export const cardSchema = mapping(
  {
    id: idField,
    name: optional(label, 'The name that players see. They may type any word of it.', { absent: 'the id' }),
    aliases: optional(z.array(typedWords), 'Other names that players may type.'),
    description: optional(story, 'What is printed on it.'),
    value: optional(int32, 'The number on it, for comparisons. With none, it counts as 0.', { absent: 'none' }),
    colour: colourField,
    image: optional(image, 'A picture in assets/, shown on its face.'),
    when: optional(conditions, 'It can be played while these hold.'),
    blockedText: optional(story, 'Why it cannot be played, when they do not.'),
    playTo: optional(ref('zone', 'writes'), 'The zone that it lies in once played.', { absent: 'its discard pile' }),
    text: optional(story, 'What those who see it read when it is played.'),
    effects: optional(effects, 'What happens when it is played, after it has left the hand.'),
    choices: optional(z.array(choiceSchema), 'Ways to play it, of which the player chooses one.'),
    onDiscard: optional(effects, 'What happens when a player discards it as a move.'),
    drawTo: optional(
      ref('zone', 'writes'),
      'Drawn for a hand, it goes straight to this zone, and another is drawn in its place.',
    ),
    onDraw: optional(effects, 'What happens when it is drawn or dealt, for whoever drew it.'),
    notes: notesField,
  },
  { check: untypableChoices },
);

export type Card = z.infer<typeof cardSchema>;
