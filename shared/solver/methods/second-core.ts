// The diagram is one long piece of work that needs nothing from the other methods, so it is what goes to a second core.

import type { LoadedWorld } from '../../load/load-world.ts';
import { endsByTheClock } from '../dead-ends/turn-limit.ts';
import type { SolveOptions } from '../model/solution.ts';
import type { Proved } from '../verdicts/findings.ts';
import { solveByDiagram } from './by-diagram.ts';
import { outsetOf } from './outset.ts';
import { Solving } from './solving.ts';

export type ProofOptions = Pick<SolveOptions, 'players' | 'after' | 'seconds' | 'megabytes'>;

export interface Report {
  proved: Proved;
  ranOutOfMemory: boolean;
  isLast: boolean;
}

/** Where `proveWorld` runs, on the same world. */
export interface SecondCore {
  /** The next report, if one comes in that time. It throws what the other side threw. */
  take(milliseconds: number): Report | undefined;
  stop(): void;
}

export interface TwoCoreOptions extends SolveOptions {
  /** Sets `proveWorld` going on another thread. */
  secondCore?(options: ProofOptions): SecondCore;
}

/** Of the memory that is left. */
const SECOND_CORES_SHARE = 0.7;
const IDLE_MS = 20;

export function proveWorld(loaded: LoadedWorld, options: ProofOptions, send: (report: Report) => void): void {
  const { playable, subject, game } = outsetOf(loaded, options);
  const report = (isLast: boolean): void =>
    send({ proved: findings.proved, ranOutOfMemory: scheduler.ranOutOfMemory, isLast });
  const solving = new Solving(playable, subject, { ...options, onProgress: () => report(false) }, game);
  const { findings, scheduler } = solving;
  findings.deadEnds.stuck.none = endsByTheClock(subject);
  scheduler.runBeside((breathe) => solveByDiagram(solving, breathe), { isWanted: () => true });
  report(false);
  scheduler.run();
  report(true);
}

/** Runs the tasks, and takes in what the second core proves, until that has finished or is no longer wanted. */
export function runWithSecondCore(
  { findings, scheduler, memory }: Solving,
  { players, after, secondCore }: TwoCoreOptions,
  isWanted: () => boolean,
): void {
  const bytes = memory.lend(SECOND_CORES_SHARE);
  const core = secondCore!({
    players,
    after,
    seconds: (scheduler.deadline - Date.now()) / 1000,
    megabytes: bytes / 1e6,
  });
  try {
    for (let report: Report | undefined; !report?.isLast && !scheduler.isLate && isWanted(); ) {
      report = core.take(scheduler.runOne() ? 0 : IDLE_MS);
      if (report) findings.takeIn(report.proved);
      scheduler.ranOutOfMemory ||= !!report?.ranOutOfMemory;
      scheduler.report();
    }
  } finally {
    core.stop();
    memory.giveBack({ byteLength: bytes });
  }
}
