import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseAll, ratio } from './editor.ts';
import { EditorWindow, sceneAnswers } from './editor-window.ts';
import { median, milliseconds, type Result, type Section } from './measure.ts';
import { storyWorld, writeWorld } from './worlds.ts';

const ROUNDS = 3;
const [LARGE, SMALL] = [2000, 20];

type Sitting = Record<'opening' | 'echo' | 'graph' | 'problems' | 'inNode' | 'memory', number | number[]>;

async function sit(scratch: string, scenes: number): Promise<Sitting> {
  const folder = mkdtempSync(join(scratch, 'sitting-'));
  const world = writeWorld(join(folder, 'world'), storyWorld(scenes));
  const editor = await EditorWindow.open(world, join(folder, 'profile'), sceneAnswers);
  try {
    const typed = await editor.typeLine(`scene_${scenes / 2}`);
    const problems = await editor.breakReference('goto');
    const inNode = await editor.typeInNode();
    return { opening: editor.opening.window, ...typed, problems, inNode, memory: await editor.memory() };
  } finally {
    await editor.close();
  }
}

async function run(): Promise<Result[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  try {
    const texts = storyWorld(LARGE);
    const [large, small, parses]: [Sitting[], Sitting[], number[]] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      parses.push(milliseconds(() => parseAll(texts)));
      large.push(await sit(scratch, LARGE));
      parses.push(milliseconds(() => parseAll(texts)));
      small.push(await sit(scratch, SMALL));
    }
    const of = (sittings: Sitting[], key: keyof Sitting): number => median(sittings.flatMap((each) => each[key]));
    const againstParse = (name: string, key: keyof Sitting, atMost: number): Result =>
      ratio(name, of(large, key), median(parses), 'for a plain parse', atMost);
    const againstSmall = (name: string, key: keyof Sitting): Result =>
      ratio(name, of(large, key), of(small, key), `with ${SMALL} scenes`, 2);
    return [
      againstParse('open 2,000 scenes, until the Scene view responds', 'opening', 3),
      againstParse('keystroke to the Scene view', 'graph', 0.1),
      againstParse('keystroke to problems', 'problems', 0.1),
      againstSmall('keystroke to its letter, in the YAML', 'echo'),
      againstSmall('keystroke to its letter, in a node', 'inNode'),
      {
        name: 'memory, all processes',
        detail: 'after all of the above',
        value: of(large, 'memory'),
        unit: ' MB',
        target: { atMost: 1500 },
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const story: Section = { name: 'story', needsTheApp: true, run };
