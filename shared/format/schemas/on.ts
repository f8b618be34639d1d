import { z } from 'zod';
import { itemOrNpc, mapping, optional, required, SINCE_2, verb } from '../fields.ts';
import { ANY_NOUN } from '../nouns.ts';
import { responseFields } from './common-fields.ts';

const answerFields = {
  ...responseFields('It answers only while these hold.'),
  continue: optional(z.boolean(), "true: the verb's usual result follows.", { default: false }),
};

const verbField = required(
  z.array(verb),
  'The verbs that it answers, each with its synonyms: built-in ones, or actions that take any thing.',
);

export const thingAnswers = optional(
  z.array(
    mapping({
      verb: verbField,
      with: optional(
        itemOrNpc('reads', ANY_NOUN),
        "The line's other noun, or $any. If the line has none, an item here fits while the player has it.",
        { absent: 'no other noun' },
      ),
      ...answerFields,
    }),
  ),
  "Answers to verbs done to it. The first that fits and holds takes the place of the verb's usual result.",
  SINCE_2,
);

export const roomAnswers = optional(
  z.array(mapping({ verb: verbField, ...answerFields })),
  'Answers to verbs done here, whatever they are done to. Those of the nouns come first.',
  SINCE_2,
);

export type On = NonNullable<z.infer<typeof thingAnswers>>[number];
