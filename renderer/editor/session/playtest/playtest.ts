import { create } from 'zustand';
import type { Change } from '../../../../shared/engine/change.ts';
import type { GameEvent } from '../../../../shared/engine/events.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Divergence } from '../../../../shared/playtest/divergence.ts';
import type { LineView } from '../../../../shared/playtest/live-playtest.ts';
import type { Moment } from '../../../../shared/playtest/moment.ts';
import type { Cursor, Setup } from '../../../../shared/protocol/engine.ts';
import { type Branch, endOf, NEW_TIMELINE, type Timeline, withBranch, withInput, withoutBranch } from './timeline.ts';

/** What the author typed or changed, until it is its turn. A null seat is decided then, by the rule for unnamed lines. */
export type Queued = { seat: number | null } & ({ text: string } | { change: Change } | { minute: true });

/** A game that is played elsewhere, and shown in place of the author's own. */
export interface Followed {
  /** Its world's files, where they are not the editor's. */
  files: ReadonlyMap<string, SourceFile> | null;
  /** Gets whatever the author types or changes. */
  take(queued: Queued): void;
  onLeft(): void;
}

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
  followed: Followed | null;
}

export const usePlaytest = create<PlaytestState>(() => ({
  timeline: NEW_TIMELINE,
  queue: [],
  viewer: null,
  seat: 0,
  runningFrom: null,
  stoppedBy: null,
  differencesSeen: false,
  followed: null,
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
  const { followed, queue } = usePlaytest.getState();
  if (followed) followed.take(queued);
  else usePlaytest.setState({ queue: [...queue, queued] });
}

/** The author's own playtest, while another game is followed. */
let putAside: PlaytestState | undefined;

export function follow(followed: Followed, branch: Branch): void {
  stopFollowing();
  putAside = usePlaytest.getState();
  const timeline = { branches: [branch], current: branch, cursor: endOf(branch) };
  usePlaytest.setState({ ...usePlaytest.getInitialState(), timeline, followed });
}

/** Adds the followed game's latest moves. */
export function followOn(inputs: Branch['inputs']): void {
  const { timeline, runningFrom } = usePlaytest.getState();
  const { current, cursor } = timeline;
  const longer = { ...current, inputs: [...current.inputs, ...inputs] };
  // An author who is looking back stays where they are.
  const keepsUp = cursor.step === null && cursor.line === current.inputs.length;
  usePlaytest.setState({
    timeline: { branches: [longer], current: longer, cursor: keepsUp ? endOf(longer) : cursor },
    ...(keepsUp && { runningFrom: runningFrom ?? cursor, stoppedBy: null }),
  });
}

export function stopFollowing(): void {
  const { followed } = usePlaytest.getState();
  if (!followed) return;
  usePlaytest.setState(putAside!);
  followed.onLeft();
}

/** Leaves a followed game, and takes a copy of it up to the cursor into the author's own timeline. */
export function playOnAlone(): void {
  const { followed, timeline } = usePlaytest.getState();
  const { setup, inputs, name } = timeline.current;
  if (followed) startGame(setup, inputs.slice(0, timeline.cursor.line), name);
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
  playOnAlone();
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
  const inView = usePlaytest.getState().timeline.current.setup;
  stopFollowing();
  changeTimeline((timeline) => withBranch(timeline, setup ?? inView, inputs, name));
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
  else playOnAlone();
  changeByHand({ moveTo: room });
}
