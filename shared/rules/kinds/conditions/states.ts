import { mapping, ref, required } from '../../../format/fields.ts';
import { needsLidOrInside, needsOpenable, needsWearable } from '../../../format/schemas/item-requirements.ts';
import { all, at, is } from '../../../program/build.ts';
import type { Condition } from '../../../program/nodes.ts';
import { defineCondition } from '../../lowering/definition.ts';
import { isContainer, opennessOf, propertyOf } from '../../lowering/items.ts';

/** Another entry's conditions, as a part of this one and not as lines of their own. */
function unwritten(condition: Condition): Condition {
  if (condition.op === 'written') return unwritten(condition.of);
  if (!('of' in condition)) return condition;
  return Array.isArray(condition.of)
    ? ({ ...condition, of: condition.of.map(unwritten) } as Condition)
    : ({ ...condition, of: unwritten(condition.of) } as Condition);
}

const isOpen = defineCondition({
  key: 'isOpen',
  title: 'A door or a container is open',
  since: 2,
  schema: mapping({
    isOpen: required(ref('item', 'reads', needsLidOrInside), 'Holds when this door or container is open.'),
  }),
  sentence: '{isOpen} is open',
  lower: (rule, l) =>
    unwritten(
      opennessOf(
        l,
        l.item(rule.isOpen, (item, thing) => isContainer(item) || l.layout.doors.has(thing)),
      ),
    ),
});

const isLocked = defineCondition({
  key: 'isLocked',
  title: 'A door or a container is locked',
  since: 2,
  schema: mapping({
    isLocked: required(ref('item', 'reads', needsOpenable), 'Holds when this door or container is locked.'),
  }),
  sentence: '{isLocked} is locked',
  lower: (rule, l) => is(propertyOf(l, rule.isLocked, 'locked'), 1),
});

const worn = defineCondition({
  key: 'worn',
  title: 'The player wears an item',
  since: 2,
  schema: mapping({ worn: required(ref('item', 'reads', needsWearable), 'Holds when the player wears this item.') }),
  sentence: 'the player wears {worn}',
  lower: (rule, l) => all([is(propertyOf(l, rule.worn, 'worn'), 1), at(l.item(rule.worn), 'hands')]),
});

export const stateConditions = [isOpen, isLocked, worn];
