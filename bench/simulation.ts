import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../host/installation.ts';
import type { SimulationPlan } from '../shared/bots/plan.ts';
import type { RunResult } from '../shared/bots/simulation/run.ts';
import { Simulator } from '../shared/bots/simulation/simulator.ts';
import { compileWorld } from '../shared/engine/compiler/compile.ts';
import { Game } from '../shared/engine/game.ts';
import { Machine } from '../shared/engine/machine/machine.ts';
import { decodeFile } from '../shared/format/source-file.ts';
import type { World } from '../shared/format/world/world.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { compare, figure, type Result } from './measure.ts';

export function sampleWorld(name: string): World {
  const folder = installedPath('samples', name);
  const paths = readdirSync(folder).filter((path) => path.endsWith('.yaml'));
  const { world, playable } = loadWorld(paths.map((path) => decodeFile(path, readFileSync(join(folder, path)))));
  if (!playable) throw new Error(`${name} has errors.`);
  return world;
}

/** @param check Throws for a run that must not count as one played. */
export function manyRuns(
  name: string,
  world: World,
  plan: SimulationPlan,
  check?: (result: RunResult) => void,
): Result[] {
  const simulator = new Simulator(world, plan);
  const runs = Array.from({ length: plan.runs }, (_, run) => simulator.play(run));
  for (const { result } of runs) check?.(result);
  const machine = new Machine(compileWorld(world, plan.players.length), plan.players);
  const [played, replayed] = compare(
    3,
    () => simulator.playBatch(0, plan.runs),
    () => {
      for (const { inputs, result } of runs) {
        const game = new Game(world, { machine, seed: plan.seed + result.run });
        for (const { seat, command } of inputs) game.playAs(seat, command);
        if (machine.turns !== result.turns) throw new Error(`Run ${result.run} went differently when replayed.`);
      }
    },
  );
  const turns = runs.reduce((sum, { result }) => sum + result.turns, 0);
  return [
    {
      name: `${name}, on one core`,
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
