import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { combatConditions } from '../../../shared/combat/conditions.ts';
import { combatEffects } from '../../../shared/combat/effects.ts';
import { loadWorld } from '../../../shared/format/load.ts';
import { play, sources } from '../../support/worlds.ts';

const page = readFileSync(join(import.meta.dirname, '../../../docs/combat.md'), 'utf8');
const files = Object.fromEntries(
  /```yaml\n(.*?)```/s
    .exec(page)[1]
    .split(/^(?=# \w+\.yaml)/m)
    .map((text) => [/\w+\.yaml/.exec(text)[0], text]),
);

test("the manual's examples make a world with no problems, in which there is a fight", () => {
  const loaded = loadWorld(sources(files));
  expect(loaded.problems).toEqual([]);
  expect(play(loaded, ['down']).combat.players[0].inCombat).toBe(true);
});

test('the manual has an example of every condition and effect, and each loads', () => {
  const IDS = { m: 'goblin', e: 'patrol', s: 'poisoned', i: 'sword', a: 'mend' };
  const examples = (heading) =>
    [...new RegExp(`^\\| ${heading} \\|.*?\n\n`, 'ms').exec(page)[0].matchAll(/`(\{.*?\})`/g)].map(([, rule]) =>
      parse(rule, (_, value) => IDS[value] ?? value),
    );
  const [when, effects] = [examples('Condition'), examples('Effect')];
  const keysOf = (rules) => rules.map((rule) => Object.keys(rule)[0]).sort();
  expect(keysOf(when)).toEqual(combatConditions.map(({ key }) => key).sort());
  expect(keysOf(effects)).toEqual(combatEffects.map(({ key }) => key).sort());
  const triggers = JSON.stringify([{ id: 'all', when, effects }]);
  expect(loadWorld(sources({ ...files, 'triggers.yaml': triggers })).problems).toEqual([]);
});
