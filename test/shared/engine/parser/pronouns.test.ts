import { expect, test } from 'vitest';
import { Game } from '../../../../shared/engine/game.ts';
import { load, playable } from '../../../support/worlds.ts';

const topics = [
  { id: 'guilt', prompt: 'Was it you?', text: 'Never.' },
  { id: 'sighting', prompt: 'Did you see him?', text: 'At dusk.' },
  { id: 'lamp', text: 'Mine.' },
];
const world = playable(
  load({
    rooms: [
      { id: 'hall', items: ['lamp'], npcs: ['cook'], exits: { up: 'loft' } },
      { id: 'loft', items: ['ode'] },
    ],
    items: [
      { id: 'lamp', description: 'Brass.' },
      { id: 'ode', aliases: ['ode to it all'], description: 'Long.' },
    ],
    npcs: [{ id: 'cook', topics }],
  }),
);

test.each([
  ['talk to cook', 'ask cook about Was it you?', 'Never.'],
  ['talk to cook', 'ask him about did you see him', 'At dusk.'],
  ['take lamp. up', 'x ode to it all', 'Long.'],
  ['x lamp', 'ask cook about it', 'Mine.'],
  ['x lamp', 'x it', 'Brass.'],
])('a pronoun stands for a thing, unless it is part of a name or a topic: %s, then %s', (first, second, answer) => {
  const game = new Game(world);
  for (const line of first.split('. ')) game.play(line);
  expect(game.play(second).events.at(-1).text).toBe(answer);
});
