import type { Input } from '../engine/game.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { holds, lowered } from '../playtest/leads/rivals.ts';
import { PlayableWorld } from '../playtest/recording/playable-world.ts';
import type { Script } from '../playtest/recording/protocol.ts';
import { readTypedRules } from '../playtest/recording/typed-rules.ts';
import { readsOf } from '../program/footprint.ts';
import { wayByPlay } from './by-play/way-by-play.ts';
import { planFor } from './methods/by-planning.ts';
import { Solving } from './methods/solving.ts';
import { DESTINATION } from './model/goals.ts';
import { exactSliceOf } from './model/slice.ts';
import type { SearchLimits, Way } from './model/solution.ts';
import { Subject } from './model/subject.ts';
import { aimAtGoal } from './planning/aims.ts';
import { shortened } from './planning/shortening.ts';
import { routeOf } from './planning/trail.ts';
import { Reasons } from './reasons/reasons.ts';
import { RelaxedWorld } from './relaxation/relaxed-world.ts';
import { refine } from './search/abstraction-refinement.ts';
import { bestFirstSearch } from './search/best-first.ts';
import { BreadthFirst } from './search/breadth-first.ts';
import { Scheduler } from './search/scheduler.ts';
import { type Route, spellTurns, turnsOf } from './state-space/route.ts';
import { Space } from './state-space/space.ts';
import { Memory } from './state-space/state-store.ts';

export interface WayOptions extends SearchLimits {
  /** The game so far. */
  script: Script;
  /** The player for whom the condition is to hold. */
  seat: number;
  /** As a watch takes it: `inRoom: crypt`. */
  condition: string;
}

const HEAD_START_TURNS = 20_000;
const NO_WAY = 'no line of play from here gets there';

/** The lines that lead from the end of a playthrough to where a condition holds, with chance falling as that game's seed has it. */
export function findWay(
  loaded: LoadedWorld,
  { script, seat, condition, seconds = 10, megabytes = 400 }: WayOptions,
): Way {
  const scheduler = new Scheduler(seconds);
  const playable = new PlayableWorld(loaded);
  const read = readTypedRules(playable, 'condition', condition);
  if ('fault' in read) return { verdict: 'faulty', reason: read.fault };
  const { rules } = read;
  const { game, players } = playable.record(script);
  if (!game.machine.isPlaying(seat)) return { verdict: 'unreachable', reason: 'this player has finished' };

  const destination = { id: DESTINATION, when: [...rules, { counter: 'seat', equals: seat + 1 }] };
  const subject = new Subject(
    { ...loaded.world, endings: [...loaded.world.endings, destination] },
    players,
    game.machine,
  );
  const holdsUp = (inputs: Input[]): boolean => {
    const played = playable.record({ ...script, inputs: [...script.inputs, ...inputs] }).game.machine;
    return played.turns === game.machine.turns + inputs.length && holds(played, lowered(played, rules), seat);
  };
  if (subject.needsPlay) return wayByPlay(playable, { subject, game: game.machine, seat, holdsUp }, scheduler);
  const space = new Space(subject, exactSliceOf(subject, [subject.program.layout.random]), { game: game.machine });
  const memory = new Memory(megabytes * 1e6);
  const relaxed = subject.isModelled ? new RelaxedWorld(space.world, space.slice) : undefined;
  const search = new BreadthFirst(space, memory, false);
  if (relaxed && !search.goals.has(DESTINATION)) {
    const goal = relaxed.graph.find(`goal ${DESTINATION}`)!;
    relaxed.evaluate(space.machine);
    if (!relaxed.graph.isReached(goal))
      return {
        verdict: 'unreachable',
        reason: new Reasons(playable, relaxed, space.machine).why(goal, null)?.reason ?? NO_WAY,
      };
  }

  let way: Way | undefined;
  const isWanted = (): boolean => way === undefined;
  /** A plan is being cut down. */
  let isCutting = false;
  const take = (route: Route | null, shortest: boolean): void => {
    if (!route) return;
    const inputs = spellTurns(playable.record(script).game.machine, turnsOf(route));
    const isShorter = inputs && (way?.verdict !== 'reachable' || inputs.length < way.inputs.length);
    if (isShorter && holdsUp(inputs)) way = { verdict: 'reachable', inputs, shortest };
  };
  function* exactly(): Generator<void> {
    while (!search.done && !search.goals.has(DESTINATION)) yield search.run(4000);
    if (search.goals.has(DESTINATION)) take(search.routeTo(DESTINATION), !space.cutShort);
    else if (search.complete) way = { verdict: 'unreachable', reason: NO_WAY };
  }
  function* guided(): Generator<void> {
    take(yield* bestFirstSearch(space, relaxed, DESTINATION, memory), false);
  }
  function* planning(): Generator<void> {
    const solving = new Solving(playable, subject, {}, game.machine);
    const { planner, trail } = yield* planFor(solving, (each) => aimAtGoal(each, DESTINATION));
    const own = planner.walker.space;
    isCutting = true;
    take(routeOf(own, trail, DESTINATION), false);
    for (const shorter of shortened(planner.walker, trail, ({ reached }) => reached.includes(DESTINATION))) {
      if (shorter) take(routeOf(own, shorter, DESTINATION), false);
      yield;
    }
  }
  function* refining(): Generator<void> {
    // With chance left to fork, so that it proves nothing that another seed could belie.
    const loose = new Space(subject, space.slice, { game: game.machine, forks: true });
    const refined = yield* refine(
      loose,
      DESTINATION,
      readsOf(subject.program.endings.at(-1)!.when!, subject.program.layout),
      memory,
    );
    if (refined && 'route' in refined) take(refined.route, true);
    else if (refined) way = { verdict: 'unreachable', reason: NO_WAY };
  }
  const work = exactly();
  if (!scheduler.spell({ work, isWanted: () => space.work < HEAD_START_TURNS }, scheduler.deadline))
    scheduler.add({ work, isWanted });
  scheduler.add({ work: guided(), isWanted, weight: 2 });
  if (relaxed) {
    scheduler.add({ work: planning(), isWanted: () => isWanted() || isCutting, weight: 8, fades: true });
    scheduler.add({ work: refining(), isWanted });
  }
  scheduler.run();
  return way ?? { verdict: 'unknown', reason: `no way was found among ${memory.states.toLocaleString('en')} states` };
}
