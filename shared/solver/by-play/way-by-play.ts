import { counted } from '../../common/wording.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { DESTINATION } from '../model/goals.ts';
import type { Way } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { Reasons } from '../reasons/reasons.ts';
import type { Scheduler } from '../search/scheduler.ts';
import { shorten } from './shortening.ts';
import { relaxedOf } from './solve-by-play.ts';
import { SteeredPlay } from './steered-play.ts';
import { type Line, TrialGame } from './trial-game.ts';

interface Trip {
  /** Its last ending is the destination. */
  subject: Subject;
  game: Machine;
  seat: number;
  /** Whether the lines get there in the real game. */
  holdsUp(lines: Line[]): boolean;
}

/** `findWay` for a world with an optional part. */
export function wayByPlay(playable: PlayableWorld, { subject, game, seat, holdsUp }: Trip, scheduler: Scheduler): Way {
  const { compiled, players } = subject;
  const destination = compiled.endings.at(-1)!;
  const isThere = destination.when!;
  destination.when = undefined;
  const trial = new TrialGame(compiled, players);
  const { machine } = trial;
  const deaths = compiled.parts.flatMap(({ finishes = [] }) => finishes.map(({ finish }) => finish));
  const hasArrived = (): boolean =>
    isThere(machine, seat) && !machine.finished.some((finish) => deaths.includes(finish));
  const opening = { game };
  trial.open(opening);
  if (hasArrived()) return { verdict: 'reachable', inputs: [], shortest: true };

  const relaxed = relaxedOf(subject);
  const goal = relaxed?.graph.find(`goal ${DESTINATION}`);
  relaxed?.evaluate(machine);
  if (relaxed && !relaxed.graph.isReached(goal)) {
    const why = new Reasons(playable, relaxed, machine).why(goal!, null);
    return { verdict: 'unreachable', reason: why?.reason ?? 'nothing that can still happen leads there' };
  }

  const player = new SteeredPlay(trial, relaxed);
  let [best, games]: [Line[] | undefined, number] = [undefined, 0];
  function* seeking(): Generator<void> {
    while (!best) {
      if ((yield* player.play(opening, { goal: DESTINATION, hasArrived }, games++)) && holdsUp(trial.lines))
        best = [...trial.lines];
      yield;
    }
    for (const shorter of shorten(trial, opening, best, hasArrived)) {
      if (shorter && holdsUp(shorter)) best = shorter;
      yield;
    }
  }
  scheduler.add({ work: seeking(), isWanted: () => true });
  scheduler.run();
  const inputs = best as Line[] | undefined;
  return inputs
    ? { verdict: 'reachable', inputs, shortest: inputs.length === 1 }
    : {
        verdict: 'unknown',
        reason: `bots found none in ${counted(games, 'try', 'tries')}`,
      };
}
