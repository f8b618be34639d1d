import { Game, GameStartError } from '../../engine/game.ts';
import { defaultRoster, rosterFault } from '../../engine/roster.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { SolveOptions } from '../model/solution.ts';
import { Subject } from '../model/subject.ts';
import { playAll } from '../state-space/route.ts';
import { SearchMachine } from '../state-space/search-machine.ts';

export interface Outset {
  playable: PlayableWorld;
  subject: Subject;
  /** Where `after` has led. */
  game: SearchMachine | undefined;
}

/** Throws a `GameStartError` if no game can start. */
export function outsetOf(loaded: LoadedWorld, { players: named, after }: SolveOptions): Outset {
  const { world } = loaded;
  const players = named ?? defaultRoster(world);
  const fault = rosterFault(world, players);
  if (fault) throw new GameStartError(fault, 'roster');
  const playedOn = (game: Game): Game => {
    playAll(game, after?.inputs ?? []);
    return game;
  };
  const isByHand = after?.inputs.some((input) => typeof input !== 'string' && 'change' in input);
  const subject = new Subject(
    world,
    players,
    isByHand ? playedOn(new Game(world, { players, seed: after!.seed })).machine : undefined,
  );
  const machine = new SearchMachine(subject.compiled, players, true);
  playedOn(new Game(world, { machine, seed: after?.seed }));
  return { playable: new PlayableWorld(loaded), subject, game: after && machine };
}
