import { describe, expect, test } from 'vitest';
import { promptText } from '../../../../shared/cards/output/table-text.ts';
import { load, play } from '../../../support/worlds.ts';
import { cardWorld, tableOf } from '../card-game.ts';

const SCORES = { effects: { addCounter: 'points' } };
const ACES = { cards: [{ card: 'ace', count: 20 }] };
const mostAfter = (elapsed, atLeast, more) => [
  {
    id: 'most',
    victory: true,
    scope: 'player',
    othersOutcome: 'lost',
    when: [
      { elapsed, atLeast },
      { most: 'points', ...more },
    ],
  },
];

describe('turns', () => {
  test('a turn ends after its last play or discard, or on "end turn", and other commands are no move', () => {
    const table = tableOf({ rules: { turn: { moves: 2 } } }, { seats: 3 });
    const turns = ['play ace', 'look', 'discard bee', 'end turn', 'wait'].map((line) => {
      table.play(line);
      return `${table.cards.round} ${table.cards.turn} ${table.cards.movesLeft}`;
    });
    expect(turns).toEqual(['1 ada 1', '1 ada 1', '1 bo 2', '1 cy 2', '2 ada 2']);
  });

  test.each([
    [{ draw: 'one' }, [1, 2]],
    [{ draw: 'full' }, [5, 5]],
    [{ draw: 'none' }, [0, 0]],
    [{ drawAt: 'end' }, [0, 1]],
    [{ drawAt: 'command' }, [0, 0]],
  ])('with %j, the hands of the first two turns have %j cards', (turn, sizes) => {
    const table = tableOf({ rules: { deal: 0, turn }, zones: [] });
    const first = table.cards.players[0].hand.length;
    table.play('end turn');
    expect([first, table.cards.players[0].hand.length]).toEqual(sizes);
  });

  test('a draw out of turn, on a full hand or for a second time says why not, as the view does', () => {
    const table = tableOf({ rules: { turn: { drawAt: 'command', moves: 3 } } }, { seats: 2 });
    const why = (seat) => [table.view(seat).draw.why, table.play(`${table.game.players[seat]}: draw`)];
    expect(why(1)).toEqual(Array(2).fill("It is ada's turn."));
    expect(why(0)).toEqual(Array(2).fill('Your hand is full, with 2 cards.'));
    table.play('discard 1', 'discard 1', 'draw a card');
    expect(why(0)).toEqual(Array(2).fill('You have drawn in this turn already.'));
  });

  test('rounds count from the first player, who is chosen or drawn by the seed', () => {
    const table = tableOf({ rules: { firstSeat: 2 } }, { seats: 3 });
    expect(['pass', 'pass', 'pass'].map((line) => /Round \d: \w+/.exec(table.play(line))[0])).toEqual([
      'Round 1: cy',
      'Round 1: ada',
      'Round 2: bo',
    ]);
    const firsts = Array.from(
      { length: 12 },
      (_, seed) => tableOf({ rules: { randomFirst: true } }, { seats: 3, seed }).cards.turn,
    );
    expect(new Set(firsts).size).toBe(3);
  });

  test('effects give moves, end the turn, and make a player miss turns', () => {
    const ace = { effects: [{ addMoves: 1 }, { missTurns: 1 }] };
    const table = tableOf({ ace, rules: { discard: { effects: [{ addMoves: 5 }, { endTurn: true }] } } }, { seats: 2 });
    table.play('play ace');
    expect(table.cards.turn).toBe('ada');
    expect(table.play('discard bee', 'end turn')).toContain("ada misses a turn.\nRound 2: bo's turn");
  });

  test('turns that all end as they start are an error, at the opening or later', () => {
    expect(() => tableOf({ rules: { turn: { onStart: { endTurn: true } } } })).toThrow(
      /can't start.*nobody ever has one/,
    );
    const onStart = { if: { counter: 'points', atLeast: 1 }, then: { endTurn: true } };
    const table = tableOf({ ace: SCORES, rules: { turn: { onStart } } });
    const before = table.cards;
    expect(table.play('play ace')).toMatch(/^Every player's turn ends as soon as it starts.*not taken\.$/);
    expect(table.cards).toEqual(before);
  });

  test('undo takes back a move with the shuffle and the draw that followed it', () => {
    const table = tableOf({
      deck: { shuffle: true, cards: ['ace', 'bee', 'cat'] },
      rules: { turn: { moves: 2, draw: 'full' } },
    });
    table.play('discard 1');
    const [before, text] = [table.cards, table.play('discard 1')];
    table.play('undo');
    expect(table.cards).toEqual(before);
    expect(table.play('discard 1')).toBe(text);
  });

  test('anyone may read the rules, their hand and the table at any time, for no turn', () => {
    const table = tableOf({ rules: { rules: 'Be quick.' } }, { seats: 2 });
    expect(table.play('bo: rules')).toBe('Be quick.');
    expect(table.play('bo: hand')).toBe('Hand:\n  1. cat\n  2. ace');
    expect(table.play('bo: table')).toContain('ada: tile 1, Tile one; points 0\n  Hand: 2 cards, face down');
    expect(table.play('ada: examine bee')).toBe('bee (2)');
    expect(table.play('bo: board')).toBe('The board:\n  1. Tile one (ada and bo)\n  2. Tile two\n  3. Tile three');
    expect(table.play('bo: examine tile 1')).toBe('Tile 1: Tile one\nHere: ada and bo.');
    expect(table.play('ada: examine tile 4')).toBe('The board has 3 tiles.');
    expect(table.play('rules')).toBe('Be quick.');
    expect(table.report.turns).toBe(0);
  });

  test('a number that is the place of one card and in the name of another plays neither', () => {
    const table = tableOf({ ace: { name: '2 of Cups' } });
    expect(promptText(table.view())).toContain('play card 1 to 2');
    expect(table.play('play 2')).toBe('Which do you mean: "2 of Cups", or "card 2", which is bee?');
    expect(table.play('play card 2')).toContain('You play bee.');
    expect(tableOf({ ace: { name: '1 of Cups' } }).play('play 1')).toContain('You play 1 of Cups.');
    expect(tableOf({ ace: { name: '2' } }).play('play 2')).toContain('You play 2.');
  });

  test('a prompt shows the hand, and only the moves that are legal', () => {
    expect(promptText(tableOf({ ace: { when: { inRoom: 'two' } } }).view())).toBe(
      'Tile 1 · points 0 · 1 move left\nHand: [1] ace  [2] bee\nYou can: play 2 · discard 1 to 2 · end turn',
    );
  });
});

describe('winning', () => {
  const firstTo = (more) => [
    { id: 'first', victory: true, scope: 'player', when: { counter: 'points', atLeast: 1 }, ...more },
  ];

  test.each([
    ['competitive', ['lost', 'won', 'lost', 'lost']],
    ['pairs', ['won', 'won', 'lost', 'lost']],
    ['ensemble', ['won', 'won', 'won', 'won']],
  ])('in %s, the first to N wins for their whole workspace', (mode, outcomes) => {
    const table = tableOf({ ace: SCORES, endings: firstTo({ othersOutcome: 'lost' }) }, { seats: 4, mode });
    table.play('end turn', 'play ace');
    expect(table.each('outcome')).toEqual(outcomes);
    expect(table.cards.turn).toBeNull();
  });

  test('a pair wins together, also by a card or a hand that only one of them has', () => {
    const byCard = { ace: { effects: { type: 'win-game', othersOutcome: 'lost' } } };
    const byHand = { endings: firstTo({ when: { compare: { cardsIn: 'hand' }, equals: 1 }, othersOutcome: 'lost' }) };
    for (const world of [byCard, byHand]) {
      const table = tableOf(world, { seats: 4, mode: 'pairs' });
      table.play('play ace');
      expect(table.each('outcome')).toEqual(['won', 'won', 'lost', 'lost']);
    }
  });

  test('one who finishes is passed over and keeps their cards, and rounds go on without them', () => {
    const table = tableOf(
      { ace: SCORES, rules: { turn: { moves: 2 } }, endings: firstTo({ endScope: 'players' }) },
      { seats: 3 },
    );
    expect(table.play('play ace')).toMatch(/Won: ada\n+Round 1: bo's turn/);
    expect(table.play('pass', 'pass')).toContain("Round 2: bo's turn");
    expect(table.play('ada: play bee')).toBe('Your story has ended. The others are still playing.');
    expect(table.report).toMatchObject({ finale: { win: ['ada'] }, cards: { players: [{ hand: ['bee'] }, {}, {}] } });
  });

  test('when the rounds are up, all who tie for the most win, and nobody draws again', () => {
    const table = tableOf({ ace: SCORES, deck: ACES, endings: mostAfter('rounds', 1) }, { seats: 3 });
    table.play('play ace', 'pass');
    expect(table.game.isOver).toBe(false);
    expect(table.play('play ace')).not.toContain('Round 2');
    expect(table.each('outcome')).toEqual(['won', 'lost', 'won']);
    expect(table.cards.players[0].hand).toHaveLength(1);
  });

  test('with "tied: false", play goes on until one leads alone; teammates are no rivals', () => {
    const table = tableOf(
      { ace: SCORES, deck: ACES, endings: mostAfter('rounds', 1, { tied: false }) },
      { seats: 4, mode: 'pairs' },
    );
    table.play('pass', 'pass', 'pass', 'pass', 'pass', 'pass');
    expect(table.game.isOver).toBe(false);
    table.play('play ace');
    expect(table.each('outcome')).toEqual(['lost', 'lost', 'won', 'won']);
  });

  test('minutes take no turn, never run backwards, and replay from a saved game', () => {
    const world = { ace: SCORES, deck: { shuffle: true, top: ['ace'] }, endings: mostAfter('minutes', 5) };
    const table = tableOf(world, { seats: 2, seed: 7 });
    table.play('play ace', 'ada: clock 3', 'clock 2', 'discard 1');
    expect(table.report).toMatchObject({ turns: 2, cards: { minutes: 3 } });
    const saved = table.cards;
    table.play('save', 'clock 4', 'pass', 'load');
    expect(table.cards).toEqual(saved);
    table.play('clock 5');
    expect(table.each('outcome')).toEqual(['won', 'lost']);

    const other = tableOf(world, { seats: 2 });
    expect(other.game.restore(JSON.parse(JSON.stringify(table.game.saved())))).toBeUndefined();
    expect({ ...other.report, transcript: '' }).toEqual({ ...table.report, transcript: '' });
    expect(() => tableOf(world, { seats: 2, mode: 'pairs' }).game.restore(table.game.saved())).toThrow(
      'mode is competitive',
    );
  });

  test('only a world that asks for the time has a clock', () => {
    expect(tableOf().view().minutes).toBeNull();
    expect(tableOf({ endings: mostAfter('minutes', 5) }).view().minutes).toBe(0);
  });
});

describe('pawns and workspaces', () => {
  const ace = { playTo: 'play', effects: [{ advance: 1 }, { addCounter: 'points' }] };
  const world = { ace, rules: { walking: false } };

  test('help offers "go" only where pawns can walk', () => {
    const helpIn = (walking) => play(load(cardWorld({ rules: { walking } })), ['help']).transcript;
    expect([true, false].map((walking) => helpIn(walking).includes('go EXIT'))).toEqual([true, false]);
  });

  test('a pair shares its pawn, trackers and play area, but not its hands', () => {
    const table = tableOf(world, { seats: 4, mode: 'pairs' });
    table.play('pass', 'play ace');
    expect(table.each('room')).toEqual(['two', 'two', 'one', 'one']);
    expect(table.each('points')).toEqual([1, 1, 0, 0]);
    expect(table.cards.players.map(({ play }) => play.length)).toEqual([1, 1, 0, 0]);
    expect(table.view(0).players[1].zones[0].cards).toBeNull();
    expect(() => tableOf(world, { seats: 3, mode: 'pairs' })).toThrow('an even number');
  });

  test('a shared pawn arrives at the start once', () => {
    const rooms = [{ id: 'one', onEnter: { addCounter: 'points' } }];
    expect(tableOf({ rooms }, { seats: 4, mode: 'pairs' }).each('points')).toEqual([1, 1, 1, 1]);
  });

  test('advance passes tiles without arriving, and stops where no exit is open', () => {
    const rooms = [
      { id: 'one', exits: { on: { to: 'two', effects: { addCounter: 'points' } } } },
      { id: 'two', onEnter: { addCounter: 'points', by: 10 }, exits: { on: 'three' } },
      { id: 'three', onEnter: { addCounter: 'points', by: 100 }, exits: { back: 'one' } },
    ];
    const table = tableOf({ rooms, ace: { effects: { advance: 9, along: 'on' } } });
    table.play('play ace');
    expect([table.each('room'), table.each('points')]).toEqual([['three'], [101]]);
    expect(table.play('discard bee', 'play ace')).toContain('You have no way to move on.');
  });

  test('a game of one room opens with it once, and says nothing of who else is there', () => {
    const { transcript } = tableOf({ rooms: [{ id: 'parlour' }] }, { seats: 3 }).report;
    expect(transcript.match(/parlour|Here with you/g)).toEqual(['parlour']);
  });

  test('the first tile is shown once to all, and exits only where pawns walk', () => {
    const table = tableOf(world, { seats: 3 });
    expect(table.report.transcript.match(/Tile one/g)).toHaveLength(1);
    for (const seat of [0, 1, 2]) expect(table.toldTo(seat)).toContain('Tile one');
    expect(table.play('go on')).toBe('Pawns are moved by the cards and the rules of the board.');
    expect(tableOf().play('go on')).toBe('You move to tile 2.\n\nTile two\nExits: on.');
  });

  test.each([
    ['competitive', 'ada moves to tile 2.', [true, false, false, false]],
    ['pairs', 'ada and bo move to tile 2.', [true, true, false, false]],
  ])('in %s, all hear of a move once, and the owners of the pawn see its tile', (mode, line, sees) => {
    const table = tableOf(world, { seats: 4, mode });
    const turn = "Round 1: bo's turn, with 1 move.";
    expect(table.play('play ace')).toBe(`ada plays ace.\n${line}\n\nTile two\n\n${turn}`);
    for (const [seat, isOwn] of sees.entries())
      expect(table.toldTo(seat)).toEqual(['ada plays ace.', line, ...(isOwn ? ['Tile two'] : []), turn]);
  });

  test('off the board, bystanders see a lone pawn leave, and a shared one is named with its room', () => {
    const rooms = [{ id: 'one', exits: { on: 'two' } }, { id: 'two' }];
    const told = (mode) => {
      const table = tableOf({ rooms }, { seats: 2, mode });
      table.play('go on');
      return table.toldTo(1);
    };
    expect(told('competitive')).toEqual(['ada leaves.']);
    expect(told('pairs')).toEqual(['ada and bo move to two.', 'two']);
  });
});

describe('beside other parts', () => {
  test('a world without cards has none of their commands, help or JSON', () => {
    const report = play(load({}), ['help', 'hand', 'table', 'rules', 'draw', 'discard ace', 'end turn', 'clock 5']);
    expect(report.turns).toBe(0);
    expect(report).not.toHaveProperty('cards');
    expect(report.transcript).not.toMatch(/Cards:|Round|Hand|your hand/);
  });

  const fight = {
    game: { combat: { hitChance: 100, spread: 0 } },
    ace: { effects: { damage: 7, target: 'monster' } },
    rooms: [{ id: 'den', encounters: [{ encounter: 'lair' }] }],
    monsters: [{ id: 'ogre', health: 50, attack: 1 }],
    encounters: [{ id: 'lair', monsters: [{ monster: 'ogre' }] }],
  };
  const healths = ({ report: { combat } }) => [
    combat.monsters.den[0].health,
    combat.players.reduce((sum, { health }) => sum + health, 0),
  ];

  test('in a fight, a card or a turn that is let pass is the deed for the round', () => {
    const table = tableOf(fight);
    table.play('play ace');
    expect(healths(table)).toEqual([43, 19]);
    table.play('end turn');
    expect(healths(table)).toEqual([43, 18]);
  });

  test.each([
    ['attack', 40],
    ['play ace', 38],
  ])('in a party, "%s" stands when the turn is ended, and the round waits for the next player', (line, left) => {
    const table = tableOf({ ...fight, rules: { turn: { moves: 2 } } }, { seats: 2 });
    table.play(line, 'end turn', 'bo: attack');
    expect(healths(table)).toEqual([left, 39]);
  });
});
