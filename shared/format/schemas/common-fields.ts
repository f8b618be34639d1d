import { z } from 'zod';
import {
  article,
  booleanOrConditions,
  conditions,
  effects,
  id,
  image,
  notes,
  optional,
  required,
  SINCE_2,
  sound,
  story,
} from '../fields.ts';

export const idField = required(
  id,
  'Names this entry wherever it is referred to: letters of any script, digits, _, - and dots.',
);
export const notesField = optional(notes, 'Your own notes. Players never see them.');

type ResponseFields = {
  when: z.ZodOptional<typeof conditions>;
  text: z.ZodOptional<typeof story>;
  effects: z.ZodOptional<typeof effects>;
};

/** The keys of everything that answers a command: conditions, then text, then effects. */
export function responseFields(when: string): ResponseFields {
  return {
    when: optional(conditions, when),
    text: optional(story, 'What the player reads.'),
    effects: optional(effects, 'What happens, in order, after the text.'),
  };
}

/** @param when Ends the sentences "A picture, shown …" and "A sound, played …". */
export function mediaFields(when: string): { image: z.ZodOptional<typeof image>; sound: z.ZodOptional<typeof sound> } {
  return {
    image: optional(image, `A picture in assets/, shown ${when}.`),
    sound: optional(sound, `A sound in assets/, played ${when}.`),
  };
}

export function hiddenField(what: string): z.ZodOptional<typeof booleanOrConditions> {
  return optional(
    booleanOrConditions,
    `true, or conditions under which the ${what} is hidden. It still works, but is never listed, offered or completed for players.`,
    { ...SINCE_2, default: false, neverIfAbsent: true },
  );
}

/** How the game's own replies speak of an item or an NPC. */
export const namingFields = {
  article: optional(article, 'What stands before its name, such as "some" or "your". "none" leaves the name bare.', {
    ...SINCE_2,
    absent: '"a" or "the", unless the name has one or starts with a capital',
  }),
  plural: optional(z.boolean(), 'true: replies say "are" and "they" of it.', { ...SINCE_2, default: false }),
};
