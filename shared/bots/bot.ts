import type { GameEvent } from '../engine/machine/events.ts';
import type { PartViews } from '../engine/machine/part.ts';
import { drawOf, nextState, seedState } from '../engine/machine/random.ts';
import type { MovesIn } from './moves.ts';

export interface SeenThing {
  id: string;
  /** What to call it in a line. */
  noun: string;
  /** A `bag` is a container that can be carried. */
  type: 'plain' | 'readable' | 'switchable' | 'container' | 'bag' | 'npc';
  held: boolean;
  /** The room's list of things leaves it out. */
  scenery: boolean;
}

/** All that a bot is told. It is plain data, and leads to neither the world nor the game's state. */
export interface PlayerView extends PartViews {
  /** In a scene, each list counts as a room, and the lines of its choices as that room's exits. */
  isInScene?: true;
  room: string;
  exits: readonly string[];
  /** Those in reach. */
  things: readonly SeenThing[];
  /** The other players in the room. */
  company: readonly string[];
  /** One line for each of the author's actions whose things are in reach, whether or not it would run. */
  phrases: readonly string[];
  /** What this seat was shown since its bot last chose. */
  printed: readonly GameEvent[];
}

/** Plays one seat of one run. */
export interface Bot {
  nextLine(view: PlayerView, movesIn: MovesIn): string;
}

/** Gives a number that is at least 0 and below 1. */
export type Dice = () => number;

/** A generator apart from the game's, so that a bot's choices never change how chance falls. */
export function diceFor(seed: number, stream: number): Dice {
  let state = (drawOf(seedState(seed) ^ Math.imul(stream + 1, 0x85ebca6b)) * 2 ** 32) | 0;
  return () => {
    state = nextState(state);
    return drawOf(state);
  };
}
