import { compileProgram } from '../../engine/compiler/compile.ts';
import type { CompiledWorld, Test } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { mayMove } from '../../engine/moves.ts';
import { EndlessTurn } from '../../engine/turn/arrival.ts';
import { finishTurn, openTurn, runTurnZero } from '../../engine/turn/turn.ts';
import { type Command, command } from '../../program/command.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import { DESTINATION, goalOfFinish } from '../model/goals.ts';
import { rangesIn } from '../model/ranges.ts';
import type { Slice } from '../model/slice.ts';
import type { Subject } from '../model/subject.ts';
import type { TrapNames } from '../model/trap-names.ts';
import type { Focus, Wanted } from './moves.ts';
import { Moves } from './moves.ts';
import { Packing } from './packing.ts';
import { SearchMachine } from './search-machine.ts';
import { SliceClosures } from './slice-closures.ts';

/** Called for each way a turn can go, with the machine and `child` as it leaves them. True stops the listing. */
export type Visit = (seat: number, move: Command) => boolean | undefined;

/** Where a search begins: turn 0, with chance forking or falling by a seed, or a game under way. */
export type Start = { seed?: number } | { game: Machine; forks?: boolean };

/** A turn with more ways than this is cut short, and nothing is then proved from the search. */
const MOST_WAYS = 1 << 16;
/** Once one has been, or the time is up, so many are enough. */
const FEW_WAYS = 1 << 7;
const LONGEST_CHEAP_ARRAY = 16;
const COPIES_A_BUFFER = 32;
const TURN_ZERO = command('wait');
const NO_GOALS: readonly string[] = [];
/** Each turn sets these anew before anything but a choice reads them, or no rule ever does. */
const PASSING = new Set<Variable['kind']>(['actor', 'entered', 'shown']);

/** The states of a slice and the turns between them, run on the real engine. */
export class Space {
  readonly world: CompiledWorld;
  readonly machine: SearchMachine;
  readonly packing: Packing;
  readonly moves: Moves;
  readonly child: Int32Array;
  /** Some turn had too many ways to take them all, or too many numbers. */
  cutShort: boolean;
  /** How many turns have been run. */
  work = 0;
  /** Hears that another move is about to be made. */
  onMove: (() => void) | null = null;
  /** Hears of each way of a turn that has been run to its end. */
  onTurn: (() => void) | null = null;
  private readonly current: Int32Array;
  /** The state before turn 0. */
  private readonly blank: Int32Array;
  private readonly variables: Variable[];
  private spare = { buffer: new ArrayBuffer(0), used: 0 };
  private readonly destination: Test | undefined;

  constructor(
    readonly subject: Subject,
    readonly slice: Slice,
    readonly start: Start = {},
    /** With these, its turns report the author's answers to the machine's observer. */
    names?: Pick<TrapNames, 'isNamed'>,
  ) {
    const { players, ambiguities } = subject;
    this.cutShort = subject.skipsNumbers;
    this.world = compileProgram(slice.program, new SliceClosures(slice, names?.isNamed));
    if (slice.ignoresDarkness) {
      for (const room of this.world.rooms) room.dark = undefined;
      for (const item of this.world.items) item.isOpen = () => true;
    }
    const { layout, endings, things } = this.world;
    const watched = endings.find(({ id }) => id === DESTINATION);
    this.destination = watched?.when;
    if (watched) watched.when = undefined;

    const seeded = 'game' in start ? !start.forks : start.seed !== undefined;
    this.machine = new SearchMachine(this.world, players, seeded);
    const isTracked = (variable: Variable): boolean => slice.tracked?.has(variable) ?? true;
    const isPassing = (variable: Variable): boolean =>
      variable === layout.scenes?.pending || (PASSING.has(variable.kind) && !subject.readBetweenTurns.has(variable));
    this.variables = layout.variables.filter((variable) =>
      variable.kind === 'random' ? seeded : isTracked(variable) && !isPassing(variable),
    );
    const varies = ({ slot, id, kind }: Variable): boolean =>
      kind === 'item' || kind === 'npc'
        ? 'game' in start || !subject.staysPut(slot - layout.firstThing)
        : kind !== 'counter' || id !== 'seat';
    const rangeOf = rangesIn(subject, slice);
    this.packing = new Packing(
      layout.initial.length,
      this.variables.filter(varies).map((variable) => ({
        variable,
        seats: variable.stride ? layout.seats : 1,
        min: rangeOf(variable).min,
        max: rangeOf(variable).max,
      })),
    );
    this.child = new Int32Array(this.packing.words);
    this.current = new Int32Array(this.packing.words);
    this.packing.packAll(this.machine, this.current);

    const untracked = [...things.keys()].filter((thing) => !isTracked(layout.variableAt[layout.firstThing + thing]!));
    const unplaced = new Set(untracked.filter((thing) => slice.things?.has(thing)));
    for (const thing of untracked) this.machine.place(thing, NOWHERE);
    this.machine.clearJournal();
    this.moves = new Moves(this.machine, slice, ambiguities, unplaced);
    this.blank = this.current.slice();
  }

  get exact(): boolean {
    return this.slice.missing.size === 0;
  }

  /** The goals that the turn just run has reached. */
  reached(): readonly string[] {
    const { machine, destination } = this;
    if (destination) {
      machine.hopeful = true;
      const arrived = machine.seatsWhere(destination, machine.everySeat) !== 0;
      machine.hopeful = false;
      return arrived ? [DESTINATION] : NO_GOALS;
    }
    return machine.finished.length
      ? machine.finished.map((finish) => goalOfFinish(this.world.source, finish))
      : NO_GOALS;
  }

  /** What another machine of the same world, which tracks at least as much, is in this space. */
  project(other: Machine): Int32Array {
    const values = this.machine.values.slice();
    for (const variable of this.variables) {
      const theirs = other.layout === this.world.layout ? variable : other.layout.find(variable.kind, variable.id);
      for (let seat = 0; theirs && seat < (variable.stride ? other.layout.seats : 1); seat++) {
        values[variable.slot + seat] = Math.max(variable.min, Math.min(variable.max, other.get(theirs, seat)));
      }
    }
    const state = new Int32Array(this.packing.words);
    this.packing.packAll({ values } as Machine, state);
    return state;
  }

  /** A long typed array of its own is slow to make, so several share a buffer. */
  copyOfChild(): Int32Array {
    const { child } = this;
    if (child.length <= LONGEST_CHEAP_ARRAY) return child.slice();
    if (this.spare.used === this.spare.buffer.byteLength)
      this.spare = { buffer: new ArrayBuffer(COPIES_A_BUFFER * child.byteLength), used: 0 };
    const copy = new Int32Array(this.spare.buffer, this.spare.used, child.length);
    this.spare.used += child.byteLength;
    copy.set(child);
    return copy;
  }

  load(states: Int32Array, offset = 0): void {
    this.packing.unpack(this.machine, this.current, states, offset);
    this.machine.clearJournal();
  }

  /** Visits the first states. */
  begin(visit: Visit): void {
    const { machine, start } = this;
    if ('game' in start) {
      this.child.set(this.project(start.game));
      this.load(this.child);
      visit(0, TURN_ZERO);
      return;
    }
    this.load(this.blank);
    this.everyWay(0, TURN_ZERO, 0, visit, () => runTurnZero(machine, start.seed ?? 0));
  }

  /** Visits every turn that leads from the loaded state to another, or to a goal. */
  expand(visit: Visit, wanted?: Wanted, focus?: Focus): void {
    const { machine } = this;
    const { layout } = machine;
    let stopped = false;
    for (let seat = 0; seat < layout.seats && !stopped; seat++) {
      if (!mayMove(machine, seat)) continue;
      const choices = layout.scenes
        ? this.moves.choices(seat).filter((move) => wanted?.(move, seat) ?? true)
        : undefined;
      openTurn(machine, seat);
      const opened = machine.journal.length;
      for (const move of choices?.concat(this.moves.list(seat, wanted, focus)) ??
        this.moves.list(seat, wanted, focus)) {
        this.onMove?.();
        stopped = this.everyWay(seat, move, opened, visit);
        if (stopped) break;
      }
      machine.rollBack(0);
    }
  }

  private everyWay(seat: number, move: Command, mark: number, visit: Visit, run?: () => void): boolean {
    const { machine } = this;
    let stopped = false;
    let [ways, isCut] = [0, false];
    do {
      this.work++;
      if (this.finishes(seat, move, mark, run)) {
        this.onTurn?.();
        const moved = this.packing.packChanges(machine, this.current, this.child);
        if (moved || run || this.destination) stopped = visit(seat, move) === true;
      }
      machine.rollBack(mark);
      isCut = ++ways % FEW_WAYS === 0 && this.isTooMany(ways);
      this.cutShort ||= isCut;
    } while (machine.nextWay(stopped || isCut));
    return stopped;
  }

  private isTooMany(ways: number): boolean {
    const { subject } = this;
    subject.hasEndlessChances ||= ways === MOST_WAYS;
    return subject.hasEndlessChances || Date.now() > subject.deadline;
  }

  /** False for a turn that loops, and so is never taken. */
  private finishes(seat: number, move: Command, mark: number, run?: () => void): boolean {
    try {
      if (run) run();
      else finishTurn(this.machine, mark, seat, move);
      return true;
    } catch (error) {
      if (error instanceof EndlessTurn) return false;
      throw error;
    }
  }
}

export function sameState(a: Int32Array, b: Int32Array): boolean {
  return a.every((word, i) => word === b[i]);
}
