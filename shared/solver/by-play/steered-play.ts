import { type Bot, type Dice, diceFor } from '../../bots/bot.ts';
import { botKind, botsFor } from '../../bots/bots.ts';
import { clockLineFor } from '../../bots/clock.ts';
import { Eyes } from '../../bots/eyes.ts';
import { WAIT } from '../../bots/moves.ts';
import { DEFAULT_PLAN, DEFAULT_RETREAT, defaultMaxTurns } from '../../bots/plan.ts';
import { randomBot } from '../../bots/random-bot.ts';
import type { GameEvent } from '../../engine/machine/events.ts';
import { seatsOf } from '../../engine/machine/machine.ts';
import { mayMove } from '../../engine/moves.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Line, Opening, TrialGame } from './trial-game.ts';

export interface Aim {
  /** The goal's id, as the relaxed world knows it. */
  goal: string;
  /** Asked after each turn, also one that is only tried. */
  hasArrived(): boolean;
}

/** How one game is played. */
interface Style {
  create(dice: Dice[]): Bot[];
  /** The turns for which the bots are left alone, to explore and grow strong. */
  freeTurns: number;
  /** How many turns the bots then get, each time that no line leads any nearer. */
  patience: number;
}

/** Beyond a simulation's limit. */
const EXTRA_TURNS = 100;
/** A way that needs no clock is easier to follow, so the first games have none. */
const GAMES_WITHOUT_A_CLOCK = 11;
const MOST_IDLE_LINES = 20;
const MOST_RETRIES = 12;
const MOST_TURNS_TAKEN_BACK = 16;
/** A game with no steering is many times quicker, so most are such. */
const FREE_TURNS = [Infinity, Infinity, Infinity, 0, Infinity, 40, Infinity, Infinity, 120, Infinity, 10];
const BOLDNESS = [1, 1, 2, 0.7, 10];
/** A careful card player leaves alone the very actions that some endings need. */
const WHIMS = [0, 1, 0.3, 1];
const waiters = (dice: Dice[]): Bot[] => dice.map(() => ({ nextLine: () => WAIT.line }));

/** Bots play on the real engine. They are nudged towards a goal by the relaxed world, and a game that goes wrong is wound back. */
export class SteeredPlay {
  private readonly eyes: Eyes;
  private bots: Bot[] = [];
  private unread: GameEvent[][] = [];

  /** @param onTurn Called after every turn, so that no ending that is met on the way is lost. */
  constructor(
    private readonly trial: TrialGame,
    private readonly relaxed: RelaxedWorld | undefined,
    private readonly onTurn: () => void = () => {},
  ) {
    this.eyes = new Eyes(trial.machine);
  }

  /** Plays one game, which depends only on its opening and its number. If it arrives, the table holds the way. */
  *play(opening: Opening, aim: Aim, attempt: number): Generator<void, boolean> {
    const { trial } = this;
    const { machine, lines } = trial;
    const dice = diceFor(attempt, 0);
    const { create, freeTurns, patience } = this.styleOf(attempt, dice);
    const distance = this.distanceTo(aim.goal);
    const seatBots = (): void => {
      this.bots = create(machine.players.map(() => dice));
      this.unread = machine.players.map(() => []);
    };
    if (!trial.open(opening)) return false;
    this.onTurn();
    if (aim.hasArrived()) return true;
    seatBots();
    let [nearest, waited, retries] = [Infinity, 0, 0];
    const parts = machine.world.parts.map(({ name }) => name);
    const mostTurns = defaultMaxTurns(parts, machine.players.length) + EXTRA_TURNS;
    const hasClock = attempt >= GAMES_WITHOUT_A_CLOCK && attempt % 2 === 1;
    for (let turn = 0; turn < mostTurns && !machine.isOver; turn++) {
      const seats = seatsOf(machine.playing).filter((seat) => mayMove(machine, seat));
      const seat = seats[turn % seats.length]!;
      const steers = this.relaxed !== undefined && lines.length >= freeTurns;
      if (steers && (nearest === Infinity || waited > patience)) [nearest, waited] = [distance(), 0];
      const better = steers ? this.lineNearerThan(nearest, seat, aim, distance) : undefined;
      const command = hasClock && !better ? clockLineFor(machine) : undefined;
      if (command) trial.play({ seat, command });
      else if (better) {
        trial.play(better.line);
        [nearest, waited] = [better.distance, 0];
        // What they have learnt rests on their own lines being played.
        seatBots();
      } else if (this.letBotPlay(seat)) waited++;
      else return false;
      this.onTurn();
      if (aim.hasArrived()) return true;
      if (machine.isOver && retries++ < MOST_RETRIES) {
        trial.keep(Math.max(0, lines.length - 1 - Math.floor(dice() * MOST_TURNS_TAKEN_BACK)));
        // The same lines would meet the same chances again.
        this.bots = machine.players.map(() => randomBot(dice));
        this.letBotPlay(seatsOf(machine.playing).find((each) => mayMove(machine, each))!);
        this.onTurn();
        if (aim.hasArrived()) return true;
        seatBots();
        nearest = Infinity;
      }
      yield;
    }
    return false;
  }

  private styleOf(attempt: number, dice: Dice): Style {
    const { players, world } = this.trial.machine;
    const retreat = DEFAULT_RETREAT * BOLDNESS[attempt % BOLDNESS.length]!;
    const whim = WHIMS[attempt % WHIMS.length];
    const [usual, ...rest] = botsFor(world.parts.map(({ name }) => name)).map(
      (bot) => (each: Dice[]) => botKind(bot).create(each, { ...DEFAULT_PLAN, runs: 1, bot, players, retreat, whim }),
    );
    const others = [waiters, ...rest];
    const create = attempt % 3 === 2 ? others[Math.floor(attempt / 3) % others.length]! : usual!;
    // At a table, an ending that nobody wins takes setting it up, and then letting the rounds go by.
    const idles = create === waiters && world.turnKeeper !== undefined && attempt % 2 === 0;
    return {
      create,
      freeTurns: idles ? 0 : FREE_TURNS[attempt % FREE_TURNS.length]!,
      patience: 4 + Math.floor(dice() ** 2 * 60),
    };
  }

  private distanceTo(goal: string): () => number {
    const { relaxed, trial } = this;
    const node = relaxed?.graph.find(`goal ${goal}`);
    if (!relaxed || node === undefined) return () => Infinity;
    const spoilers = relaxed.spoilersOf(goal).flatMap(({ steps }) => steps);
    return () => {
      relaxed.evaluate(trial.machine, node, spoilers);
      return relaxed.graph.isReached(node) ? relaxed.graph.planLength(node) : Infinity;
    };
  }

  private lineNearerThan(
    nearest: number,
    seat: number,
    aim: Aim,
    distance: () => number,
  ): { line: Line; distance: number } | undefined {
    const { trial } = this;
    const count = trial.lines.length;
    let best: { line: Line; distance: number } | undefined;
    for (const command of new Set(this.eyes.movesIn(this.eyes.viewFor(seat, [])).map(({ line }) => line))) {
      const line = { seat, command };
      if (!trial.play(line)) continue;
      this.onTurn();
      const far = aim.hasArrived() ? -1 : trial.machine.isOver ? Infinity : distance();
      trial.keep(count);
      if (far < (best?.distance ?? nearest)) best = { line, distance: far };
    }
    return best;
  }

  private letBotPlay(seat: number): boolean {
    const { trial, unread } = this;
    for (let idle = 0; idle <= MOST_IDLE_LINES; idle++) {
      const events: GameEvent[] = [];
      trial.machine.events = events;
      const view = this.eyes.viewFor(seat, unread[seat]!.splice(0));
      const took = trial.play(
        { seat, command: idle < MOST_IDLE_LINES ? this.bots[seat]!.nextLine(view, this.eyes.movesIn) : WAIT.line },
        events,
      );
      for (const [each, list] of unread.entries())
        list.push(...events.filter(({ audience }) => audience & (1 << each)));
      if (took) return true;
    }
    return false;
  }
}
