import { z } from 'zod';
import type { Rule } from '../fields.ts';
import { conditions, effects, label, mapping, optional, ref, SINCE_2, story, typedWords, usually } from '../fields.ts';
import { partComplaints, partFields } from '../part-schemas.ts';
import type { Complaint } from '../problems.ts';
import { idField, mediaFields, namingFields, notesField, responseFields } from './common-fields.ts';
import { needsLooseItem } from './item-requirements.ts';
import { thingAnswers } from './on.ts';

const reactionFields = responseFields('This reaction is chosen if these hold, tested before anything moves.');
const movingReaction = mapping({
  ...reactionFields,
  block: optional(z.boolean(), 'true keeps the item where it is.', { default: false }),
});

const switchable = { onlyFor: ['switchable'] };
const lidded = { ...SINCE_2, forLids: true };
const container = { onlyFor: ['container'] };

function strayContents({ contains, type }: { contains?: string[]; type?: string }): Complaint[] | undefined {
  if (!contains?.length || type === 'container') return undefined;
  const message = 'Only a container has "contains". Add "type: container".';
  return [{ path: ['contains'], code: 'not-a-container', message }];
}

function idlePortable({
  portable,
  scenery,
  type,
}: {
  portable?: boolean;
  scenery?: boolean;
  type?: string;
}): Complaint[] {
  if (!portable || (type !== 'container' && !scenery)) return [];
  const message = `"portable: true" has no effect, since ${scenery ? 'scenery' : 'in format 1 a container'} can never be taken.`;
  return [{ path: ['portable'], code: 'ignored-key', message, ...(!scenery && { onlyIn: 1, upgrade: true }) }];
}

function clashes(item: Rule): Complaint[] {
  const lid = ['openable', 'locked', 'key'].find((key) => item[key]);
  const clash = (key: string | undefined, other: string, why: string): Complaint[] =>
    key && item[key] && item[other]
      ? [
          {
            path: [key],
            code: 'conflicting-keys',
            message: `"${key}" and "${other}" don't go together: ${why}.`,
            onlyIn: 2,
          },
        ]
      : [];
  return [
    ...clash(lid, 'surface', 'a surface is always open'),
    ...clash('openWhen', 'surface', 'a surface is always open'),
    ...clash(lid, 'openWhen', 'either the player opens it, or the conditions do'),
    ...clash('open', 'locked', 'what is locked is closed'),
    ...clash('portable', 'foundIn', 'what is found in several rooms is scenery'),
  ];
}

export const itemSchema = () =>
  mapping(
    {
      id: idField,
      type: optional(
        z.enum(['plain', 'readable', 'switchable', 'container']),
        'A readable item answers "read", a switchable one is turned on and off by "use", and a container holds other items.',
        { default: 'plain' },
      ),
      name: optional(label, 'The name that players see. They may type any word of it.', { absent: 'the id' }),
      aliases: optional(z.array(typedWords), 'Other names that players may type.'),
      ...namingFields,
      description: optional(story, 'What "examine" shows.'),
      portable: optional(z.boolean(), 'Whether a player can take it. A container stays put unless this is true.', {
        default: true,
        offFor: 'container',
      }),
      scenery: optional(z.boolean(), 'true: not portable, and not listed with the room.', { default: false }),
      foundIn: optional(z.array(ref('room', 'names')), 'Makes it scenery that is present in all these rooms.', SINCE_2),
      wearable: optional(z.boolean(), 'true: a player can wear it and remove it.', { ...SINCE_2, default: false }),
      light: optional(z.boolean(), 'Lights a dark room; a switchable item only while it is on.', { default: false }),
      when: optional(conditions, '"use" and "read" work only while these hold, switching off included.'),
      blockedText: optional(story, 'What the player reads when "when" does not hold.'),
      text: optional(story, 'What the player reads on each use.', { onlyFor: ['plain', 'readable', 'container'] }),
      effects: optional(effects, 'What happens on each use; for a switchable item, on switching it on.'),
      state: optional(z.boolean(), 'Whether it is on at the start.', { ...switchable, default: false }),
      onText: optional(story, 'What the player reads on switching it on.', switchable),
      offText: optional(story, 'What the player reads on switching it off.', switchable),
      offEffects: optional(effects, 'What happens on switching it off.', switchable),
      contains: optional(
        z.array(ref('item', 'places', needsLooseItem)),
        'The items inside it at the start.',
        container,
      ),
      openWhen: optional(conditions, 'It is open while these hold.', { ...container, absent: 'always open' }),
      surface: optional(z.boolean(), 'true: things go on it, and it is always open.', {
        ...container,
        ...SINCE_2,
        default: false,
      }),
      capacity: optional(
        usually(3, z.int().min(0).max(1000)),
        'The most things that a player can put directly in it.',
        {
          ...container,
          ...SINCE_2,
          absent: 'no limit',
        },
      ),
      openable: optional(z.boolean(), 'For a container: true lets players open and close it. A door always does.', {
        ...lidded,
        default: false,
      }),
      open: optional(z.boolean(), 'For a door or an openable container: whether it is open at the start.', {
        ...lidded,
        default: false,
      }),
      locked: optional(z.boolean(), 'For a door or a container: whether it is locked at the start.', {
        ...lidded,
        default: false,
      }),
      key: optional(ref('item', 'reads'), 'For a door or a container: the item that locks and unlocks it.', lidded),
      on: thingAnswers,
      onTake: optional(z.array(movingReaction), 'Reactions to "take". The first that holds runs.'),
      onDrop: optional(z.array(movingReaction), 'Reactions to "drop" and "put". The first that holds runs.'),
      onExamine: optional(z.array(mapping(reactionFields)), 'Reactions to "examine". The first that holds runs.'),
      ...partFields('item'),
      ...mediaFields('on examining, reading or using it, unless it is dark'),
      notes: notesField,
    },
    {
      check: (item) => [
        ...(strayContents(item) ?? partComplaints('item', item) ?? []),
        ...idlePortable(item),
        ...clashes(item),
      ],
    },
  );

export type Item = z.infer<ReturnType<typeof itemSchema>>;
