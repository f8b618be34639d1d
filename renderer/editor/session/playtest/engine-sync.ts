import { create } from 'zustand';
import type { Input } from '../../../../shared/engine/game.ts';
import { splitSpeaker } from '../../../../shared/engine/roster.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import type { NarratorBrief } from '../../../../shared/playtest/narrator-brief.ts';
import type { EngineInput, EngineRequestName } from '../../../../shared/protocol/engine.ts';
import { toast } from '../../../ui/toast.tsx';
import { useDocument } from '../../document/document.ts';
import { useWorld } from '../../document/world.ts';
import { soundLine } from '../../playtest/sound.ts';
import { host } from '../../window/host.ts';
import { LinkLost } from '../../workers/link.ts';
import { currentInterest, onInterestChanged, useDebugger } from './debugger.ts';
import { EngineLink, type EngineOutput } from './engine-link.ts';
import { type Queued, usePlayed, usePlaytest } from './playtest.ts';
import { notePlaytestFiles, rerunNextPlaytest, useSavedPlaytests } from './playtest-results.ts';
import { type Branch, sharedLength, withInput } from './timeline.ts';

export interface EngineState {
  status: 'starting' | 'ready' | 'restarting' | 'stopped';
  /** What last went wrong with the process. */
  trouble: string | null;
}

export const useEngine = create<EngineState>(() => ({ status: 'starting', trouble: null }));

/** The finale that a typed line has just brought about. Replays never set this. */
export const useFreshFinale = create<{ finale: { input: Input; brief: NarratorBrief } | null }>(() => ({
  finale: null,
}));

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

let running: Process | undefined;
/** The newest files that had no errors: all that the engine is ever given. */
let goodFiles: Files | undefined;
let goodSince = 0;
let losses = 0;
let working = false;
let wakeTimer: ReturnType<typeof setTimeout> | undefined;
/** The line being played for the first time. */
let fresh: Input | undefined;
/** The number of the line that was just typed, if only once more. */
let typedLine: number | undefined;

/** A followed game is replayed in its own version of the world. */
function playedFiles(): Files | undefined {
  return usePlaytest.getState().followed?.files ?? goodFiles;
}

function sizeOfWorld(): number {
  return [...(playedFiles()?.values() ?? [])].reduce((sum, { text }) => sum + text.length, 0);
}

/** Generous for a large world, and doubled after each loss in case the machine is merely slow. */
function patience(): number {
  const size = sizeOfWorld();
  const startUp = running?.branch ? 0 : START_UP_MS;
  return (
    (startUp + PATIENCE_MS + size * PATIENCE_MS_PER_CHARACTER + usePlaytest.getState().timeline.current.inputs.length) *
    2 ** losses
  );
}

function startProcess(): Process {
  const link = new EngineLink(host, patience, (trouble) => {
    running = undefined;

    useEngine.setState({ status: ++losses > RESTARTS_IN_A_ROW ? 'stopped' : 'restarting', trouble });
    wakeIn(0);
  });
  return { link, files: new Map(), branch: undefined, looked: [] };
}

export function restartEngine(): void {
  if (running) return;
  losses = 0;
  useEngine.setState({ status: 'restarting' });
  wakeIn(0);
}

async function sendFiles(to: Process, files: Files): Promise<void> {
  const changed = [...files.values()].filter(({ path, text }) => to.files.get(path)?.text !== text);
  const removed = [...to.files.keys()].filter((path) => !files.has(path));
  const isOwn = files === goodFiles;
  to.files = files;
  if (changed.length + removed.length > 0) {
    to.looked = [];
    const { playtests } = await to.link.call('files', { changed, removed });
    if (isOwn) notePlaytestFiles(playtests);
  }
  useSavedPlaytests.setState({ behind: files !== goodFiles });
}

function wanted(): unknown[] {
  const { timeline, runningFrom, differencesSeen } = usePlaytest.getState();
  return [timeline.current, JSON.stringify([timeline.cursor, currentInterest()]), runningFrom, differencesSeen];
}

async function look(to: Process): Promise<void> {
  const { timeline, runningFrom, differencesSeen } = usePlaytest.getState();
  const { current: branch, cursor } = timeline;
  const keep = to.branch ? sharedLength(to.branch.inputs, branch.inputs) : 0;
  const interest = currentInterest();
  to.branch = branch;
  to.looked = wanted();
  const seen = await to.link.call('look', {
    setup: branch.setup,
    keep,
    append: branch.inputs.slice(keep),
    cursor,
    interest,
    stopAt: runningFrom && { from: runningFrom, breakpoints: useDebugger.getState().breakpoints },
    acceptDifferences: differencesSeen,
  });
  const { status, trouble } = useEngine.getState();
  if (status === 'restarting')
    toast(`${trouble}. It was restarted, and your playtest replayed.`, { id: 'engine', tone: 'warning' });
  if (status !== 'ready') useEngine.setState({ status: 'ready' });
  losses = 0;
  if ('fault' in seen) {
    usePlayed.setState(seen);
    return;
  }

  const { changedLines, lineCount, moment, divergence, seatLimits, stoppedBy } = seen;
  let { lines } = usePlayed.getState();
  if (changedLines.length > 0 || lines.length !== lineCount) {
    const next = lines.slice(0, lineCount);
    for (const [index, line] of changedLines) next[index] = line;
    lines = next;
  }
  const before = usePlayed.getState();
  const isNewGame = before.moment && before.branch.id !== branch.id && branch.inputs.length === 0;
  const isNews = isNewGame || typedLine === cursor.line;
  const news = isNews ? (lines[cursor.line]?.events.slice(0, moment.shown) ?? []) : [];
  if (isNews) soundLine(news);
  // Only the debugger's question has changed, which must not cut short what is being shown.
  const isUnmoved =
    !isNews && lines === before.lines && JSON.stringify(moment.cursor) === JSON.stringify(before.moment?.cursor);
  typedLine = undefined;
  usePlayed.setState({
    branch,
    lines,
    moment,
    fresh: isUnmoved ? before.fresh : news,
    divergence,
    seatLimits,
    fault: null,
  });
  const brief = fresh && branch.inputs[cursor.line - 1] === fresh ? lines[cursor.line]?.brief : undefined;
  if (brief) useFreshFinale.setState({ finale: { input: fresh!, brief } });
  fresh = undefined;

  // The author may have moved on while this was on its way.
  if (usePlaytest.getState().timeline !== timeline) return;
  const inStep = wanted()[1] === to.looked[1];
  usePlaytest.setState((state) => ({
    timeline: { ...timeline, cursor: moment.cursor },
    runningFrom: null,
    differencesSeen: false,
    stoppedBy: stoppedBy ?? state.stoppedBy,
  }));
  if (inStep) to.looked = wanted();
  if (stoppedBy) useDebugger.setState({ tab: 'steps' });
}

function inputOf(queued: Queued): Input {
  const { seats, nextSeat, scenes } = usePlayed.getState().moment!;
  const seat =
    queued.seat ??
    nextSeat ??
    Math.max(
      0,
      seats.findIndex(({ outcome }) => !outcome),
    );
  if ('change' in queued) return { seat: Math.min(seat, seats.length - 1), change: queued.change };
  if ('minute' in queued) return { seat, command: `clock ${(scenes[0]!.cards?.minutes ?? 0) + 1}` };
  const spoken = splitSpeaker(
    seats.map(({ name }) => name),
    queued.text,
  );
  return { seat: spoken.seat < 0 ? seat : spoken.seat, command: spoken.command };
}

function playNext(): void {
  const { queue, timeline, viewer } = usePlaytest.getState();
  const input = inputOf(queue[0]!);
  const next = withInput(timeline, input);
  const played = next.current.inputs[next.cursor.line - 1];
  typedLine = next.cursor.line;
  fresh = played === input ? input : undefined;
  usePlaytest.setState({
    queue: queue.slice(1),
    timeline: next,
    runningFrom: { line: timeline.cursor.line, step: null },
    stoppedBy: null,
    seat: input.seat,
    viewer: viewer === null ? null : input.seat,
  });
}

/** The most pressing thing to do: new files, the view, a typed line, and last the saved playtests. False: nothing now. */
async function doNext(): Promise<boolean> {
  const files = playedFiles();
  if (!files || useEngine.getState().status === 'stopped') return false;
  running ??= startProcess();
  const to = running;
  const { queue } = usePlaytest.getState();
  const quietFor = performance.now() - goodSince;
  if (to.files !== files) {
    // Sending and replaying a large world takes a while, which must not fall between two keys.
    const pause = TYPING_PAUSE_MS + Math.min(500, sizeOfWorld() * PAUSE_MS_PER_CHARACTER);
    if (to.files.size > 0 && queue.length === 0 && quietFor < pause) return wakeIn(pause - quietFor);
    await sendFiles(to, files);
  } else if (wanted().some((part, i) => part !== to.looked[i])) await look(to);
  else if (queue.length > 0 && usePlayed.getState().moment && !usePlayed.getState().fault) {
    // A line typed right after an edit is meant for the edited world.
    if (useWorld.getState().revision < useDocument.getState().revision && !useWorld.getState().failure) return false;
    playNext();
  } else if (quietFor < PLAYTESTS_PAUSE_MS) return wakeIn(PLAYTESTS_PAUSE_MS - quietFor);
  else return files === goodFiles && rerunNextPlaytest(to.link);
  return true;
}

function wakeIn(delay: number): false {
  clearTimeout(wakeTimer);
  wakeTimer = setTimeout(work, delay);
  return false;
}

let wokenWhileWorking = false;

/** One request is on its way at a time, so that neither typing nor scrolling piles work up. */
async function work(): Promise<void> {
  wokenWhileWorking = working;
  if (working) return;
  working = true;
  for (let more = true; more || wokenWhileWorking; ) {
    wokenWhileWorking = false;
    more = await doNext().catch((error: Error) => {
      if (!(error instanceof LinkLost)) usePlayed.setState({ fault: `The engine failed: ${error.message}` });
      return error instanceof LinkLost;
    });
  }
  working = false;
}

function noteWorld(): void {
  const { revision, files } = useDocument.getState();
  const world = useWorld.getState();
  if (world.revision === revision && world.playable) {
    const played = [...files.values()].filter(({ path }) => /\.ya?ml$/i.test(path));
    if (played.length !== goodFiles?.size || played.some(({ path, text }) => goodFiles?.get(path)?.text !== text)) {
      goodFiles = new Map(played.map(({ path, text, encoding, refusal }) => [path, { path, text, encoding, refusal }]));
      goodSince = performance.now();
      useSavedPlaytests.setState({ behind: true });
    }
  }
  void work();
}

/** A request outside the playtest's own flow. A comparison is of the game in view, and all else of the newest files without errors. */
export async function askEngine<Name extends EngineRequestName>(
  name: Name,
  input: EngineInput<Name>,
): Promise<EngineOutput<Name>> {
  const to = running;
  const files = name === 'compare' ? playedFiles() : goodFiles;
  if (!to || !files) throw new Error('The engine is not running.');
  // Sent together, so that no other files come between them.
  const [, output] = await Promise.all([to.files !== files && sendFiles(to, files), to.link.call(name, input)]);
  if (files !== playedFiles()) void work();
  return output;
}

/** The text of a file as the engine has it. */
export function engineText(path: string): string | undefined {
  return goodFiles?.get(path)?.text;
}

/** Keeps the engine process in step with the editor. Gives a function that stops. */
export function syncEngine(): () => void {
  const stops = [
    useWorld.subscribe(noteWorld),
    usePlaytest.subscribe(() => void work()),
    onInterestChanged(() => void work()),
    host.listen((event) => event.type === 'connection' && event.connected && restartEngine()),
  ];
  // Started before the world is read, so that it is up by then.
  running ??= startProcess();
  noteWorld();
  return () => {
    for (const stop of stops) stop();
  };
}
