import type { Input } from '../../engine/game.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { GameEvent } from '../../engine/machine/events.ts';
import { Machine } from '../../engine/machine/machine.ts';
import type { Observer, StepKind } from '../../engine/machine/observer.ts';
import { TranscribedGame } from '../../engine/transcribed-game.ts';
import type { Address } from '../../format/kinds.ts';
import type { Command } from '../../program/command.ts';

export interface Step {
  kind: StepKind;
  /** Null for the line itself. */
  address: Address | null;
  /** -1 for a test that held for nobody. */
  seat: number;
  line: number;
  turn: number;
  /** How many changes had been made, and how many of its line's events shown, before it. */
  at: number;
  shown: number;
  /** For a step of an optional part. */
  words?: string;
}

/** What a line's events were made from. `shown` is how many of them there were by then. */
export interface Makings {
  /** Where the player stood at first. */
  room: number;
  commands: { command: Command; room: number; shown: number }[];
  /** Not all that is put into words is shown: the parser reads texts too. */
  texts: { address: Address; words: string; shown: number }[];
}

export interface RecordedLine {
  /** Null for turn 0. */
  input: Input | null;
  /** A typed line as players are shown it. */
  shown?: string;
  events: GameEvent[];
  steps: Step[];
  makings: Makings;
  /** How many changes had been made, and turns taken, by its end. */
  end: number;
  turns: number;
  /** Every rule was tested in it, and the tests that failed are among its steps. */
  thorough: boolean;
}

/** One slot taking a new value. */
export interface SlotChange {
  slot: number;
  from: number;
  to: number;
  /** The slot's change before this one, or -1. */
  previous: number;
  /** The step that explains the new value: after an undo, the one that had given that value before. */
  cause: Step | undefined;
}

/** A machine that keeps every change, undo included, with the step that made it. */
class Recorder extends Machine implements Observer {
  readonly changes: SlotChange[] = [];
  /** The keys of the branches of text that have been read. */
  readonly branches = new Set<string>();
  steps: Step[] = [];
  makings!: Makings;
  private line = 0;
  private thorough = false;
  private readonly latest = new Int32Array(this.values.length).fill(-1);
  /** For each entry of the journal, its change. */
  private readonly journalled: number[] = [];
  private lineStart = 0;
  override observer = this;

  beginLine(line: number, seat: number, thorough: boolean): void {
    [this.line, this.thorough, this.lineStart] = [line, thorough, this.changes.length];
    this.steps = [{ kind: 'line', address: null, seat, line, turn: this.turns, at: this.changes.length, shown: 0 }];
    this.makings = { room: this.roomOf(seat), commands: [], texts: [] };
  }

  turn(seat: number, command: Command): void {
    this.makings.commands.push({ command, room: this.roomOf(seat), shown: this.events?.length ?? 0 });
    if (this.thorough) this.agenda.wakeAll();
    const first = this.steps[0]!;
    // Shorthand such as "take all" is several turns.
    if (this.steps.length > 1 || this.events?.length) this.step('line', null, seat);
    else first.turn = this.turns;
  }

  step(kind: StepKind, address: Address | null, seat: number, words?: () => string): void {
    if (seat < 0 && !this.thorough) return;
    this.steps.push({
      kind,
      address,
      seat,
      line: this.line,
      turn: this.turns,
      at: this.changes.length,
      shown: this.events?.length ?? 0,
      ...(words && { words: words() }),
    });
  }

  branch(key: string): void {
    this.branches.add(key);
  }

  text(address: Address, words: string): void {
    this.makings.texts.push({ address, words, shown: this.events?.length ?? 0 });
  }

  override set(slot: number, value: number): void {
    const from = this.values[slot]!;
    if (from === value) return;
    this.journalled.push(this.changes.length);
    this.log(slot, from, value, this.steps.at(-1));
    super.set(slot, value);
  }

  override rollBack(length: number): void {
    const { changes, journalled, steps } = this;
    while (journalled.length * 2 > length) {
      const index = journalled.pop()!;
      const { slot, from, to, previous } = changes[index]!;
      if (index >= this.lineStart && index === changes.length - 1) {
        // A turn that was never taken leaves no trace.
        changes.pop();
        this.latest[slot] = previous;
        while (steps.length > 1 && steps.at(-1)!.at > index) steps.pop();
      } else this.log(slot, to, from, changes[previous]?.cause);
    }
    super.rollBack(length);
  }

  private log(slot: number, from: number, to: number, cause: Step | undefined): void {
    const previous = this.latest[slot]!;
    this.latest[slot] = this.changes.length;
    this.changes.push({ slot, from, to, previous, cause });
  }
}

/** Why an input can't be played in this world, if it can't. */
export type InputCheck = (input: Input) => string | undefined;

/** A playthrough with all that happened in it, and a view of its state at any moment. */
export class Recording {
  readonly game: TranscribedGame;
  readonly lines: RecordedLine[] = [];
  /** Shows the state that was last sought. Whoever changes it must roll it back. */
  readonly view: Machine;
  private readonly recorder: Recorder;
  private readonly lastChange: Int32Array;
  /** How many changes the view shows. Only `seek` moves it. */
  position = 0;

  /** @param world Compiled with `traced`. */
  constructor(
    readonly world: CompiledWorld,
    readonly players: readonly string[],
    readonly seed: number,
    private readonly check: InputCheck,
    thorough = false,
  ) {
    this.recorder = new Recorder(world, players);
    this.recorder.beginLine(0, 0, thorough);
    this.game = new TranscribedGame(world.source, { seed, machine: this.recorder });
    this.keepLine(null, this.game.opening, thorough);
    this.view = new Machine(world, players);
    this.lastChange = new Int32Array(this.view.values.length).fill(-1);
  }

  get changes(): readonly SlotChange[] {
    return this.recorder.changes;
  }

  get branches(): ReadonlySet<string> {
    return this.recorder.branches;
  }

  get inputs(): Input[] {
    return this.lines.slice(1).map(({ input }) => input!);
  }

  play(input: Input, thorough = false): void {
    const seat = Math.min(input.seat, this.players.length - 1);
    this.recorder.beginLine(this.lines.length, seat, thorough);
    const fault = seat === input.seat ? this.check(input) : `There is no player ${input.seat + 1} in this game.`;
    if (fault) this.keepLine(input, [{ type: 'error', audience: 1 << seat, text: fault }], thorough);
    else if ('change' in input) this.keepLine(input, this.game.change(seat, input.change).events, thorough);
    else {
      const { events, command } = this.game.playAs(seat, input.command);
      this.keepLine(input, events, thorough);
      this.lines.at(-1)!.shown = command;
    }
  }

  /** A line with every rule's test among its steps. Few lines are ever stepped through, so it is replayed for that. */
  thoroughLine(index: number): RecordedLine {
    const line = this.lines[index]!;
    if (line.thorough) return line;
    const again = new Recording(this.world, this.players, this.seed, this.check, index === 0);
    for (let i = 1; i <= index; i++) again.play(this.lines[i]!.input!, i === index);
    return Object.assign(line, { steps: again.lines[index]!.steps, thorough: true });
  }

  /** How many changes had been made by the end of a step, or of the whole line. */
  endOf(line: number, step: number | null): number {
    const { steps, end } = this.lines[line]!;
    return step === null ? end : (steps[step + 1]?.at ?? end);
  }

  /** Brings the view to the moment after this many changes. */
  seek(position: number): Machine {
    const { changes, view, lastChange } = this;
    for (; this.position < position; this.position++) {
      const { slot, to } = changes[this.position]!;
      view.set(slot, to);
      lastChange[slot] = this.position;
    }
    while (this.position > position) {
      const { slot, from, previous } = changes[--this.position]!;
      view.set(slot, from);
      lastChange[slot] = previous;
    }
    view.clearJournal();
    const entered = new Set(view.enteredSlots.splice(0));
    for (const slot of entered) if (view.values[slot]) view.enteredSlots.push(slot);
    view.events = [];
    return view;
  }

  /** The step that gave a slot the value it has in the view. Undefined: it has had it from the start. */
  causeOf(slot: number): Step | undefined {
    return this.changes[this.lastChange[slot]!]?.cause;
  }

  /** The step after which a reading of the view last became what it is, for what no one slot holds. */
  causeOfReading(read: () => string): Step | undefined {
    const { changes, position } = this;
    const now = read();
    let cause: Step | undefined;
    for (let at = position; at > 0 && !cause; ) {
      const step = changes[--at]!.cause;
      // Inside a step, the state may be one that no rule ever sees.
      while (at > 0 && changes[at - 1]!.cause === step) at--;
      this.seek(at);
      if (read() !== now) cause = step;
    }
    this.seek(position);
    return cause;
  }

  private keepLine(input: Input | null, events: GameEvent[], thorough: boolean): void {
    const { steps, makings, changes, turns } = this.recorder;
    this.lines.push({ input, events, steps, makings, end: changes.length, turns, thorough });
  }
}
