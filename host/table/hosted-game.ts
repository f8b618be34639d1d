import { withinBounds } from '../../shared/engine/change.ts';
import { GameStartError } from '../../shared/engine/game.ts';
import { namesFault } from '../../shared/engine/roster.ts';
import { variantFault } from '../../shared/engine/variant.ts';
import type { Outcome, Rule } from '../../shared/format/fields.ts';
import { word } from '../../shared/messages/word.ts';
import { changeFault } from '../../shared/playtest/recording/typed-rules.ts';
import { reportText } from '../../shared/reports/report.ts';
import { tableReport } from '../../shared/reports/table-report.ts';
import type { Edition, PlayEvent, TableEvent } from '../../shared/table/events.ts';
import { TABLE_LIMITS } from '../../shared/table/limits.ts';
import { TablePlay } from '../../shared/table/play.ts';
import type { GameStatus } from '../../shared/table/protocol.ts';
import { errorCode, messageOf, Refusal } from '../failures.ts';
import { refuseIf, storing, TableRefusal } from './refusal.ts';
import type { GameRecord, TableStore } from './store.ts';
import type { StoredWorld, StoredWorlds } from './stored-worlds.ts';

interface Running {
  play: TablePlay;
  /** The requests that have been counted. */
  counted: Set<string>;
}

/** One game, which is its log: every change to it is stored first, and only then made. */
export class HostedGame {
  status: GameStatus = 'waiting';
  seats: { person: string; name: string; handovers: number }[] = [];
  outcomes: (Outcome | null)[] = [];
  private startedWith: Edition | undefined;
  private running: Running | undefined;
  private usedAt = 0;
  private damage: TableRefusal | undefined;

  constructor(
    readonly record: GameRecord,
    private readonly store: TableStore,
    private readonly worlds: StoredWorlds,
  ) {
    for (const event of store.events(record.id, 'roster')) this.note(event);
  }

  get hasStarted(): boolean {
    return this.startedWith !== undefined;
  }

  /** The version of the world that it started with or, until then, the table's latest. */
  get edition(): Edition {
    return this.startedWith ?? this.worlds.current.edition;
  }

  get world(): StoredWorld {
    return this.worlds.get(this.edition.world);
  }

  /** The engine, brought up to date from the log when it is first needed. Undefined for a game that never started. */
  get play(): TablePlay | undefined {
    return this.hasStarted ? this.resume().play : undefined;
  }

  get hasEngine(): boolean {
    return this.running !== undefined;
  }

  /** The text of a tester's report of the game so far. */
  report(): string {
    refuseIf(!this.hasStarted && word('table.refusal.notStarted'));
    const events = this.store.events(this.record.id, 'play') as PlayEvent[];
    const players = this.seats.map(({ name }) => name);
    return reportText(tableReport(this.world.playable.loaded.world, { ...this.record, players, events }));
  }

  /** Frees the engine, unless it has been used since then. The log brings it back. */
  rest(unusedSince = Infinity): void {
    if (this.usedAt < unusedSince) this.running = undefined;
  }

  seatOf(person: string): number | null {
    const seat = this.seats.findIndex((each) => each.person === person);
    return seat < 0 ? null : seat;
  }

  get whyNoSeat(): string | null {
    if (this.status !== 'waiting') return word(`table.noSeat.${this.status}`);
    return this.seats.length < this.edition.max ? null : word('table.noSeat.full', { count: this.seats.length });
  }

  get whyNoStart(): string | null {
    const { mode } = this.record;
    const { min, max } = this.edition;
    const count = this.seats.length;
    if (this.status !== 'waiting')
      return this.status === 'running' ? word('table.refusal.started') : word(`table.noSeat.${this.status}`);
    const fault = variantFault(this.world.playable.loaded.world, { mode });
    if (fault) return word('table.refusal.worldChanged', { why: fault.message });
    if (count > max) return word('table.refusal.tooMany', { max, count });
    if (count < min) return word('table.refusal.tooFew', { min, count });
    return mode === 'pairs' && count % 2 === 1 ? word('table.refusal.oddPairs', { count }) : null;
  }

  /** Someone who has a seat keeps it, and gets no second. */
  join(person: string, typed: string): void {
    if (this.seatOf(person) !== null) return;
    const name = typed.normalize('NFC').trim().replace(/\s+/g, ' ');
    refuseIf(this.whyNoSeat);
    refuseIf(name === '' && word('table.refusal.nameMissing'));
    refuseIf(
      [...name].length > TABLE_LIMITS.nameLength && word('table.refusal.longName', { limit: TABLE_LIMITS.nameLength }),
    );
    // Joiners are left alone: emoji and several scripts need them.
    refuseIf(
      (/[:\p{Cc}\p{Cs}]|(?![\u200c\u200d])\p{Cf}/u.test(name) || !/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) &&
        word('table.refusal.badName'),
    );
    refuseIf(namesFault([...this.seats.map((seat) => seat.name), name]) && word('table.refusal.sameName', { name }));
    this.append({ type: 'joined', person, name });
  }

  leave(person: string): void {
    if (this.seatOf(person) === null) return;
    refuseIf(this.status !== 'waiting' && word('table.refusal.leaveLate'));
    this.append({ type: 'left', person });
  }

  whyNoHandover(seat: number): string | null {
    if (this.status === 'waiting') return word('table.refusal.handOverEarly');
    return seat < this.seats.length ? null : word('table.refusal.noSuchSeat', { number: seat + 1 });
  }

  /** Whoever had the seat loses it. */
  handOver(seat: number, person: string): void {
    const own = this.seatOf(person);
    if (own === seat) return;
    refuseIf(own !== null && word('table.refusal.seated', { player: this.seats[own]!.name }));
    this.append({ type: 'handed', seat, person });
  }

  start(): void {
    if (this.status === 'waiting') this.worlds.takeOffer();
    refuseIf(this.whyNoStart);
    let play: TablePlay;
    try {
      play = this.begin();
    } catch (error) {
      throw error instanceof GameStartError ? new TableRefusal(error.message) : this.unreadable(error);
    }
    this.append({ type: 'started', ...this.edition });
    [this.running, this.usedAt] = [{ play, counted: new Set() }, Date.now()];
    this.noteOutcomes(play);
  }

  close(): void {
    if (this.status === 'waiting' || this.status === 'running') this.append({ type: 'closed' });
  }

  move(person: string, command: string, once: string): void {
    const seat = this.seatOf(person);
    if (seat === null) throw new TableRefusal(word('table.refusal.onlyWatching'), 'not-allowed');
    this.advance({ type: 'line', seat, command, once: `${person} ${once}` }, (play) =>
      play.isHostsLine(command) ? word('table.refusal.keepsTime') : undefined,
    );
  }

  change(person: string, seat: number, wanted: Rule, once: string): void {
    const change = withinBounds(this.world.playable.loaded.world, wanted);
    this.advance({ type: 'change', seat, change, once: `${person} ${once}` }, ({ playable }) => {
      if (seat >= this.seats.length) return word('table.refusal.noSuchSeat', { number: seat + 1 });
      return this.outcomes[seat]
        ? word('table.refusal.finished', { player: this.seats[seat]!.name })
        : changeFault(playable, change);
    });
  }

  /** Adds a minute to the clock. False where the world keeps no time. */
  tick(): boolean {
    const minutes = this.status === 'running' ? this.play!.minutes : null;
    if (minutes !== null) this.advance({ type: 'clock', minutes: minutes + 1 }, () => undefined);
    return minutes !== null;
  }

  private advance(event: PlayEvent, faultOf: (play: TablePlay) => string | undefined): void {
    refuseIf(
      !this.hasStarted && (this.status === 'closed' ? word('table.noSeat.closed') : word('table.refusal.notStarted')),
    );
    const running = this.resume();
    if ('once' in event && running.counted.has(event.once)) return;
    refuseIf(this.status !== 'running' && word(`table.noSeat.${this.status as 'over' | 'closed'}`));
    refuseIf(
      running.play.inputs.length >= TABLE_LIMITS.eventsPerGame &&
        word('table.refusal.tooManyMoves', { limit: TABLE_LIMITS.eventsPerGame }),
    );
    refuseIf(faultOf(running.play));
    let unkept: string | undefined;
    try {
      // Played first, so that what the engine can't take never gets into the log; nobody is told until it is stored.
      unkept = count(running, event);
      if (unkept === undefined) this.append(event);
    } catch (error) {
      this.rest();
      throw error;
    }
    refuseIf(unkept !== undefined && (unkept || word('table.refusal.noTurn')));
    this.noteOutcomes(running.play);
  }

  private begin(): TablePlay {
    const { seed, mode } = this.record;
    return new TablePlay(
      this.world.playable,
      this.seats.map(({ name }) => name),
      seed,
      mode,
    );
  }

  private resume(): Running {
    this.usedAt = Date.now();
    if (this.running) return this.running;
    if (this.damage) throw this.damage;
    let running: Running;
    try {
      running = { play: this.begin(), counted: new Set() };
      for (const event of this.store.events(this.record.id, 'play')) count(running, event as PlayEvent);
    } catch (error) {
      throw this.unreadable(error);
    }
    this.running = running;
    this.noteOutcomes(running.play);
    return running;
  }

  private unreadable(error: unknown): TableRefusal {
    const message = word('table.refusal.unreadable');
    // A disk may recover. A world or a log will not, and is not worked through again for each request.
    if (!errorCode(error)) this.damage = new TableRefusal(message);
    return new TableRefusal(message, 'refused', unreadableGame(this.record, error));
  }

  private noteOutcomes({ outcomes }: TablePlay): void {
    if (outcomes.every((outcome, seat) => outcome === (this.outcomes[seat] ?? null))) return;
    const event = { type: 'finished', outcomes } as const;
    this.note(event);
    try {
      this.store.append(this.record.id, event);
    } catch {
      // It follows from the moves, which are stored, and is written when they are next replayed.
    }
  }

  private append(event: TableEvent): void {
    storing(() => this.store.append(this.record.id, event));
    this.note(event);
  }

  private note(event: TableEvent): void {
    if (event.type === 'joined') this.seats.push({ person: event.person, name: event.name, handovers: 0 });
    else if (event.type === 'left') this.seats = this.seats.filter(({ person }) => person !== event.person);
    else if (event.type === 'started') [this.status, this.startedWith] = ['running', event];
    else if (event.type === 'handed') {
      const { name, handovers } = this.seats[event.seat]!;
      this.seats[event.seat] = { person: event.person, name, handovers: handovers + 1 };
    } else if (event.type === 'closed') this.status = 'closed';
    else if (event.type === 'finished') {
      this.outcomes = event.outcomes;
      if (event.outcomes.every(Boolean)) this.status = 'over';
    }
  }
}

export function unreadableGame({ handle }: GameRecord, error: unknown): Refusal {
  return new Refusal(`The stored game ${handle} can't be read, and is left as it is. ${messageOf(error)}`);
}

/** Gives the answer to a line that is not to be kept. */
function count({ play, counted }: Running, event: PlayEvent): string | undefined {
  const unkept = play.apply(event);
  if (unkept === undefined && 'once' in event) counted.add(event.once);
  return unkept;
}
