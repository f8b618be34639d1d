import type { Input } from '../../../../shared/engine/game.ts';
import type { GameEvent } from '../../../../shared/engine/machine/events.ts';
import { splitSpeaker } from '../../../../shared/engine/roster.ts';
import { isTranscriptPath } from '../../../../shared/format/file-names.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { languageOf } from '../../../../shared/messages/language.ts';
import { setScreenLanguage } from '../../../../shared/messages/word.ts';
import type { NarratorBrief } from '../../../../shared/playtest/debugger/narrator-brief.ts';
import type { EngineInput, EngineRequestName } from '../../../../shared/playtest/recording/protocol.ts';
import type { Host } from '../../../../shared/protocol/host.ts';
import { toast } from '../../../ui/toast.tsx';
import type { WorldDocument } from '../../document/document.ts';
import type { CheckedWorld } from '../../document/world.ts';
import { allOf, Signal, Store } from '../../window/store.ts';
import { LinkLost } from '../../workers/link.ts';
import type { Debugger } from './debugger.ts';
import { EngineLink, type EngineOutput } from './engine-link.ts';
import type { Played } from './played.ts';
import type { Playtest, Queued } from './playtest.ts';
import type { PlaytestResults } from './playtest-results.ts';
import { type Branch, sharedLength, withInput } from './timeline.ts';

export interface EngineState {
  status: 'starting' | 'ready' | 'restarting' | 'stopped';
  /** What last went wrong with the process. */
  trouble: string | null;
}

const RESTARTS_IN_A_ROW = 3;
const TYPING_PAUSE_MS = 120;
const PAUSE_MS_PER_CHARACTER = 0.0003;
const PLAYTESTS_PAUSE_MS = 350;
const PATIENCE_MS = 5000;
const START_UP_MS = 20_000;
const PATIENCE_MS_PER_CHARACTER = 0.02;

type Files = ReadonlyMap<string, SourceFile>;

/** A running engine process, and what it has been told. */
interface Process {
  link: EngineLink;
  files: Files;
  branch: Branch | undefined;
  /** What it was last asked to look at. */
  looked: unknown[];
}

/** Keeps an engine process in step with the world and the playtest, and starts another when it dies. */
export class EngineSync extends Store<EngineState> {
  /** A line has been played for the author, with these events. Replays never tell this. */
  readonly linePlayed = new Signal<[events: readonly GameEvent[]]>();
  /** A typed line has brought a finale about for the first time. */
  readonly finaleReached = new Signal<[input: Input, brief: NarratorBrief]>();
  private running: Process | undefined;
  /** The newest files that had no errors: all that the engine is ever given. */
  private goodFiles: Files | undefined;
  private goodSince = 0;
  private losses = 0;
  private working = false;
  private wakeTimer: ReturnType<typeof setTimeout> | undefined;
  /** The line being played for the first time. */
  private fresh: Input | undefined;
  /** The number of the line that was just typed, if only once more. */
  private typedLine: number | undefined;
  private wokenWhileWorking = false;
  private readonly sizes = new WeakMap<Files, number>();

  constructor(
    private readonly host: Pick<Host, 'startEngine' | 'listen'>,
    private readonly world: CheckedWorld,
    private readonly document: WorldDocument,
    private readonly played: Store<Played>,
    private readonly playtest: Playtest,
    private readonly debug: Debugger,
    private readonly savedPlaytests: PlaytestResults,
  ) {
    super({ status: 'starting', trouble: null });
  }

  restart(): void {
    if (this.running) return;
    this.losses = 0;
    this.set({ status: 'restarting' });
    this.wakeIn(0);
  }

  /** A request outside the playtest's own flow. A comparison and a preview are of the game in view, and all else of the newest files without errors. */
  async ask<Name extends EngineRequestName>(name: Name, input: EngineInput<Name>): Promise<EngineOutput<Name>> {
    const to = this.running;
    const files = name === 'compare' || name === 'preview' ? this.playedFiles() : this.goodFiles;
    if (!to || !files) throw new Error('The engine is not running.');
    // Sent together, so that no other files come between them.
    const [, output] = await Promise.all([to.files !== files && this.sendFiles(to, files), to.link.call(name, input)]);
    if (files !== this.playedFiles()) void this.work();
    return output;
  }

  /** The text of a file as the engine has it. */
  textOf(path: string): string | undefined {
    return this.goodFiles?.get(path)?.text;
  }

  /** Keeps the engine process in step with the editor. Gives a function that stops. */
  start(): () => void {
    const stop = allOf(
      this.world.subscribe(() => this.noteWorld()),
      this.playtest.subscribe(() => void this.work()),
      this.debug.onInterestChanged(() => void this.work()),
      this.host.listen((event) => event.type === 'connection' && event.connected && this.restart()),
    );
    // Started before the world is read, so that it is up by then.
    this.running ??= this.startProcess();
    this.noteWorld();
    return stop;
  }

  /** A followed game is replayed in its own version of the world. */
  private playedFiles(): Files | undefined {
    return this.playtest.state.followed?.files ?? this.goodFiles;
  }

  /** Every request asks, and each of thousands of playtests is a request, so it is added up once. */
  private sizeOfWorld(): number {
    const files = this.playedFiles();
    if (!files) return 0;
    if (!this.sizes.has(files))
      this.sizes.set(
        files,
        [...files.values()].reduce((sum, { path, text }) => sum + (isTranscriptPath(path) ? 0 : text.length), 0),
      );
    return this.sizes.get(files)!;
  }

  /** Generous for a large world, and doubled after each loss in case the machine is merely slow. */
  private patience(): number {
    const size = this.sizeOfWorld();
    const startUp = this.running?.branch ? 0 : START_UP_MS;
    return (
      (startUp + PATIENCE_MS + size * PATIENCE_MS_PER_CHARACTER + this.playtest.state.timeline.current.inputs.length) *
      2 ** this.losses
    );
  }

  private startProcess(): Process {
    const link = new EngineLink(
      this.host,
      () => this.patience(),
      (trouble) => {
        this.running = undefined;
        this.set({ status: ++this.losses > RESTARTS_IN_A_ROW ? 'stopped' : 'restarting', trouble });
        this.wakeIn(0);
      },
    );
    return { link, files: new Map(), branch: undefined, looked: [] };
  }

  private async sendFiles(to: Process, files: Files): Promise<void> {
    const changed = [...files.values()].filter(({ path, text }) => to.files.get(path)?.text !== text);
    const removed = [...to.files.keys()].filter((path) => !files.has(path));
    const isOwn = files === this.goodFiles;
    to.files = files;
    if (changed.length + removed.length > 0) {
      to.looked = [];
      const { playtests } = await to.link.call('files', { changed, removed });
      if (isOwn) this.savedPlaytests.noteFiles(playtests);
    }
    this.savedPlaytests.set({ behind: files !== this.goodFiles });
  }

  private wanted(): unknown[] {
    const { timeline, runningFrom, differencesSeen } = this.playtest.state;
    return [timeline.current, JSON.stringify([timeline.cursor, this.debug.interest()]), runningFrom, differencesSeen];
  }

  private async look(to: Process): Promise<void> {
    const { timeline, runningFrom, differencesSeen } = this.playtest.state;
    const { current: branch, cursor } = timeline;
    const keep = to.branch ? sharedLength(to.branch.inputs, branch.inputs) : 0;
    const interest = this.debug.interest();
    to.branch = branch;
    to.looked = this.wanted();
    const seen = await to.link.call('look', {
      setup: branch.setup,
      keep,
      append: branch.inputs.slice(keep),
      cursor,
      interest,
      stopAt: runningFrom && { from: runningFrom, breakpoints: this.debug.state.breakpoints },
      acceptDifferences: differencesSeen,
    });
    const { status, trouble } = this.state;
    if (status === 'restarting')
      toast(`${trouble}. It was restarted, and your playtest replayed.`, { id: 'engine', tone: 'warning' });
    if (status !== 'ready') this.set({ status: 'ready' });
    this.losses = 0;
    if ('fault' in seen) {
      this.played.set(seen);
      return;
    }

    const { changedLines, lineCount, moment, divergence, seatLimits, stoppedBy } = seen;
    let { lines } = this.played.state;
    if (changedLines.length > 0 || lines.length !== lineCount) {
      const next = lines.slice(0, lineCount);
      for (const [index, line] of changedLines) next[index] = line;
      lines = next;
    }
    const before = this.played.state;
    const language = seen.language ? languageOf(seen.language) : before.language;
    setScreenLanguage(language);
    const isNewGame = before.moment && before.branch.id !== branch.id && branch.inputs.length === 0;
    const isNews = isNewGame || this.typedLine === cursor.line;
    const news = isNews ? (lines[cursor.line]?.events.slice(0, moment.shown) ?? []) : [];
    if (isNews) this.linePlayed.emit(news);
    // Only the debugger's question has changed, which must not cut short what is being shown.
    const isUnmoved =
      !isNews && lines === before.lines && JSON.stringify(moment.cursor) === JSON.stringify(before.moment?.cursor);
    this.typedLine = undefined;
    this.played.set({
      branch,
      lines,
      moment,
      fresh: isUnmoved ? before.fresh : news,
      divergence,
      language,
      seatLimits,
      fault: null,
    });
    const brief = this.fresh && branch.inputs[cursor.line - 1] === this.fresh ? lines[cursor.line]?.brief : undefined;
    if (brief) this.finaleReached.emit(this.fresh!, brief);
    this.fresh = undefined;

    // The author may have moved on while this was on its way.
    if (this.playtest.state.timeline !== timeline) return;
    const inStep = this.wanted()[1] === to.looked[1];
    this.playtest.set((state) => ({
      timeline: { ...timeline, cursor: moment.cursor },
      runningFrom: null,
      differencesSeen: false,
      stoppedBy: stoppedBy ?? state.stoppedBy,
    }));
    if (inStep) to.looked = this.wanted();
    if (stoppedBy) this.debug.set({ tab: 'steps' });
  }

  private inputOf(queued: Queued): Input | undefined {
    const moment = this.played.state.moment!;
    const { seats, nextSeat } = moment;
    const seat =
      queued.seat ??
      nextSeat ??
      Math.max(
        0,
        seats.findIndex(({ outcome }) => !outcome),
      );
    if ('change' in queued || 'changeAt' in queued) {
      const change = 'change' in queued ? queued.change : queued.changeAt(moment);
      return change && { seat: Math.min(seat, seats.length - 1), change };
    }
    if ('lineAt' in queued) return { seat, command: queued.lineAt(moment) };
    const spoken = splitSpeaker(
      seats.map(({ name }) => name),
      queued.text,
    );
    return { seat: spoken.seat < 0 ? seat : spoken.seat, command: spoken.command };
  }

  private isTypedInTranslation(queued: Queued): boolean {
    const { current, cursor } = this.playtest.state.timeline;
    return current.setup.language !== undefined && cursor.step === null && 'text' in queued && !queued.isByIds;
  }

  /** The solver, the chart and a saved playtest all replay the timeline in the world's own language. */
  private async putByIds(to: Process, queued: Queued): Promise<void> {
    const { timeline } = this.playtest.state;
    const { line } = timeline.cursor;
    const input = this.inputOf(queued)!;
    const script = { ...timeline.current.setup, inputs: [...timeline.current.inputs.slice(0, line), input] };
    const [byIds = []] = await to.link.call('inputsByIds', { script, from: line });
    const lines = (byIds.length > 0 ? byIds : [input]).flatMap((each) =>
      'command' in each ? { seat: each.seat, text: each.command, isByIds: true } : [],
    );
    this.playtest.set(({ queue }) => ({ queue: queue.flatMap((each) => (each === queued ? lines : [each])) }));
  }

  private playNext(): void {
    const { queue, timeline, viewer } = this.playtest.state;
    // An input comes after the whole turn, so it is made for how things stand then.
    if (timeline.cursor.step !== null) {
      this.playtest.goTo({ line: timeline.cursor.line, step: null });
      return;
    }
    const input = this.inputOf(queue[0]!);
    if (!input) {
      this.playtest.set({ queue: queue.slice(1) });
      return;
    }
    const next = withInput(timeline, input);
    const played = next.current.inputs[next.cursor.line - 1];
    this.typedLine = next.cursor.line;
    this.fresh = played === input ? input : undefined;
    this.playtest.set({
      queue: queue.slice(1),
      timeline: next,
      runningFrom: { line: timeline.cursor.line, step: null },
      stoppedBy: null,
      seat: input.seat,
      viewer: viewer === null ? null : input.seat,
    });
  }

  /** The most pressing thing to do: new files, the view, a typed line, and last the saved playtests. False: nothing now. */
  private async doNext(): Promise<boolean> {
    const files = this.playedFiles();
    if (!files || this.state.status === 'stopped') return false;
    this.running ??= this.startProcess();
    const to = this.running;
    const { queue } = this.playtest.state;
    const quietFor = performance.now() - this.goodSince;
    if (to.files !== files) {
      // Sending and replaying a large world takes a while, which must not fall between two keys.
      const pause = TYPING_PAUSE_MS + Math.min(500, this.sizeOfWorld() * PAUSE_MS_PER_CHARACTER);
      if (to.files.size > 0 && queue.length === 0 && quietFor < pause) return this.wakeIn(pause - quietFor);
      await this.sendFiles(to, files);
    } else if (this.wanted().some((part, i) => part !== to.looked[i])) await this.look(to);
    else if (queue.length > 0 && this.played.state.moment && !this.played.state.fault) {
      // A line typed right after an edit is meant for the edited world.
      if (this.world.state.revision < this.document.state.revision && !this.world.state.failure) return false;
      if (this.isTypedInTranslation(queue[0]!)) await this.putByIds(to, queue[0]!);
      else this.playNext();
    } else if (quietFor < PLAYTESTS_PAUSE_MS) return this.wakeIn(PLAYTESTS_PAUSE_MS - quietFor);
    else return files === this.goodFiles && this.savedPlaytests.rerunNext(to.link, () => !this.wokenWhileWorking);
    return true;
  }

  private wakeIn(delay: number): false {
    clearTimeout(this.wakeTimer);
    this.wakeTimer = setTimeout(() => void this.work(), delay);
    return false;
  }

  /** One request is on its way at a time, so that neither typing nor scrolling piles work up. */
  private async work(): Promise<void> {
    this.wokenWhileWorking = this.working;
    if (this.working) return;
    this.working = true;
    for (let more = true; more || this.wokenWhileWorking; ) {
      this.wokenWhileWorking = false;
      more = await this.doNext().catch((error: Error) => {
        if (!(error instanceof LinkLost)) this.played.set({ fault: `The engine failed: ${error.message}` });
        return error instanceof LinkLost;
      });
    }
    this.working = false;
  }

  private noteWorld(): void {
    const { revision, files } = this.document.state;
    const world = this.world.state;
    if (world.revision === revision && world.playable) {
      const played = [...files.values()].filter(({ path }) => /\.(ya?ml|po)$/i.test(path) || isTranscriptPath(path));
      if (
        played.length !== this.goodFiles?.size ||
        played.some(({ path, text }) => this.goodFiles?.get(path)?.text !== text)
      ) {
        this.goodFiles = new Map(
          played.map(({ path, text, encoding, refusal }) => [path, { path, text, encoding, refusal }]),
        );
        this.goodSince = performance.now();
        this.savedPlaytests.set({ behind: true });
      }
    }
    void this.work();
  }
}
