import type { Command } from '../../program/command.ts';
import type { StateSet } from '../diagrams/state-sets.ts';
import type { WorldDiagram } from '../diagrams/world-diagram.ts';
import type { Aim } from './estimator.ts';
import type { Planner } from './planner.ts';

export function aimAtGoal({ relaxed: { graph } }: Planner, goal: string): Aim {
  const needs = [graph.find(`goal ${goal}`) ?? graph.never];
  return { needs: () => needs, isMet: ({ reached }) => reached.includes(goal) };
}

/** It steers for the one of the states that is most like the first, and is met by any of them. */
export function aimAtStates(
  { relaxed: { rules, graph }, walker }: Planner,
  diagram: WorldDiagram,
  states: StateSet,
): Aim {
  const { machine } = walker.space;
  const { layout, values } = machine;
  const { all: digits, starts } = diagram.digits;
  const isHeld = (place: number): boolean => layout.describePlace(place)?.in === 'player';
  const positions = diagram.sets.cheapest(states, (level, position) => {
    const { variable, slot, values: own } = digits[level]!;
    if (own[position] === starts[0]![slot] || variable === layout.room) return 0;
    if (walker.drift.clocks.has(variable)) return Math.abs(own[position]! - starts[0]![slot]!) / 100;
    return variable.kind === 'item' && !isHeld(own[position]!) ? 2 : 1;
  });
  const wanted = digits.map(({ variable, slot, values: own }, level) => ({
    variable,
    slot,
    value: own[positions[level]!]!,
  }));
  const missing = (): typeof wanted =>
    wanted.filter(({ variable, slot, value }) => values[slot] !== value && !walker.drift.clocks.has(variable));
  const things = new Map(
    wanted.flatMap(({ variable, slot, value }) =>
      variable.kind === 'item' ? [[slot - layout.firstThing, value]] : [],
    ),
  );
  return {
    needs: () =>
      missing().flatMap(({ variable, slot, value }) => {
        if (variable.kind !== 'item') return rules.values.get(variable)?.get(value) ?? [];
        return value === starts[0]![slot] || !layout.describePlace(value)
          ? []
          : (graph.find(`held ${slot - layout.firstThing}`) ?? []);
      }),
    errands: () => missing().filter(({ variable }) => variable !== layout.room).length,
    wants: ({ verb, subject, target }: Command, room) =>
      things.has(subject) &&
      things.get(subject) === (verb === 'drop' ? layout.inRoom(room) : verb === 'put' && layout.inContainer(target)),
    isMet: ({ isOver }) => !isOver && diagram.has(states, machine),
  };
}
