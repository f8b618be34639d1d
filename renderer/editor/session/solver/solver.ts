import { z } from 'zod';
import { create } from 'zustand';
import type { Solution } from '../../../../shared/solver/solution.ts';
import { recall, remember } from '../../../ui/remembered.ts';
import { type Question, questionOf } from './question.ts';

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
  /** The world and the roster as they are now. It keeps its identity for as long as they stay the same. */
  question: Question;
  /** The latest, which may be to an earlier question. Verdicts are read through `currentAnswer`. */
  answer: Answer | null;
  /** Of the search for the present question. `share` is how much of its time is used. */
  running: { share: number; inBackground: boolean } | null;
  /** Why the present question can't be answered. */
  fault: string | null;
  /** Where Get Me Here is seeking a way to. */
  seeking: string | null;
  inBackground: boolean;
}

export const useSolver = create<SolverState>(() => ({
  question: questionOf([], null),
  answer: null,
  running: null,
  fault: null,
  seeking: null,
  inBackground: recall('solver.background', z.boolean(), true),
}));

export function currentAnswer({ answer, question }: SolverState = useSolver.getState()): Answer | null {
  return answer?.question === question ? answer : null;
}

export function toggleBackground(): void {
  const inBackground = !useSolver.getState().inBackground;
  remember('solver.background', inBackground);
  useSolver.setState({ inBackground });
}
