import { Eyes } from '../../bots/eyes.ts';
import type { SimulationPlan } from '../../bots/plan.ts';
import { type PlayedRun, Run } from '../../bots/simulation/run.ts';
import { compileWorld } from '../../engine/compiler/compile.ts';
import { Machine, seatsOf } from '../../engine/machine/machine.ts';
import { withVariant } from '../../engine/variant.ts';
import type { World } from '../../format/world/world.ts';
import { Fight } from '../play/fight.ts';

export const CROWD_SIZE = 50;

/** `dead`: the game was lost, and someone died. `finished`: it is over in any other way. `stopped`: it never will be. */
export type Fate = 'alive' | 'fighting' | 'dead' | 'finished' | 'stopped';

/** One game of a crowd. A party is where its first player who still plays is. */
export interface Walker {
  room: string;
  fate: Fate;
  turns: number;
}

/** All the runs of a plan in a world with combat, played side by side. Each goes as it does in a simulation. */
export class Crowd {
  readonly walkers: Walker[] = [];
  /** Turn 0 is not counted. */
  steps = -1;
  private readonly games: { run: Run; rounds: Iterator<void> | undefined }[];

  /** Plays each game's turn 0. */
  constructor(world: World, plan: SimulationPlan) {
    const compiled = compileWorld(withVariant(world, { mode: plan.mode }), plan.players.length);
    const eyes = new Eyes(new Machine(compiled, plan.players));
    this.games = Array.from({ length: plan.runs }, (_, index) => {
      const machine = new Machine(compiled, plan.players);
      const run = new Run(machine, eyes, plan, index);
      return { run, rounds: run.rounds() };
    });
    this.step();
  }

  get isOver(): boolean {
    return this.games.every(({ rounds }) => !rounds);
  }

  /** A turn of each player, in each game that still runs. */
  step(): void {
    this.steps++;
    for (const [index, game] of this.games.entries()) {
      if (!game.rounds) continue;
      if (game.rounds.next().done) game.rounds = undefined;
      const { machine } = game.run;
      const room = machine.roomOf(seatsOf(machine.playing)[0] ?? 0);
      const walker: Walker = { room: machine.world.rooms[room]!.id, fate: 'alive', turns: machine.turns };
      if (!game.rounds) {
        const { outcome, deaths } = game.run.soFar().result;
        walker.fate = outcome === 'unfinished' ? 'stopped' : outcome === 'lost' && deaths ? 'dead' : 'finished';
        if (walker.fate === 'dead') walker.room = deaths![0]!;
      } else if (Fight.in(machine, room)) walker.fate = 'fighting';
      this.walkers[index] = walker;
    }
  }

  soFar(index: number): PlayedRun {
    return this.games[index]!.run.soFar();
  }
}
