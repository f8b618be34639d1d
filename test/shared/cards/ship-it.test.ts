import { expect, test } from 'vitest';
import { promptText } from '../../../shared/cards/output/table-text.ts';
import { surroundingsOf } from '../../../shared/seats/surroundings.ts';
import { CardGame, SHIP_IT } from './card-game.ts';

const FILLER = ['predict', 'predict', 'predict', 'predict', 'predict'];

/** A game of one that stands on a tile, with these cards drawn first. */
function on(tile, top = [], { result = 'long_shot', risk = 0, dice } = {}) {
  const stack = [
    { deck: 'actions', top: [...top, ...FILLER, ...FILLER] },
    { deck: 'results', top: [result] },
  ];
  const table = new CardGame(SHIP_IT, { stack, dice });
  for (const change of [{ moveTo: SHIP_IT.rooms[tile - 1].id }, { setCounter: 'risk', to: risk }])
    table.game.change(0, change);
  return table;
}

const tileOf = (table) => SHIP_IT.rooms.findIndex(({ id }) => id === table.each('room')[0]) + 1;
const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

test('the decks have 63 actions and 18 results', () => {
  const counts = SHIP_IT.decks.map((deck) => deck.cards.map(({ count }) => count));
  expect(counts).toEqual([
    [18, 18, 18, 4, 3, 2],
    [4, 8, 6],
  ]);
});

test.each([
  ['discard predict', [2, 3, 3, 4, 5, 6, 7, 8, 9]],
  ['play write code', [1, 2, 4, 4, 6, 6, 8, 8, 9]],
  ['play predict', TILES],
  ['skip ahead', [1, 2, 7, 7, 7, 6, 7, 8, 9]],
  ['commit', [1, 2, 3, 4, 5, 6, 7, 8, 1]],
])('with nothing in play, "%s" leads from each tile to %j', (line, tiles) => {
  const reached = TILES.map((tile) => {
    const table = on(tile, ['write_code'], { result: 'as_expected' });
    table.play(line);
    return tileOf(table);
  });
  expect(reached).toEqual(tiles);
});

test('skipping from tiles 3, 4 and 5 is 3, 2 and 1 risk', () => {
  const risks = [3, 4, 5].map((tile) => {
    const table = on(tile);
    table.play('skip');
    return table.each('risk')[0];
  });
  expect(risks).toEqual([3, 2, 1]);
});

test.each([
  ['as_expected', 0, 1, true],
  ['near_thing', 0, 0, false],
  ['near_thing', 1, 0, true],
  ['near_thing', 1, 1, false],
  ['long_shot', 1, 0, false],
  ['long_shot', 2, 0, true],
  ['long_shot', 3, 1, true],
])('%s with %i Less Code and %i Bloat comes true: %s', (result, less, bloats, isRight) => {
  const laid = ['write_code', ...Array(less).fill('less_code')];
  for (const tile of [3, 5, 7]) {
    const table = on(tile, [...Array(bloats).fill('bloat'), ...laid], { result });
    table.play(...laid.map((id) => `play ${id}`), 'play predict');
    expect(tileOf(table)).toBe(tile + (isRight ? 2 : 1));
    expect(table.cards.players[0]).toMatchObject({ play: isRight ? [] : laid, result: [] });
    expect(table.cards.decks.actions.discard).toEqual(['predict', ...(isRight ? laid : [])]);
  }
});

test.each([
  [0, 1, 1, 0],
  [3, 4, 1, 3],
  [3, 3, 0, 0],
])('with %i risk and a die of %i, a commit scores %i and leaves %i risk', (risk, die, commits, left) => {
  const table = on(9, [], { risk, dice: [die] });
  table.play('commit');
  expect(table.each('counters')).toMatchObject([{ commits, risk: left }]);
});

test('Refactor plays on tiles 1, 2 and 9, for 2 risk or one neglect card', () => {
  const risks = TILES.map((tile) => {
    const table = on(tile, ['refactor'], { risk: 3 });
    table.play('play refactor');
    return table.each('risk')[0];
  });
  expect(risks).toEqual([1, 1, 3, 3, 3, 3, 3, 3, 1]);
  const table = on(1, ['bloat', 'tangle', 'bloat', 'refactor']);
  expect(table.play('play refactor')).toBe('Play Refactor how: "remove Bloat" or "remove Tangle"?');
  table.play('play refactor bloat');
  expect(table.cards.players[0].neglect).toEqual(['tangle', 'bloat']);
});

test('a Tangle costs a whole turn on leaving tile 2, unless it is refactored', () => {
  const roundAfter = (...lines) => {
    const table = on(2, ['tangle', 'refactor']);
    table.play(...lines, 'discard predict', 'end turn');
    expect([tileOf(table), table.cards.players[0].neglect]).toEqual([3, []]);
    return table.cards.round;
  };
  expect([roundAfter(), roundAfter('play refactor')]).toEqual([3, 2]);
});

test('a timebox can be set all through the first round, and not after', () => {
  const after = (...lines) =>
    new CardGame(SHIP_IT, { seats: 2 }).play('look', 'rules', 'discard 1', 'discard 1', ...lines, 'timebox');
  expect(after('end turn')).toContain('sets a timebox');
  expect(after('end turn', 'end turn')).toBe('A timebox is set once, in the first round.');
});

test("on tile 9 the terminal's prompt offers the commit", () => {
  const { cards, phrases } = surroundingsOf(on(9).game.machine, 0, true);
  expect(promptText(cards, phrases)).toContain('You can: discard 1 to 5 · commit · set a timebox · end turn');
});
