import type { z } from 'zod';
import { conditions, effects, id, notes, optional, required, story } from '../fields.ts';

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
