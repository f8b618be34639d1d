import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { Setup } from '../../../../shared/playtest/recording/protocol.ts';
import type { Line } from '../../../../shared/solver/by-play/trial-game.ts';
import { linesOf } from '../../../../shared/solver/by-play/trial-game.ts';
import type { Goal } from '../../../../shared/solver/model/goals.ts';
import type { EndingOutlook, NextInquiry } from '../../../../shared/solver/outlook/line-outlook.ts';
import { LineOutlook } from '../../../../shared/solver/outlook/line-outlook.ts';
import { Position } from '../../../../shared/solver/outlook/position.ts';
import type { Inquiry } from '../../../../shared/solver/outlook/prospects.ts';
import { provedBy } from '../../../../shared/solver/outlook/prospects.ts';
import { isPlayed, type WorldDocument } from '../../document/document.ts';
import type { CheckedWorld } from '../../document/world.ts';
import { allOf, Store } from '../../window/store.ts';
import { WorkerLink } from '../../workers/worker-link.ts';
import type { Played } from '../playtest/played.ts';
import type { Playtest } from '../playtest/playtest.ts';
import type { Branch } from '../playtest/timeline.ts';
import { scriptOf, setupKey, sharedLength } from '../playtest/timeline.ts';
import type { Answer } from './solver.ts';
import { currentAnswer, type Solver } from './solver.ts';
import type { SolverWorker } from './solver-worker.ts';
import { startSolverWorker } from './worker-link.ts';

export interface OutlookState {
  /** By ending, from the line in view. Just after a move, those of the line before stand in, so that nothing flickers. */
  endings: ReadonlyMap<string, EndingOutlook>;
  /** Those that `endings` lacks are being looked into. */
  isLooking: boolean;
  /** By line, the endings that it closed. */
  closings: ReadonlyMap<number, Goal[]>;
  /** The ending that hints lead to. */
  hinted: string | null;
  fault: string | null;
}

/** A line of play that the worker has been through. */
interface Surveyed {
  version: Version;
  branch: Branch;
  outlook: LineOutlook;
  /** Undefined for a game with no moves, which needs no worker. */
  files: Files | undefined;
}

/** What verdicts hold for: the editor's question, or the files of a game that is played elsewhere. */
type Version = object;
type Files = ReadonlyMap<string, SourceFile>;

const STANDS_IN_MS = 600;
const EDIT_PAUSE_MS = 400;
/** How long a moment must have been in view before a search begins. While hints are followed, one would hold up the next. */
const PAUSE_MS = { brief: 120, thorough: 500, amidHints: 1000 };
const NOTHING = { endings: new Map(), closings: new Map(), isLooking: false };

/** Which endings are still open in the playtest, which move closed the others, and hints. */
export class Outlook extends Store<OutlookState> {
  private readonly starts = new WeakMap<Version, Map<string, Position>>();
  private surveyed: Surveyed | undefined;
  private worker: { link: WorkerLink<SolverWorker>; files: Files | undefined } | undefined;
  /** What the worker is at. */
  private asked: Inquiry | undefined;
  private isWorking = false;
  private watchers = 0;
  /** When the author last went to another moment, or asked for a hint. */
  private movedAt = 0;
  private editedAt = 0;
  /** The last ways that were in view. After an edit they are tried first. */
  private readonly lastWays = new Map<string, Line[]>();
  private wakeTimer: ReturnType<typeof setTimeout> | undefined;
  private standInTimer: ReturnType<typeof setTimeout> | undefined;
  private untilCalm: (() => number) | undefined;

  constructor(
    private readonly document: WorldDocument,
    private readonly world: CheckedWorld,
    private readonly played: Store<Played>,
    private readonly playtest: Playtest,
    private readonly solver: Solver,
  ) {
    super({ ...NOTHING, hinted: null, fault: null });
  }

  /**
   * Gives a function that stops.
   * @param untilCalm For how many more milliseconds heavy work should wait.
   */
  start(untilCalm: () => number): () => void {
    this.untilCalm = untilCalm;
    return allOf(
      this.played.subscribe((now, before) => {
        if (now.branch !== before.branch || now.moment?.cursor.line !== before.moment?.cursor.line) this.noteMove();
        else if (now.fault !== before.fault) this.refresh();
      }),
      this.playtest.subscribe((now, before) => now.followed !== before.followed && this.noteMove()),
      this.solver.subscribe((now, before) => {
        if (now.question !== before.question) {
          this.interrupt();
          this.set({ ...NOTHING, fault: null });
        }
        if (before.inBackground && !now.inBackground) this.endWorker();
        this.refresh();
      }),
      this.document.subscribe((now, before) => {
        if (now.files !== before.files) this.editedAt = performance.now();
      }),
      this.world.subscribe(() => void this.work()),
      () => {
        this.untilCalm = undefined;
        this.endWorker();
      },
    );
  }

  /** Nothing is sought unless a pane shows it. Gives a function to call when that one goes. */
  watch(): () => void {
    this.watchers++;
    this.refresh();
    return () => void this.watchers--;
  }

  /** A hint is sought even where nothing is solved in the background. */
  hint(ending: string | null): void {
    if (ending && this.isSearchingLong()) this.interrupt();
    this.movedAt = performance.now();
    this.set({ hinted: ending, fault: null });
    this.refresh();
  }

  /** Undefined unless it is for the very moment that a line would now be played in. */
  hintedMove(): Line | undefined {
    const { timeline, queue, followed } = this.playtest.state;
    const { hinted } = this.state;
    const { line } = timeline.cursor;
    if (!hinted || followed || queue.length > 0 || line > this.linesKnown(timeline.current)) return undefined;
    const open = this.surveyed!.outlook.at(line, hinted);
    return open?.verdict === 'open' && open.hint !== undefined ? open.way[0] : undefined;
  }

  playHint(): void {
    const move = this.hintedMove();
    if (move) this.playtest.playAs(move.seat, move.command);
  }

  /** Stops a search, which only ending its worker can. It is begun again if it is still wanted. */
  interrupt(): void {
    if (this.asked?.to === 'search') this.endWorker();
  }

  private get version(): Version {
    return this.playtest.state.followed?.files ?? this.solver.state.question;
  }

  private isSearchingLong(): boolean {
    return this.asked?.to === 'search' && this.asked.isThorough;
  }

  private endWorker(): void {
    this.worker?.link.end();
    this.worker = undefined;
  }

  /** The last line of a branch that the survey holds for, or -1. */
  private linesKnown({ setup, inputs }: Branch): number {
    const { surveyed } = this;
    if (surveyed?.version !== this.version || setupKey(surveyed.branch.setup) !== setupKey(setup)) return -1;
    return sharedLength(surveyed.branch.inputs, inputs);
  }

  private noteMove(): void {
    this.movedAt = performance.now();
    if (this.isSearchingLong()) this.interrupt();
    clearTimeout(this.standInTimer);
    this.standInTimer = setTimeout(() => {
      this.standInTimer = undefined;
      this.show();
    }, STANDS_IN_MS);
    this.set({ fault: null });
    this.refresh();
  }

  private refresh(): void {
    this.takeUpStart();
    this.show();
    void this.work();
  }

  private startOf(setup: Setup): Position {
    const bySetup = this.starts.get(this.version) ?? new Map<string, Position>();
    this.starts.set(this.version, bySetup);
    if (!bySetup.has(setupKey(setup))) bySetup.set(setupKey(setup), new Position());
    return bySetup.get(setupKey(setup))!;
  }

  /** The solver's answer for a whole game, once that has had its time with the endings. */
  private get wholeAnswer(): Answer | undefined {
    const answer = currentAnswer(this.solver.state);
    const hasUnknowns = answer?.solution.endings.some(({ verdict }) => verdict === 'unknown');
    return !answer || (hasUnknowns && this.solver.state.running?.inBackground) ? undefined : answer;
  }

  /** What the solver has found from the start holds at turn 0, but for a way that needs another seed. */
  private takeUpStart(): void {
    const { branch, moment } = this.played.state;
    const answer = this.wholeAnswer;
    if (!answer || !moment || this.version !== answer.question) return;
    if (setupKey(branch.setup) !== setupKey({ players: answer.question.players, seed: branch.setup.seed })) return;
    const { endings } = answer.solution;
    const start = this.startOf(branch.setup);
    const fitting = endings.filter((each) => each.verdict !== 'reachable' || each.seed === branch.setup.seed);
    start.learn(provedBy({ endings: fitting }, answer.roster));
    const unknown = endings.filter(({ verdict }) => verdict === 'unknown');
    start.learn(new Map(unknown.map(({ id }) => [id, { verdict: 'unknown', isThorough: true }])));
    if (branch.inputs.length > 0 || (this.linesKnown(branch) === 0 && this.surveyed!.branch === branch)) return;
    const stages = [{ line: 0, played: [], isLeap: false, isOver: moment.over, reached: [] }];
    const outlook = new LineOutlook(start, { goals: endings, stages });
    this.surveyed = { version: this.version, branch, outlook, files: undefined };
  }

  private show(): void {
    const { branch, moment, fault } = this.played.state;
    const { inBackground, question } = this.solver.state;
    const { hinted, endings: before } = this.state;
    if (!moment || fault || this.state.fault || (this.version === question && !question.entries)) {
      this.set(NOTHING);
      return;
    }
    const { line } = moment.cursor;
    const known = this.linesKnown(branch);
    const outlook = known < 0 ? undefined : this.surveyed!.outlook;
    const endings = new Map<string, EndingOutlook>();
    const isOver = line <= known && !!outlook?.isOverAt(line);
    for (const id of inBackground ? (outlook?.goals.map((goal) => goal.id) ?? []) : hinted ? [hinted] : []) {
      const found = line <= known ? outlook?.at(line, id) : undefined;
      const isDue = !found || (id === hinted && found.verdict === 'open' && found.hint === undefined);
      const old = isDue && !isOver && outlook && this.standInTimer !== undefined ? before.get(id) : undefined;
      const shown = old && (old.verdict !== 'closed' || old.since <= Math.min(line, known)) ? old : found;
      if (shown) endings.set(id, shown);
      if (found?.verdict === 'open') this.lastWays.set(id, found.way);
    }
    const closings = new Map([...((inBackground && outlook?.closings()) || [])].filter(([at]) => at <= known));
    this.set({ endings, closings, isLooking: inBackground && !!outlook && !isOver });
  }

  /** One request is on its way at a time, and each is chosen for the moment that is in view by then. */
  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let request = this.nextRequest(); request; request = this.nextRequest()) {
      const { worker } = this;
      await request.catch((error: Error) => {
        if (worker !== this.worker) return;
        this.endWorker();
        this.set({ fault: error.message });
      });
      this.asked = undefined;
      this.show();
    }
    this.isWorking = false;
  }

  /** Whether there is time left to wait, after which it looks again. */
  private waits(until: number): boolean {
    const isAwaited = this.state.hinted && this.movedAt > this.editedAt;
    const left = Math.max(until - performance.now(), isAwaited ? 0 : this.untilCalm!());
    clearTimeout(this.wakeTimer);
    if (left > 0) this.wakeTimer = setTimeout(() => void this.work(), left);
    return left > 0;
  }

  private isWanted(): boolean {
    const { inBackground, question } = this.solver.state;
    const { hinted, fault } = this.state;
    if (!this.untilCalm || this.watchers === 0 || fault || this.played.state.fault) return false;
    if (this.version !== question) return inBackground || !!hinted;
    if (!question.entries || this.world.state.revision !== this.document.state.revision) return false;
    // The search from the start goes first, since its ways and proofs save most of the work.
    return !!hinted || (inBackground && !!this.wholeAnswer?.solution.endings.length);
  }

  /** Undefined: there is nothing to ask now. */
  private nextRequest(): Promise<unknown> | undefined {
    const { branch, moment } = this.played.state;
    if (!moment || !this.isWanted()) return undefined;
    const { version, surveyed } = this;
    const files = this.playtest.state.followed?.files ?? this.document.state.files;
    // Prose may change what a typed line means, so the line is gone through again after any edit.
    const isSurveyed =
      surveyed?.version === version && surveyed.branch === branch && (surveyed.files ?? files) === files;
    const next = isSurveyed ? this.nextInquiry(surveyed.outlook, moment.cursor.line) : undefined;
    if (isSurveyed && !next) return undefined;

    if (this.worker?.files !== files) {
      if (this.waits(this.editedAt + EDIT_PAUSE_MS)) return undefined;
      this.worker ??= { link: new WorkerLink(startSolverWorker()), files };
      this.worker.files = files;
      return this.worker.link.remote.read([...files.values()].filter(isPlayed));
    }
    const { remote } = this.worker.link;
    if (!next) {
      const start = this.startOf(branch.setup);
      return remote.survey(scriptOf(branch)).then((survey) => {
        this.surveyed = { version, branch, files, outlook: new LineOutlook(start, survey) };
      });
    }
    const { line, inquiry, learn } = next;
    if (inquiry.to === 'search') {
      const pause = this.hintedMove() ? 'amidHints' : inquiry.isThorough ? 'thorough' : 'brief';
      if (this.waits(this.movedAt + PAUSE_MS[pause])) return undefined;
    }
    this.asked = inquiry;
    return remote.inquire(scriptOf(branch, line), inquiry).then(learn);
  }

  private nextInquiry(outlook: LineOutlook, line: number): NextInquiry | undefined {
    const { hinted } = this.state;
    const answer = currentAnswer(this.solver.state);
    const ways = answer?.solution.endings.filter((ending) => ending.verdict === 'reachable') ?? [];
    outlook.guesses = {
      fromStart: new Map(ways.map(({ id, walkthrough }) => [id, linesOf(answer!.roster, walkthrough)])),
      fromHere: this.lastWays,
    };
    const forHint =
      hinted && outlook.goals.some(({ id }) => id === hinted) ? outlook.nextForHint(line, hinted) : undefined;
    return forHint ?? (this.solver.state.inBackground ? outlook.next(line) : undefined);
  }
}
