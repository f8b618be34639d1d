import type { z } from 'zod';
import { conditions, effects, id, image, notes, optional, required, sound, story } from '../fields.ts';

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
