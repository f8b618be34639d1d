import type { Mode } from '../variant.ts';
import type { World } from './world.ts';

type Settings = Pick<World, 'game'>;

/** The ways in which a world may be played. The first is the one in force. */
export function modesOf({ game }: Settings): Mode[] {
  return game.cards?.modes?.length ? [...new Set(game.cards.modes)] : ['competitive'];
}

export function modeOf(world: Settings): Mode {
  return modesOf(world)[0]!;
}

/** For each seat, the first seat of its workspace. Neighbours make a pair. */
export function workspacesOf(world: Settings, seats: number): number[] {
  const size = { competitive: 1, pairs: 2, ensemble: seats }[modeOf(world)];
  return Array.from({ length: seats }, (_, seat) => seat - (seat % size));
}

export function isTracker({ game }: Settings, id: string): boolean {
  return game.cards?.trackers?.some(({ counter }) => counter === id) ?? false;
}
