import type { Machine } from '../../engine/machine/machine.ts';
import { BreadthFirst, WINS } from '../search/breadth-first.ts';
import { type Route, turnsOf } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';

const MOST_TURNS = 4000;
const TURNS_A_SPELL = 200;

/**
 * Whether all that follows the state in a machine is soon searched, and has no win.
 * @param space An exact one, whose chances fall every way.
 */
export function isSoonLost(machine: Machine, space: Space, memory: Memory, mostTurns: number): boolean {
  const search = new BreadthFirst(space, memory, true, space.project(machine));
  try {
    for (const until = space.work + mostTurns; !search.done && !search.canBeWon && space.work < until; )
      search.run(TURNS_A_SPELL);
    return search.complete && !search.marks.items.some((mark) => mark & WINS);
  } finally {
    search.free();
  }
}

/** Goes back along a way that ends without a win, for as long as each state is soon lost. Gives the way to the earliest such state. */
export function deadEndOn(route: Route, space: Space, memory: Memory): Route | undefined {
  const until = space.work + MOST_TURNS;
  const isLost = (state: Int32Array): boolean => {
    route.space.load(state);
    return isSoonLost(route.space.machine, space, memory, until - space.work);
  };
  let count = route.states.length;
  while (count > 0 && isLost(route.states[count - 1]!)) count--;
  if (count === route.states.length) return undefined;
  return { space: route.space, states: route.states.slice(0, count + 1), turns: turnsOf(route).slice(0, count) };
}
