import { expect, test } from 'vitest';
import { cuesOf, LATEST_CUE, tonesOf } from '../../../renderer/player/combat/cues.ts';
import { movesOf } from '../../../renderer/player/combat/moves.ts';
import { screen } from '../../../renderer/player/combat/screen.ts';
import { seatToMove } from '../../../renderer/player/slots/screens.ts';
import { Game } from '../../../shared/engine/game.ts';
import { surroundingsOf } from '../../../shared/seats/surroundings.ts';
import { ARENA_WORLD } from '../../support/arena-world.ts';
import { load, playable } from '../../support/worlds.ts';

function after(lines, changes = {}, players = ['ada']) {
  const game = new Game(playable(load({ ...ARENA_WORLD, ...changes })), { players, seed: 1 });
  for (const line of lines) game.play(line);
  return game;
}

const moves = (game, picked = null) => movesOf(surroundingsOf(game.machine, 0), picked);
const move = (game, label, picked = null) => moves(game, picked).find((each) => each.label === label);
const WON = ['north', 'attack', 'attack', 'attack', 'attack'];

test('every button and completion is a command that takes a turn, and none is refused', () => {
  for (const lines of [[], ['north'], ['north', 'cast fire'], WON, [...WON, 'down']]) {
    const game = after(lines);
    const offered = [
      ...moves(game).flatMap(({ line }) => line ?? []),
      ...screen.lines(surroundingsOf(game.machine, 0)),
    ];
    expect(offered.length).toBeGreaterThan(2);
    for (const line of offered.filter((each) => each !== 'stats'))
      expect(after([...lines, line]).machine.turns, line).toBeGreaterThan(game.machine.turns);
  }
});

test('where turns rotate, the player who waits is offered no blow', () => {
  const game = { ...ARENA_WORLD.game, players: { turnOrder: 'rotate' } };
  const { machine } = after(['ada: north', 'bo: north'], { game }, ['ada', 'bo']);
  const [acting, waiting] = [0, 1].map((seat) => surroundingsOf(machine, seat, true));
  expect(movesOf(acting, null).map(({ kind }) => kind)).toContain('attack');
  expect([movesOf(waiting, null), screen.lines(waiting)]).toEqual([[], ['stats']]);
});

test('the aim is the monster that was clicked, else the one last struck at, else the first', () => {
  const game = after(['north', 'attack goblin 2']);
  const [first] = surroundingsOf(game.machine, 0).combat.fight.monsters;
  expect(move(game, 'Attack', first.key).line).toBe('attack goblin 1');
  expect(move(game, 'Attack').line).toBe('attack goblin 2');
  expect(move(after(['north']), 'Attack', 'monster:gone').line).toBe('attack goblin 1');
});

test('a sword does not reach the back row, and a spell does', () => {
  const monsters = [ARENA_WORLD.monsters[0], { id: 'troll', name: 'Troll', row: 'back' }];
  const encounters = [
    { id: 'pack', monsters: [{ monster: 'goblin' }, { monster: 'troll' }] },
    ARENA_WORLD.encounters[1],
  ];
  const game = after(['north'], { monsters, encounters });
  const { key } = surroundingsOf(game.machine, 0).combat.fight.monsters[1];
  expect(move(game, 'Attack', key)).toMatchObject({ line: null, about: 'Troll is in the back row.' });
  expect(move(game, 'Fire Bolt', key).line).toBe('cast fire on troll');
});

test('an ability that cannot be used says why', () => {
  expect(move(after(['north', 'cast fire']), 'Fire Bolt')).toMatchObject({ line: null, note: 'ready in 1' });
  const spent = after(['north', 'cast fire', 'defend', 'cast fire', 'defend']);
  expect(move(spent, 'Fire Bolt')).toMatchObject({ line: null, note: 'needs 3 mana' });
});

test('between fights only loot, and healing for the hurt, are offered', () => {
  expect(moves(after([]))).toEqual([]);
  expect(moves(after(WON)).map(({ label }) => label)).toEqual(['Equip Mail', 'Take all', 'Potion ×2']);
});

test('a player who has moved can go on without the others, and hands on to them', () => {
  const game = after(['ada: north', 'bo: north', 'ada: defend'], {}, ['ada', 'bo']);
  expect(move(game, 'Go on without bo').line).toBe('wait');
  expect([['bo'], ['ada', 'bo'], []].map((awaited) => seatToMove(awaited, game.players, 0))).toEqual([1, 0, 0]);
});

test('hit, miss, victory and death each sound different, and a party has one lament', () => {
  const sounds = ['hit', 'miss', 'victory', 'death', 'round'].map((kind) => JSON.stringify(tonesOf([{ kind }])));
  expect([new Set(sounds).size, sounds.at(-1)]).toEqual([5, '[]']);
  expect(tonesOf([{ kind: 'death' }, { kind: 'death' }])).toEqual(tonesOf([{ kind: 'death' }]));
});

test('blows come one after another, and a long round takes no longer than a second', () => {
  const times = (count) => cuesOf(Array(count).fill({ kind: 'hit' })).map(({ at }) => at);
  expect(times(3)).toEqual([0, 0.2, 0.4]);
  expect(times(40).at(-1)).toBeLessThan(LATEST_CUE);
});
