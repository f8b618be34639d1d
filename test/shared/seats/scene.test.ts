import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { surroundingsOf } from '../../../shared/seats/surroundings.ts';
import { forRandomGames } from '../../support/random-games.ts';
import { load, playable, sampleTexts, sources } from '../../support/worlds.ts';

const topics = [
  { id: 'murder_weapon', prompt: 'the candlestick', text: 'Brass.' },
  { id: 'password', text: 'Swordfish.' },
  { id: 'will', prompt: 'the will', when: [{ notFlag: 'dawn' }, { flag: 'dawn' }] },
  { id: 'gossip', prompt: 'the password', text: 'Never you mind.' },
];
const world = playable(load({ rooms: [{ id: 'hall', npcs: ['cook'] }], npcs: [{ id: 'cook', topics }] }));
const questions = (forPlayer) =>
  surroundingsOf(new Game(world).machine, 0, forPlayer).things[0].commands.filter((line) => line.startsWith('ask'));

test("a player's buttons give away no more topics than talking does, and each asks its own", () => {
  expect(questions(true)).toEqual(['ask cook about the candlestick', 'ask cook about gossip']);
  const answers = questions(true).map((line) => new Game(world).play(line).events.at(-1).text);
  expect(answers).toEqual(['Brass.', 'Never you mind.']);
});

test('the author is offered every topic that holds, by its id', () => {
  expect(questions(false)).toEqual(['murder_weapon', 'password', 'gossip'].map((id) => `ask cook about ${id}`));
});

const linesOf = ({ exits, things, commands, phrases }) => [
  ...exits,
  ...things.flatMap((thing) => thing.commands),
  ...commands,
  ...phrases,
];

test('a player who waits for their turn at a table sees the things around them, and is offered no move', () => {
  const game = new Game(playable(loadWorld(sources(sampleTexts('ship-it')))), { players: ['ada', 'bo'] });
  const offers = () => [0, 1].map((seat) => linesOf(surroundingsOf(game.machine, seat, true)).length > 0);
  expect(offers()).toEqual([true, false]);
  game.play('ada: end turn');
  expect(offers()).toEqual([false, true]);

  const rooms = [{ id: 'hall', items: ['gem'], exits: { north: 'hall' } }];
  const inTurns = load({ game: { players: { turnOrder: 'rotate' } }, rooms, items: [{ id: 'gem' }] });
  const scene = surroundingsOf(new Game(playable(inTurns), { players: ['ada', 'bo'] }).machine, 1, true);
  expect([scene.things.map(({ id }) => id), linesOf(scene)]).toEqual([['gem'], []]);
});

/** The answers that blame the line itself, or the player for typing it now. */
const MISLED =
  /^(parser\.|game\.|thing\.not)|missingNoun|alreadyHeld|noExit|nobody|notAContainer|noPlace|\.nothing$|^action\.refused/;

test('a command that is offered is understood, takes a turn and finds its things', () => {
  const verbs = new Set();
  forRandomGames(120, (_, { players }, replay) => {
    const { machine } = replay();
    for (const seat of players.keys()) {
      for (const line of linesOf(surroundingsOf(machine, seat, true))) {
        const game = replay();
        const ids = game.playAs(seat, line).events.flatMap((event) => event.message?.id ?? []);
        if (ids.includes('endless.turn')) continue;
        expect(
          ids.filter((id) => MISLED.test(id)),
          line,
        ).toEqual([]);
        expect(game.machine.turns, line).toBeGreaterThan(machine.turns);
        verbs.add(line.split(' ')[0]);
      }
    }
  });
  const expected = 'north look examine read take drop put use talk ask give wait sing rub'.split(' ');
  expect([...verbs]).toEqual(expect.arrayContaining(expected));
});
