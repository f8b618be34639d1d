import { expect, test } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { exampleWorld } from '../../support/manual.ts';
import { play, sources } from '../../support/worlds.ts';

test("the manual's examples make a world with no problems, in which a fight bars the way out", () => {
  const loaded = loadWorld(sources(exampleWorld('combat')));
  expect(loaded.problems).toEqual([]);
  expect(play(loaded, ['down', 'east']).combat.players[0].inCombat).toBe(true);
  expect(play(loaded, ['down', 'attack', 'attack', 'attack', 'east']).ending).toBe('out');
});
