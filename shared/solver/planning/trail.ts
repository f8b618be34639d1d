import type { Route, Turn } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';

/** A state, with the way that led to it. */
export interface Trail {
  state: Int32Array;
  before: Trail | undefined;
  turn: Turn | undefined;
  length: number;
  /** Its last turn did more than get about and let time go by. */
  isDeed: boolean;
  /** The goals that its last turn reached. */
  reached: readonly string[];
  won: boolean;
  isOver: boolean;
}

/** While a space visits a turn. */
export function trailOf(space: Space, before: Trail | undefined, turn: Turn | undefined, isDeed: boolean): Trail {
  const { won, isOver } = space.machine;
  return {
    state: space.copyOfChild(),
    before,
    turn,
    length: before ? before.length + 1 : 0,
    isDeed,
    reached: space.reached(),
    won,
    isOver,
  };
}

/** From the first state on. */
export function stagesOf(trail: Trail): Trail[] {
  const stages: Trail[] = [];
  for (let at: Trail | undefined = trail; at; at = at.before) stages.push(at);
  return stages.reverse();
}

export function routeOf(space: Space, trail: Trail, goal?: string): Route {
  const stages = stagesOf(trail);
  const states = stages.slice(0, goal === undefined ? undefined : -1).map(({ state }) => state);
  return { space, states, goal, turns: stages.flatMap(({ turn }) => turn ?? []) };
}
