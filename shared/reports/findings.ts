// What several reports show together.

import { groupedBy } from '../common/plain-data.ts';
import type { Input } from '../engine/game.ts';
import type { Setup } from '../playtest/recording/protocol.ts';
import type { Advice, Mend } from './mends.ts';
import type { Unknown } from './observe.ts';

/** A room or, in a world without rooms, a scene. */
export interface Where {
  kind: 'room' | 'scene';
  id: string;
  name: string;
}

/** A line of a report. All three count from 0. `at` is its place in the replay, or null where that stopped before it. */
export interface Moment {
  report: number;
  game: number;
  line: number;
  at: number | null;
}

export interface Wording extends Advice {
  typed: string;
  where: Where | null;
  /** Given where it is not the world's. */
  language?: string;
  status: 'missed' | 'mended' | 'unchecked' | 'stock';
  /** These two are of the world as it is now. */
  unknown?: Unknown;
  answer?: string;
  count: number;
  testers: number;
  first: Moment;
}

export interface Stall {
  where: Where | null;
  lines: number;
  seconds: number;
  /** The game ends in it. */
  gaveUp: boolean;
  from: Moment;
}

export interface Stop {
  where: Where | null;
  /** The tester began another game afterwards. */
  startedAgain: boolean;
  last: string;
  moment: Moment;
}

export interface ReachedEnding {
  /** An outcome, where the world names no ending. */
  id: string;
  title: string;
  testers: number;
  first: Moment | null;
}

export interface Note {
  text: string;
  where: Where | null;
  moment: Moment;
}

/** Shown in the transcript after `line` inputs. */
export interface Remark {
  line: number;
  kind: 'note' | 'mended' | 'stopped';
  text: string;
}

export interface GameFindings {
  lines: number;
  endings: string[];
  stopped: string | null;
  setup: Setup;
  inputs: Input[];
  remarks: Remark[];
}

export interface ReportFindings {
  id: string;
  name: string;
  version: string | null;
  /** Null for the world's own. */
  language: string | null;
  /** `unknown`: it doesn't say which version it is of, as a saved game doesn't. */
  fit: 'same' | 'other-version' | 'other-world' | 'unknown';
  /** Sentences on how far it can be trusted. */
  warnings: string[];
  games: GameFindings[];
}

export interface Findings {
  reports: ReportFindings[];
  /** Each of the lists has the most common first. */
  wordings: Wording[];
  stalls: Stall[];
  stops: Stop[];
  endings: ReachedEnding[];
  notes: Note[];
}

/** By where they were, with the place that has most first. */
export function byPlace<Each extends { where: Where | null; count?: number }>(
  list: readonly Each[],
): [Where | null, Each[]][] {
  const total = (group: Each[]): number => group.reduce((sum, { count = 1 }) => sum + count, 0);
  return [...groupedBy(list, ({ where }) => where?.id).values()]
    .sort((a, b) => total(b) - total(a))
    .map((group) => [group[0]!.where, group]);
}

/** "34 lines in 6 min" */
export function stallInWords({ lines, seconds, gaveUp }: Stall): string {
  return `${lines} lines${seconds >= 60 ? ` in ${Math.round(seconds / 60)} min` : ''}${gaveUp ? ', then gave up' : ''}`;
}

/** The mend that the report or the world speaks for, if there is one. */
export function likeliestMend({ mends: [first] }: Wording): Mend | undefined {
  return first && first.merit >= 1 ? first : undefined;
}
