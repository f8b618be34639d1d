// How far a condition is from a wanted result. A lead needn't turn the condition, but must bring it nearer.

import { nativeCondition } from '../../engine/compiler/native.ts';
import { copiesIn } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { atomsOf, boundOf, readsOf } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Atom, Condition } from '../../program/nodes.ts';
import { isTally, type Variable } from '../../program/variable.ts';
import { partLeadsOf } from './part-leads.ts';
import { holds } from './rivals.ts';

/** An atom that is in the way counts for more than any number of steps. */
const UNMET = 2 ** 34;

/** The steps that an atom is from holding, where that comes a step at a time. */
function stepsToHold(machine: Machine, atom: Atom, seat: number): number {
  const { layout, world } = machine;
  if (atom.op === 'compare') {
    const [left, right] = [atom.left, atom.right].map((value) => world.closures.value(value)(machine, seat));
    if (atom.relation !== '=') return (left! - right!) * (atom.relation === '<=' ? 1 : -1);
    // A room or a named value is a number too, but none lies nearer to one than to another.
    const isOfAmounts = readsOf(atom, layout).every((variable) => isTally(variable) && !layout.valueNames(variable));
    return isOfAmounts ? Math.abs(left! - right!) : 0;
  }
  // Of several copies, each that the player parts with is a step.
  if (atom.op === 'at' && atom.place === 'hands') return -copiesIn(machine, atom.thing, layout.heldBy(seat)).length;
  if (atom.op !== 'native') return 0;
  const { part, distance } = nativeCondition(atom);
  const leads = partLeadsOf(machine).find((each) => each.part === part);
  return leads?.gap(atom.rule, machine, seat) ?? distance?.(atom.rule, machine.get(atom.reads[0]!, seat)) ?? 0;
}

/** 0 where it has that result. Otherwise only "less than" means anything. */
export function distanceOf(machine: Machine, condition: Condition, wanted: boolean, seat: number): number {
  if (holds(machine, condition, seat) === wanted) return 0;
  switch (condition.op) {
    case 'written':
    case 'not':
      return distanceOf(machine, condition.of, wanted !== (condition.op === 'not'), seat);
    case 'all':
    case 'any': {
      const distances = condition.of.map((inner) => distanceOf(machine, inner, wanted, seat));
      const needsEach = wanted === (condition.op === 'all');
      return needsEach ? distances.reduce((sum, each) => sum + each) : Math.min(...distances);
    }
    case 'everyone':
    case 'anyone':
      return UNMET;
    case 'compare':
    case 'at':
    case 'within':
    case 'inReach':
    case 'native':
      return UNMET + stepsToHold(machine, condition, seat) * (wanted ? 1 : -1);
  }
}

/** The end of a counter's range that keeps it from ever giving a condition the wanted result. */
export interface Limit {
  counter: Variable;
  end: 'min' | 'max';
}

export function limitOf(machine: Machine, condition: Condition, wanted: boolean, seat: number): Limit | undefined {
  const [counter, other] = readsOf(condition, machine.layout);
  const bounds = atomsOf(condition).map((atom) => boundOf(atom)?.bound ?? Number.NaN);
  if (counter?.kind !== 'counter' || other || bounds.some(Number.isNaN)) return undefined;
  const { slot, stride, min, max } = counter;
  const works = (value: number): boolean => {
    machine.set(slot + stride * seat, value);
    const result = holds(machine, condition, seat) === wanted;
    machine.rollBack(0);
    return result;
  };
  const values = bounds
    .flatMap((bound) => [bound - 1, bound, bound + 1])
    .filter((value) => value === (value | 0) && works(value));
  if (values.length === 0 || values.some((value) => value >= min && value <= max)) return undefined;
  return { counter, end: values[0]! > max ? 'max' : 'min' };
}

/** A counter at its limit moves no more. One step back from it shows what would have moved it. */
export function stepBackFrom(machine: Machine, { counter, end }: Limit, seat: number): void {
  const { slot, stride, min, max } = counter;
  const value = machine.get(counter, seat);
  machine.set(slot + stride * seat, end === 'max' ? Math.min(value, max - 1) : Math.max(value, min + 1));
}
