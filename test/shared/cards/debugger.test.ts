import { expect, test } from 'vitest';
import { firstHit } from '../../../shared/playtest/debugger/breakpoints.ts';
import { momentOf } from '../../../shared/playtest/debugger/moment.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { INTEREST, record } from '../../support/playtests.ts';
import { loadData } from '../../support/solver-worlds.ts';
import { cardWorld, NAMES } from './card-game.ts';

/** ada is dealt ace and bee, and bo cat and ace. */
const playable = new PlayableWorld(
  loadData(
    cardWorld({
      rules: {
        walking: false,
        turn: { moves: 2 },
        discard: { when: { notFlag: 'frozen' }, effects: { advance: 1 } },
      },
      cards: [
        { id: 'ace', playTo: 'play', effects: [{ roll: 6 }, { addCounter: 'points' }] },
        {
          id: 'bee',
          value: 2,
          choices: [
            { label: 'sting', when: { counter: 'points', atLeast: 1 } },
            { label: 'freeze', when: { inRoom: 'one' }, effects: { setFlag: 'frozen' } },
          ],
        },
        { id: 'cat', when: { inRoom: 'two' } },
        { id: 'dog' },
      ],
      zones: [
        { id: 'hand', limit: 2 },
        { id: 'play', name: 'Stage', owner: 'table', limit: 1 },
      ],
    }),
  ),
);
const PLAYERS = NAMES.slice(0, 2);
const momentAfter = (lines, interest) =>
  momentOf(
    playable,
    record(playable, lines, PLAYERS),
    { line: lines.length, step: null },
    { ...INTEREST, ...interest },
  );
const remediesOf = ({ remedies }) =>
  remedies.map(({ words, obstacle }) => words + (obstacle ? ` — ${obstacle.words}` : ''));

test('a card, each of its choices and its discard hold just where the engine allows the move', () => {
  const lines = ['ada: play ace', 'ada: play bee freeze', 'bo: end turn', 'ada: end turn'];
  const seen = new Set();
  for (let count = 0; count <= lines.length; count++)
    for (const [seat, name] of PLAYERS.entries())
      for (const card of ['ace', 'bee', 'cat', 'dog']) {
        const before = lines.slice(0, count);
        for (const { title, holds } of momentAfter(before, { seat, focus: `card:${card}` }).gates) {
          if (title === 'play bee' && holds) continue;
          const { turns } = record(playable, [...before, `${name}: ${title.replace(':', '')}`], PLAYERS).game.machine;
          expect(holds, `${name}: ${title}, after ${count}`).toBe(turns > count);
          seen.add(holds);
        }
      }
  expect(seen.size).toBe(2);
});

test.each([
  [[], 1, 'ace', "it is the player's turn", "it is ada's", 'ada ending the turn'],
  [[], 0, 'cat', 'hand contains cat', 'there are 0', 'drawing cat (the next is card 2 from the top)'],
  [['ada: play ace', 'ada: end turn'], 1, 'ace', 'Stage is not full', 'it is 1, against 1', undefined],
  [
    ['ada: end turn'],
    1,
    'cat',
    'the player is in Tile two',
    'now in Tile one',
    'go on from Tile one — by discarding a card',
  ],
])('after %j, seat %i is told why it cannot play %s', (lines, seat, card, words, short, remedy) => {
  const [{ verdicts }] = momentAfter(lines, { seat, focus: `card:${card}` }).gates;
  const verdict = verdicts.find(({ holds }) => !holds);
  expect([verdict.words, verdict.values[0].short, remediesOf(verdict)[0]]).toEqual([words, short, remedy]);
});

test.each([
  ['hasCard: ace, zone: play', 'there are 0', ['play ace']],
  ['compare: [{ counter: points }, 1], atLeast: 4', 'it is 0 + 1 = 1, against 4', ['play ace']],
  ['compare: { the: roll }, above: 5', 'it is 0, against 5', ['play ace']],
  ['elapsed: rounds, atLeast: 3', 'it is 0', ['more rounds']],
  ['most: points, tied: false', 'it is 0, and the best of the others has 0', ['play ace']],
  ['mode: pairs', 'it is competitive', ['a new game, in another mode']],
])('%s shows its values and what would bring it about', (text, short, remedies) => {
  const [verdict] = momentAfter([], { watches: [text] }).watches[0].verdicts;
  expect([verdict.values[0].short, remediesOf(verdict)]).toEqual([short, remedies]);
});

test('the steps of a turn show the play, the roll, the passing of the turn and the draw', () => {
  const lines = [
    { fixDice: [4] },
    'ada: discard bee',
    'ada: end turn',
    'bo: end turn',
    'ada: discard bee',
    'ada: play ace',
  ];
  const words = (count) => momentAfter(lines.slice(0, count), { steps: true }).steps.map((step) => step.words);
  expect(words(4).slice(1)).toEqual([
    "bo's turn ends",
    'bo passes the turn on',
    'ada starts a turn in round 2',
    'ada draws bee',
  ]);
  expect(words(6).slice(1, 4)).toEqual(['ada plays ace', 'roll 1 d6', 'ada rolls 4']);
});

test('every change that the State tab offers is one that the engine takes, and a stacked deck and fixed dice show', () => {
  const rowsAfter = (lines) => momentAfter(lines, { stateFilter: '' }).state.rows;
  const find = (rows, subject) => rows.find((row) => row.subject === subject);
  const pick = (rows, subject, label) => find(rows, subject).edit.choices.find((each) => each.label === label).change;
  const lines = [pick(rowsAfter([]), 'main', 'Put cat on top'), pick(rowsAfter([]), 'next dice', 'Fix 6')];
  lines.push(pick(rowsAfter(lines), 'next dice', 'Then 2'));
  const rows = rowsAfter(lines);
  expect(find(rows, 'main')).toMatchObject({ words: expect.stringMatching(/^26: cat, bee, /), since: { line: 1 } });
  expect(['next dice', 'Hand', 'round'].map((subject) => find(rows, subject).words)).toEqual([
    '6, 2',
    '2: ace, bee',
    '1',
  ]);
  for (const { change } of rows.flatMap(({ edit }) => edit?.choices ?? []))
    expect(record(playable, [change], PLAYERS).lines[1].events.filter(({ type }) => type === 'error')).toEqual([]);
});

test.each([
  ['card:ace', 4, 'bo plays ace'],
  ['zone:play', 4, 'zone Stage gains ace'],
  ['zone:hand', 1, 'zone hand loses ace'],
  ['deck:main', 1, 'deck main gains ace'],
])('a breakpoint on %s stops on line %i', (key, line, words) => {
  const lines = ['ada: discard ace', 'ada: end turn', 'bo: discard cat', 'bo: play ace'];
  const hit = firstHit(playable, record(playable, lines, PLAYERS), [{ on: 'entry', key }], { line: 0, step: null }, 4);
  expect(hit).toMatchObject({ cursor: { line }, words });
});

test('another mode is no remedy in a world that has only one', () => {
  const single = new PlayableWorld(loadData(cardWorld({ rules: { modes: ['competitive'] } })));
  const interest = { ...INTEREST, watches: ['mode: pairs'] };
  const { watches } = momentOf(single, record(single, [], PLAYERS), { line: 0, step: null }, interest);
  expect(remediesOf(watches[0].verdicts[0])).toEqual([]);
});
