import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { loadWorld } from '../../shared/load/load-world.ts';
import { play, sources } from '../support/worlds.ts';

const folder = join(import.meta.dirname, 'cases');

for (const file of readdirSync(folder)) {
  describe(file, () => {
    for (const { name, world = {}, files = {}, plays = [], problem } of parse(
      readFileSync(join(folder, file), 'utf8'),
    )) {
      test(name, () => {
        expect.hasAssertions();
        const texts = Object.entries(world).map(([list, data]) => [`${list}.yaml`, stringify(data)]);
        const loaded = loadWorld(sources({ ...Object.fromEntries(texts), ...files }));
        if (problem) {
          const { mentions = '', ...place } = problem;
          expect(loaded.problems).toContainEqual(
            expect.objectContaining({ ...place, message: expect.stringContaining(mentions) }),
          );
        }
        for (const { commands, players, seed, expect: expected } of plays) {
          const { prints = [], neverPrints = [], ...state } = expected;
          const report = play(loaded, commands, { players, seed });
          expect(report, commands.join(' / ')).toMatchObject(state);
          for (const text of prints) expect(report.transcript).toContain(text);
          for (const text of neverPrints) expect(report.transcript).not.toContain(text);
        }
      });
    }
  });
}
