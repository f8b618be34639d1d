// It adds to the tables of verbs, conditions and messages, so it has a process of its own.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../shared/engine/game.ts';
import { mapping, ref, required } from '../shared/format/fields.ts';
import { addMessages } from '../shared/messages/word.ts';
import { momentOf } from '../shared/playtest/debugger/moment.ts';
import { PlayableWorld } from '../shared/playtest/recording/playable-world.ts';
import { all, at, is, reply, set } from '../shared/program/build.ts';
import { addRuleKinds } from '../shared/rules/catalogue.ts';
import { defineCondition } from '../shared/rules/lowering/definition.ts';
import { addVerbs } from '../shared/rules/verbs/table.ts';
import { defineVerb, ROLES } from '../shared/rules/verbs/verb.ts';
import { sceneOf } from '../shared/seats/scene.ts';
import { solveWorld } from '../shared/solver/solve.ts';
import { sharesOf, simulated } from './shared/bots/simulated.ts';
import { INTEREST, leadsTo, momentAfter, record } from './support/playtests.ts';
import { load, play, playable } from './support/worlds.ts';

const wear = defineVerb({
  name: 'wear',
  synonyms: ['put on'],
  noun: ROLES.held,
  help: { group: 'things', usage: 'usage.wear' },
  declare: (item, layout) => layout.property(item.id, 'worn'),
  lower: ({ thing, subject, layout }) => ({
    body: [set(layout.property(thing.id, 'worn'), 1), reply('wear.done', subject)],
  }),
});

const wearing = defineCondition({
  key: 'wearing',
  title: 'The player wears an item',
  schema: mapping({ wearing: required(ref('item', 'reads'), 'Holds when the player wears this item.') }),
  sentence: 'the player wears {wearing}',
  lower: (rule, { layout }) =>
    all([is(layout.property(rule.wearing, 'worn'), 1), at(layout.thing(rule.wearing), 'hands')]),
});

addVerbs([wear]);
addRuleKinds({ conditions: [wearing] });
addMessages({ 'usage.wear': 'wear THING', 'wear.done': 'You put on {thing}.' });

const world = {
  rooms: [{ id: 'hall', items: ['hat', 'crown'] }],
  items: [
    { id: 'hat', name: 'Hat' },
    { id: 'crown', name: 'Crown', portable: false },
  ],
  endings: [
    { id: 'dapper', victory: true, when: [{ wearing: 'hat' }] },
    { id: 'royal', victory: true, when: [{ wearing: 'crown' }] },
  ],
};

test('the loader checks the new condition', () => {
  const { problems } = load({ ...world, endings: [{ id: 'end', when: [{ wearing: 'hatt' }] }] });
  expect(problems).toMatchObject([{ message: expect.stringMatching(/"hatt".*"hat"/) }]);
});

test('the parser and help know the new verb', () => {
  const { transcript, players } = play(load(world), ['help', 'wear', 'wear hat', 'take hat', 'put on hat']);
  expect(transcript).toMatch(/wear THING[\s\S]*You aren't holding[\s\S]*You put on Hat\./);
  expect(players[0].ending).toBe('dapper');
});

test('it has a button, once the thing is held', () => {
  const game = new Game(playable(load(world)));
  const buttons = () => sceneOf(game.machine, 0, true).things.find(({ id }) => id === 'hat').commands;
  expect(buttons()).not.toContain('wear hat');
  game.play('take hat');
  expect(buttons()).toContain('wear hat');
});

test('the debugger explains the condition, and gives the verb as a lead', () => {
  expect(momentAfter(world, ['take hat']).endings[0].verdicts).toMatchObject([
    { holds: false, words: 'the player wears Hat', values: [{ words: 'Hat is not worn' }, {}] },
  ]);
  expect(leadsTo(world, { wearing: 'hat' }, ['take hat'])).toEqual(['wear Hat']);
  expect(leadsTo(world, { wearing: 'hat' })).toEqual([
    'take Hat (hall)',
    'wear Hat (hall) BUT only once the player holds Hat',
  ]);
});

test("the State tab shows the verb's variable", () => {
  const playable = new PlayableWorld(load({ ...world, endings: [] }));
  const recording = record(playable, ['take hat', 'wear hat']);
  const { rows } = momentOf(playable, recording, { line: 2, step: null }, { ...INTEREST, stateFilter: 'hat' }).state;
  expect(rows.map(({ subject, words }) => `${subject} ${words}`)).toEqual(['Hat held by the player', 'Hat worn']);
});

test.each(['random', 'explorer'])('the %s bot wins by it', (bot) => {
  expect(sharesOf(simulated(load(world), { bot, runs: 10 })).dapper).toBeGreaterThan(5);
});

test('the solver wins by it, and proves what it can never bring about', () => {
  expect(solveWorld(load(world)).endings).toMatchObject([
    { id: 'dapper', verdict: 'reachable', shortest: true, walkthrough: ['take hat', 'wear hat'] },
    { id: 'royal', verdict: 'unreachable' },
  ]);
});

test('the manual shows these very definitions', () => {
  const read = (url) => readFileSync(new URL(url, import.meta.url), 'utf8').replace(/\s+/g, ' ');
  const examples = [...read('../docs/architecture.md').matchAll(/```ts (.*?)```/g)].map(([, code]) => code);
  expect(examples.map((code) => read('adding-rules.test.ts').includes(code))).toEqual([true, true]);
});
