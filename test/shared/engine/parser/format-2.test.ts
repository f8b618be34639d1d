import { expect, test } from 'vitest';
import { Game } from '../../../../shared/engine/game.ts';
import { renderEvents } from '../../../../shared/engine/text/transcript.ts';
import { sampleTexts } from '../../../support/worlds.ts';
import { loadTexts } from '../../edits/edited.ts';

const { world, playtests } = loadTexts(sampleTexts('waterworks'));
const WIN = playtests.find(({ path }) => path.endsWith('won.yaml')).data.commands;

/** The game after the first time that the winning lines have this one, and then some more. */
function after(last, lines) {
  const game = new Game(world);
  for (const line of WIN.slice(0, WIN.indexOf(last) + 1)) game.play(line);
  const count = game.inputCount;
  const replies = lines.split(' / ').map((line) => renderEvents(game.play(line).events, game));
  return { reply: replies.at(-1), commands: game.inputsFrom(count).map(({ command }) => command) };
}

test.each([
  ['n', 'go inside', 'go #east'],
  ['e', 'out', 'go #west'],
  ['take crowbar', 'leave', 'go #south'],
  ['u', 'descend', 'go #down'],
  ['take satchel', 'u / get rope and gloves / x gloves / put them on', 'wear #gloves'],
  ['take cog', 'stuff cog into bag', 'put #cog in #satchel'],
  ['take cog', 'lamp off', 'turn off #lamp'],
  ['take cog', 'put all in satchel except for lamp', 'put #cog in #satchel'],
  ['take cog', "what's in the satchel?", 'examine #satchel'],
  ['unlock trapdoor with key', 'lift trapdoor', 'open #trapdoor'],
  ['drop key', 'light lamp / d / enter tunnel', 'go #north'],
  ['use cog on pump', 'x cistern / climb down rungs', 'go #down'],
  ['take clapper', 'crawl through culvert / follow footprints', 'go #east'],
  ['enter punt', 'row north', 'go #north'],
  ['use clapper on bell', 'ring it', '#ring #bell'],
  ['use crowbar on slab', 'descend steps', 'go #down'],
  ['use crowbar on slab', 'climb stairs', 'go #up'],
  ['take honeycomb from satchel', 'badger, give me the opal', 'ask #badger about #something_else'],
])('after "%s", "%s" is %s', (last, lines, command) => {
  expect(after(last, lines).commands.at(-1)).toBe(command);
});

test.each([
  ['n', 'x cottage / x step', 'You notice nothing more about that.'],
  ['n', 'x step', "You don't see that here."],
  ['n', 'full score', 'Your score is 0, after 1 turn.'],
  ['drop key', 'd / take all', 'It is too dark to see.'],
])('after "%s", "%s" gets the reply %s', (last, lines, reply) => {
  expect(after(last, lines).reply).toBe(reply);
});

test('somebody who has gone next door can be followed', () => {
  const { world } = loadTexts({
    'game.yaml': 'format: 2',
    'rooms.yaml': '[{ id: hall, npcs: [butler], exits: { north: yard, south: pantry } }, { id: yard }, { id: pantry }]',
    'npcs.yaml': '[{ id: butler, moves: { toward: pantry } }]',
  });
  const game = new Game(world);
  game.play('wait. follow the butler');
  expect(game.inputsFrom(1)).toEqual([{ seat: 0, command: 'go #south' }]);
});
