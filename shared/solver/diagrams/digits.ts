// A state as a row of digits, one for each value that can change.

import { forEachStatement, stepOf, writtenBy } from '../../program/footprint.ts';
import type { Statement } from '../../program/nodes.ts';
import { routinesOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { isTally, NOWHERE } from '../../program/variable.ts';
import { type Range, rangesIn } from '../model/ranges.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Space } from '../state-space/space.ts';
import { inDiagramOrder } from './order.ts';

/** The world is one that diagrams can't hold. */
export class BeyondDiagrams extends Error {}

export interface Digit {
  variable: Variable;
  slot: number;
  level: number;
  /** In order. */
  values: number[];
  positions: Map<number, number>;
  /** No rule tells a value beyond these from the nearer of them. */
  range: Range;
  /** The greatest that it has between turns. */
  most: number;
}

const MOST_VALUES = 5000;
/** A counter whose range is no wider than this gets all of it. */
const NARROW = 512;

function upTo(min: number, max: number): number[] {
  if (max - min >= MOST_VALUES) throw new BeyondDiagrams();
  return Array.from({ length: max - min + 1 }, (_, i) => min + i);
}

/** A guess at the values that a counter takes. A turn that goes beyond them is noticed. */
function windowOf(changes: Statement[], starts: number[], { min, max }: Range, widening: number): number[] {
  const sets = changes.filter((change) => change.op === 'set');
  const known = [
    ...starts,
    ...sets.flatMap(({ to }) => (to.op === 'number' ? Math.max(min, Math.min(max, to.value)) : [])),
  ];
  const steps = sets.flatMap((set) => (set.to.op === 'number' ? [] : (stepOf(set) ?? [-8, 8])));
  const reach = (side: number): number =>
    widening *
    steps.reduce((sum, step) => sum + Math.max(0, step * side), changes.length > sets.length && side > 0 ? 8 : 0);
  const [low, high] = [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
  const [down, up] = [reach(-1), reach(1)];
  return upTo(
    down && low - min <= NARROW ? min : Math.max(min, low - down),
    up && max - high <= NARROW ? max : Math.min(max, high + up),
  );
}

export class Digits {
  /** From the bottom up. */
  readonly all: Digit[];
  /** Some players may finish while others play on. */
  readonly finishesSome: boolean;
  private readonly bySlot = new Map<number, Digit>();

  /**
   * @param starts The values of the first states.
   * @param widening By how much more than at first the counters' values are guessed at.
   */
  constructor(
    space: Space,
    readonly starts: Int32Array[],
    widening: number,
  ) {
    const { subject, slice } = space;
    const { program } = slice;
    const { layout } = program;
    const rangeOf = rangesIn(subject, slice);
    const finishes = [...program.finishes, ...program.endings.map(({ finish }) => finish)];
    this.finishesSome = layout.seats > 1 && finishes.some(({ endsGame }) => !endsGame);
    const changes = new Map<Variable, Statement[]>();
    for (const { body } of [...slice.operators, ...routinesOf(program)])
      forEachStatement(body, (statement) => {
        for (const variable of writtenBy(statement, program))
          if (!changes.get(variable)?.push(statement)) changes.set(variable, [statement]);
      });
    // It is taken for granted at first that what is never held is never set down.
    const settingDown = new Set<Statement>();
    for (const { command, body } of slice.operators.filter(({ command }) => isDropping(command)))
      forEachStatement(
        body,
        (statement) =>
          void (statement.op === 'move' && statement.thing === command.subject && settingDown.add(statement)),
      );
    const rooms = upTo(0, program.rooms.length - 1).map((room) => layout.inRoom(room));
    const hands = upTo(0, layout.seats - 1).map((seat) => layout.heldBy(seat));

    const valuesOf = (variable: Variable, known: number[], range: Range): number[] => {
      const own = changes.get(variable) ?? [];
      if (variable === layout.turns) return upTo(Math.min(...known), range.max);
      if (variable === layout.nextSeat) return space.world.rotates ? upTo(range.min, range.max) : known;
      if ([layout.playing, layout.playersLeft, layout.outcome].includes(variable))
        return this.finishesSome ? upTo(range.min, range.max) : known;
      if (own.length === 0 && variable.kind !== 'entered') return known;
      if (variable.kind === 'item' || variable.kind === 'npc') {
        const isEverHeld =
          known.some((place) => !rooms.includes(place) && place !== NOWHERE) ||
          own.some((change) => change.op === 'move' && typeof change.to !== 'number' && change.to !== 'here');
        const moves = isEverHeld || widening > 1 ? own : own.filter((change) => !settingDown.has(change));
        const places = new Set(moves.map((change) => (change.op === 'move' ? change.to : 'here')));
        return [
          ...known,
          ...[...places].flatMap((place) => (place === 'here' ? rooms : place === 'hands' ? hands : place)),
        ];
      }
      return isTally(variable) ? windowOf(own, known, range, widening) : upTo(range.min, range.max);
    };
    const digits = [...slice.tracked!].flatMap((variable) => {
      if (['actor', 'random', 'ending', 'shown'].includes(variable.kind) || variable === layout.scenes?.pending)
        return [];
      const { min, max } = rangeOf(variable);
      // Inside a turn, the count is one higher than any that is stored.
      const range = { min, max: variable === layout.turns ? max + 1 : max };
      const most = variable.kind === 'entered' && !subject.readBetweenTurns.has(variable) ? 0 : max;
      return upTo(0, variable.stride ? layout.seats - 1 : 0).flatMap((seat): Digit[] => {
        const slot = variable.slot + seat;
        const values = [
          ...new Set(
            valuesOf(
              variable,
              starts.map((start) => start[slot]!),
              range,
            ),
          ),
        ].sort((a, b) => a - b);
        const positions = new Map(values.map((value, i) => [value, i]));
        return values.length > 1 ? [{ variable, slot, level: 0, values, positions, range, most }] : [];
      });
    });
    this.all = inDiagramOrder(digits, slice);
    for (const [level, digit] of this.all.entries()) this.bySlot.set(digit.slot, Object.assign(digit, { level }));
  }

  /** Undefined for a value that never changes. */
  at(slot: number): Digit | undefined {
    return this.bySlot.get(slot);
  }

  valuesAt(slot: number): number[] {
    return this.bySlot.get(slot)?.values ?? [this.starts[0]![slot]!];
  }

  /** -1 for a value that the level doesn't have. */
  positionIn(values: Int32Array, level: number): number {
    const { slot, positions, range, most } = this.all[level]!;
    return positions.get(Math.max(range.min, Math.min(most, values[slot]!))) ?? -1;
  }
}
