import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../host/installation.ts';
import { CROWD_SIZE, Crowd } from '../shared/bots/crowd.ts';
import { DEFAULT_PLAN, type SimulationPlan } from '../shared/bots/plan.ts';
import { Simulator } from '../shared/bots/simulator.ts';
import { compileWorld } from '../shared/engine/compile.ts';
import { Game } from '../shared/engine/game.ts';
import { Machine } from '../shared/engine/machine.ts';
import { loadWorld } from '../shared/format/load.ts';
import { decodeFile } from '../shared/format/source-file.ts';
import type { World } from '../shared/format/world.ts';
import { compare, figure, median, milliseconds, type Result, type Section } from './measure.ts';

const FRAME_MS = 1000 / 60;
const RUNS = 500;
const CROWDS = 5;

const planOf = (runs: number): SimulationPlan => ({ ...DEFAULT_PLAN, bot: 'adventurer', players: ['player'], runs });

/** Only the steps in which all still play are counted: later ones are cheaper. */
function crowdStep(world: World): Result {
  const times: number[] = [];
  for (let round = -1; round < CROWDS; round++) {
    const crowd = new Crowd(world, planOf(CROWD_SIZE));
    while (crowd.walkers.every(({ fate }) => fate === 'alive' || fate === 'fighting')) {
      const time = milliseconds(() => {
        crowd.step();
        structuredClone(crowd.walkers);
      });
      if (round >= 0) times.push(time);
    }
  }
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]!;
  return {
    name: `a step of ${CROWD_SIZE} adventurers against one frame`,
    detail: `${figure(median(times))} ms against ${figure(FRAME_MS)} ms, over ${times.length} steps; 95% take at most ${figure(slow)} ms`,
    value: median(times) / FRAME_MS,
    unit: '×',
    target: { atMost: 0.5 },
  };
}

function manyRuns(world: World): Result[] {
  const simulator = new Simulator(world, planOf(RUNS));
  const runs = Array.from({ length: RUNS }, (_, run) => simulator.play(run));
  const machine = new Machine(compileWorld(world, 1), ['player']);
  const [played, replayed] = compare(
    1,
    () => simulator.playBatch(0, RUNS),
    () => {
      for (const { inputs, result } of runs) {
        const game = new Game(world, { machine, seed: DEFAULT_PLAN.seed + result.run });
        for (const { seat, command } of inputs) game.playAs(seat, command);
        if (machine.turns !== result.turns) throw new Error(`Run ${result.run} went differently when replayed.`);
      }
    },
  );
  const turns = runs.reduce((sum, { result }) => sum + result.turns, 0);
  return [
    {
      name: `${RUNS} runs of goblin-maze, on one core`,
      detail: `${figure(turns)} turns`,
      value: played / 1000,
      unit: ' s',
      target: { atMost: 10 },
    },
    {
      name: 'the same against replaying their lines with no bot',
      detail: `${figure(played)} ms against ${figure(replayed)} ms`,
      value: played / replayed,
      unit: '×',
      target: { atMost: 5 },
    },
  ];
}

function run(): Result[] {
  const folder = installedPath('samples/goblin-maze');
  const paths = readdirSync(folder).filter((path) => path.endsWith('.yaml'));
  const { world, playable } = loadWorld(paths.map((path) => decodeFile(path, readFileSync(join(folder, path)))));
  if (!playable) throw new Error('goblin-maze has errors.');
  return [crowdStep(world), ...manyRuns(world)];
}

export const combat: Section = { name: 'combat', run };
