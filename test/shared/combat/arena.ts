import { compileWorld } from '../../../shared/engine/compiler/compile.ts';
import { Machine } from '../../../shared/engine/machine/machine.ts';
import { renderEvents } from '../../../shared/engine/text/transcript.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { load, playable } from '../../support/worlds.ts';

/**
 * A hall, a den to its north and a vault beyond. Nothing is left to chance unless `combat` says so. Unless given other
 * values, a player has health 20, speed 5 and attack 5, and a monster health 10, speed 5 and attack 3.
 * One of each monster waits in the den, unless `pack` says otherwise.
 */
export function arena({ sheet = {}, combat, game, monsters = [{ id: 'rat' }], pack, hall, den, vault, ...lists } = {}) {
  return {
    game: {
      title: 'T',
      combat: { hitChance: 100, spread: 0, fleeChance: 100, sheets: [sheet].flat(), ...combat },
      ...game,
    },
    rooms: [
      { id: 'hall', exits: { north: 'den' }, ...hall },
      { id: 'den', exits: { north: 'vault', south: 'hall' }, encounters: ['pack'], ...den },
      { id: 'vault', exits: { south: 'den' }, ...vault },
    ],
    monsters,
    ...lists,
    encounters: [{ id: 'pack', monsters: monsters.map(({ id }) => id), ...pack }, ...(lists.encounters ?? [])],
  };
}

export class Bout {
  readonly game: TranscribedGame;

  constructor(world, options = {}) {
    this.game = new TranscribedGame(world, options);
  }

  /** Plays the lines, and gives what the last one showed. */
  play(...lines: string[]): string {
    const { events, seat } = lines.map((line) => this.game.play(line)).at(-1);
    return renderEvents(events, this.game, seat);
  }

  get report() {
    return this.game.report();
  }

  /** Each player's report, with their part of `combat`. */
  get party() {
    const { players, combat } = this.report;
    return players.map((player, seat) => ({ ...player, ...combat.players[seat] }));
  }

  get me() {
    return this.party[0];
  }

  get foes() {
    return this.report.combat.monsters.den ?? [];
  }

  /** The players' health, and then that of the monsters standing in the den. */
  get healths(): number[] {
    return [...this.party, ...this.foes].map(({ health }) => health);
  }
}

export function inHall(parts = {}, options = {}): Bout {
  return new Bout(playable(load(arena(parts))), options);
}

/** All the players have walked into the den. */
export function inDen(parts = {}, options = {}): Bout {
  const bout = inHall(parts, options);
  for (const name of bout.game.players) bout.play(`${name}: north`);
  return bout;
}

/** What `measure` finds in a new game for each seed from 1 to `count`. */
export function overSeeds<Result>(
  count: number,
  parts,
  measure: (bout: Bout) => Result,
  { players } = { players: ['player'] },
): Result[] {
  const world = playable(load(arena(parts)));
  const machine = new Machine(compileWorld(world, players.length), players);
  return Array.from({ length: count }, (_, i) => measure(new Bout(world, { machine, seed: i + 1 })));
}

export function distinct(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export function percentOf(results: boolean[]): number {
  return (results.filter(Boolean).length * 100) / results.length;
}

export const PAIR = { players: ['ada', 'bo'] };
