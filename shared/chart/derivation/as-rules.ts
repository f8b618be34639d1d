import type { Rule } from '../../format/fields.ts';
import type { Program } from '../../program/program.ts';
import type { Milestone } from './milestones.ts';

/** The condition that an author would write to ask for a milestone, where there is a plain one. */
export function conditionFor({ things, rooms, layout }: Program, milestone: Milestone): Rule | undefined {
  if (milestone.is === 'held') return { hasItem: things[milestone.thing]!.id };
  if (milestone.is === 'placed' && things[milestone.thing]!.kind === 'item') {
    const { in: sort, index } = layout.describePlace(milestone.place)!;
    return {
      itemIn: things[milestone.thing]!.id,
      ...(sort === 'room' ? { room: rooms[index]!.id } : { container: things[index]!.id }),
    };
  }
  if (milestone.is !== 'value') return undefined;
  const { kind, id } = milestone.variable;
  const [item, adjective] = id.split(' ');
  const keys: Record<string, string> = {
    flag: 'flag',
    visited: 'visited',
    switch: 'itemOn',
    open: 'isOpen',
    locked: 'isLocked',
    worn: 'worn',
  };
  const key = keys[kind === 'property' ? adjective! : kind];
  return key === undefined ? undefined : milestone.value ? { [key]: item } : { not: [{ [key]: item }] };
}

/** The effect that brings a milestone about, where there is a plain one. */
export function effectFor({ things }: Program, milestone: Milestone): Rule | undefined {
  if (milestone.is === 'held' || milestone.is === 'had') return { giveItem: things[milestone.thing]!.id };
  if (milestone.is !== 'value' || milestone.variable.kind !== 'flag') return undefined;
  return { [milestone.value ? 'setFlag' : 'clearFlag']: milestone.variable.id };
}
