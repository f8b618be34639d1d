import { copiesIn, copyInReach } from '../../engine/copies.ts';
import { inReach as isInReach } from '../../engine/reach.ts';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { needsContainer, needsSwitchable } from '../../format/schemas/item-requirements.ts';
import { defineCondition } from '../definition.ts';
import { exactlyOne } from '../exactly-one.ts';

const hasItem = defineCondition({
  key: 'hasItem',
  title: 'The player holds an item',
  schema: mapping({ hasItem: required(ref('item', 'reads'), 'Holds when the player holds this item.') }),
  sentence: 'the player holds {hasItem}',
  compile(rule, compiler) {
    const { layout } = compiler;
    const { slot } = compiler.reads(layout.itemPlace(rule.hasItem));
    const item = layout.indexOf('item', rule.hasItem);
    if (layout.copiesOf(item)) return (machine, seat) => copiesIn(machine, item, layout.heldBy(seat)).length > 0;
    return ({ values }, seat) => values[slot] === layout.heldBy(seat);
  },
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
  compile(rule, compiler) {
    const { layout } = compiler;
    const item = layout.indexOf('item', rule.inReach);
    compiler.reads(layout.itemPlace(rule.inReach));
    compiler.reads(layout.room, layout.reachFact);
    if (layout.copiesOf(item)) return (machine, seat) => copyInReach(machine, seat, item) >= 0;
    return (machine, seat) => isInReach(machine, seat, item);
  },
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
  compile(rule, compiler) {
    const { layout } = compiler;
    const [item, place] = [layout.indexOf('item', rule.itemIn), layout.placeNamed(rule.room, rule.container)];
    const isThere = compiler.equals(layout.itemPlace(rule.itemIn), place);
    return layout.copiesOf(item) ? (machine) => copiesIn(machine, item, place).length > 0 : isThere;
  },
});

const itemOn = defineCondition({
  key: 'itemOn',
  title: 'An item is switched on',
  schema: mapping({
    itemOn: required(ref('item', 'reads', needsSwitchable), 'Holds when this switchable item is on.'),
  }),
  sentence: '{itemOn} is on',
  compile: (rule, compiler) => compiler.equals(compiler.layout.itemSwitch(rule.itemOn), 1),
});

const npcIn = defineCondition({
  key: 'npcIn',
  title: 'An NPC is in a room',
  schema: mapping({
    npcIn: required(ref('npc', 'reads'), 'Holds when this NPC is in the room.'),
    room: optional(ref('room', 'reads'), 'The room to look in.', { absent: "the player's room" }),
  }),
  sentence: '{npcIn} is in {room}',
  compile(rule, compiler) {
    const { layout } = compiler;
    const place = layout.npcPlace(rule.npcIn);
    if (rule.room !== undefined) return compiler.equals(place, layout.placeNamed(rule.room));
    const { slot } = compiler.reads(place);
    compiler.reads(layout.room);
    return (machine, seat) => machine.values[slot] === layout.inRoom(machine.roomOf(seat));
  },
});

export const thingConditions = [hasItem, inReach, itemIn, itemOn, npcIn];
