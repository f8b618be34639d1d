import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { CLI, inElectron } from '../test/e2e/support/launchers.ts';
import { EditorWindow, type Frames } from './editor-window.ts';
import { compare, figure, median, milliseconds, type Result, type Section } from './measure.ts';
import { gridWorld, type WorldTexts, writeWorld } from './worlds.ts';

const ROUNDS = 3;
/** Each with a room near its middle, which has four plain exits. */
export const LARGE = { rooms: 5000, room: 'room_2521' };
export const SMALL = { rooms: 50, room: 'room_27' };
/** Back from the ending. Every puzzle of the world adds to the counter, which makes it a hub. */
const AROUND = ['ending:done', 'quest:collect', 'counter:found', 'trigger:find_0', 'item:key_0'];

interface Sitting {
  opening: EditorWindow['opening'];
  echo: number[];
  graph: number[];
  problems: number[];
  drag: Frames;
  around: number[];
  memory: number;
}

const ms = (time: number): string => `${figure(time)} ms`;

export function ratio(name: string, time: number, against: number, what: string, atMost: number, more = ''): Result {
  const detail = `${ms(time)} against ${ms(against)} ${what}${more && `; ${more}`}`;
  return { name, detail, value: time / against, unit: '×', target: { atMost } };
}

export function parseAll(texts: WorldTexts): void {
  for (const text of Object.values(texts)) parse(text);
}

/** Opens a world on a new profile, and does all that is measured. */
async function sit(scratch: string, { rooms, room }: typeof LARGE): Promise<Sitting> {
  const folder = mkdtempSync(join(scratch, 'sitting-'));
  const editor = await EditorWindow.open(writeWorld(join(folder, 'world'), gridWorld(rooms)), join(folder, 'profile'));
  try {
    await editor.goToRoom(room);
    const { echo, graph } = await editor.typeName(room);
    const problems = await editor.breakReference('north');
    const drag = await editor.dragRoom(room);
    const around = await editor.walkAround(AROUND);
    return { opening: editor.opening, echo, graph, problems, drag, around, memory: await editor.memory() };
  } finally {
    await editor.close();
  }
}

async function inTheApp(scratch: string, texts: WorldTexts): Promise<Result[]> {
  const large: Sitting[] = [];
  const small: Sitting[] = [];
  const parses: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    parses.push(milliseconds(() => parseAll(texts)));
    large.push(await sit(scratch, LARGE));
    parses.push(milliseconds(() => parseAll(texts)));
    small.push(await sit(scratch, SMALL));
  }
  const of = (sittings: Sitting[], pick: (sitting: Sitting) => number | number[]): number =>
    median(sittings.flatMap(pick));
  const againstParse = (name: string, pick: Parameters<typeof of>[1], atMost: number, more?: string): Result =>
    ratio(name, of(large, pick), median(parses), 'for a plain parse', atMost, more);
  const againstSmall = (name: string, pick: Parameters<typeof of>[1], more: string): Result =>
    ratio(name, of(large, pick), of(small, pick), 'with 50 rooms', 2, more);
  const [slow, quick] = [large, small].map((sittings) => ms(of(sittings, ({ drag }) => drag.interval)));
  const [slowest, slowestSmall] = [large, small].map((all) => ms(of(all, ({ echo }) => Math.max(...echo))));
  return [
    againstParse(
      'open, until the graph responds',
      ({ opening }) => opening.window,
      3,
      `${ms(of(large, ({ opening }) => opening.app))} with the start of Electron under Playwright`,
    ),
    againstParse('keystroke to graph', ({ graph }) => graph, 0.1),
    againstParse('keystroke to problems', ({ problems }) => problems, 0.1),
    againstSmall(
      'keystroke to its letter',
      ({ echo }) => echo,
      `a burst's slowest took ${slowest} against ${slowestSmall}`,
    ),
    againstSmall(
      'a frame of drag',
      ({ drag }) => drag.work,
      `that is the UI thread's work, and frames came every ${slow} against ${quick}`,
    ),
    {
      name: 'a click in Logic to Around',
      detail: `the slowest of ${AROUND.length} entries; ${ms(of(small, ({ around }) => Math.max(...around)))} with 50 rooms`,
      value: of(large, ({ around }) => Math.max(...around)),
      unit: ' ms',
      target: { atMost: 100 },
    },
    {
      name: 'memory, all processes',
      detail: `after all of the above; ${figure(of(small, ({ memory }) => memory))} MB with 50 rooms`,
      value: of(large, ({ memory }) => memory),
      unit: ' MB',
      target: { atMost: 1500 },
    },
  ];
}

async function run(): Promise<Result[]> {
  const [load = 0] = loadavg();
  if (load > availableParallelism()) {
    console.log(
      `  The machine is busy (load ${figure(load)}). That slows the app's many threads more than it slows a parse.`,
    );
  }
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  try {
    const texts = gridWorld(LARGE.rooms);
    const folder = writeWorld(join(scratch, 'world'), texts);
    const [parsing, checking] = compare(
      5,
      () => parseAll(texts),
      () => execFileSync(process.execPath, [CLI, 'check', folder]),
    );
    const check = ratio(
      'check, 5,000 rooms in one file',
      checking,
      parsing,
      'for a plain parse',
      3,
      "Node's start included",
    );
    if (inElectron) return [check, ...(await inTheApp(scratch, texts))];
    console.log('  The app was NOT measured: that needs Electron and a display (on Linux, `xvfb-run npm run bench`).');
    return [check];
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const editor: Section = { name: 'editor', run };
