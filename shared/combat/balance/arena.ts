import { wilsonInterval } from '../../bots/simulation/wilson-interval.ts';
import { compileWorld } from '../../engine/compiler/compile.ts';
import { Game } from '../../engine/game.ts';
import { Machine } from '../../engine/machine/machine.ts';
import { defaultNames } from '../../engine/roster.ts';
import type { World } from '../../format/world/world.ts';
import { FightTactics } from '../bots/fight-tactics.ts';
import { combatView } from '../output/view.ts';
import { Fight } from '../play/fight.ts';
import { MOST_ROUNDS } from '../play/round.ts';
import { PlayerFighter } from '../state/fighter.ts';
import { combatOf } from '../state/templates.ts';
import { arenaFor, type Trial } from './trial.ts';

export interface Bout {
  /** `undecided`: it broke off, or something other than death ended it. */
  outcome: 'won' | 'lost' | 'undecided';
  rounds: number;
  /** The share of the party's full health that is left. */
  health: number;
}

/** The middle value, and the values that a tenth lie below and a tenth above. */
export interface Spread {
  low: number;
  median: number;
  high: number;
}

export interface Balance {
  fights: number;
  won: number;
  undecided: number;
  /** Where the true share of wins lies, at 95% confidence. */
  interval: [low: number, high: number];
  rounds: Spread;
  /** Over the fights that were won. */
  health: Spread | null;
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))]!;
  return { low: at(0.1), median: at(0.5), high: at(0.9) };
}

/** @param bouts At least one. */
export function balanceOf(bouts: readonly Bout[]): Balance {
  const won = bouts.filter(({ outcome }) => outcome === 'won');
  return {
    fights: bouts.length,
    won: won.length,
    undecided: bouts.filter(({ outcome }) => outcome === 'undecided').length,
    interval: wilsonInterval(won.length, bouts.length),
    rounds: spreadOf(bouts.map(({ rounds }) => rounds)),
    health: won.length > 0 ? spreadOf(won.map(({ health }) => health)) : null,
  };
}

/** Fights one trial on the engine, as often as asked. The players fight as adventurers do, but to the end. */
export class Arena {
  private readonly machine: Machine;

  /** @param world A world with no errors. */
  constructor(world: World, trial: Trial) {
    const players = defaultNames(trial.party.length);
    this.machine = new Machine(compileWorld(arenaFor(world, trial), players.length), players);
    const rules = combatOf(this.machine);
    rules.lairs.at(-1)!.depth = trial.depth;
    rules.progress = () => trial.progress;
  }

  fight(seed: number): Bout {
    const { machine } = this;
    const game = new Game(machine.world.source, { machine, seed });
    const party = machine.players.map((_, seat) => ({
      fighter: new PlayerFighter(machine, seat),
      tactics: new FightTactics(),
    }));
    const room = machine.world.rooms.length - 1;
    let rounds = 0;
    // The engine breaks a fight off after its last round. This limit is for lines that an author's action takes over.
    for (let pass = 0; pass < 2 * MOST_ROUNDS && Fight.in(machine, room) && !machine.isOver; pass++) {
      for (const [seat, { tactics }] of party.entries()) {
        const view = combatView(machine, seat);
        if (!view.fight) continue;
        const { events } = game.playAs(seat, tactics.order(view, view.fight, 'never'));
        for (const { fighter, tactics } of party) tactics.read(events, fighter);
        // A line can win before its round is fought.
        rounds = Math.max(rounds, view.fight.round);
      }
    }
    const sum = (of: (fighter: PlayerFighter) => number): number =>
      party.reduce((total, { fighter }) => total + of(fighter), 0);
    const health = sum((each) => each.health) / sum((each) => each.stat('health'));
    const hasWon = machine.get(combatOf(machine).slots.victories) > 0;
    return { outcome: health === 0 ? 'lost' : hasWon ? 'won' : 'undecided', rounds, health };
  }
}
