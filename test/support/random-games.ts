import { compileWorld } from '../../shared/engine/compiler/compile.ts';
import { Machine } from '../../shared/engine/machine/machine.ts';
import { TranscribedGame } from '../../shared/engine/transcribed-game.ts';
import { unlessItLoops } from './random-worlds.ts';
import { seededWorld } from './seeded-games.ts';
import { load } from './worlds.ts';

const LINES = 'n,s,up,n,s,take all,take lamp,use lamp,take gem,drop coin,talk monk,sing,rub lamp,read note,wait'.split(
  ',',
);

/** Visits one game under way in each of some seeded worlds. `replay` gives that game afresh. */
export function forRandomGames(count, visit) {
  for (let seed = 1; seed <= count; seed++) {
    const loaded = load(seededWorld(5000 + seed));
    const players = ['ada', 'bo', 'cy'].slice(0, 1 + (seed % 3));
    const inputs = Array.from({ length: seed % 13 }, (_, i) => ({
      seat: i % players.length,
      command: LINES[(seed * 7 + i * i * seed + i) % LINES.length],
    }));
    const compiled = compileWorld(loaded.world, players.length);
    const replay = () => {
      const game = new TranscribedGame(loaded.world, { seed, machine: new Machine(compiled, players) });
      for (const { seat, command } of inputs) game.playAs(seat, command);
      return game;
    };
    if (unlessItLoops(replay)) visit(loaded, { players, seed, inputs }, replay);
  }
}
