import { arrive } from '../../engine/arrival.ts';
import { copiesIn, copyInReach, placeFreshCopy } from '../../engine/copies.ts';
import { NOWHERE } from '../../engine/layout.ts';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { needsContainer, needsLooseItem, needsSwitchable } from '../../format/schemas/item-requirements.ts';
import { defineEffect } from '../definition.ts';
import { exactlyOne } from '../exactly-one.ts';

const giveItem = defineEffect({
  key: 'giveItem',
  title: 'Give the player an item',
  schema: mapping({
    giveItem: required(ref('item', 'writes', needsLooseItem), 'Gives this item to the player, from wherever it is.'),
  }),
  sentence: 'give the player {giveItem}',
  compile(rule, compiler) {
    const { layout } = compiler;
    const { slot } = compiler.writes(layout.itemPlace(rule.giveItem));
    const item = layout.indexOf('item', rule.giveItem);
    if (layout.copiesOf(item)) return (machine, seat) => placeFreshCopy(machine, item, layout.heldBy(seat));
    return (machine, seat) => machine.set(slot, layout.heldBy(seat));
  },
});

const removeItem = defineEffect({
  key: 'removeItem',
  title: 'Take an item out of play',
  schema: mapping({ removeItem: required(ref('item', 'writes'), 'Takes this item out of play.') }),
  sentence: 'take {removeItem} out of play',
  compile(rule, compiler) {
    const { layout } = compiler;
    const item = layout.indexOf('item', rule.removeItem);
    const remove = compiler.assign(layout.itemPlace(rule.removeItem), NOWHERE);
    if (!layout.copiesOf(item)) return remove;
    return (machine, seat) => {
      const copy = copiesIn(machine, item, layout.heldBy(seat))[0] ?? copyInReach(machine, seat, item);
      if (copy >= 0) machine.place(copy, NOWHERE);
    };
  },
});

const moveItem = defineEffect({
  key: 'moveItem',
  title: 'Move an item',
  schema: mapping(
    {
      moveItem: required(
        ref('item', 'writes', (item, rule) => (rule.into === undefined ? undefined : needsLooseItem(item))),
        'Moves this item to a room or into a container, from wherever it is.',
      ),
      to: optional(ref('room', 'names'), 'The room to move it to.'),
      into: optional(ref('item', 'names', needsContainer), 'The container to move it into.'),
    },
    { check: exactlyOne('moveItem', 'to', 'into') },
  ),
  sentence: 'move {moveItem}[ to {to}][ into {into}]',
  compile(rule, compiler) {
    const { layout } = compiler;
    const [item, place] = [layout.indexOf('item', rule.moveItem), layout.placeNamed(rule.to, rule.into)];
    const move = compiler.assign(layout.itemPlace(rule.moveItem), place);
    return layout.copiesOf(item) ? (machine) => placeFreshCopy(machine, item, place) : move;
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
  compile: (rule, compiler) => compiler.assign(compiler.layout.itemSwitch(rule.switchOn), 1),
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
  compile: (rule, compiler) => compiler.assign(compiler.layout.itemSwitch(rule.switchOff), 0),
});

const moveNpc = defineEffect({
  key: 'moveNpc',
  title: 'Move an NPC',
  schema: mapping({
    moveNpc: required(ref('npc', 'writes'), 'Moves this NPC to a room.'),
    to: required(ref('room', 'names'), 'The room to move them to.'),
  }),
  sentence: 'move {moveNpc} to {to}',
  compile: (rule, compiler) =>
    compiler.assign(compiler.layout.npcPlace(rule.moveNpc), compiler.layout.placeNamed(rule.to)),
});

const removeNpc = defineEffect({
  key: 'removeNpc',
  title: 'Take an NPC out of play',
  schema: mapping({ removeNpc: required(ref('npc', 'writes'), 'Takes this NPC out of play.') }),
  sentence: 'take {removeNpc} out of play',
  compile: (rule, compiler) => compiler.assign(compiler.layout.npcPlace(rule.removeNpc), NOWHERE),
});

const moveTo = defineEffect({
  key: 'moveTo',
  title: 'Move the player',
  schema: mapping({
    moveTo: required(ref('room', 'leads'), 'The player arrives in this room, even if already there.'),
  }),
  sentence: 'move the player to {moveTo}',
  compile(rule, compiler) {
    const room = compiler.layout.indexOf('room', rule.moveTo);
    compiler.writes(compiler.layout.room);
    return (machine, seat) => arrive(machine, seat, room);
  },
});

export const thingEffects = [giveItem, removeItem, moveItem, switchOn, switchOff, moveNpc, removeNpc, moveTo];
