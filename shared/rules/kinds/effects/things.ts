import { mapping, optional, ref, required } from '../../../format/fields.ts';
import { exactlyOne } from '../../../format/schemas/exactly-one.ts';
import { needsContainer, needsLooseItem, needsSwitchable } from '../../../format/schemas/item-requirements.ts';
import { move, moveOff, set } from '../../../program/build.ts';
import { NOWHERE } from '../../../program/variable.ts';
import { defineEffect } from '../../lowering/definition.ts';
import { isContainer, isLoose, switchOf } from '../../lowering/items.ts';

const giveItem = defineEffect({
  key: 'giveItem',
  title: 'Give the player an item',
  schema: mapping({
    giveItem: required(ref('item', 'writes', needsLooseItem), 'Gives this item to the player, from wherever it is.'),
  }),
  sentence: 'give the player {giveItem}',
  lower: (rule, l) =>
    moveOff(
      l.layout,
      l.item(rule.giveItem, (item, thing) => isLoose(l, item, thing)),
      'hands',
      'fresh',
    ),
});

const removeItem = defineEffect({
  key: 'removeItem',
  title: 'Take an item out of play',
  schema: mapping({ removeItem: required(ref('item', 'writes'), 'Takes this item out of play.') }),
  sentence: 'take {removeItem} out of play',
  lower: (rule, l) => moveOff(l.layout, l.item(rule.removeItem), NOWHERE, 'near'),
});

const moveItem = defineEffect({
  key: 'moveItem',
  title: 'Move an item',
  schema: mapping(
    {
      moveItem: required(
        ref('item', 'writes', (item, rule, world) =>
          rule.into === undefined ? undefined : needsLooseItem(item, rule, world),
        ),
        'Moves this item to a room or into a container, from wherever it is.',
      ),
      to: optional(ref('room', 'names'), 'The room to move it to.'),
      into: optional(ref('item', 'names', needsContainer), 'The container to move it into.'),
    },
    { check: exactlyOne('moveItem', 'to', 'into') },
  ),
  sentence: 'move {moveItem}[ to {to}][ into {into}]',
  lower({ moveItem: named, to, into }, l) {
    const { layout } = l;
    const place = into === undefined ? layout.placeNamed(to) : layout.inContainer(l.item(into, isContainer));
    return moveOff(
      layout,
      l.item(named, (item, thing) => into === undefined || isLoose(l, item, thing)),
      place,
      'fresh',
    );
  },
});

const switchOn = defineEffect({
  key: 'switchOn',
  title: 'Switch an item on',
  schema: mapping({
    switchOn: required(
      ref('item', 'writes', needsSwitchable),
      'Switches this item on, with none of its text or effects.',
    ),
  }),
  sentence: 'switch {switchOn} on',
  lower: (rule, l) => set(switchOf(l, rule.switchOn), 1),
});

const switchOff = defineEffect({
  key: 'switchOff',
  title: 'Switch an item off',
  schema: mapping({
    switchOff: required(
      ref('item', 'writes', needsSwitchable),
      'Switches this item off, with none of its text or effects.',
    ),
  }),
  sentence: 'switch {switchOff} off',
  lower: (rule, l) => set(switchOf(l, rule.switchOff), 0),
});

const moveNpc = defineEffect({
  key: 'moveNpc',
  title: 'Move an NPC',
  schema: mapping({
    moveNpc: required(ref('npc', 'writes'), 'Moves this NPC to a room.'),
    to: required(ref('room', 'names'), 'The room to move them to.'),
  }),
  sentence: 'move {moveNpc} to {to}',
  lower: (rule, l) => move(l.npc(rule.moveNpc), l.layout.placeNamed(rule.to)),
});

const removeNpc = defineEffect({
  key: 'removeNpc',
  title: 'Take an NPC out of play',
  schema: mapping({ removeNpc: required(ref('npc', 'writes'), 'Takes this NPC out of play.') }),
  sentence: 'take {removeNpc} out of play',
  lower: (rule, l) => move(l.npc(rule.removeNpc), NOWHERE),
});

const moveTo = defineEffect({
  key: 'moveTo',
  title: 'Move the player',
  schema: mapping({
    moveTo: required(ref('room', 'leads'), 'The player arrives in this room, even if already there.'),
  }),
  sentence: 'move the player to {moveTo}',
  lower: (rule, { layout }) => ({ op: 'arrive', room: layout.indexOf('room', rule.moveTo), way: [] }),
});

export const thingEffects = [giveItem, removeItem, moveItem, switchOn, switchOff, moveNpc, removeNpc, moveTo];
