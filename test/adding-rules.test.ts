// It adds to the tables of verbs, conditions and messages, so it has a process of its own.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../shared/engine/game.ts';
import { mapping, ref, required } from '../shared/format/fields.ts';
import { addMessages } from '../shared/messages/language.ts';
import { momentOf } from '../shared/playtest/debugger/moment.ts';
import { PlayableWorld } from '../shared/playtest/recording/playable-world.ts';
import { all, at, is, reply, set } from '../shared/program/build.ts';
import { addRuleKinds } from '../shared/rules/kinds/catalogue.ts';
import { defineCondition } from '../shared/rules/lowering/definition.ts';
import { addVerbs } from '../shared/rules/verbs/table.ts';
import { defineVerb, ROLES } from '../shared/rules/verbs/verb.ts';
import { surroundingsOf } from '../shared/seats/surroundings.ts';
import { solveWorld } from '../shared/solver/solve.ts';
import { sharesOf, simulated } from './shared/bots/simulated.ts';
import { INTEREST, leadsTo, momentAfter, record } from './support/playtests.ts';
import { load, play, playable } from './support/worlds.ts';

const wind = defineVerb({
  name: 'wind',
  grammar: ['wind|crank NOUN', 'wind up NOUN'],
  noun: ROLES.held,
  help: { group: 'things', usage: 'usage.wind' },
  declare: (item, layout) => layout.property(item.id, 'wound'),
  lower: ({ thing, subject, layout }) => ({
    body: [set(layout.property(thing.id, 'wound'), 1), reply('wind.done', subject)],
  }),
});

const ticking = defineCondition({
  key: 'ticking',
  title: 'A held item is wound',
  schema: mapping({ ticking: required(ref('item', 'reads'), 'Holds when the player holds it, wound up.') }),
  sentence: 'the player holds {ticking}, wound up',
  lower: (rule, { layout }) =>
    all([is(layout.property(rule.ticking, 'wound'), 1), at(layout.thing(rule.ticking), 'hands')]),
});

addVerbs([wind]);
addRuleKinds({ conditions: [ticking] });
addMessages({ 'usage.wind': 'wind THING', 'wind.done': 'You wind {thing}.' });

const world = {
  game: { format: 2 },
  rooms: [{ id: 'hall', items: ['watch', 'clock'] }],
  items: [
    { id: 'watch', name: 'Watch' },
    { id: 'clock', name: 'Clock', portable: false },
  ],
  endings: [
    { id: 'punctual', victory: true, when: [{ ticking: 'watch' }] },
    { id: 'civic', victory: true, when: [{ ticking: 'clock' }] },
  ],
};

test('the loader checks the new condition', () => {
  const { problems } = load({ ...world, endings: [{ id: 'end', when: [{ ticking: 'wach' }] }] });
  expect(problems).toMatchObject([{ message: expect.stringMatching(/"wach".*"watch"/) }]);
});

test('the parser and help know the new verb', () => {
  const { transcript, players } = play(load(world), ['help', 'wind', 'wind watch', 'take watch', 'wind up watch']);
  expect(transcript).toMatch(/wind THING[\s\S]*You aren't holding[\s\S]*You wind Watch\./);
  expect(players[0].ending).toBe('punctual');
});

test('it has a button, once the thing is held', () => {
  const game = new Game(playable(load(world)));
  const buttons = () => surroundingsOf(game.machine, 0, true).things.find(({ id }) => id === 'watch').commands;
  expect(buttons()).not.toContain('wind Watch');
  game.play('take watch');
  expect(buttons()).toContain('wind Watch');
});

test('the debugger explains the condition, and gives the verb as a lead', () => {
  expect(momentAfter(world, ['take watch']).endings[0].verdicts).toMatchObject([
    { holds: false, words: 'the player holds Watch, wound up', values: [{ words: 'Watch is not wound' }, {}] },
  ]);
  expect(leadsTo(world, { ticking: 'watch' }, ['take watch'])).toEqual(['wind Watch']);
  expect(leadsTo(world, { ticking: 'watch' })).toEqual([
    'take Watch (hall)',
    'wind Watch (hall) BUT only once the player holds Watch',
  ]);
});

test("the State tab shows the verb's variable", () => {
  const playable = new PlayableWorld(load({ ...world, endings: [] }));
  const recording = record(playable, ['take watch', 'wind watch']);
  const { rows } = momentOf(playable, recording, { line: 2, step: null }, { ...INTEREST, stateFilter: 'watch' }).state;
  expect(rows.map(({ subject, words }) => `${subject} ${words}`)).toEqual(['Watch held by the player', 'Watch wound']);
});

test.each(['random', 'explorer'])('the %s bot wins by it', (bot) => {
  expect(sharesOf(simulated(load(world), { bot, runs: 10 })).punctual).toBeGreaterThan(5);
});

test('the solver wins by it, and proves what it can never bring about', () => {
  expect(solveWorld(load(world)).endings).toMatchObject([
    { id: 'punctual', verdict: 'reachable', shortest: true, walkthrough: ['take #watch', 'wind #watch'] },
    { id: 'civic', verdict: 'unreachable' },
  ]);
});

test('the manual shows these very definitions', () => {
  const read = (url) => readFileSync(new URL(url, import.meta.url), 'utf8').replace(/\s+/g, ' ');
  const examples = [...read('../docs/architecture.md').matchAll(/```ts (.*?)```/g)].map(([, code]) => code);
  expect(examples.map((code) => read('adding-rules.test.ts').includes(code))).toEqual([true, true]);
});
