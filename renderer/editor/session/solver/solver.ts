import { z } from 'zod';
import { fileRole } from '../../../../shared/format/file-names.ts';
import type { SearchLimits, Solution } from '../../../../shared/solver/model/solution.ts';
import { recall, remember } from '../../../ui/remembered.ts';
import type { WorldDocument } from '../../document/document.ts';
import type { CheckedWorld } from '../../document/world.ts';
import { allOf, Store } from '../../window/store.ts';
import type { Remote } from '../../workers/worker-link.ts';
import type { Playtest } from '../playtest/playtest.ts';
import { isSameQuestion, type Question, questionOf } from './question.ts';
import type { SolverWorker } from './solver-worker.ts';
import { hasUnknowns, settledCount } from './verdicts.ts';
import { withSolver } from './worker-link.ts';

export interface Answer {
  question: Question;
  /** The players' names, also where the question leaves them to the world. */
  roster: string[];
  solution: Solution;
  /** How long the search was allowed. */
  seconds: number;
  /** False while it runs, and after it was stopped. What it has proved by then still stands. */
  finished: boolean;
}

export interface SolverState {
  /** The world and the roster as they are now. It keeps its identity for as long as only prose changes. */
  question: Question;
  /** The latest, which may be to an earlier question. Verdicts are read through `currentAnswer`. */
  answer: Answer | null;
  /** Of the search for the present question. `share` is how much of its time is used. */
  running: { share: number; inBackground: boolean } | null;
  /** Why the present question can't be answered. */
  fault: string | null;
  /** Where Get Me Here is seeking a way to. */
  seeking: string | null;
  /** The condition that was last typed for Get Me Here. */
  lastSought: string;
  inBackground: boolean;
}

export function currentAnswer({ answer, question }: SolverState): Answer | null {
  return answer?.question === question ? answer : null;
}

export const BRIEF = { seconds: 3, megabytes: 120 };
export const LONG = { seconds: 30, megabytes: 500 };
export const LONGEST = { seconds: 300, megabytes: 1500 };

/** Whether a long search would add nothing: all is known, or one has been made. */
export function isSearchedOut(state: SolverState): boolean {
  const answer = currentAnswer(state);
  return !!answer?.finished && (!hasUnknowns(answer.solution) || answer.seconds >= LONG.seconds);
}

/** The solver's searches, and its verdicts on the world as it is now. */
export class Solver extends Store<SolverState> {
  private stopper: AbortController | undefined;
  private seeker: AbortController | undefined;
  /** The question with its latest prose, so that a key compares one entry, however many have been reworded. */
  private latest = this.state.question;

  constructor(
    private readonly document: WorldDocument,
    private readonly world: CheckedWorld,
    private readonly playtest: Playtest,
  ) {
    super({
      question: questionOf(world.state, null),
      answer: null,
      running: null,
      fault: null,
      seeking: null,
      lastSought: '',
      inBackground: recall('solver.background', z.boolean(), true),
    });
  }

  toggleBackground(): void {
    const inBackground = !this.state.inBackground;
    remember('solver.background', inBackground);
    this.set({ inBackground });
  }

  /** What is proved by now is kept. */
  stop(): void {
    this.stopper?.abort();
    if (this.state.running) this.set({ running: null });
  }

  /** Withdraws the verdicts in the very step that shows another world or roster. Gives a function that stops. */
  followQuestion(): () => void {
    this.noteQuestion();
    return allOf(
      this.world.subscribe(() => this.noteQuestion()),
      this.playtest.subscribe(
        (now, before) => now.timeline.current.setup !== before.timeline.current.setup && this.noteQuestion(),
      ),
      () => this.stop(),
    );
  }

  /** Resolves once the question is that of the texts as they are. */
  async caughtUp(): Promise<void> {
    await this.document.editsSettled();
    while (this.world.state.revision < this.document.state.revision && !this.world.state.failure)
      await this.world.caughtUp();
  }

  async solve(limits: Required<SearchLimits>, inBackground = false): Promise<void> {
    if (!inBackground) await this.caughtUp();
    this.stopper?.abort();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    const { question, answer } = this.state;
    const { seconds } = limits;
    const files = this.document.filesThatPlay();
    // These are no part of the question, but may know a way.
    const playtests = [...this.document.state.files.values()].filter(({ path }) => fileRole(path)?.role === 'playtest');
    const earlier = answer?.solution.endings.filter((ending) => ending.verdict === 'reachable');
    this.set({ running: { share: 0, inBackground }, fault: null });
    let roster: string[] = [];
    const take = (solution: Solution, share: number | null): void => {
      if (signal.aborted) return;
      const known = currentAnswer(this.state)?.solution;
      // A longer search starts from nothing, and must not take back what a shorter one proved.
      const best = known && settledCount(known) > settledCount(solution) ? known : solution;
      this.set({
        answer: { question, roster, solution: best, seconds, finished: share === null },
        running: share === null ? null : { share, inBackground },
      });
    };
    const search = async (solver: Remote<SolverWorker>): Promise<void> => {
      const usual = await solver.read([...files, ...playtests]);
      roster = question.players ?? usual;
      take(await solver.solve({ ...limits, players: roster, earlier }), null);
    };
    try {
      await withSolver(signal, search, ({ solution, share }) => take(solution, share));
    } catch (error) {
      if (!signal.aborted) this.set({ running: null, fault: (error as Error).message });
    }
  }

  /** Stops any other search for a way. Gives what stops this one, and a function to call when it is over. */
  beginSeeking(): { stopper: AbortController; done(): void } {
    this.stopSeeking();
    const own = new AbortController();
    this.seeker = own;
    return { stopper: own, done: () => this.seeker === own && this.set({ seeking: null }) };
  }

  stopSeeking(): void {
    this.seeker?.abort();
  }

  private noteQuestion(): void {
    const now = questionOf(this.world.state, this.playtest.state.timeline.current.setup.players);
    const { answer } = this.state;
    const isSame = isSameQuestion(now, this.latest);
    this.latest = now;
    if (isSame) return;
    this.stopper?.abort();
    // An undo brings back the world that was solved, and so its verdicts.
    const isAnswered = answer && isSameQuestion(now, answer.question);
    this.set({ question: isAnswered ? answer.question : now, running: null, fault: null });
  }
}
