import { DEFAULT_PLAN, type SimulationPlan } from '../shared/bots/plan.ts';
import { CROWD_SIZE, Crowd } from '../shared/combat/bots/crowd.ts';
import type { World } from '../shared/format/world/world.ts';
import { figure, median, milliseconds, type Result, type Section } from './measure.ts';
import { manyRuns, sampleWorld } from './simulation.ts';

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

function run(): Result[] {
  const world = sampleWorld('goblin-maze');
  return [crowdStep(world), ...manyRuns(`${RUNS} runs of goblin-maze`, world, planOf(RUNS))];
}

export const combat: Section = { name: 'combat', run };
