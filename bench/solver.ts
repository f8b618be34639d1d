import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedPath } from '../host/installation.ts';
import { counted } from '../shared/common/wording.ts';
import type { Solution } from '../shared/solver/model/solution.ts';
import { adventure, PLANTED_TRAPS } from './adventure.ts';
import { compare, figure, median, milliseconds, type Result, type Section } from './measure.ts';
import { manyActions, manyEndings, switchRow, switchRowInPromela, wings } from './solver-worlds.ts';
import type { WorldTexts } from './worlds.ts';
import { writeWorld } from './worlds.ts';

const SWITCHES = 16;
const ADVENTURES = 20;
const REPORT_MEMORY =
  "import { isMainThread } from 'node:worker_threads'; process.on('exit', () => isMainThread && process.stderr.write(String(process.resourceUsage().maxRSS)));";
/** A prover of `salt-light` that is no part of the project. */
const PROBE = installedPath('../shared/tools/solver-probe/run.mjs');
const RELEASED = 'test/fixtures/worlds/format-1';
const SALT_LIGHT = `${'reachable,'.repeat(9)}none,none`;

interface Run extends Solution {
  seconds: number;
  megabytes: number;
}

function verdictsOf({ endings, unwinnable, stuck }: Solution): string {
  return [...endings, unwinnable, stuck].map(({ verdict }) => verdict).join();
}

function hasTraps({ winnable, traps }: Solution, ...moves: string[]): boolean {
  return winnable === 'yes' && moves.every((wanted) => traps.some(({ move }) => move.includes(wanted)));
}

/** Runs the whole command, as a user does. */
class Solver {
  mostMegabytes = 0;
  private readonly hook: string;

  constructor(readonly scratch: string) {
    this.hook = join(scratch, 'report-memory.mjs');
    writeFileSync(this.hook, REPORT_MEMORY);
  }

  run(world: string, ...flags: string[]): Run {
    const program = ['--import', pathToFileURL(this.hook).href, installedPath('dist/node/worldwright.js')];
    const started = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [...program, 'solve', world, '--json', ...flags], {
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
    const [seconds, megabytes] = [(performance.now() - started) / 1000, (Number(stderr) * 1024) / 1e6];
    this.mostMegabytes = Math.max(this.mostMegabytes, megabytes);
    return { ...(JSON.parse(stdout) as Solution), seconds, megabytes };
  }

  /** The median of three runs. A wrong answer counts as never. */
  timed(name: string, world: string, atMost: number, isRight: (solution: Solution) => boolean): Result {
    const runs = [0, 1, 2].map(() => this.run(world));
    const { traps, trapsComplete } = runs[0]!;
    const detail = `${verdictsOf(runs[0]!).replaceAll(',', ', ')}; ${counted(traps.length, 'trap')}${trapsComplete ? ', and no other' : ''}`;
    const value = runs.every(isRight) ? median(runs.map(({ seconds }) => seconds)) : Infinity;
    return { name, detail, value, unit: ' s', target: { atMost } };
  }

  /** A sample without its playtests, which would show the way. */
  unaided(sample: string, shelf = 'samples'): string {
    const world = join(this.scratch, shelf, sample);
    cpSync(installedPath(shelf, sample), world, { recursive: true });
    rmSync(join(world, 'playtests'), { recursive: true, force: true });
    return world;
  }
}

function againstSpin(solver: Solver): Result[] {
  if (spawnSync('spin', ['-V']).error)
    throw new Error("This section needs SPIN and a C compiler: Debian's spin and gcc.");
  const { scratch } = solver;
  const world = writeWorld(join(scratch, 'switches'), switchRow(SWITCHES));
  writeFileSync(join(scratch, 'row.pml'), switchRowInPromela(SWITCHES));
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: scratch, encoding: 'utf8' });
  const [states, searches, proofs] = [[] as number[], [] as Run[], [] as Run[]];
  const [spinning, searching, proving] = compare(
    3,
    () => {
      run('spin', '-a', 'row.pml');
      run('gcc', '-O2', '-DSAFETY', '-w', '-o', 'pan', 'pan.c');
      states.push(Number(/(\d+) states, stored/.exec(run('./pan', '-m2000000'))?.[1]));
    },
    () => searches.push(solver.run(world, '--exhaustive')),
    () => proofs.push(solver.run(world)),
  );
  const ours = searches[0]!;
  // SPIN also stores the states in which the game is over.
  if (
    states[0] !== ours.states + SWITCHES ||
    [...searches, ...proofs].some((each) => verdictsOf(each) !== 'reachable,none,none')
  )
    throw new Error(`The searches differ: ${states[0]} and ${ours.states} states.`);
  const against = (name: string, time: number, atMost: number): Result => ({
    name,
    detail: `${figure(time)} ms against ${figure(spinning)} ms, for ${figure(ours.states)} states`,
    value: time / spinning,
    unit: '×',
    target: { atMost },
  });
  return [
    against('every verdict on 16 switches, against SPIN', proving, 1 / 3),
    against('the same with --exhaustive', searching, 1.5),
    {
      name: 'its memory',
      detail: 'the peak of the whole process',
      value: ours.megabytes,
      unit: ' MB',
      target: { atMost: 500 },
    },
  ];
}

function saltLight(solver: Solver): Result[] {
  const world = solver.unaided('salt-light', RELEASED);
  let ways = Infinity;
  for (let limit = 1.5; limit < 10 && ways === Infinity; limit += 0.2) {
    const { endings, seconds } = solver.run(world, '--seconds', String(limit));
    if (endings.every(({ verdict }) => verdict === 'reachable')) ways = seconds;
  }
  const isRight = (solution: Solution): boolean => verdictsOf(solution) === SALT_LIGHT;
  const all = solver.timed('every verdict on salt-light as first released', world, 10, isRight);
  const results: Result[] = [
    {
      name: 'nine walkthroughs of salt-light as first released',
      detail: 'with the least --seconds that gives them',
      value: ways,
      unit: ' s',
      target: { atMost: 3 },
    },
    solver.timed('every verdict on the sample salt-light', solver.unaided('salt-light'), 10, isRight),
    all,
  ];
  if (!existsSync(PROBE)) return results;
  const probing =
    milliseconds(() => execFileSync(process.execPath, [PROBE, world], { cwd: installedPath('.') })) / 1000;
  const detail = `${figure(all.value)} s against ${figure(probing)} s`;
  return [
    ...results,
    { name: 'the same, against the probe', detail, value: all.value / probing, unit: '×', target: { atMost: 0.5 } },
  ];
}

function adventures(solver: Solver): Result {
  const runs = Array.from({ length: ADVENTURES }, (_, i) =>
    solver.run(writeWorld(join(solver.scratch, `adventure${i}`), adventure(i + 1))),
  );
  const times = runs.map(({ seconds }) => seconds);
  return {
    name: `of ${ADVENTURES} adventures, those won and with their three traps named in 30 s`,
    detail: `${figure(median(times))} s as a rule, and ${figure(Math.max(...times))} s at most`,
    value: runs.filter((each) => each.seconds <= 30 && hasTraps(each, ...PLANTED_TRAPS)).length,
    unit: '',
    target: { atLeast: ADVENTURES - 1 },
  };
}

function keepingTime(solver: Solver, name: string, texts: WorldTexts): Result {
  const world = writeWorld(join(solver.scratch, name), texts);
  const [checking, solving] = compare(
    3,
    () => spawnSync(process.execPath, [installedPath('dist/node/worldwright.js'), 'check', world]),
    () => solver.run(world, '--seconds', '1'),
  );
  const detail = `${figure(solving)} ms, of which \`check\` takes ${figure(checking)} ms`;
  return {
    name: `--seconds 1 with ${name}, past the reading`,
    detail,
    value: (solving - checking) / 1000,
    unit: ' s',
    target: { atMost: 2 },
  };
}

function run(): Result[] {
  const scratch = mkdtempSync(join(tmpdir(), 'worldwright-bench-'));
  const solver = new Solver(scratch);
  const gives =
    (verdicts: string) =>
    (solution: Solution): boolean =>
      verdictsOf(solution) === verdicts;
  const hasBothTraps = (solution: Solution): boolean => hasTraps(solution, 'eat honeycomb', 'rope in well');
  try {
    return [
      ...againstSpin(solver),
      ...saltLight(solver),
      solver.timed(
        'the win and both traps of waterworks in format 1',
        installedPath('bench/waterworks-format-1'),
        30,
        hasBothTraps,
      ),
      solver.timed('the same of the sample', solver.unaided('waterworks'), 10, hasBothTraps),
      solver.timed(
        'every verdict on quince-supper',
        solver.unaided('quince-supper'),
        10,
        gives(`${'reachable,'.repeat(6)}found,none`),
      ),
      adventures(solver),
      keepingTime(solver, '500 endings', manyEndings(500)),
      keepingTime(solver, '20,000 actions', manyActions(20_000)),
      solver.timed(
        '500 rooms in 50 wings',
        writeWorld(join(scratch, 'wings'), wings(50)),
        1,
        gives('unreachable,reachable,found,found'),
      ),
      solver.timed(
        'every verdict on last-boat',
        solver.unaided('last-boat'),
        0.5,
        gives(`${'reachable,'.repeat(5)}found,none`),
      ),
      solver.timed('every verdict on manor', solver.unaided('manor'), 1, gives('reachable,reachable,none,none')),
      {
        name: 'the most memory',
        detail: 'the peak of any of these processes',
        value: solver.mostMegabytes,
        unit: ' MB',
        target: { atMost: 800 },
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const solver: Section = { name: 'solver', run };
