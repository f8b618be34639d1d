import { OUTCOMES } from '../../program/layout.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { BreadthFirst, ENDS } from '../search/breadth-first.ts';
import { BucketQueue } from '../search/queue.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import { type Memory, StateStore } from '../state-space/state-store.ts';

export type DeadEndKind = 'unwinnable' | 'stuck';

/** The fact of the relaxed world that each kind of dead end can no longer get to. */
export const WAY_OUT = { unwinnable: 'win', stuck: 'over' } as const;

/** How many turns are spent on searching all that follows from one state. */
const TURNS_FOR_A_PROOF = 12_000;
/** A step off a known route counts as much as this many steps further along it. */
const STEPS_A_DETOUR = 25;

function hasWinner({ machine }: Space): boolean {
  return machine.players.some((_, seat) => OUTCOMES[machine.get(machine.layout.outcome, seat)] === 'won');
}

/** Whether the state that the machine is in is proved a dead end by the relaxed world. */
function isHopeless(space: Space, relaxed: RelaxedWorld, kind: DeadEndKind): boolean {
  if (kind === 'unwinnable' && hasWinner(space)) return false;
  const wayOut = relaxed.graph.find(WAY_OUT[kind])!;
  relaxed.evaluate(space.machine, wayOut);
  return !relaxed.graph.isReached(wayOut);
}

/** The same, by searching all that can follow, where that is little. */
function isCornered(space: Space, state: Int32Array, kind: DeadEndKind, memory: Memory): boolean {
  space.load(state);
  if (kind === 'unwinnable' && hasWinner(space)) return false;
  const search = new BreadthFirst(space, memory, true, state);
  try {
    const escapes = (): boolean =>
      kind === 'unwinnable' ? search.canBeWon : search.marks.items.some((mark) => mark & ENDS);
    for (let turns = 0; turns < TURNS_FOR_A_PROOF && !search.done && !escapes(); turns += 1000) search.run(1000);
    return search.complete && !escapes();
  } finally {
    search.free();
  }
}

/** The beginning of a route to an ending, up to the first state of it that is proved a dead end. */
export function deadEndOn({ space, states }: Route, kind: DeadEndKind, memory: Memory): Route | undefined {
  if (states.length === 0 || !isCornered(space, states.at(-1)!, kind, memory)) return undefined;
  let [alive, dead] = [-1, states.length - 1];
  for (let stride = 1; dead - alive > 1; stride *= 2) {
    const probe = Math.max(dead - stride, (alive + dead) >> 1);
    if (isCornered(space, states[probe]!, kind, memory)) dead = probe;
    else alive = probe;
  }
  return { space, states: states.slice(0, dead + 1) };
}

/**
 * Looks for dead ends a few steps off the routes that are known, since those pass every door and hold every key; in time it
 * strays further. It yields each one that it proves, and undefined in between.
 * @param known Routes in this space. More may be added while it runs.
 */
export function* strayFrom(
  space: Space,
  relaxed: RelaxedWorld,
  kind: DeadEndKind,
  known: readonly Route[],
  memory: Memory,
  mayDrop = true,
): Generator<Route | undefined, void> {
  const store = new StateStore(space.packing.words, memory);
  const open = new BucketQueue();
  const found: number[] = [];
  let [parent, priority, taken] = [-1, 0, 0];
  const visit = (): undefined => {
    const id = store.count;
    if (space.machine.isOver || store.add(space.child, parent) !== id) return;
    if (isHopeless(space, relaxed, kind)) found.push(id);
    else open.push(id, priority + 1);
  };
  try {
    space.begin(visit);
    while (open.size + found.length > 0 || taken < known.length) {
      for (; taken < known.length; taken++) {
        parent = -1;
        for (const [step, state] of known[taken]!.states.entries()) {
          const id = store.count;
          parent = store.add(state, parent);
          if (parent !== id) continue;
          space.load(state);
          if (isHopeless(space, relaxed, kind)) {
            found.push(id);
            break;
          }
          open.push(id, Math.floor(step / STEPS_A_DETOUR));
          yield undefined;
        }
      }
      for (const id of found.splice(0)) yield { space, states: store.pathTo(id) };
      if (open.size === 0) continue;
      ({ id: parent, priority } = open.pop());
      space.load(store.data.items, parent * store.words);
      space.expand(visit, (move) => mayDrop || !isDropping(move));
      yield undefined;
    }
  } finally {
    store.free();
  }
}
