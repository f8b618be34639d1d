import type { Command } from '../../program/command.ts';
import type {} from '../../program/layout.ts';
import { nounsOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { sliceOf } from '../model/slice.ts';
import type { Route } from '../state-space/route.ts';
import { Space, sameState, type Visit } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import { BreadthFirst } from './breadth-first.ts';

const TURNS_A_SPELL = 5000;

export type Refined = { route: Route } | { outrankedBy: string[] } | null;

/** What a command in a loose slice took for granted, besides the conditions that it guessed at. */
function takenForGranted({ world, slice }: Space, move: Command): Variable[] {
  const things = nounsOf(world.program, move);
  return [...things.map((thing) => world.layout.placeOf(thing)), ...(things.length ? slice.missingForReach : [])];
}

/** Follows a loose route in an exact space. Gives the exact route or, where they part, what the loose turn there relied on. */
function follow({ space: loose, states, goal }: Route, exact: Space): Route | Variable[] {
  const path: Int32Array[] = [];
  for (let i = 0; i <= states.length; i++) {
    const next = states[i];
    const take = (space: Space, from: Int32Array | undefined, visit: Visit): void => {
      if (from) space.load(from);
      if (from) space.expand(visit);
      else space.begin(visit);
    };
    let followed = false;
    take(exact, path.at(-1), () => {
      followed = next
        ? !exact.machine.isOver && sameState(loose.project(exact.machine), next)
        : exact.reached().includes(goal!);
      if (followed && next) path.push(exact.child.slice());
      return followed;
    });
    if (followed) continue;

    const guessed = new Set<Variable>();
    let relied: Variable[] = [];
    loose.machine.guessed = guessed;
    const fits: Visit = (seat, move) => {
      if (!(next ? sameState(loose.child, next) : loose.reached().includes(goal!))) return false;
      if (move.verb === 'action') {
        loose.machine.rollBack(0);
        loose.machine.hopeful = true;
        loose.world.actions[move.subject]!.when(loose.machine, seat);
        loose.machine.hopeful = false;
      }
      relied = [...guessed, ...takenForGranted(loose, move)];
      return true;
    };
    loose.onMove = () => guessed.clear();
    take(loose, states[i - 1], fits);
    loose.onMove = null;
    loose.machine.guessed = null;
    return relied;
  }
  return { space: exact, states: path, goal };
}

/**
 * Searches a small slice that can do all that the world can. If the goal isn't there, it is nowhere. If it is, and the way
 * there is real, no way is shorter. If that way isn't real, the slice is widened by what it overlooked, and searched again.
 * Null: the slice has grown as large as `exact`, or could not be searched whole.
 */
export function* refine(
  exact: Space,
  goal: string,
  wanted: Iterable<Variable>,
  memory: Memory,
): Generator<void, Refined> {
  const tracked = new Set(wanted);
  for (;;) {
    const slice = sliceOf(exact.subject, tracked);
    if (slice.missing.size === 0) return null;
    yield;
    const search = new BreadthFirst(new Space(exact.subject, slice, exact.start), memory, false);
    let followed: Route | Variable[];
    try {
      while (!search.done && !search.goals.has(goal)) yield search.run(TURNS_A_SPELL);
      if (!search.goals.has(goal))
        return search.complete ? { outrankedBy: [...(search.outranked.get(goal) ?? [])] } : null;
      followed = follow(search.routeTo(goal), exact);
    } finally {
      search.free();
    }
    if (!Array.isArray(followed)) return search.space.cutShort ? null : { route: followed };
    const overlooked = followed.filter((variable) => slice.missing.has(variable));
    for (const variable of overlooked.length ? overlooked : slice.missing) tracked.add(variable);
    yield;
  }
}
