import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { digestOf, recordGame, seededWorld } from '../../support/seeded-games.ts';
import { folderTexts, format1Texts, load, playable, sources } from '../../support/worlds.ts';

// What the first release showed in these very games. A digest that changes means that a format 1 world plays differently.
const RELEASED = JSON.parse(readFileSync(new URL('../../fixtures/released-games.json', import.meta.url), 'utf8'));

/** Three released samples differ in one file from the fixtures of that release, which are never rewritten. */
function releasedSample(name) {
  const differing = join(import.meta.dirname, '../../fixtures/worlds/format-1-samples', name);
  return { ...format1Texts(name), ...(existsSync(differing) && folderTexts(differing)) };
}

const seeds = (count, first = 1) => Array.from({ length: count }, (_, i) => first + i);

test.each(['manor', 'last-boat', 'salt-light', 'goblin-maze', 'ship-it'])('%s plays as it was released', (name) => {
  const loaded = loadWorld(sources(releasedSample(name)));
  const world = playable(loaded);
  const leads = loaded.playtests.flatMap(({ data }) =>
    data.players ? [] : [data.commands.filter((command) => typeof command === 'string')],
  );
  const records = seeds(40).map((seed) => recordGame(world, seed, 80, leads[seed % (leads.length + 2)]));
  expect(digestOf(records)).toBe(RELEASED[name]);
});

test.each([1, 51, 101, 151])('the 50 random worlds from seed %i play as they were released', (first) => {
  const records = seeds(50, first).flatMap((seed) => {
    const { world } = load(seededWorld(seed));
    return seeds(3).map((game) => recordGame(world, seed * 3 + game, 60));
  });
  expect(digestOf(records)).toBe(RELEASED[`random ${first}`]);
});
