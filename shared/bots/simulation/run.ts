import { Game, GameStartError } from '../../engine/game.ts';
import type { GameEvent } from '../../engine/machine/events.ts';
import { type Machine, seatsOf } from '../../engine/machine/machine.ts';
import type { Observer } from '../../engine/machine/observer.ts';
import type { Outcome } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { type Bot, type Dice, diceFor } from '../bot.ts';
import { botKind } from '../bots.ts';
import { clockLineFor } from '../clock.ts';
import type { Eyes } from '../eyes.ts';
import { WAIT } from '../moves.ts';
import { partBots } from '../part-bots.ts';
import type { SimulationPlan } from '../plan.ts';
import { type Seating, seatingOf } from './seat-wins.ts';

export type RunOutcome = Outcome | 'unfinished';

export interface RunResult {
  run: number;
  outcome: RunOutcome;
  turns: number;
  /** Each ending that a player got, once. A terminal effect that names none is `kind:id:outcome` of its entry. */
  endings: string[];
  /** The room of each player's death, if there was one. */
  deaths?: string[];
  /** Where a part keeps the turns. */
  seating?: Seating;
  /** The first turn that went round in a loop and was not taken. On turn 0, the game never started. */
  loop?: { turn: number; message: string };
}

export interface PlayedRun {
  result: RunResult;
  /** The lines that replay it. Those that the game did not understand are left out. */
  inputs: { seat: number; command: string }[];
  /** A room's id for each arrival. */
  arrivals: string[];
}

/** After this many lines in a row that take no turn, a bot is made to wait. */
const MOST_IDLE_LINES = 250;

function shuffled(seats: number[], dice: Dice): number[] {
  for (let i = seats.length - 1; i > 0; i--) {
    const j = Math.floor(dice() * (i + 1));
    [seats[i], seats[j]] = [seats[j]!, seats[i]!];
  }
  return seats;
}

/** One game, from its first line to its last. */
export class Run implements Observer {
  private readonly inputs: PlayedRun['inputs'] = [];
  private readonly arrivals: string[] = [];
  private readonly finishes: { address: Address; seat: number }[] = [];
  private readonly unread: GameEvent[][];
  private readonly bots: Bot[];
  private loop: RunResult['loop'];

  constructor(
    readonly machine: Machine,
    private readonly eyes: Eyes,
    private readonly plan: SimulationPlan,
    private readonly run: number,
  ) {
    this.unread = plan.players.map(() => []);
    this.bots = botKind(plan.bot).create(
      plan.players.map((_, seat) => diceFor(plan.seed + run, seat + 1)),
      plan,
    );
  }

  step(kind: string, address: Address | null, seat: number): void {
    if (kind === 'arrival') this.arrivals.push(address!.id);
    else if (kind === 'finish') this.finishes.push({ address: address!, seat });
  }

  turn(): void {}

  play(): PlayedRun {
    for (const _ of this.rounds());
    return this.soFar();
  }

  /** Plays on as it is asked: turn 0 first, and then a turn of each player at a time. */
  *rounds(): Generator<void, void> {
    const { machine, plan } = this;
    const game = this.start();
    if (!game) return;
    const order = diceFor(plan.seed + this.run, 0);
    this.print(game.opening);
    // A round in which nobody can take a turn would be the same for ever.
    for (let turns = -1; turns < machine.turns && machine.turns < plan.maxTurns && !machine.isOver; ) {
      yield;
      turns = machine.turns;
      for (const seat of machine.world.rotates ? [game.defaultSeat] : shuffled(seatsOf(machine.playing), order)) {
        if (machine.isPlaying(seat) && machine.turns < plan.maxTurns) this.takeTurn(game, seat);
      }
      const command = machine.isOver ? undefined : clockLineFor(machine);
      if (command) {
        const seat = game.defaultSeat;
        this.inputs.push({ seat, command });
        this.print(game.playAs(seat, command).events);
      }
    }
  }

  soFar(): PlayedRun {
    const { machine, run, inputs, arrivals } = this;
    const outcome = OUTCOMES[machine.get(machine.layout.gameOutcome)] ?? 'unfinished';
    const result: RunResult = { run, outcome, turns: machine.turns, endings: this.endings() };
    for (const { name } of machine.world.parts) {
      const { deaths, firstSeat } = partBots.byPart[name];
      const rooms = this.loop?.turn === 0 ? undefined : deaths?.(machine);
      if (rooms?.length) result.deaths = rooms;
      if (firstSeat) result.seating = seatingOf(machine, firstSeat(machine));
    }
    if (this.loop) result.loop = this.loop;
    return { result, inputs, arrivals };
  }

  private start(): Game | undefined {
    const { machine } = this;
    machine.observer = this;
    try {
      return new Game(machine.world.source, { machine, seed: this.plan.seed + this.run });
    } catch (error) {
      if (!(error instanceof GameStartError && error.fault === 'world')) throw error;
      this.loop = { turn: 0, message: error.message };
      this.arrivals.length = 0;
      return undefined;
    }
  }

  private takeTurn(game: Game, seat: number): void {
    for (let idle = 0; idle < MOST_IDLE_LINES; idle++) {
      const view = this.eyes.viewFor(seat, this.unread[seat]!, this.machine);
      this.unread[seat] = [];
      if (this.type(game, seat, this.bots[seat]!.nextLine(view, this.eyes.movesIn))) return;
    }
    this.type(game, seat, WAIT.line);
  }

  /** False if the line took no turn. */
  private type(game: Game, seat: number, command: string): boolean {
    const { turns } = this.machine;
    const arrived = this.arrivals.length;
    const { events } = game.playAs(seat, command);
    this.print(events);
    if (this.machine.turns > turns) {
      this.inputs.push({ seat, command });
      return true;
    }
    this.arrivals.length = arrived;
    const error = events.find((event) => event.type === 'error');
    if (error?.type === 'error' && !this.loop) {
      this.loop = { turn: turns + 1, message: error.text };
      this.inputs.push({ seat, command });
    }
    return false;
  }

  private print(events: GameEvent[]): void {
    for (const event of events) {
      for (let seat = 0; seat < this.unread.length; seat++)
        if (event.audience & (1 << seat)) this.unread[seat]!.push(event);
    }
  }

  private endings(): string[] {
    const { machine } = this;
    const { layout, world } = machine;
    const ids = this.finishes.map(
      ({ address, seat }) =>
        world.endings[machine.get(layout.ending, seat)]?.id ??
        `${address.kind}:${address.id}:${OUTCOMES[machine.get(layout.outcome, seat)]}`,
    );
    return [...new Set(ids)];
  }
}
