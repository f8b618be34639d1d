import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installedPath } from '../host/installation.ts';
import { compare, figure, type Result, type Section } from './measure.ts';
import { gridWorld, writeWorld } from './worlds.ts';

const ROOMS = 5000;
const WIDTH = Math.ceil(Math.sqrt(ROOMS));
const ROUNDS = 5;
const ALL = Array.from({ length: ROOMS }, (_, i) => i);
const PROSE = 'A low room of wet stone, where something drips and the air smells of old smoke.';

function spot(i: number, pitch: number): [number, number] {
  return [(i % WIDTH) * pitch, Math.floor(i / WIDTH) * pitch];
}

function neighbours(i: number): [string, number][] {
  const ways = { north: i - WIDTH, south: i + WIDTH, west: i % WIDTH ? i - 1 : -1, east: (i + 1) % WIDTH ? i + 1 : -1 };
  return Object.entries(ways).filter(([, to]) => to >= 0 && to < ROOMS);
}

/** One passage in ten tests a variable and sets one. */
function passage(i: number): string {
  const logic = i % 10 ? '' : `(if: $lit${i})[A lamp burns.](else:)[It is dim.](set: $lit${i} to true)\n`;
  return `${PROSE}\n${logic}${neighbours(i)
    .map(([label, to]) => `[[${label}->Room ${to}]]`)
    .join('\n')}`;
}

function twee(): string {
  const passages = ALL.map((i) => `:: Room ${i} {"position":"${spot(i, 125)}"}\n${passage(i)}\n\n`);
  return `:: StoryData\n{"start":"Room 0","format":"Harlowe"}\n\n${passages.join('')}`;
}

function twinePage(): string {
  const passages = ALL.map(
    (i) =>
      `<tw-passagedata pid="${i + 1}" name="Room ${i}" tags="" position="${spot(i, 125)}" size="100,100">${passage(i).replaceAll('>', '&gt;')}</tw-passagedata>`,
  );
  return `<tw-storydata name="Grid" startnode="1" format="Harlowe">${passages.join('')}</tw-storydata>`;
}

function trizbort(): string {
  const elements = ALL.flatMap((i) => {
    const [x, y] = spot(i, 128);
    const objects = i % 10 ? '' : `<objects>key ${i}</objects>`;
    const lines = neighbours(i)
      .filter(([, to]) => to > i)
      .map(
        ([label, to]) =>
          `<line><dock index="0" id="${i}" port="${label[0]}" /><dock index="1" id="${to}" port="${label === 'east' ? 'w' : 'n'}" /></line>`,
      );
    return [
      `<room id="${i}" name="Room ${i}" x="${x}" y="${y}" w="96" h="64" region="NoRegion" description="${PROSE}">${objects}</room>`,
      ...lines,
    ];
  });
  return `<trizbort><map>\n${elements.join('\n')}\n</map></trizbort>`;
}

/** Whole commands, as an author waits for them. */
function run(): Result[] {
  const cwd = mkdtempSync(join(tmpdir(), 'worldwright-bench-'));
  const cli = (...args: string[]): unknown =>
    execFileSync(process.execPath, [installedPath('dist/node/worldwright.js'), ...args], { cwd, stdio: 'ignore' });
  const against = (name: string, world: string, work: () => unknown): Result => {
    const [time, check] = compare(ROUNDS, work, () => cli('check', world));
    const detail = `${figure(time)} ms; check on that world ${figure(check)} ms`;
    return { name: `${name}, 5,000 rooms`, detail, value: time / check, unit: '×', target: { atMost: 2 } };
  };
  let folders = 0;
  const importing = (kind: string, file: string, text?: string): Result => {
    if (text) writeFileSync(join(cwd, file), text);
    return against(`import from ${kind}`, `world-${folders}`, () => cli('import', file, '--out', `world-${folders++}`));
  };
  try {
    writeWorld(join(cwd, 'grid'), gridWorld(ROOMS));
    return [
      against('export as a pack', 'grid', () => cli('export', 'grid', '--out', 'grid.worldpack')),
      against('export as a page', 'grid', () => cli('export', 'grid', '--out', 'game.html')),
      importing('a pack', 'grid.worldpack'),
      importing('Twee', 'grid.twee', twee()),
      importing('a Twine page', 'grid.html', twinePage()),
      importing('Trizbort', 'grid.trizbort', trizbort()),
    ];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export const exchange: Section = { name: 'exchange', run };
