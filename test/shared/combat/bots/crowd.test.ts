import { expect, test } from 'vitest';
import { Simulator } from '../../../../shared/bots/simulation/simulator.ts';
import { Crowd } from '../../../../shared/combat/bots/crowd.ts';
import { sample } from '../../bots/simulated.ts';

const { world } = sample('goblin-maze');
const plan = { bot: 'adventurer', runs: 12, players: ['player'], seed: 1, maxTurns: 500, retreat: 999 };

test('games played side by side go as each does alone, and show how they ended', () => {
  const crowd = new Crowd(world, plan);
  expect(crowd.walkers).toEqual(Array(12).fill({ room: world.game.startRoom, fate: 'alive', turns: 0 }));
  const fates = new Set();
  while (!crowd.isOver) {
    crowd.step();
    for (const { fate } of crowd.walkers) fates.add(fate);
  }
  expect([...fates]).toEqual(expect.arrayContaining(['alive', 'fighting', 'dead', 'finished']));
  const simulator = new Simulator(world, plan);
  for (const [run, { fate, room }] of crowd.walkers.entries()) {
    const alone = simulator.play(run);
    expect(crowd.soFar(run)).toEqual(alone);
    expect(fate === 'dead' ? [room] : undefined).toEqual(alone.result.deaths);
  }
});

test('a step is one turn of each game, and a game at the turn limit stops', () => {
  const crowd = new Crowd(world, { ...plan, runs: 2, maxTurns: 2 });
  crowd.step();
  expect([crowd.steps, crowd.soFar(1).inputs.length, crowd.isOver]).toEqual([1, 1, false]);
  crowd.step();
  expect([crowd.walkers.map(({ fate }) => fate), crowd.isOver]).toEqual([['stopped', 'stopped'], true]);
});
