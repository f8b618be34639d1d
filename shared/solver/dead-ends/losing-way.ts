import { BreadthFirst, WINS } from '../search/breadth-first.ts';
import { type Route, turnsOf } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';

const MOST_TURNS = 4000;

/**
 * Goes back along a way that ends without a win, for as long as what follows each state can be searched whole and has none.
 * Gives the way to the earliest such state.
 * @param space An exact one, whose chances fall every way.
 */
export function deadEndOn(route: Route, space: Space, memory: Memory): Route | undefined {
  const isLost = (state: Int32Array): boolean => {
    route.space.load(state);
    const search = new BreadthFirst(space, memory, true, space.project(route.space.machine));
    try {
      search.run(MOST_TURNS);
      return search.complete && !search.marks.items.some((mark) => mark & WINS);
    } finally {
      search.free();
    }
  };
  let count = route.states.length;
  while (count > 0 && isLost(route.states[count - 1]!)) count--;
  if (count === route.states.length) return undefined;
  return { space: route.space, states: route.states.slice(0, count + 1), turns: turnsOf(route).slice(0, count) };
}
