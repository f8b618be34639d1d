import { z } from 'zod';
import { itemOrNpc, mapping, optional, ref, required } from '../../../format/fields.ts';
import { isNounWord, NOUN_WORDS } from '../../../format/nouns.ts';
import { exactlyOne } from '../../../format/schemas/exactly-one.ts';
import { needsContainer, needsSwitchable } from '../../../format/schemas/item-requirements.ts';
import { ALWAYS, any, at, has, is, NEVER } from '../../../program/build.ts';
import { NOT_HERE } from '../../../program/command.ts';
import { defineCondition } from '../../lowering/definition.ts';
import { isContainer, switchOf } from '../../lowering/items.ts';

const hasItem = defineCondition({
  key: 'hasItem',
  title: 'The player holds an item',
  schema: mapping({
    hasItem: required(ref('item', 'reads'), 'Holds when the player holds this item, or carries it in open containers.'),
  }),
  sentence: 'the player holds {hasItem}',
  lower: (rule, l) => has(l.layout, l.item(rule.hasItem), true),
});

const inReach = defineCondition({
  key: 'inReach',
  title: 'An item is in reach',
  schema: mapping({
    inReach: required(
      ref('item', 'reads'),
      'Holds when the player holds this item, or it lies in the lit room or an open container there.',
    ),
  }),
  sentence: '{inReach} is in reach',
  lower: (rule, l) => ({ op: 'inReach', thing: l.item(rule.inReach) }),
});

const itemIn = defineCondition({
  key: 'itemIn',
  title: 'An item lies somewhere',
  schema: mapping(
    {
      itemIn: required(ref('item', 'reads'), 'Holds when this item lies directly in the room or the container.'),
      room: optional(ref('room', 'reads'), 'The room that it lies in.'),
      container: optional(ref('item', 'reads', needsContainer), 'The container that it lies in.'),
    },
    { check: exactlyOne('itemIn', 'room', 'container') },
  ),
  sentence: '{itemIn} lies[ in {room}][ inside {container}]',
  lower(rule, l) {
    const { layout } = l;
    const thing = l.item(rule.itemIn);
    if (rule.room === undefined) return at(thing, layout.inContainer(l.item(rule.container!, isContainer)), true);
    const [room, spread] = [layout.indexOf('room', rule.room), layout.spread.get(thing)];
    return any((spread?.includes(room) ? spread : [room]).map((each) => at(thing, layout.inRoom(each), true)));
  },
});

const itemOn = defineCondition({
  key: 'itemOn',
  title: 'An item is switched on',
  schema: mapping({
    itemOn: required(ref('item', 'reads', needsSwitchable), 'Holds when this switchable item is on.'),
  }),
  sentence: '{itemOn} is on',
  lower: (rule, l) => is(switchOf(l, rule.itemOn), 1),
});

const npcIn = defineCondition({
  key: 'npcIn',
  title: 'An NPC is in a room',
  schema: mapping({
    npcIn: required(ref('npc', 'reads'), 'Holds when this NPC is in the room.'),
    room: optional(ref('room', 'reads'), 'The room to look in.', { absent: "the player's room" }),
  }),
  sentence: '{npcIn} is in {room}',
  lower: (rule, l) => at(l.npc(rule.npcIn), rule.room === undefined ? 'here' : l.layout.placeNamed(rule.room)),
});

const noun = defineCondition({
  key: 'noun',
  title: "The line's noun is one of some",
  since: 2,
  schema: mapping({
    noun: required(z.enum(NOUN_WORDS), 'Holds when this noun of the line is one of "oneOf".'),
    oneOf: required(z.array(itemOrNpc('reads')), 'The items and NPCs that it may be.'),
  }),
  sentence: '{noun} is one of {oneOf}',
  rephrase: (rule) => (rule.oneOf?.length === 1 ? '{noun} is {oneOf}' : undefined),
  lower(rule, { layout, binding }) {
    const things = rule.oneOf.map((id) => (isNounWord(id) ? binding[id] : layout.thing(id)));
    return binding[rule.noun] !== NOT_HERE && things.includes(binding[rule.noun]) ? ALWAYS : NEVER;
  },
});

export const thingConditions = [hasItem, inReach, itemIn, itemOn, npcIn, noun];
