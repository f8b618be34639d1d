import type { Input } from '../engine/game.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { holds, lowered } from '../playtest/leads/rivals.ts';
import type { Script } from '../playtest/protocol.ts';
import { Stage } from '../playtest/stage.ts';
import { readTypedRules } from '../playtest/typed-rules.ts';
import { readsOf } from '../program/footprint.ts';
import { BreadthFirst } from './breadth-first.ts';
import { DESTINATION } from './goals.ts';
import { guidedSearch } from './guided-search.ts';
import { Reasons } from './reasons.ts';
import { refine } from './refinement.ts';
import { RelaxedWorld } from './relaxed-world.ts';
import { type Route, spellTurns, turnsOf } from './route.ts';
import { Scheduler } from './scheduler.ts';
import { exactSliceOf } from './slice.ts';
import type { SearchLimits } from './solution.ts';
import { Space } from './space.ts';
import { Memory } from './state-store.ts';
import { Subject } from './subject.ts';
import { wayByPlay } from './way-by-play.ts';

export type Way =
  | { verdict: 'reachable'; inputs: Input[]; shortest: boolean }
  | { verdict: 'unreachable' | 'unknown' | 'faulty'; reason: string };

export interface WayOptions extends SearchLimits {
  /** The game so far. */
  script: Script;
  /** The player for whom the condition is to hold. */
  seat: number;
  /** As a watch takes it: `inRoom: crypt`. */
  condition: string;
}

const HEAD_START_TURNS = 100_000;
const NO_WAY = 'no line of play from here gets there';

/** The lines that lead from the end of a playthrough to where a condition holds, with chance falling as that game's seed has it. */
export function findWay(
  loaded: LoadedWorld,
  { script, seat, condition, seconds = 10, megabytes = 400 }: WayOptions,
): Way {
  const scheduler = new Scheduler(seconds);
  const stage = new Stage(loaded);
  const read = readTypedRules(stage, 'condition', condition);
  if ('fault' in read) return { verdict: 'faulty', reason: read.fault };
  const { rules } = read;
  const { game, players } = stage.record(script);
  if (!game.machine.isPlaying(seat)) return { verdict: 'unreachable', reason: 'this player has finished' };

  const destination = { id: DESTINATION, when: [...rules, { counter: 'seat', equals: seat + 1 }] };
  const subject = new Subject({ ...loaded.world, endings: [...loaded.world.endings, destination] }, players);
  const holdsUp = (inputs: Input[]): boolean => {
    const played = stage.record({ ...script, inputs: [...script.inputs, ...inputs] }).game.machine;
    return played.turns === game.machine.turns + inputs.length && holds(played, lowered(played, rules), seat);
  };
  if (subject.needsPlay) return wayByPlay(stage, { subject, game: game.machine, seat, holdsUp }, scheduler);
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
        reason: new Reasons(stage, relaxed, space.machine).why(goal, null, false)?.reason ?? NO_WAY,
      };
  }

  let way: Way | undefined;
  const isWanted = (): boolean => way === undefined;
  const take = (route: Route | null, shortest: boolean): void => {
    if (!route) return;
    const inputs = spellTurns(stage.record(script).game.machine, turnsOf(route));
    if (inputs && holdsUp(inputs)) way = { verdict: 'reachable', inputs, shortest };
  };
  function* exactly(): Generator<void> {
    while (!search.done && !search.goals.has(DESTINATION)) yield search.run(4000);
    if (search.goals.has(DESTINATION)) take(search.routeTo(DESTINATION), !space.cutShort);
    else if (search.complete) way = { verdict: 'unreachable', reason: NO_WAY };
  }
  function* guided(): Generator<void> {
    take(yield* guidedSearch(space, relaxed, DESTINATION, memory), false);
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
  if (relaxed) scheduler.add({ work: refining(), isWanted });
  scheduler.run();
  return way ?? { verdict: 'unknown', reason: `no way was found among ${memory.states.toLocaleString('en')} states` };
}
