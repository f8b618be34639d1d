import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LARGE, ratio, SMALL } from './editor.ts';
import { EditorWindow } from './editor-window.ts';
import { figure, median, type Result, type Section } from './measure.ts';
import { gridWorld, writeWorld } from './worlds.ts';

const ROUNDS = 3;
/** Just above and below each zoom at which the drawing changes, and on to the whole of the large world. */
const ZOOMS = [2, 1.3, 0.87, 0.76, 0.665, 0.63, 0.52, 0.41, 0.38, 0.29, 0.26, 0.13, 0.05];

/** The UI thread's work for a frame of pan at each zoom. */
async function sweep(scratch: string, { rooms, room }: typeof LARGE): Promise<number[]> {
  const folder = mkdtempSync(join(scratch, 'sitting-'));
  const editor = await EditorWindow.open(writeWorld(join(folder, 'world'), gridWorld(rooms)), join(folder, 'profile'));
  try {
    await editor.goToRoom(room);
    // The first pan also compiles the code that pans.
    await editor.pan();
    const work: number[] = [];
    for (const zoom of ZOOMS) {
      await editor.zoomTo(zoom);
      work.push((await editor.pan()).work);
    }
    return work;
  } finally {
    await editor.close();
  }
}

async function run(): Promise<Result[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  try {
    const [large, small]: [number[][], number[][]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      large.push(await sweep(scratch, LARGE));
      small.push(await sweep(scratch, SMALL));
    }
    const at = (sweeps: number[][], i: number): number => median(sweeps.map((work) => work[i]!));
    const ratios = ZOOMS.map((_, i) => at(large, i) / at(small, i));
    const worst = ratios.indexOf(Math.max(...ratios));
    const all = `by zoom: ${ZOOMS.map((zoom, i) => `${zoom}: ${figure(ratios[i]!)}`).join(', ')}`;
    return [
      ratio(
        `a frame of pan at its worst zoom, ${ZOOMS[worst]}`,
        at(large, worst),
        at(small, worst),
        'with 50 rooms',
        1.5,
        all,
      ),
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const pan: Section = { name: 'pan', needsTheApp: true, run };
