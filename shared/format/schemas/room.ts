import { z } from 'zod';
import {
  booleanOrConditions,
  command,
  conditions,
  effects,
  label,
  mapping,
  optional,
  ref,
  required,
  SINCE_2,
  story,
  text,
  typedWords,
} from '../fields.ts';
import { partComplaints, partFields } from '../part-schemas.ts';
import { hiddenField, idField, mediaFields, notesField, responseFields } from './common-fields.ts';
import { needsDoor } from './item-requirements.ts';
import { roomAnswers } from './on.ts';

const exitSchema = mapping(
  {
    to: optional(
      ref('room', 'leads'),
      'The room it leads to. Without one, the exit only refuses with its blockedText.',
    ),
    door: optional(
      ref('item', 'reads', needsDoor),
      'An item that stands in the way until it is open. Going through opens it, and unlocks it with its key.',
      { ...SINCE_2, dispensable: true },
    ),
    when: optional(conditions, 'The way is open while these hold.'),
    blockedText: optional(story, 'What the player reads when the way is shut.'),
    text: optional(story, 'What the player reads on going through.'),
    effects: optional(effects, 'What happens on going through, before the player arrives.'),
    hidden: hiddenField('exit'),
  },
  { shorthand: 'to' },
);

const insteadSchema = mapping({
  only: optional(z.array(command), 'Fits only these: verbs (take), go with an exit (go north), or action ids.'),
  except: optional(
    z.array(command),
    'Fits everything but these: verbs (look), go with an exit (go north), or action ids.',
  ),
  ...responseFields('It replaces the command only while these hold.'),
});

const detailSchema = mapping({
  words: required(z.array(typedWords), 'What players may call it.'),
  text: required(story, 'What "examine" shows.'),
});

export const roomSchema = () =>
  mapping(
    {
      id: idField,
      name: optional(label, 'The name that players see.', { absent: 'the id' }),
      description: optional(story, 'What a player reads on arriving or looking, unless it is dark.'),
      region: optional(text, 'Groups rooms in the editor. It has no effect on play.'),
      dark: optional(
        booleanOrConditions,
        'true, or conditions under which it is dark. Without a light, darkness hides the description and what lies here.',
        { default: false, neverIfAbsent: true },
      ),
      items: optional(z.array(ref('item', 'places')), 'The items that lie here at the start.'),
      npcs: optional(z.array(ref('npc', 'places')), 'The NPCs who are here at the start.'),
      details: optional(z.array(detailSchema), 'Things to examine here that need no entry.', SINCE_2),
      exits: optional(
        z.record(z.string(), z.array(exitSchema)),
        'The ways out, by what the player types. Each is a room id, a mapping, or a list of which the first that holds is taken.',
      ),
      onEnter: optional(effects, "What happens on every arrival, after the room's text."),
      instead: optional(
        z.array(insteadSchema),
        'The first that fits the command and holds replaces it, and takes the turn.',
      ),
      on: roomAnswers,
      ...partFields('room'),
      ...mediaFields('on arriving or looking, unless it is dark'),
      notes: notesField,
    },
    { check: (room) => partComplaints('room', room) },
  );

export type Room = z.infer<ReturnType<typeof roomSchema>>;
