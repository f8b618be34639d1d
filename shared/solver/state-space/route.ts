import type { Input } from '../../engine/game.ts';
import { Game, ifItStarts } from '../../engine/game.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { mayMove } from '../../engine/moves.ts';
import { Spelling } from '../../engine/parser/spelling.ts';
import { splitSpeaker } from '../../engine/roster.ts';
import { EndlessTurn } from '../../engine/turn/arrival.ts';
import { finishTurn, openTurn } from '../../engine/turn/turn.ts';
import type { Command } from '../../program/command.ts';
import { goalOfFinish } from '../model/goals.ts';
import type { Walkthrough } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { SearchMachine } from './search-machine.ts';
import { type Space, sameState } from './space.ts';

/** A way through a space: its states from the first on and, if it ends in a goal, that goal, one turn after the last of them. */
export interface Route {
  space: Space;
  states: Int32Array[];
  goal?: string;
  /** Where they are known already. */
  turns?: Turn[];
}

export interface Turn {
  seat: number;
  move: Command;
  /** Where the player stood. */
  room: number;
}

export function lengthOf({ states, goal }: Route): number {
  return goal === undefined ? states.length - 1 : states.length;
}

/** A store keeps no moves, so each is found again by trying those of the state before. */
export function turnsOf({ space, states, goal, turns: known }: Route): Turn[] {
  if (known) return known;
  const turns: Turn[] = [];
  for (const [i, state] of states.entries()) {
    const next = states[i + 1];
    if (!next && goal === undefined) break;
    space.load(state);
    const rooms = space.machine.players.map((_, seat) => space.machine.roomOf(seat));
    space.expand((seat, move) => {
      const fits = next ? sameState(space.child, next) : space.reached().includes(goal!);
      if (fits) turns.push({ seat, move, room: rooms[seat]! });
      return fits;
    });
  }
  return turns;
}

/** Plays the turns, and gives their lines. Undefined if one of them can't be taken. */
export function spellTurns(
  machine: Machine,
  turns: Turn[],
  spelling = new Spelling(machine),
): { seat: number; command: string }[] | undefined {
  const inputs: { seat: number; command: string }[] = [];
  for (const { seat, move } of turns) {
    if (!mayMove(machine, seat)) return undefined;
    const mark = openTurn(machine, seat);
    const line = spelling.lineFor(seat, move);
    if (line === undefined || !finishes(() => finishTurn(machine, mark, seat, move))) return undefined;
    inputs.push({ seat, command: line });
  }
  return inputs;
}

function finishes(turn: () => void): boolean {
  try {
    turn();
    return true;
  } catch (error) {
    if (error instanceof EndlessTurn) return false;
    throw error;
  }
}

export function playAll(game: Game, inputs: readonly (Input | string)[]): void {
  for (const input of inputs) {
    if (typeof input === 'string') game.play(input);
    else if ('command' in input) game.playAs(input.seat, input.command);
    else game.change(input.seat, input.change);
  }
}

/** Turns routes into lines that have been played on the real world. */
export class Replayer {
  private readonly machine: SearchMachine;
  private readonly spelling: Spelling;
  private second: SearchMachine | undefined;

  /** @param before What has been played before every route. */
  constructor(
    private readonly subject: Subject,
    private readonly before: readonly (Input | string)[] = [],
  ) {
    this.machine = new SearchMachine(subject.compiled, subject.players, true);
    this.spelling = new Spelling(this.machine);
  }

  /** Whether a route's fate can depend on the seed. */
  get hasChance(): boolean {
    return this.subject.written.has(this.machine.layout.random) || !this.subject.isModelled;
  }

  /** The route's walkthrough, if with this seed it ends as the route does. */
  walk(route: Route, turns: Turn[], seed: number): Walkthrough | undefined {
    const { machine } = this;
    const { players } = machine;
    const arrived = (played: SearchMachine): boolean =>
      route.goal === undefined
        ? !played.isOver && sameState(route.space.project(played), route.states.at(-1)!)
        : played.finished.some((finish) => goalOfFinish(played.world.source, finish) === route.goal);
    const inputs = ifItStarts(() => this.opened(machine, seed)) && spellTurns(machine, turns, this.spelling);
    if (!inputs || !arrived(machine)) return undefined;

    const walkthrough = inputs.map(({ seat, command }) =>
      players.length > 1 || splitSpeaker(players, command).seat >= 0 ? `${players[seat]}: ${command}` : command,
    );
    // Once more, as the very lines that the author is given.
    this.second ??= new SearchMachine(machine.world, players, true);
    const game = this.opened(this.second, seed);
    const first = game.machine.turns;
    playAll(game, walkthrough.slice(0, -1));
    // With other luck a game may come to the same end, but be lost before its last move.
    const brink = route.goal === undefined ? route.states.at(-2) : undefined;
    if (brink && !sameState(route.space.project(game.machine), brink)) return undefined;
    playAll(game, walkthrough.slice(-1));
    return game.machine.turns === first + turns.length && arrived(game.machine as SearchMachine)
      ? { walkthrough, seed }
      : undefined;
  }

  private opened(machine: SearchMachine, seed: number): Game {
    machine.nextWay();
    const game = new Game(machine.world.source, { seed, machine });
    playAll(game, this.before);
    if (this.before.length > 0) machine.nextWay();
    machine.events = null;
    return game;
  }
}
