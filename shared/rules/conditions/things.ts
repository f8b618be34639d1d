import { mapping, optional, ref, required } from '../../format/fields.ts';
import { exactlyOne } from '../../format/schemas/exactly-one.ts';
import { needsContainer, needsSwitchable } from '../../format/schemas/item-requirements.ts';
import { at, is } from '../../program/build.ts';
import { defineCondition } from '../lowering/definition.ts';

const hasItem = defineCondition({
  key: 'hasItem',
  title: 'The player holds an item',
  schema: mapping({ hasItem: required(ref('item', 'reads'), 'Holds when the player holds this item.') }),
  sentence: 'the player holds {hasItem}',
  lower: (rule, { layout }) => at(layout.thing(rule.hasItem), 'hands', true),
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
  lower: (rule, { layout }) => ({ op: 'inReach', thing: layout.thing(rule.inReach) }),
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
  lower: (rule, { layout }) => at(layout.thing(rule.itemIn), layout.placeNamed(rule.room, rule.container), true),
});

const itemOn = defineCondition({
  key: 'itemOn',
  title: 'An item is switched on',
  schema: mapping({
    itemOn: required(ref('item', 'reads', needsSwitchable), 'Holds when this switchable item is on.'),
  }),
  sentence: '{itemOn} is on',
  lower: (rule, { layout }) => is(layout.itemSwitch(rule.itemOn), 1),
});

const npcIn = defineCondition({
  key: 'npcIn',
  title: 'An NPC is in a room',
  schema: mapping({
    npcIn: required(ref('npc', 'reads'), 'Holds when this NPC is in the room.'),
    room: optional(ref('room', 'reads'), 'The room to look in.', { absent: "the player's room" }),
  }),
  sentence: '{npcIn} is in {room}',
  lower: (rule, { layout }) =>
    at(layout.thing(rule.npcIn, 'npc'), rule.room === undefined ? 'here' : layout.placeNamed(rule.room)),
});

export const thingConditions = [hasItem, inReach, itemIn, itemOn, npcIn];
