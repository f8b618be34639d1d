import { create } from 'zustand';
import type { Change } from '../../../shared/engine/change.ts';
import type { GameEvent } from '../../../shared/engine/events.ts';
import type { Divergence } from '../../../shared/playtest/divergence.ts';
import type { LineView } from '../../../shared/playtest/live-playtest.ts';
import type { Moment } from '../../../shared/playtest/moment.ts';
import type { Cursor, Setup } from '../../../shared/protocol/engine.ts';
import { type Branch, endOf, NEW_TIMELINE, type Timeline, withBranch, withInput, withoutBranch } from './timeline.ts';

/** What the author typed or changed, until it is its turn. A null seat is decided then, by the rule for unnamed lines. */
export type Queued = { seat: number | null } & ({ text: string } | { change: Change } | { minute: true });

/** What the author wants to see. The engine process is told of it, and holds nothing that can't be rebuilt from it. */
export interface PlaytestState {
  timeline: Timeline;
  queue: readonly Queued[];
  /** Whose screen the transcript shows; null for everybody's. */
  viewer: number | null;
  /** Whom the debugger explains for. */
  seat: number;
  /** Set while the way from here to the cursor is still to be searched for breakpoints. */
  runningFrom: Cursor | null;
  /** The breakpoint that the cursor stands at. */
  stoppedBy: string | null;
  differencesSeen: boolean;
}

export const usePlaytest = create<PlaytestState>(() => ({
  timeline: NEW_TIMELINE,
  queue: [],
  viewer: null,
  seat: 0,
  runningFrom: null,
  stoppedBy: null,
  differencesSeen: false,
}));

/** What the engine last answered. It stays on screen while the engine or the world is out of order. */
export interface Played {
  /** The branch that `lines` and `moment` are of. Line 0 is turn 0, and line n is input n - 1. */
  branch: Branch;
  lines: readonly LineView[];
  moment: Moment | null;
  /** The events of the line in view, if it was just played. Never those of a replay. */
  fresh: readonly GameEvent[];
  divergence: Divergence | null;
  /** Why the game can't start. */
  fault: string | null;
  /** Null until the engine has first answered. */
  seatLimits: { min: number; max: number } | null;
}

export const usePlayed = create<Played>(() => ({
  branch: NEW_TIMELINE.current,
  lines: [],
  moment: null,
  fresh: [],
  divergence: null,
  fault: null,
  seatLimits: null,
}));

function enqueue(queued: Queued): void {
  usePlaytest.setState(({ queue }) => ({ queue: [...queue, queued] }));
}

export function playLine(text: string): void {
  enqueue({ text, seat: usePlaytest.getState().viewer });
}

/** What the arrow keys bring back into the command box. */
export const commandHistory: string[] = [];

export function playAndRemember(line: string): void {
  if (commandHistory.at(-1) !== line) commandHistory.push(line);
  playLine(line);
}

export function playAs(seat: number, text: string): void {
  enqueue({ text, seat });
}

export function passMinute(): void {
  enqueue({ minute: true, seat: usePlaytest.getState().viewer });
}

export function changeByHand(change: Change, seat: number | null = usePlaytest.getState().seat): void {
  enqueue({ change, seat });
}

function changeTimeline(change: (timeline: Timeline) => Timeline): void {
  usePlaytest.setState(({ timeline }) => ({ timeline: change(timeline), runningFrom: null, stoppedBy: null }));
}

export function goTo(cursor: Cursor, branch?: Branch): void {
  changeTimeline((timeline) => ({ ...timeline, current: branch ?? timeline.current, cursor }));
}

/** Plays on from the cursor, all at once, and explains the outcome for this seat. */
export function playInputs(inputs: Branch['inputs'], seat: number): void {
  changeTimeline((timeline) => inputs.reduce(withInput, timeline));
  usePlaytest.setState({ seat });
}

/** Runs on to the next breakpoint, or to the end of the branch. */
export function runOn(): void {
  usePlaytest.setState(({ timeline }) => ({
    runningFrom: timeline.cursor,
    stoppedBy: null,
    timeline: { ...timeline, cursor: endOf(timeline.current) },
  }));
}

/** Opens a separate game, and keeps this one in the timeline. */
export function startGame(setup?: Setup, inputs: Branch['inputs'] = [], name?: string): void {
  changeTimeline((timeline) => withBranch(timeline, setup ?? timeline.current.setup, inputs, name));
  usePlaytest.setState({ viewer: null, seat: 0 });
}

export function forgetBranch(branch: Branch): void {
  changeTimeline((timeline) => withoutBranch(timeline, branch));
}

export function viewAs(viewer: number | null): void {
  usePlaytest.setState(({ seat }) => ({ viewer, seat: viewer ?? seat }));
}

/** Puts the player in a room of the game in view or, once they have finished that, of a new one. */
export function playFrom(room: string): void {
  const { moment } = usePlayed.getState();
  if (moment?.seats[moment.seat]?.outcome) startGame();
  changeByHand({ moveTo: room });
}
