import type { Styled } from '../../format/composing.ts';
import { styled } from '../../format/composing.ts';
import { LIMITS } from '../../format/limits.ts';
import { STAR } from '../../format/marks.ts';
import type { Layout } from '../../program/layout.ts';
import type { Finish } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import type { CompiledWorld, Test, Text } from './compiled.ts';
import { Contents } from './contents.ts';
import type { GameEvent, TextEvent } from './events.ts';
import type { Observer } from './observer.ts';
import { drawOf, nextState } from './random.ts';
import { Agenda } from './watchers.ts';

/**
 * A game's state, and the one door through which it changes. `values` is the whole state between turns; the rest is
 * derived from it or lasts one turn. Changes are journalled, so that a turn is taken back without copying the state.
 */
export class Machine {
  readonly values: Int32Array;
  readonly layout: Layout;
  readonly contents: Contents;
  readonly agenda: Agenda;
  readonly everySeat: number;
  /** Pairs of a slot and the value it had. */
  readonly journal: number[] = [];
  /** Null when nobody reads along: then no text is made at all. */
  events: GameEvent[] | null = null;
  observer: Observer | null = null;
  /** Set by a command that fails, so that the rest of its line is left out. */
  hasFailed = false;
  /** This turn's arrivals, terminal effects, and recurring triggers with the seats that each has fired for. */
  readonly arrivals = new Int32Array(LIMITS.arrivalsPerTurn);
  arrivalCount = 0;
  /** The scenes that have started in this turn. */
  readonly startedScenes: number[] = [];
  readonly finishes = new Map<Finish, number>();
  readonly firedThisTurn: Uint8Array;
  readonly firedTriggers: number[] = [];
  /** The `entered` slots that may be set, for the next turn to clear without a look at every room. */
  readonly enteredSlots: number[] = [];
  private readonly factAt: Int32Array;
  private readonly twins: Layout['twins'] | null;
  private readonly isEnteredSlot: Uint8Array;

  constructor(
    readonly world: CompiledWorld,
    readonly players: readonly string[],
  ) {
    const { layout } = world;
    this.layout = layout;
    this.values = Int32Array.from(layout.initial);
    this.twins = layout.twins.size > 0 ? layout.twins : null;
    this.factAt = Int32Array.from(layout.variableAt, ({ fact }) => fact);
    this.isEnteredSlot = Uint8Array.from(layout.variableAt, ({ kind }) => Number(kind === 'entered'));
    this.contents = new Contents(
      layout.placeCount,
      this.values.subarray(layout.firstThing, layout.firstThing + layout.thingCount),
    );
    this.agenda = new Agenda(world.watchers);
    this.everySeat = 2 ** layout.seats - 1;
    this.firedThisTurn = new Uint8Array(world.triggers.length);
  }

  get(variable: Variable, seat = 0): number {
    return this.values[variable.slot + variable.stride * seat]!;
  }

  set(slot: number, value: number): void {
    const old = this.values[slot]!;
    if (old === value) return;
    this.journal.push(slot, old);
    this.store(slot, old, value);
    if (this.twins !== null) this.set(this.twins.get(slot) ?? slot, value);
  }

  /** Takes back every change made since the journal had this length. */
  rollBack(length: number): void {
    const { journal } = this;
    while (journal.length > length) {
      const value = journal.pop()!;
      const slot = journal.pop()!;
      this.store(slot, this.values[slot]!, value);
    }
  }

  /** Makes the state as it is the one that `rollBack(0)` returns to. */
  clearJournal(): void {
    // Setting the length would free the list's room, which a search then needs again at once.
    while (this.journal.length > 0) this.journal.pop();
  }

  private store(slot: number, old: number, value: number): void {
    const { layout, agenda } = this;
    this.values[slot] = value;
    const fact = this.factAt[slot]!;
    agenda.changed(fact);
    const thing = slot - layout.firstThing;
    if (thing >= 0) {
      if (thing < layout.thingCount) this.contents.move(thing, old, value);
      else if (value === 1 && this.isEnteredSlot[slot]) this.enteredSlots.push(slot);
    } else if (fact === layout.room.fact) {
      agenda.changed(layout.presenceFact(old));
      agenda.changed(layout.presenceFact(value));
    } else if (fact === layout.playing.fact) {
      // Every rule is tried for those still playing, so every rule reads this.
      agenda.wakeAll();
    }
  }

  get playing(): number {
    return this.values[this.layout.playing.slot]!;
  }

  get turns(): number {
    return this.values[this.layout.turns.slot]!;
  }

  get isOver(): boolean {
    return this.playing === 0;
  }

  isPlaying(seat: number): boolean {
    return (this.playing & (1 << seat)) !== 0;
  }

  roomOf(seat: number): number {
    return this.values[this.layout.room.slot + seat]!;
  }

  placeOf(thing: number): number {
    return this.values[this.layout.firstThing + thing]!;
  }

  place(thing: number, place: number): void {
    this.set(this.layout.firstThing + thing, place);
  }

  /** A bit for each seat still playing in the room. */
  seatsIn(room: number): number {
    let seats = 0;
    for (let seat = 0; seat < this.layout.seats; seat++) if (this.roomOf(seat) === room) seats |= 1 << seat;
    return seats & this.playing;
  }

  /** A bit for each seat still playing that the test holds for. */
  seatsWhere(test: Test, among = this.playing): number {
    let seats = 0;
    for (let seat = 0; among >> seat; seat++) if ((among >> seat) & 1 && test(this, seat)) seats |= 1 << seat;
    return seats;
  }

  /** The first seat still playing that the test holds for, from the actor on and wrapping round; or -1. */
  firstSeatWhere(test: Test): number {
    const { seats, actor } = this.layout;
    for (let i = 0, seat = this.values[actor.slot]!; i < seats; i++, seat = seat + 1 === seats ? 0 : seat + 1) {
      if (this.isPlaying(seat) && test(this, seat)) return seat;
    }
    return -1;
  }

  roll(percent: number): boolean {
    return this.nextDraw() * 100 < percent;
  }

  /** A whole number from `min` to `max`. Where there is no choice, the generator is left alone. */
  draw(min: number, max: number): number {
    return max <= min ? min : min + Math.floor(this.nextDraw() * (max - min + 1));
  }

  private nextDraw(): number {
    const { slot } = this.layout.random;
    this.set(slot, nextState(this.values[slot]!));
    return drawOf(this.values[slot]!);
  }

  noteFinish(finish: Finish, seats: number): void {
    this.finishes.set(finish, (this.finishes.get(finish) ?? 0) | seats);
  }

  /** Called just before a finish takes effect, for a machine that searches. */
  finishing(_finish: Finish, _seats: number): void {}

  /** The text as it reads now, or '' where there is none or nobody reads along. */
  textFor(text: Text, seat: number, who?: string): string {
    if (!this.events) return '';
    const marked = (typeof text === 'function' ? text(this, seat, who) : text) ?? '';
    return this.layout.options.hasMarks && marked.includes(STAR) ? styled(marked).text : marked;
  }

  /**
   * The same with its emphasis.
   * @param isShown The player reads it now, so its rotations move on.
   */
  styledFor(text: Text, seat: number, isShown: boolean, who?: string): Styled {
    const marked = (this.events && (typeof text === 'function' ? text(this, seat, who, isShown) : text)) ?? '';
    return this.layout.options.hasMarks ? styled(marked) : { text: marked };
  }

  /** Shows the author's text, and gives its event. There is none where it has no words. */
  tell(text: Text, seat: number, audience = 1 << seat): TextEvent | undefined {
    if (!this.events) return undefined;
    const { text: shown, emphasis } = this.styledFor(text, seat, true);
    if (!shown) return undefined;
    const event: TextEvent = { type: 'story', audience, text: shown };
    if (emphasis) event.emphasis = emphasis;
    this.events.push(event);
    return event;
  }
}

export function firstSeatOf(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function seatsOf(mask: number): number[] {
  const seats: number[] = [];
  for (let seat = 0; mask >> seat; seat++) if ((mask >> seat) & 1) seats.push(seat);
  return seats;
}
