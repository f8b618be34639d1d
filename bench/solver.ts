import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedPath } from '../host/installation.ts';
import type { Solution } from '../shared/solver/model/solution.ts';
import { compare, figure, milliseconds, type Result, type Section } from './measure.ts';
import { switchRow, switchRowInPromela, wings } from './solver-worlds.ts';
import { writeWorld } from './worlds.ts';

const SWITCHES = 16;
const REPORT_MEMORY = "process.on('exit', () => process.stderr.write(String(process.resourceUsage().maxRSS)));";

/** The whole command, as a user runs it, with its peak memory. */
function solve(scratch: string, world: string, ...flags: string[]): Solution & { megabytes: number } {
  const hook = join(scratch, 'report-memory.mjs');
  writeFileSync(hook, REPORT_MEMORY);
  const args = [
    '--import',
    pathToFileURL(hook).href,
    installedPath('dist/node/worldwright.js'),
    'solve',
    world,
    '--json',
    ...flags,
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { ...(JSON.parse(stdout) as Solution), megabytes: (Number(stderr) * 1024) / 1e6 };
}

function verdictsOf({ endings, unwinnable, stuck }: Solution): string {
  return [...endings, unwinnable, stuck].map(({ verdict }) => verdict).join();
}

function againstSpin(scratch: string): Result[] {
  if (spawnSync('spin', ['-V']).error)
    throw new Error("This section needs SPIN and a C compiler: Debian's spin and gcc.");
  const world = writeWorld(join(scratch, 'switches'), switchRow(SWITCHES));
  writeFileSync(join(scratch, 'row.pml'), switchRowInPromela(SWITCHES));
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: scratch, encoding: 'utf8' });
  let [theirs, ours] = [0, solve(scratch, installedPath('samples/manor'))];
  const [spinning, solving] = compare(
    3,
    () => {
      run('spin', '-a', 'row.pml');
      run('gcc', '-O2', '-DSAFETY', '-w', '-o', 'pan', 'pan.c');
      theirs = Number(/(\d+) states, stored/.exec(run('./pan', '-m2000000'))?.[1]);
    },
    () => {
      ours = solve(scratch, world, '--exhaustive');
    },
  );
  // SPIN also stores the states in which the game is over.
  if (theirs !== ours.states + SWITCHES || verdictsOf(ours) !== 'reachable,none,none')
    throw new Error(`The searches differ: ${theirs} and ${ours.states} states.`);
  const detail = `${figure(solving)} ms against ${figure(spinning)} ms, for ${figure(ours.states)} states`;
  return [
    {
      name: '--exhaustive on 16 switches, against SPIN',
      detail,
      value: solving / spinning,
      unit: '×',
      target: { atMost: 2 },
    },
    {
      name: 'its memory',
      detail: 'the peak of the whole process',
      value: ours.megabytes,
      unit: ' MB',
      target: { atMost: 500 },
    },
  ];
}

function timed(scratch: string, name: string, world: string, verdicts: string, rounds: number, atMost: number): Result {
  let solution: Solution | undefined;
  const once = (): void => {
    solution = solve(scratch, world);
  };
  const time = rounds > 1 ? compare(rounds, once)[0] : milliseconds(once);
  const found = verdictsOf(solution!);
  const detail = `${found.replaceAll(',', ', ')}; ${figure(solution!.states)} states; the whole process`;
  return { name, detail, value: found === verdicts ? time / 1000 : Infinity, unit: ' s', target: { atMost } };
}

/** A sample without its playtests, which would show the solver the way. */
function unaided(scratch: string, sample: string): string {
  const world = join(scratch, sample);
  cpSync(installedPath(`samples/${sample}`), world, { recursive: true });
  rmSync(join(world, 'playtests'), { recursive: true, force: true });
  return world;
}

function run(): Result[] {
  const scratch = mkdtempSync(join(tmpdir(), 'worldwright-bench-'));
  try {
    return [
      ...againstSpin(scratch),
      timed(
        scratch,
        '500 rooms in 50 wings: a proof, a win and a dead end',
        writeWorld(join(scratch, 'wings'), wings(50)),
        'unreachable,reachable,found,found',
        1,
        30,
      ),
      timed(
        scratch,
        'every verdict on salt-light, with no playtests',
        unaided(scratch, 'salt-light'),
        `${'reachable,'.repeat(9)}none,none`,
        1,
        10,
      ),
      timed(scratch, 'every verdict on manor', installedPath('samples/manor'), 'reachable,reachable,none,none', 3, 1),
      timed(
        scratch,
        'every verdict on last-boat',
        installedPath('samples/last-boat'),
        `${'reachable,'.repeat(5)}found,none`,
        3,
        1,
      ),
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const solver: Section = { name: 'solver', run };
