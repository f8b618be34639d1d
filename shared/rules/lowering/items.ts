// What rules ask of the items that they name.

import type { DataOf } from '../../format/world/world.ts';
import { is } from '../../program/build.ts';
import type {} from '../../program/layout.ts';
import type { Condition } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import type { Lowering } from './lowering.ts';

export function isContainer({ type }: DataOf<'item'>): boolean {
  return type === 'container';
}

/** Whether a rule may put an item into a player's hands or a container. */
export function isLoose({ layout }: Lowering, item: DataOf<'item'>, thing: number): boolean {
  return !layout.doors.has(thing) && (!isContainer(item) || (item.portable === true && !item.scenery));
}

export function switchOf(l: Lowering, named: string): Variable {
  return l.layout.itemSwitch(l.world.items[l.item(named, ({ type }) => type === 'switchable')]!.id);
}

export function propertyOf(l: Lowering, named: string, adjective: 'open' | 'locked' | 'worn'): Variable {
  const { layout } = l;
  return layout.propertyOf(
    l.item(named, (_, thing) => layout.propertyOf(thing, adjective)),
    adjective,
  )!;
}

/** Whether a door or a container is open. The lowering must be in that item's entry. */
export function opennessOf(l: Lowering, thing: number): Condition {
  const open = l.layout.propertyOf(thing, 'open');
  return open ? is(open, 1) : l.when(l.world.items[thing]!, 'openWhen');
}
