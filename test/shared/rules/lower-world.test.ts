import { expect, test } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { statementsOf } from '../../../shared/program/build.ts';
import { conditionsIn, forEachStatement, writtenIn } from '../../../shared/program/footprint.ts';
import { Layout } from '../../../shared/program/layout.ts';
import { routinesOf } from '../../../shared/program/routines.ts';
import { simpleOperators } from '../../../shared/rules/commands.ts';
import { lowerWorld } from '../../../shared/rules/lower-world.ts';
import { playable, sampleTexts, sources } from '../../support/worlds.ts';

const loaded = loadWorld(sources(sampleTexts('salt-light')));
const program = lowerWorld(new Layout(playable(loaded), 1));
const routines = [...routinesOf(program), ...simpleOperators(program)];

test('a program and its operators hold no code', () => {
  expect(structuredClone({ program, routines }).routines).toEqual(routines);
});

test("each of the author's conditions and effects has the address that it is written at", () => {
  const written = ({ kind, id, path }) => path.reduce((data, step) => data[step], loaded.index.find(kind, id).data);
  const statements = routines.flatMap(statementsOf);
  const whens = [...program.triggers, ...program.actions, ...program.endings].flatMap(({ when }) => when ?? []);
  const conditions = writtenIn({ op: 'all', of: conditionsIn(statements, whens) });
  expect(conditions.length).toBeGreaterThan(100);
  for (const { address, rule } of conditions) expect(written(address)).toBe(rule);

  const flagsSet = [];
  forEachStatement(statements, ({ framing, body }) => {
    if (framing?.as === 'effect' && body[0].variable?.kind === 'flag')
      flagsSet.push([Object.values(written(framing.address))[0], body[0].variable.id]);
  });
  expect(flagsSet.length).toBeGreaterThan(20);
  for (const [named, set] of flagsSet) expect(named).toBe(set);
});
