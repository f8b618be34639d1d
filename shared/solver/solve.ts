import { Game, GameStartError } from '../engine/game.ts';
import { Machine } from '../engine/machine/machine.ts';
import { defaultRoster, rosterFault } from '../engine/roster.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { PlayableWorld } from '../playtest/recording/playable-world.ts';
import { readsOf } from '../program/footprint.ts';
import { noteSavedWays, solveByPlay } from './by-play/solve-by-play.ts';
import { type DeadEndKind, deadEndOn, strayFrom } from './dead-ends/dead-end-search.ts';
import { proveNeverStuck } from './dead-ends/escape-proof.ts';
import { DeadStates } from './dead-ends/graph-dead-ends.ts';
import { endsByTheClock } from './dead-ends/turn-limit.ts';
import { type Goal, goalsOf } from './model/goals.ts';
import { exactSliceOf, wholeWorld } from './model/slice.ts';
import type { Solution, SolveOptions } from './model/solution.ts';
import { Subject } from './model/subject.ts';
import { reasonFromSearch } from './relaxation/reasons.ts';
import { refine } from './search/abstraction-refinement.ts';
import { bestFirstSearch } from './search/best-first.ts';
import { BreadthFirst, ENDS, WINS } from './search/breadth-first.ts';
import { Scheduler } from './search/scheduler.ts';
import { lengthOf } from './state-space/route.ts';
import { Space } from './state-space/space.ts';
import { Memory } from './state-space/state-store.ts';
import { Findings } from './verdicts/findings.ts';
import { ruleOutByRelaxing, searchForNeverReached } from './verdicts/never-reached.ts';
import { RouteChecker } from './verdicts/route-checker.ts';

const TURNS_A_SPELL = 4000;
/** The exact search has the field to itself for this long: it settles a small world, and gives shortest ways in any. */
const HEAD_START_TURNS = 150_000;
const DEAD_END_KINDS = ['unwinnable', 'stuck'] as const;
/** The share of time for an ending that a saved playtest gets to, where only a shorter way is left to find. */
const SHARE_ONCE_PLAYED = 0.2;
const ROUTES_TRIED = 12;
const STATES_WITHOUT_DROPPING = 4000;

function ruleOut(checker: RouteChecker, goal: Goal, outrankedBy: Iterable<string>): void {
  const { findings, playable } = checker;
  const rivals = new Set(outrankedBy);
  findings.ruleOut(
    goal.id,
    reasonFromSearch(
      playable,
      goal,
      findings.goals.filter(({ id }) => rivals.has(id)),
    ),
  );
  noteIfNoWinIsLeft(checker);
}

function noteIfNoWinIsLeft({ findings, relaxed }: RouteChecker): void {
  if (!relaxed) return;
  const { graph } = relaxed;
  const wins = new Set(graph.inputs[graph.find('win')!]);
  const mayWin = ({ id }: Goal): boolean =>
    graph.inputs[graph.find(`goal ${id}`) ?? graph.never]!.some((node) => wins.has(node));
  if (findings.goals.filter(mayWin).every(({ id }) => findings.isRuledOut(id))) findings.canBeWon = false;
}

function readDeadEnds(checker: RouteChecker, search: BreadthFirst, kind: DeadEndKind): void {
  const { findings, memory } = checker;
  const verdict = findings.deadEnds[kind];
  if (verdict.none || search.space.cutShort || (kind === 'unwinnable' && !findings.canBeWon)) return;
  const dead = new DeadStates(search, kind === 'unwinnable' ? WINS : ENDS, memory);
  try {
    verdict.none = search.complete && dead.count === 0;
    if (dead.count === 0) return;
    const clean = dead.routes(ROUTES_TRIED, false);
    verdict.onlyByDropping = search.complete && clean.length === 0;
    // What a search of part of the world proved may be a late state of a game that was lost long before.
    if (search.complete) verdict.found.clear();
    const routes = [...clean, ...dead.routes(ROUTES_TRIED, true)];
    for (const route of routes) checker.offerDeadEnd(kind, route);
  } finally {
    dead.free();
  }
}

/** Breadth first through every state. If it gets through, that settles everything. */
function* searchExactly(checker: RouteChecker): Generator<void> {
  const { findings, space, memory } = checker;
  const search = new BreadthFirst(space, memory, true);
  const offered = new Set<string>();
  try {
    do {
      search.run(TURNS_A_SPELL);
      if (search.canBeWon) findings.canBeWon = true;
      for (const goal of [...search.goals.keys()].filter((id) => !offered.has(id))) {
        const route = search.routeTo(goal);
        offered.add(goal);
        if (!space.cutShort) findings.fewestTurns.set(goal, lengthOf(route));
        checker.offerRoute(route);
      }
      if (!search.done) yield;
    } while (!search.done);
    if (search.complete) {
      findings.canBeWon = search.canBeWon;
      for (const goal of findings.goals)
        if (!search.goals.has(goal.id)) ruleOut(checker, goal, search.outranked.get(goal.id) ?? []);
    }
    for (const kind of DEAD_END_KINDS) readDeadEnds(checker, search, kind);
  } finally {
    search.free();
  }
}

function* seekWay(checker: RouteChecker, { id }: Goal): Generator<void> {
  const route = yield* bestFirstSearch(checker.space, checker.relaxed, id, checker.memory);
  if (route) checker.offerRoute(route);
}

function* seekProof(checker: RouteChecker, goal: Goal): Generator<void> {
  const { space, findings, memory } = checker;
  const { endings, layout } = space.subject.program;
  const when = endings.find(({ id }) => id === goal.id)?.when;
  const refined = yield* refine(space, goal.id, when ? readsOf(when, layout) : [], memory);
  if (refined && 'route' in refined) {
    findings.fewestTurns.set(goal.id, lengthOf(refined.route));
    checker.offerRoute(refined.route);
  } else if (refined) ruleOut(checker, goal, refined.outrankedBy);
}

/** @param patience For how many more states it goes on once its verdict and every ending's are in. */
function* seekDeadEnd(
  checker: RouteChecker,
  kind: DeadEndKind,
  mayDrop: boolean,
  patience = Infinity,
): Generator<void> {
  const { space, relaxed, routes, memory, findings } = checker;
  const straying = relaxed && strayFrom(space, relaxed, kind, routes, memory, mayDrop);
  try {
    for (let examined = 0, left = patience; left > 0; ) {
      const step = straying?.next();
      // Only an unwinnable game can still get to an ending.
      const known = kind === 'unwinnable' && mayDrop ? routes[examined] : undefined;
      if (known) examined++;
      for (const route of [step?.value, known && deadEndOn(known, kind, memory)])
        if (route) checker.offerDeadEnd(kind, route);
      if (!known && (!step || step.done)) return;
      if (!findings.seeksDeadEnd(kind) && findings.goals.every(({ id }) => !findings.isOpen(id))) left--;
      yield;
    }
  } finally {
    straying?.return();
  }
}

function* seekEscapes({ space, routes, memory, findings }: RouteChecker): Generator<void> {
  if (yield* proveNeverStuck(space, routes, memory)) findings.deadEnds.stuck.none = true;
}

function addReductions(checker: RouteChecker): void {
  const { findings, scheduler, space } = checker;
  const { subject } = space;
  findings.deadEnds.stuck.none ||= endsByTheClock(subject);
  const share = 1 / Math.sqrt(findings.goals.filter(({ id }) => findings.isOpen(id)).length);
  for (const goal of findings.goals) {
    const isWanted = (): boolean => findings.isOpen(goal.id);
    const weight = findings.savedWays.has(goal.id) ? share * SHARE_ONCE_PLAYED : share;
    scheduler.add({ work: seekWay(checker, goal), isWanted, weight: 2 * weight });
    if (subject.isModelled) scheduler.add({ work: seekProof(checker, goal), isWanted, weight });
  }
  // Which moves are sure is worked out from format 1's parser.
  if (subject.isModelled && subject.program.layout.format === 1)
    scheduler.add({ work: seekEscapes(checker), isWanted: () => findings.seeksDeadEnd('stuck'), weight: 4 });
  for (const kind of DEAD_END_KINDS) {
    scheduler.add({ work: seekDeadEnd(checker, kind, true), isWanted: () => findings.seeksDeadEnd(kind), weight: 0.5 });
    // A dropped key is soon found, and mustn't hide a dead end that a careful player would meet.
    const isWanted = (): boolean => findings.seeksDeadEnd(kind, true);
    scheduler.add({ work: seekDeadEnd(checker, kind, false, STATES_WITHOUT_DROPPING), isWanted, weight: 0.5 });
  }
}

/** A verdict on every ending of a world that has no errors, and its dead ends. Throws a `GameStartError` if no game can start. */
export function solveWorld(loaded: LoadedWorld, options: SolveOptions = {}, headStart = HEAD_START_TURNS): Solution {
  const { seconds = 30, megabytes = 800, exhaustive = false, onProgress } = options;
  const started = Date.now();
  const { world } = loaded;
  const players = options.players ?? defaultRoster(world);
  const fault = rosterFault(world, players);
  if (fault) throw new GameStartError(fault, 'roster');
  const subject = new Subject(world, players);
  // It throws for a world that never gets past turn 0.
  new Game(world, { machine: new Machine(subject.compiled, players) });
  const playable = new PlayableWorld(loaded);
  if (subject.needsPlay) return solveByPlay(playable, subject, options);
  const findings = new Findings(goalsOf(subject.program));
  const memory = new Memory(megabytes * 1e6);
  const scheduler = new Scheduler(
    seconds,
    (share) => onProgress?.(findings.solution(memory.states, null), share),
    started,
  );

  const reduces = !exhaustive && subject.isModelled;
  if (reduces) ruleOutByRelaxing(playable, subject, findings);
  const space = new Space(subject, reduces ? exactSliceOf(subject) : wholeWorld(subject));
  const checker = new RouteChecker(playable, space, findings, scheduler, memory);
  if (reduces) noteIfNoWinIsLeft(checker);
  const work = searchExactly(checker);
  const isSmall = scheduler.spell({ work, isWanted: () => space.work < headStart }, scheduler.deadline);
  if (!isSmall) scheduler.add({ work, isWanted: () => exhaustive || !findings.isSettled });
  // What the author has played counts at once, however little time there is.
  const isOpen = (): boolean => !exhaustive && findings.goals.some(({ id }) => findings.isOpen(id));
  scheduler.spell({ work: noteSavedWays(playable, subject, findings), isWanted: isOpen }, Infinity);
  if (!exhaustive && (!isSmall || scheduler.ranOutOfMemory || space.cutShort)) addReductions(checker);
  scheduler.run();

  const { states } = memory;
  if (isSmall && !scheduler.ranOutOfMemory) {
    scheduler.add({ work: searchForNeverReached(subject, findings, memory), isWanted: () => true });
    scheduler.run();
  }
  return findings.solution(states, scheduler.isLate ? 'time' : scheduler.ranOutOfMemory ? 'memory' : null);
}
