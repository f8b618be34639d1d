import type { Input } from '../engine/game.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { findWay } from '../solver/find-way.ts';
import type { Subject } from '../solver/model/subject.ts';
import { type Chart, type Step, stepsOpen } from './model/chart.ts';

const SECONDS = { inAll: 1.5, each: 0.5 };

export interface Break {
  step: string;
  fault: Step['fault'];
}

/**
 * Has the solver do a chart's steps one after another, and gives the first that it finds no way to and that has no other way.
 * Undefined if it does them all, or the time is up.
 */
export function firstBreakIn(
  chart: Chart,
  loaded: LoadedWorld,
  { players, written, program }: Subject,
  stepsDoneBy: (inputs: Input[]) => Iterable<string>,
): Break | undefined {
  const isCertain = players.length === 1 && !written.has(program.layout.random);
  const deadline = Date.now() + SECONDS.inAll * 1000;
  const done = new Set(stepsDoneBy([]));
  const failed = new Map<string, Break>();
  while (Date.now() < deadline) {
    const open = stepsOpen(chart, done);
    const step = chart.steps.find(({ id }) => open.has(id) && !failed.has(id));
    if (!step) return [...failed.values()].find((each) => open.has(each.step));
    const [result] = step.rules.results;
    const script = { seed: 1, players: [...players], inputs: [] };
    // Of a step that leaves nothing to ask for, it can't be told.
    const way =
      result && findWay(loaded, { script, seat: 0, condition: JSON.stringify(result), seconds: SECONDS.each });
    if (!way || way.verdict === 'faulty') done.add(step.id);
    else if (way.verdict === 'reachable') for (const id of [step.id, ...stepsDoneBy(way.inputs)]) done.add(id);
    // It has played with one seed, and so proves nothing of a world with chance.
    else
      failed.set(step.id, {
        step: step.id,
        fault: { reason: way.reason, isProved: way.verdict === 'unreachable' && isCertain },
      });
  }
  return undefined;
}
