import { z } from 'zod';
import { mapping, ref, required } from '../../../format/fields.ts';
import { is, not } from '../../../program/build.ts';
import { defineCondition } from '../../lowering/definition.ts';

const inRoom = defineCondition({
  key: 'inRoom',
  title: 'The player is in a room',
  schema: mapping({ inRoom: required(ref('room', 'reads'), 'Holds while the player is in this room.') }),
  sentence: 'the player is in {inRoom}',
  lower: (rule, { layout }) => is(layout.room, layout.indexOf('room', rule.inRoom)),
});

const visited = defineCondition({
  key: 'visited',
  title: 'The player has been in a room',
  schema: mapping({ visited: required(ref('room', 'reads'), 'Holds once the player has been in this room.') }),
  sentence: 'the player has been in {visited}',
  lower: (rule, { layout }) => is(layout.visited(rule.visited), 1),
});

const entered = defineCondition({
  key: 'entered',
  title: 'The player has just entered a room',
  schema: mapping({
    entered: required(ref('room', 'reads'), 'Holds during the turn in which the player arrives in this room.'),
  }),
  sentence: 'the player entered {entered} this turn',
  lower: (rule, { layout }) => is(layout.entered(rule.entered), 1),
});

const isActor = defineCondition({
  key: 'isActor',
  forSeveral: true,
  title: "The player gave this turn's command",
  schema: mapping({ isActor: required(z.boolean(), "true: the player gave this turn's command. false: another did.") }),
  sentence: "the player gave this turn's command: {isActor}",
  rephrase: (rule) =>
    rule.isActor ? "the player gave this turn's command" : "another player gave this turn's command",
  lower(rule, { layout }) {
    const acts = is(layout.actor, { op: 'seat' });
    return rule.isActor ? acts : not(acts);
  },
});

export const playerConditions = [inRoom, visited, entered, isActor];
