import { describe, expect, test } from 'vitest';
import { tableOf } from '../card-game.ts';

describe('decks', () => {
  test('the seed decides the shuffle, and the counts stay', () => {
    const order = (seed) =>
      tableOf(
        {
          rules: { turn: { draw: 'none' }, deal: 0 },
          deck: {
            shuffle: true,
            cards: [
              { card: 'ace', count: 9 },
              { card: 'bee', count: 8 },
            ],
          },
        },
        { seed },
      ).cards.decks.main.draw;
    expect(order(1)).toEqual(order(1));
    expect(order(1)).not.toEqual(order(2));
    expect(order(2).sort()).toEqual([...Array(9).fill('ace'), ...Array(8).fill('bee')]);
  });

  test('the discards become the draw pile when that is empty', () => {
    const table = tableOf({ deck: { cards: ['ace', 'bee', 'cat'] }, rules: { turn: { moves: 2, draw: 'full' } } });
    expect(table.play('discard bee', 'discard ace')).toContain(
      'You draw cat.\nThe discards of main become its draw pile.\nYou draw bee.',
    );
    expect(table.cards.decks.main).toEqual({ draw: ['ace'], discard: [] });
  });

  test('without refill, the discards stay until an effect shuffles them in', () => {
    const table = tableOf({ deck: { cards: ['bee', 'ace'], refill: false }, ace: { effects: { shuffle: 'main' } } });
    expect(table.play('discard bee')).toContain('There is no card left to draw from main.');
    table.play('play ace');
    expect(table.cards.players[0].hand).toEqual(['bee']);
  });

  test.each([
    ['the turn', {}, 'end turn'],
    ['a command', { turn: { drawAt: 'command' } }, 'draw'],
    ['an effect', { turn: { draw: 'none' } }, 'play ace'],
  ])('with both piles empty, a draw by %s is a message', (_, rules, line) => {
    const table = tableOf({ rules, deck: { cards: ['ace'] }, ace: { playTo: 'play', effects: { draw: 'main' } } });
    expect(table.play(line)).toContain('There is no card left to draw from main.');
  });

  test('a world with no deck still has turns', () => {
    const table = tableOf({ decks: [], cards: [] }, { seats: 2 });
    expect(table.play('draw')).toBe('In this game, players draw no cards of their own accord.');
    expect(table.play('play ace')).toBe('You have no cards in your hand.');
    expect(table.play('end turn')).toContain("bo's turn");
  });

  test('a stack lies on top before the deal, whatever the seed', () => {
    for (const seed of [1, 2, 3]) {
      const stack = [{ deck: 'main', top: ['cat', 'cat', 'ace', 'bee'] }];
      const { players } = tableOf({ deck: { shuffle: true } }, { seed, seats: 2, stack }).cards;
      expect(players.map(({ hand }) => hand)).toEqual([
        ['cat', 'cat'],
        ['ace', 'bee'],
      ]);
    }
  });
});

describe('zones and cards', () => {
  test('a card is refused while its conditions fail, and the menu says the same', () => {
    const table = tableOf({ ace: { when: { inRoom: 'two' }, blockedText: 'Not here.' } });
    expect(table.play('play ace')).toBe('Not here.');
    expect(table.report.turns).toBe(0);
    expect(table.view().handMoves[0].map(({ why }) => why)).toEqual(['Not here.', null]);
  });

  test('effects run on draw, on play and on discard, each only then', () => {
    const add = (by) => ({ addCounter: 'points', by });
    const world = {
      ace: { onDraw: add(1), effects: add(10), onDiscard: add(100) },
      rules: { discard: { effects: add(1000) } },
    };
    const after = (line) => {
      const table = tableOf(world);
      table.play(line);
      return table.each('points')[0];
    };
    expect(['look', 'play ace', 'discard ace', 'discard bee'].map(after)).toEqual([1, 11, 1101, 1001]);
  });

  test('a full zone takes no played card, and one that is drawn for it is discarded', () => {
    const zones = [
      { id: 'hand', limit: 2 },
      { id: 'shelf', limit: 1 },
    ];
    const deck = { cards: [{ card: 'ace', count: 3 }, 'bee', 'cat'] };
    expect(tableOf({ zones, deck, ace: { playTo: 'shelf' } }).play('play ace', 'play ace')).toBe('shelf is full.');
    expect(tableOf({ zones, deck, ace: { drawTo: 'shelf' } }).cards).toMatchObject({
      players: [{ hand: ['bee', 'cat'], shelf: ['ace'] }],
      decks: { main: { discard: ['ace', 'ace'] } },
    });
  });

  test('an effect that draws into a full hand says so', () => {
    const table = tableOf({ actions: [{ id: 'grab', phrases: ['beg'], effects: { draw: 'main' } }] });
    expect(table.play('beg')).toBe('You draw nothing: Hand is full.');
  });

  test('each choice is played by the line that its menu gives, or by some of its words', () => {
    const labels = ['Draw a card', 'card up the sleeve', 'go north', 'go N twice', '2'];
    const choices = labels.map((label, by) => ({ label, effects: { addCounter: 'points', by: by + 1 } }));
    const after = (line) => {
      const table = tableOf({ ace: { choices } });
      table.play(line);
      return table.each('points')[0];
    };
    const lines = tableOf({ ace: { choices } })
      .view()
      .handMoves[0].slice(0, -1)
      .map(({ line }) => line);
    expect(lines.map(after)).toEqual([1, 2, 3, 4, 5]);
    expect(['play 1 sleeve', 'play ace card for twice', 'play ace', 'play ace go'].map(after)).toEqual([2, 4, 0, 0]);
  });

  test.each(['play ace nonsense', 'play 1 nonsense', 'discard 1 2', 'play 3', 'play 0', 'play cat', 'draw curtains'])(
    '"%s" takes no turn',
    (line) => {
      const table = tableOf({ rules: { deal: 2, turn: { drawAt: 'command' } }, zones: [] });
      expect(table.play(line)).not.toBe('');
      expect(table.report.turns).toBe(0);
    },
  );

  test.each([
    ['everyone', [true, true]],
    ['owner', [true, false]],
    ['nobody', [false, false]],
  ])('a hand seen by %s shows its faces to just those, and its size to all', (seenBy, sees) => {
    const table = tableOf({ zones: [{ id: 'hand', limit: 2, seenBy }] }, { seats: 2 });
    const hands = [0, 1].map((seat) => table.view(seat).players[0].zones[0]);
    expect(hands.map(({ cards, count }) => [cards !== null, count])).toEqual(sees.map((each) => [each, 2]));
    expect([0, 1].map((seat) => table.toldTo(seat).includes('ada draws ace and bee.'))).toEqual(sees);
  });

  test('a card that nobody can see is never refused: if it is not legal, it is spent', () => {
    const ace = { when: { inRoom: 'two' }, effects: { addCounter: 'points' } };
    const table = tableOf({ ace, zones: [{ id: 'hand', limit: 2, seenBy: 'nobody' }] });
    expect(table.play('play ace')).toContain('a card by its place');
    expect(table.play('play 1')).toContain('You play ace, in vain.');
    expect(table.each('points')).toEqual([0]);
  });

  test('cards that draw one another for ever are an error, and the turn is taken back', () => {
    const ace = { onDraw: [{ discard: 'hand' }, { draw: 'main' }] };
    const table = tableOf({ ace, deck: { cards: ['ace'] }, rules: { deal: 0, turn: { drawAt: 'command' } } });
    const before = table.cards;
    expect(table.play('draw')).toContain('The turn was not taken.');
    expect(table.cards).toEqual(before);
  });
});

describe('dice and comparisons', () => {
  test('fixed dice come first, and then chance shows every face', () => {
    const table = tableOf({ actions: [{ id: 'cast', phrases: ['toss'], effects: { roll: 6 } }] }, { dice: [6, 6, 1] });
    const rolls = Array.from({ length: 60 }, () => Number(/\d/.exec(table.play('toss'))));
    expect(rolls.slice(0, 3)).toEqual([6, 6, 1]);
    expect([...new Set(rolls.slice(3))].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test.each([
    [{ compare: { the: 'roll' }, above: { counter: 'points' } }, false],
    [{ compare: { the: 'roll' }, atLeast: { counter: 'points' }, atMost: 5 }, true],
    [{ compare: { the: 'roll' }, below: 5 }, false],
    [{ compare: { cardsIn: 'hand' }, equals: { printedOn: 'bee' } }, true],
    [
      {
        compare: [
          { valueIn: 'hand', times: 2 },
          { cardsIn: 'hand', card: 'ace', times: -1 },
        ],
        equals: 3,
      },
      true,
    ],
    [{ hasCard: 'bee' }, true],
    [{ hasCard: 'bee', zone: 'play' }, false],
    [{ hasTurn: true }, true],
    [{ mode: 'pairs' }, false],
  ])('with 5 rolled, 5 points, and ace and bee in hand, %j is %s', (condition, holds) => {
    const effects = [
      { roll: 6, dice: 2 },
      { addValue: { the: 'roll' }, to: 'points' },
      { if: condition, then: { say: 'It holds.' } },
    ];
    const text = tableOf({ actions: [{ id: 'cast', phrases: ['toss'], effects }] }, { dice: [2, 3] }).play('toss');
    expect(text).toBe(`You roll 2 + 3 = 5.${holds ? '\n\nIt holds.' : ''}`);
  });
});
