import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inElectron } from '../test/e2e/support/launchers.ts';
import { EditorWindow } from './editor-window.ts';
import { figure, type Result, type Section } from './measure.ts';
import { type WorldTexts, writeWorld } from './worlds.ts';

const [MANY, FEW] = [5000, 50];
const HOUSE = { 'game.yaml': 'title: Growth\n', 'rooms.yaml': '- id: hall\n  exits: { north: yard }\n- id: yard\n' };

const times = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));

const WORLDS: Record<string, (count: number) => WorldTexts> = {
  'quest stages': (count) => ({
    ...HOUSE,
    'quests.yaml': `- id: long\n  stages:\n${times(count, (i) => `    - objective: Step ${i}\n      when: [{ counter: turns, atLeast: ${i + 1} }]\n`).join('')}`,
  }),
  'saved playtests': (count) => ({
    ...HOUSE,
    ...Object.fromEntries(
      times(count, (i) => [`playtests/${i}.yaml`, `name: Walk ${i}\ncommands: [north]\nexpect: { turns: 1 }\n`]),
    ),
  }),
};

async function busyFor(scratch: string, texts: WorldTexts): Promise<number> {
  const folder = mkdtempSync(join(scratch, 'sitting-'));
  const world = writeWorld(join(folder, 'world'), texts);
  const started = performance.now();
  const editor = await EditorWindow.open(world, join(folder, 'profile'));
  try {
    await editor.waitForIdleWindow();
    return performance.now() - started;
  } finally {
    await editor.close();
  }
}

async function run(): Promise<Result[]> {
  if (!inElectron) throw new Error('This section needs Electron and a display.');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  try {
    const results: Result[] = [];
    for (const [things, worldOf] of Object.entries(WORLDS)) {
      const [many, few] = [await busyFor(scratch, worldOf(MANY)), await busyFor(scratch, worldOf(FEW))];
      results.push({
        name: `opening ${figure(MANY)} ${things}, until the window is idle`,
        detail: `${figure(many)} ms against ${figure(few)} ms with ${FEW}`,
        value: many / few,
        unit: '×',
        target: { atMost: 4 },
      });
    }
    return results;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const growth: Section = { name: 'growth', run };
