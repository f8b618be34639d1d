import { expect, test } from 'vitest';
import { sample, simulatorFor } from '../bots/simulated.ts';

const maze = sample('goblin-maze');
const shareOf = (results, holds) => results.filter(holds).length / results.length;

test('a lone adventurer often wins goblin-maze and often dies, meets each ending, and always finishes', () => {
  const { results } = simulatorFor(maze).playBatch(0, 60);
  expect(shareOf(results, ({ outcome }) => outcome === 'won')).toBeGreaterThan(0.25);
  expect(shareOf(results, ({ deaths }) => deaths)).toBeGreaterThan(0.25);
  expect(new Set(results.flatMap(({ endings }) => endings))).toEqual(new Set(['bell_home', 'spoons', 'soup']));
  expect(Math.max(...results.map(({ turns }) => turns))).toBeLessThan(300);
}, 60_000);

test('a party mostly brings the bell home, though not always all of its members', () => {
  const { results } = simulatorFor(maze, { players: ['ada', 'bo'] }).playBatch(0, 20);
  expect(shareOf(results, ({ endings }) => endings.includes('bell_home'))).toBeGreaterThan(0.5);
  expect(shareOf(results, ({ deaths }) => deaths)).toBeGreaterThan(0);
}, 60_000);
