import { expect, test } from 'vitest';
import { Game } from '../../../../shared/engine/game.ts';
import { plainNouns } from '../../../../shared/engine/parser/plain-nouns.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { sceneOf } from '../../../../shared/seats/scene.ts';
import { playable, sampleTexts, sources } from '../../../support/worlds.ts';

test('a name stands for an id only where it can mean nothing else', () => {
  const named = { a: 'Less Code', b: 'Twin', c: 'Twin', d: 'Man in Black', e: 'A', f: [{ text: 'Changing' }], g: 'B' };
  const nouns = plainNouns(Object.entries(named).map(([id, name]) => ({ id, name })));
  expect(nouns).toEqual(['less code', 'b', 'c', 'd', 'e', 'f', 'g']);
});

function sceneAfter(sample, lines) {
  const game = new Game(playable(loadWorld(sources(sampleTexts(sample)))), { seed: 1 });
  for (const line of lines) game.playAs(0, line);
  return sceneOf(game.machine, 0);
}

test('the moves offered for cards and in a fight name things as a player would', () => {
  expect(JSON.stringify(sceneAfter('ship-it', []).cards)).toContain('"play less code"');
  const { abilities, gear } = sceneAfter('goblin-maze', [
    'east',
    'equip pickaxe',
    'west',
    'west',
    'take tonic',
    'north',
  ]).combat;
  expect(abilities.flatMap(({ uses }) => uses.map(({ line }) => line)).join()).toMatch(
    'cast anvil blow on goblin scrapper',
  );
  expect(gear.map(({ noun }) => noun)).toContain('forge hammer');
});
