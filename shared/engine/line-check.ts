// What a line led to, kept beside it so that a replay in an edited world knows where it goes astray.

import type { Layout } from '../program/layout.ts';
import type { Variable, VariableKind } from '../program/variable.ts';
import { QUEST_STATES } from '../program/variable.ts';
import type { Machine } from './machine/machine.ts';
import type { LineCheck } from './saved-game.ts';
import { placeName } from './text/report.ts';

/** A case of the message `load.stopped`. */
export type Stray = 'turn' | 'ends' | 'goesOn' | 'room' | 'changes';

const CHECKED: readonly VariableKind[] = [
  'item',
  'copy',
  'npc',
  'switch',
  'property',
  'flag',
  'counter',
  'quest',
  'stage',
];

function isChecked(variable: Variable, { turns, playersLeft }: Layout): boolean {
  return CHECKED.includes(variable.kind) && variable !== turns && variable !== playersLeft;
}

function isThing({ kind }: Variable): boolean {
  return kind === 'item' || kind === 'copy' || kind === 'npc';
}

const checkedSlots = new WeakMap<Layout, Uint8Array>();
const slotsByName = new WeakMap<Layout, Map<string, number>>();

/** By ids, since an edit moves slots. Each player's own value after the first has its seat added. */
function nameOf({ variableAt }: Layout, slot: number): string {
  const variable = variableAt[slot]!;
  return `${variable.kind}:${variable.id}${slot > variable.slot ? `:${slot - variable.slot}` : ''}`;
}

function savedValue(machine: Machine, slot: number, value: number): string | number | null {
  const variable = machine.layout.variableAt[slot]!;
  if (isThing(variable)) return placeName(machine, value)?.replace(/^player:.*/s, `seat:${value - 1}`) ?? null;
  return variable.kind === 'quest' ? QUEST_STATES[value]! : value;
}

/** It is taken for every line, so it holds only numbers until it is saved. */
export class LineResult {
  private readonly turn: number;
  private readonly room: number;
  private readonly finished: boolean;
  /** Pairs of a slot and its new value. */
  private changes: number[] | undefined;
  private written: LineCheck | undefined;

  /** @param mark The journal's length before the line. */
  constructor(
    private readonly machine: Machine,
    seat: number,
    mark: number,
  ) {
    const { journal, layout, values } = machine;
    this.turn = machine.turns;
    this.room = machine.roomOf(seat);
    this.finished = !machine.isPlaying(seat);
    let checked = checkedSlots.get(layout);
    if (!checked) {
      checked = Uint8Array.from(layout.variableAt, (variable) => Number(isChecked(variable, layout)));
      checkedSlots.set(layout, checked);
    }
    for (let i = mark; i < journal.length; i += 2) {
      const slot = journal[i]!;
      if (!checked[slot]) continue;
      // Most lines change one thing, and a list that is pushed to takes room for eight.
      if (this.changes) this.changes.push(slot, values[slot]!);
      else this.changes = [slot, values[slot]!];
    }
  }

  get check(): LineCheck {
    const { machine, turn, finished, changes = [] } = this;
    if (!this.written) {
      const set: NonNullable<LineCheck['set']> = {};
      for (let i = 0; i < changes.length; i += 2)
        set[nameOf(machine.layout, changes[i]!)] = savedValue(machine, changes[i]!, changes[i + 1]!);
      this.written = { turn, room: machine.world.rooms[this.room]!.id, finished, set };
    }
    return this.written;
  }

  /** To be asked straight after the line. */
  strayFrom(saved: LineCheck): Stray | undefined {
    const now = this.check;
    if (now.turn !== saved.turn) return 'turn';
    if (now.finished !== saved.finished) return now.finished ? 'ends' : 'goesOn';
    if (now.room !== saved.room) return 'room';
    return saved.set && !this.hasSet(saved.set) ? 'changes' : undefined;
  }

  /** A newer world may do more than the old, such as set a new flag, as long as no other thing moves. */
  private hasSet(saved: NonNullable<LineCheck['set']>): boolean {
    const { machine, changes = [] } = this;
    const { layout } = machine;
    if (!slotsByName.has(layout))
      slotsByName.set(layout, new Map(layout.variableAt.map((_, slot) => [nameOf(layout, slot), slot])));
    const isAsSaved = ([name, value]: [string, unknown]): boolean => {
      const slot = slotsByName.get(layout)!.get(name);
      // A flag or a counter may have been renamed, which no player can tell.
      if (slot === undefined) return /^(flag|counter):/.test(name);
      return savedValue(machine, slot, machine.values[slot]!) === value;
    };
    const movesMore = changes.some(
      (slot, i) => i % 2 === 0 && isThing(layout.variableAt[slot]!) && !(nameOf(layout, slot) in saved),
    );
    return !movesMore && Object.entries(saved).every(isAsSaved);
  }
}
