import { diceFor } from '../../bots/bot.ts';
import type { Command } from '../../program/command.ts';
import type { Variable } from '../../program/layout.ts';
import { sliceOf } from '../model/slice.ts';
import { isDropping } from '../state-space/moves.ts';
import { lengthOf, type Route } from '../state-space/route.ts';
import type { Fork } from '../state-space/search-machine.ts';
import { Space, sameState } from '../state-space/space.ts';
import { type Memory, StateStore } from '../state-space/state-store.ts';
import { EscapeGraph } from './escape-graph.ts';
import type { Doubt } from './move-certainty.ts';

/** Ways out are looked for with more and more kinds of move, since the fewer things they touch, the less must be tracked. */
const WAYS_OUT: { states: number; takes(move: Command): boolean }[] = [
  { states: 3000, takes: ({ verb }) => verb === 'go' || verb === 'wait' || verb === 'action' },
  { states: 6000, takes: (move) => move.verb !== 'take' && !isDropping(move) },
  { states: 20_000, takes: (move) => !isDropping(move) },
];
/** A loose slice may be far larger than the world: a counter that only an unknown keeps in bounds, say. */
const MOST_TURNS_A_SLICE = 100_000_000;
const WALKS = 150;
const STEPS_A_WALK = 40;

/** One way that a move of the loose slice can go. A null state: the game is over. */
interface Way {
  state: Int32Array | null;
  goals: readonly string[];
  forks: Fork[];
}

interface LooseMove {
  move: Command;
  seat: number;
  doubts: Doubt[];
  ways: Way[];
}

/** A real turn that leads from a trap of the loose slice to a state that is none, or ends the game. */
interface WayOut extends Pick<Way, 'state' | 'goals'>, Pick<LooseMove, 'move' | 'seat'> {
  trap: Int32Array;
}

function looseMovesFrom({ space, certainty }: EscapeGraph, state: Int32Array): LooseMove[] {
  const { machine } = space;
  const moves: LooseMove[] = [];
  const note = (next: Int32Array | null, goals: readonly string[]): undefined =>
    void moves.at(-1)!.ways.push({ state: next, goals, forks: machine.forks });
  space.load(state);
  space.onStandstill = () => note(state, []);
  space.expand(
    () => note(machine.isOver ? null : space.child.slice(), space.reached()),
    (move, seat) => moves.push({ move, seat, doubts: certainty.doubtsAbout(seat, move), ways: [] }) > 0,
  );
  space.onStandstill = null;
  return moves;
}

/** The unknowns at which some ways part from one. */
function partings(way: Way, others: Way[]): Variable[] {
  return others.flatMap(({ forks }) => [
    ...(forks.find(({ holds }, i) => holds !== way.forks[i]?.holds)?.unknowns ?? []),
  ]);
}

/** What keeps the slice from being sure of a turn that really leads out. */
function whyUnsure(graph: EscapeGraph, { trap, move, seat, state, goals }: WayOut): Doubt[] {
  const fits = (way: Way): boolean =>
    state && way.state
      ? sameState(state, way.state)
      : state === way.state && goals.every((goal) => way.goals.includes(goal));
  const isSame = (other: LooseMove): boolean =>
    other.seat === seat &&
    (['verb', 'subject', 'target', 'words'] as const).every((key) => other.move[key] === move[key]);
  const fitting = looseMovesFrom(graph, trap).filter(({ ways }) => ways.some(fits));
  const { doubts = [], ways = [] } = fitting.find(isSame) ?? fitting[0] ?? {};
  const failing = ways.filter((way) => way.state && !graph.escapesFrom(way.state));
  return [...doubts, ...(ways.length ? partings(ways.find(fits)!, failing) : [])];
}

/** What the slice took for granted on its way into its nearest trap, for one that no real game was seen in. */
function whyEntered(graph: EscapeGraph): Doubt[] {
  const [before, trap] = graph.store.pathTo(graph.firstTrap).slice(-2);
  const enters = ({ state }: Way): boolean => state !== null && sameState(state, trap!);
  const { doubts = [], ways = [] } =
    (trap && looseMovesFrom(graph, before!).find((move) => move.ways.some(enters))) ?? {};
  const others = ways.filter((way) => way.state && !enters(way));
  return [...doubts, ...(ways.length ? partings(ways.find(enters)!, others) : [])];
}

/** What keeps the nearest trap's own moves from being sure, where they may lead to a state that is none. */
function whyHeld(graph: EscapeGraph): Doubt[] {
  const escapes = ({ state }: Way): boolean => state !== null && graph.escapesFrom(state);
  return looseMovesFrom(graph, graph.store.at(graph.firstTrap).slice()).flatMap(({ doubts, ways }) => {
    const out = ways.find(escapes);
    const failing = ways.filter((way) => way.state && !escapes(way));
    return out ? [...doubts, ...partings(out, failing)] : [];
  });
}

/** Real states: the first ones, those of the known routes from the shortest on, and those of random walks off them. */
function* realStates(exact: Space, routes: readonly Route[]): Generator<Int32Array> {
  const known: Int32Array[] = [];
  exact.begin(() => void (exact.machine.isOver || known.push(exact.child.slice())));
  known.push(...routes.toSorted((a, b) => lengthOf(a) - lengthOf(b)).flatMap(({ states }) => states));
  yield* known;
  const dice = diceFor(1, 0);
  const seen = new Set<string>();
  // In a small world the walks soon bring nothing new.
  for (let walk = 0; walk < Math.min(WALKS, 3 + seen.size / 4) && known.length > 0; walk++) {
    let state: Int32Array | undefined = known[Math.floor(dice() * known.length)];
    for (let step = 0; step < STEPS_A_WALK && state; step++) {
      const next: Int32Array[] = [];
      exact.load(state);
      exact.expand(() => void (exact.machine.isOver || next.push(exact.child.slice())));
      state = next[Math.floor(dice() * next.length)];
      if (state && seen.size < seen.add(state.join()).size) yield state;
    }
  }
}

/** Breadth first from a real state that the slice takes for a trap, to the first turn that leads out. */
function* findWayOut(
  exact: Space,
  graph: EscapeGraph,
  start: Int32Array,
  routes: readonly Route[],
  memory: Memory,
): Generator<void, WayOut | undefined> {
  const { machine } = exact;
  let found: WayOut | undefined;
  const tryFrom = (state: Int32Array, takes: (move: Command) => boolean, keep: () => void): void => {
    exact.load(state);
    const trap = graph.space.project(machine);
    if (graph.escapesFrom(trap)) return;
    exact.expand((seat, move) => {
      const next = machine.isOver ? null : graph.space.project(machine);
      if (next && !graph.escapesFrom(next)) keep();
      else found = { trap, move, seat, state: next, goals: exact.reached() };
      return found !== undefined;
    }, takes);
  };
  for (const { states, takes } of WAYS_OUT) {
    const store = new StateStore(exact.packing.words, memory);
    try {
      store.add(start, -1);
      for (let id = 0; id < Math.min(states, store.count) && !found; id++)
        yield tryFrom(store.at(id), takes, () => store.add(exact.child, id));
    } finally {
      store.free();
    }
    if (found) return found;
  }
  // Too far for that: a known route shows the way.
  const route = routes
    .filter(({ states }) => states.some((state) => sameState(state, start)))
    .sort((a, b) => lengthOf(a) - lengthOf(b))[0];
  for (const state of route?.states.toReversed() ?? [])
    if (!found)
      yield tryFrom(
        state,
        () => true,
        () => {},
      );
  return found;
}

function* whatToTrack(
  exact: Space,
  graph: EscapeGraph,
  routes: readonly Route[],
  memory: Memory,
  isNew: (doubt: Doubt) => doubt is Variable,
): Generator<void, Variable[]> {
  for (const state of realStates(exact, routes)) {
    exact.load(state);
    if (graph.escapesFrom(graph.space.project(exact.machine))) yield;
    else {
      const wayOut = yield* findWayOut(exact, graph, state, routes, memory);
      return wayOut ? whyUnsure(graph, wayOut).filter(isNew) : [];
    }
  }
  const entered = whyEntered(graph).filter(isNew);
  return entered.length > 0 ? entered : whyHeld(graph).filter(isNew);
}

/**
 * Proves that no state is stuck, without a search of them all: in a small slice that can do all that the world can, every
 * state has a sure way to end the game. Where one has none, the slice is widened by what a real way out of it depends on.
 * False where that comes to nothing: some state may be stuck, or every way out needs luck.
 * @param routes Routes to goals in `exact`. More may be added while it runs.
 */
export function* proveNeverStuck(
  exact: Space,
  routes: readonly Route[],
  memory: Memory,
  mostTurns = MOST_TURNS_A_SLICE,
): Generator<void, boolean> {
  const tracked = new Set<Variable>();
  for (;;) {
    const slice = sliceOf(exact.subject, tracked);
    if (slice.missing.size === 0) return false;
    const graph = new EscapeGraph(new Space(exact.subject, slice), memory);
    try {
      if (!(yield* graph.search(mostTurns))) return false;
      if (graph.firstTrap < 0) return true;
      const isNew = (doubt: Doubt): doubt is Variable =>
        doubt !== 'untypable' && !tracked.has(doubt) && (slice.missing.has(doubt) || doubt.kind === 'item');
      const wanted = yield* whatToTrack(exact, graph, routes, memory, isNew);
      if (wanted.length === 0) return false;
      for (const variable of wanted) tracked.add(variable);
    } finally {
      graph.free();
    }
  }
}
