import type { Change } from '../../../../shared/engine/change.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import type { Cursor, Setup } from '../../../../shared/playtest/recording/protocol.ts';
import { Store } from '../../window/store.ts';
import type { Played } from './played.ts';
import {
  type Branch,
  endOf,
  NEW_TIMELINE,
  setupKey,
  type Timeline,
  withBranch,
  withInput,
  withoutBranch,
} from './timeline.ts';

/** What the author typed or changed, until it is its turn. A null seat is decided then, by the rule for unnamed lines. */
export type Queued = { seat: number | null } & (
  | { text: string; isByIds?: boolean }
  | { change: Change }
  | { changeAt(moment: Moment): Change | undefined }
  | { lineAt(moment: Moment): string }
);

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
  /** The game in view is one from the last time that the world was open, and hasn't been touched since. */
  isRestored: boolean;
}

const NEW_PLAYTEST: PlaytestState = {
  timeline: NEW_TIMELINE,
  queue: [],
  viewer: null,
  seat: 0,
  runningFrom: null,
  stoppedBy: null,
  differencesSeen: false,
  followed: null,
  isRestored: false,
};

/** The author's timeline, and the ways to move in it. */
export class Playtest extends Store<PlaytestState> {
  /** The author's own playtest, while another game is followed. */
  private putAside: PlaytestState | undefined;
  /** What the arrow keys bring back into the command box. */
  readonly commandHistory: string[] = [];

  constructor(private readonly played: Store<Played>) {
    super(NEW_PLAYTEST);
  }

  /** Also while another game is followed. */
  get ownTimeline(): Timeline {
    return (this.state.followed ? this.putAside! : this.state).timeline;
  }

  restore(timeline: Timeline): void {
    const { inputs, setup } = timeline.current;
    this.set({ timeline, isRestored: inputs.length > 0 || setupKey(setup) !== setupKey(NEW_TIMELINE.current.setup) });
  }

  rewriteBranches(rewrite: (branch: Branch) => Branch): void {
    const { branches, current, cursor } = this.ownTimeline;
    const rewritten = branches.map(rewrite);
    const timeline = { branches: rewritten, current: rewritten[branches.indexOf(current)]!, cursor };
    if (this.state.followed) this.putAside = { ...this.putAside!, timeline };
    else if (rewritten.some((branch, i) => branch !== branches[i])) this.set({ timeline });
  }

  follow(followed: Followed, branch: Branch): void {
    this.stopFollowing();
    this.putAside = this.state;
    const timeline = { branches: [branch], current: branch, cursor: endOf(branch) };
    this.set({ ...NEW_PLAYTEST, timeline, followed });
  }

  /** Adds the followed game's latest moves. */
  followOn(inputs: Branch['inputs']): void {
    const { timeline, runningFrom } = this.state;
    const { current, cursor } = timeline;
    const longer = { ...current, inputs: [...current.inputs, ...inputs] };
    // An author who is looking back stays where they are.
    const keepsUp = cursor.step === null && cursor.line === current.inputs.length;
    this.set({
      timeline: { branches: [longer], current: longer, cursor: keepsUp ? endOf(longer) : cursor },
      ...(keepsUp && { runningFrom: runningFrom ?? cursor, stoppedBy: null }),
    });
  }

  stopFollowing(): void {
    const { followed } = this.state;
    if (!followed) return;
    this.set(this.putAside!);
    followed.onLeft();
  }

  /** Leaves a followed game, and takes a copy of it up to the cursor into the author's own timeline. */
  playOnAlone(): void {
    const { followed, timeline } = this.state;
    const { setup, inputs, name } = timeline.current;
    if (followed) this.startGame(setup, inputs.slice(0, timeline.cursor.line), name);
  }

  playLine(text: string): void {
    this.enqueue({ text, seat: this.state.viewer });
  }

  playAndRemember(line: string): void {
    if (this.commandHistory.at(-1) !== line) this.commandHistory.push(line);
    this.playLine(line);
  }

  playAs(seat: number, text: string): void {
    this.enqueue({ text, seat });
  }

  /** For a line that nobody typed, and that depends on how the game stands when its turn comes. */
  playWhenDue(lineAt: (moment: Moment) => string, seat = this.state.viewer): void {
    this.enqueue({ lineAt, seat });
  }

  changeByHand(change: Change, seat: number | null = this.state.seat): void {
    this.enqueue({ change, seat });
  }

  /** For a change that is an amount, and so depends on how the game stands when its turn comes. */
  changeWhenDue(changeAt: (moment: Moment) => Change | undefined): void {
    this.enqueue({ changeAt, seat: this.state.seat });
  }

  goTo(cursor: Cursor, branch?: Branch): void {
    this.changeTimeline((timeline) => ({ ...timeline, current: branch ?? timeline.current, cursor }));
  }

  /** Plays on from the cursor, all at once, and explains the outcome for this seat. */
  playInputs(inputs: Branch['inputs'], seat: number): void {
    this.playOnAlone();
    this.changeTimeline((timeline) => inputs.reduce(withInput, timeline));
    this.set({ seat });
  }

  /** Runs on to the next breakpoint, or to the end of the branch. */
  runOn(): void {
    this.set(({ timeline }) => ({
      runningFrom: timeline.cursor,
      stoppedBy: null,
      timeline: { ...timeline, cursor: endOf(timeline.current) },
    }));
  }

  /** Opens a separate game, and keeps this one in the timeline. */
  startGame(setup?: Setup, inputs: Branch['inputs'] = [], name?: string, path?: string): void {
    const inView = this.state.timeline.current.setup;
    this.stopFollowing();
    this.changeTimeline((timeline) => withBranch(timeline, setup ?? inView, inputs, name, path));
    this.set({ viewer: null, seat: 0 });
  }

  forgetBranch(branch: Branch): void {
    this.changeTimeline((timeline) => withoutBranch(timeline, branch));
  }

  viewAs(viewer: number | null): void {
    this.set(({ seat }) => ({ viewer, seat: viewer ?? seat }));
  }

  /** Puts the player somewhere in the game in view or, once they have finished that, in a new one. */
  playFrom(place: Change): void {
    const { moment } = this.played.state;
    if (moment?.seats[moment.seat]?.outcome) this.startGame();
    else this.playOnAlone();
    this.changeByHand(place);
  }

  private enqueue(queued: Queued): void {
    const { followed, queue } = this.state;
    if (!followed) this.set({ queue: [...queue, queued], ...(!('lineAt' in queued) && { isRestored: false }) });
    else if (!('changeAt' in queued)) followed.take(queued);
    else {
      const change = queued.changeAt(this.played.state.moment!);
      if (change) followed.take({ change, seat: queued.seat });
    }
  }

  private changeTimeline(change: (timeline: Timeline) => Timeline): void {
    this.set(({ timeline }) => ({ timeline: change(timeline), runningFrom: null, stoppedBy: null, isRestored: false }));
  }
}
