import { expect, test, vi } from 'vitest';
import { sampleTexts, sources } from './support/worlds.ts';

const files = sources(sampleTexts('goblin-maze'));

/** The modules as a program finds them when it starts. */
async function freshProgram() {
  vi.resetModules();
  return {
    ...(await import('../shared/parts.ts')),
    ...(await import('../shared/load/load-world.ts')),
    ...(await import('../shared/bots/bots.ts')),
    ...(await import('../shared/rules/kinds/catalogue.ts')),
  };
}

test('a program that has not installed enough is told which call it lacks', async () => {
  const { installForPlay, installForLoading, loadWorld, botsFor } = await freshProgram();
  installForPlay();
  expect(() => loadWorld(files)).toThrow('must first call installForLoading()');
  installForLoading();
  expect(loadWorld(files).problems).toEqual([]);
  expect(() => botsFor(['combat'])).toThrow('must first call installForBots()');
});

test('installing twice adds no rule twice, and two kinds cannot share a key', async () => {
  const { installForTools, ruleKinds, addRuleKinds } = await freshProgram();
  installForTools();
  const kinds = [...ruleKinds.condition.all];
  installForTools();
  expect(ruleKinds.condition.all).toEqual(kinds);
  expect(() => addRuleKinds({ conditions: [{ ...kinds[0] }] })).toThrow(`called "${kinds[0].key}"`);
});
