import { z } from 'zod';
import {
  type Condition,
  conditions,
  type Effect,
  effects,
  id,
  label,
  mapping,
  optional,
  refOr,
  required,
  type Story,
  story,
  text,
} from '../fields.ts';
import { PREVIOUS_SCENE } from '../nouns.ts';
import type { Complaint } from '../problems.ts';
import { sequelsOf } from './choices.ts';
import { idField, notesField } from './common-fields.ts';

const lineSchema = mapping(
  {
    speaker: optional(refOr({ kind: 'npc', use: 'names', orText: true }), "Who says it: an NPC's id, or else a name.", {
      absent: 'nobody',
      dispensable: true,
    }),
    when: optional(conditions, 'The line is left out unless these hold when it is reached.'),
    text: optional(story, 'What the player reads.'),
    effects: optional(effects, 'What happens, in order, after the text.'),
    tags: optional(z.array(text), 'Words of your own, which programs that use the library are given with the line.'),
    id: optional(id, 'What programs know the line by, for a recording of it, say.', {
      absent: 'its place in the scene',
    }),
  },
  { shorthand: 'text' },
);

export type SceneLine = z.infer<typeof lineSchema>;

export interface SceneChoice {
  id: string;
  prompt: Story;
  when?: Condition[];
  once?: boolean;
  lines?: SceneLine[];
  effects?: Effect[];
  choices?: SceneChoice[];
  goto?: string;
  end?: boolean;
  back?: boolean;
  notes?: string;
}

function gotoField(description: string): z.ZodOptional<z.ZodString> {
  return optional(refOr({ kind: 'scene', use: 'leads', orWord: PREVIOUS_SCENE }), description, { dispensable: true });
}

const choices = z.array(z.lazy(() => choiceSchema));

const choiceSchema: z.ZodType<SceneChoice> = mapping(
  {
    id: required(id, 'Names this choice within its scene. Saved games and "chose" go by it.'),
    prompt: required(label, 'What the player is offered.'),
    when: optional(conditions, 'It is on offer only while these hold.'),
    once: optional(z.boolean(), 'true: a player who has made it is not offered it again.', { default: false }),
    lines: optional(z.array(lineSchema), 'What follows when it is made.'),
    effects: optional(effects, 'What happens, in order, after its lines.'),
    goto: gotoField('The scene that starts next. $previous is the one before this.'),
    end: optional(z.boolean(), 'true: the player leaves the scene.', { default: false }),
    back: optional(z.boolean(), 'true: the list above this one is offered.', { default: false }),
    choices: optional(choices, 'The follow-ups that are offered next.', { absent: 'the same list again' }),
    notes: notesField,
  },
  {
    check(choice): Complaint[] {
      const [first, ...others] = sequelsOf(choice);
      return others.map((key) => ({
        path: [key],
        code: 'ignored-key',
        message: `"${key}" has no effect here, since "${first}" comes first.`,
      }));
    },
  },
);

export const sceneSchema = mapping({
  id: idField,
  lines: optional(z.array(lineSchema), 'What the player reads as it starts: each a text, or a line with a speaker.'),
  choices: optional(choices, 'What the player may then say or do.'),
  goto: gotoField('The scene that starts once no choice is on offer. $previous is the one before this.'),
  notes: notesField,
});

export type Scene = z.infer<typeof sceneSchema>;
