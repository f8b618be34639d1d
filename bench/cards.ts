import { defaultMaxTurns, type SimulationPlan } from '../shared/bots/plan.ts';
import { defaultNames } from '../shared/engine/roster.ts';
import { engine } from './engine.ts';
import type { Result, Section } from './measure.ts';
import { manyRuns, sampleWorld } from './simulation.ts';

const PLAN: SimulationPlan = {
  runs: 50,
  bot: 'card-player',
  players: defaultNames(6),
  seed: 1,
  maxTurns: defaultMaxTurns(['cards'], 6),
};

async function run(): Promise<Result[]> {
  const games = manyRuns(`${PLAN.runs} six-player games of ship-it`, sampleWorld('ship-it'), PLAN, (result) => {
    if (result.outcome === 'unfinished') throw new Error(`The bots did not finish run ${result.run}.`);
  });
  const plain = await engine.run();
  return [...games, ...plain.map((result) => ({ ...result, name: `then, without cards: ${result.name}` }))];
}

export const cards: Section = { name: 'cards', run };
