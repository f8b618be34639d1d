import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { sceneOf } from '../../../shared/seats/scene.ts';
import { load, playable } from '../../support/worlds.ts';

const topics = [
  { id: 'murder_weapon', prompt: 'the candlestick', text: 'Brass.' },
  { id: 'password', text: 'Swordfish.' },
  { id: 'will', prompt: 'the will', when: [{ notFlag: 'dawn' }, { flag: 'dawn' }] },
  { id: 'gossip', prompt: 'the password', text: 'Never you mind.' },
];
const world = playable(load({ rooms: [{ id: 'hall', npcs: ['cook'] }], npcs: [{ id: 'cook', topics }] }));
const questions = (forPlayer) =>
  sceneOf(new Game(world).machine, 0, forPlayer).things[0].commands.filter((line) => line.startsWith('ask'));

test("a player's buttons give away no more topics than talking does, and each asks its own", () => {
  expect(questions(true)).toEqual(['ask cook about the candlestick', 'ask cook about gossip']);
  const answers = questions(true).map((line) => new Game(world).play(line).events.at(-1).text);
  expect(answers).toEqual(['Brass.', 'Never you mind.']);
});

test('the author is offered every topic that holds, by its id', () => {
  expect(questions(false)).toEqual(['murder_weapon', 'password', 'gossip'].map((id) => `ask cook about ${id}`));
});
