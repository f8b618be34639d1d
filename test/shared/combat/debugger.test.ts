import { expect, test } from 'vitest';
import { finalePrompt } from '../../../shared/narrator/prompt.ts';
import { firstHit } from '../../../shared/playtest/debugger/breakpoints.ts';
import { findDivergence } from '../../../shared/playtest/debugger/divergence.ts';
import { momentOf } from '../../../shared/playtest/debugger/moment.ts';
import { narratorBrief } from '../../../shared/playtest/debugger/narrator-brief.ts';
import { countedTo } from '../../../shared/playtest/debugger/row-changes.ts';
import { coverageOf, Exercised } from '../../../shared/playtest/recording/coverage.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { lair } from '../../support/lair.ts';
import { INTEREST, record } from '../../support/playtests.ts';
import { loadData } from '../../support/solver-worlds.ts';

function stageOf(change = (_) => {}) {
  const data = lair();
  change(data);
  return new PlayableWorld(loadData(data));
}

const playable = stageOf();
/** The goblin falls on turn 3, and the king bites on turn 6. */
const TO_THE_KING = ['north', 'attack', 'attack', 'take key', 'north', 'attack'];
const DYING = ['north', { damage: 29 }, 'wait'];
const momentAfter = (lines, interest = {}, step = null) =>
  momentOf(playable, record(playable, lines), { line: lines.length, step }, { ...INTEREST, ...interest });
const verdictOn = (lines, text) => momentAfter(lines, { watches: [text] }).watches[0].verdicts[0];

test.each([
  ['stat: health, atLeast: 30', 'it is 23', 6, 'Goblin King uses Bite'],
  ['stat: health, of: monster, atMost: 3', 'Goblin King: 14', 6, 'the player attacks'],
  ['inCombat: true', 'now fighting Goblin King', 5, 'encounter court appears'],
  ['defeated: goblin', 'it is 1', 3, 'the player attacks'],
  ['hasItem: potion', '2 held by the player', 0, 'the start of the game'],
])('%s shows its value, since when and why', (text, short, turn, words) => {
  expect(verdictOn(TO_THE_KING, text).values).toMatchObject([{ short, since: { turn, words } }]);
});

test.each([
  [[], 'defeated: king', ['defeat Goblin King (Throne Room)']],
  [['parley'], 'flag: free', ['defeat Goblin King (Throne Room) — only if truce is clear']],
  [[], 'hasItem: key', ['dropped by Goblin (Den)']],
  [[], 'stat: attack, atLeast: 8', ['equip Sword (Gate)']],
  [[], 'hasStatus: poison', ['ability Bite (Goblin King)']],
  [[], 'carries: potion, atMost: 0', ['drop Potion', 'use Potion']],
  [['drop potion'], 'carries: potion, atLeast: 2', ['take Potion (Gate)']],
  [TO_THE_KING, 'stat: health, atLeast: 30', ['use Potion']],
  [TO_THE_KING, 'defeated: goblin, atLeast: 2', ['defeat Goblin — none is left to meet']],
  [TO_THE_KING, 'inCombat: false', ['winning the fight', 'fleeing']],
])('after %j, %s names what would bring it about', (lines, text, remedies) => {
  expect(
    verdictOn(lines, text).remedies.map(({ words, obstacle }) => words + (obstacle ? ` — ${obstacle.words}` : '')),
  ).toEqual(remedies);
});

test('a tactic is explained for the monster in the fight, with what keeps it from being followed', () => {
  expect(momentAfter(TO_THE_KING, { focus: 'monster:king' }).gates).toMatchObject([
    { title: 'tactic 1: defend', holds: false, verdicts: [{ values: [{ short: 'Goblin King: 14' }] }] },
    { title: 'tactic 2: use Bite', notes: ['Goblin King would pass it over: Bite needs 2 mana, and it has 0.'] },
    { title: 'tactic 3: attack', notes: ['Goblin King would follow it now.'] },
  ]);
  expect(momentAfter([], { focus: 'monster:king' }).gates[0].notes).toEqual([
    'Not tested now: no Goblin King is in a fight here.',
  ]);
});

test("a room's encounter says whether it has been tried", () => {
  const noteAfter = (lines) => momentAfter(lines, { focus: 'room:den' }).gates.at(-1).notes;
  expect(noteAfter([])).toEqual(['It is tried when a player next arrives or peeks in while this holds.']);
  expect(noteAfter(['wait', 'north'])).toEqual(['It is tried only once, and was on turn 2: encounter guard appears.']);
});

test('a round is listed go by go, and every step of a game can be looked at', () => {
  expect(momentAfter(TO_THE_KING, { steps: true }).steps.slice(1, 7)).toMatchObject([
    { words: 'round 1 begins' },
    { words: 'the player attacks', changes: [{ subject: "Goblin King's health", from: '20', to: '14' }] },
    { words: 'Goblin King has its go' },
    { words: 'Goblin King passes over tactic 1: its conditions do not hold', seat: -1 },
    { words: 'Goblin King follows tactic 2' },
    { words: 'Goblin King uses Bite', changes: [{ from: '28', to: '23' }, { to: 'on for 3 more' }] },
  ]);
  const game = [...TO_THE_KING, 'attack', 'attack', 'attack', 'attack'];
  for (let line = 0; line <= game.length; line++) {
    const lines = game.slice(0, line);
    for (const step of momentAfter(lines, { steps: true }).steps.keys())
      expect(momentAfter(lines, { focus: 'monster:king', stateFilter: '' }, step).gates).toHaveLength(3);
  }
});

test("each of combat's editable values is set by the change that its row gives", () => {
  const rowsAfter = (lines) => momentAfter(lines, { stateFilter: '' }).state.rows;
  const editable = rowsAfter(TO_THE_KING).filter(({ edit }) => edit);
  expect(editable.length).toBeGreaterThan(10);
  for (const before of editable) {
    const { id, edit, value, words } = before;
    const to = value > 1 ? value - 1 : value + 1;
    const change = edit.up ? countedTo(before, String(to)) : edit.choices[0].change;
    const after = rowsAfter([...TO_THE_KING, change]).find((row) => row.id === id);
    if (edit.up) expect(after.value, id).toBe(to);
    else expect(after.words, id).not.toBe(words);
  }
  expect(rowsAfter(['drop potion']).find(({ id }) => id === 'potion').words).toBe('1 held by the player and 1 in Gate');
});

test("death's ending is explained by the player's health, and counts as covered", () => {
  expect(momentAfter([]).endings[2]).toMatchObject({ status: 'open', namedBy: [], verdicts: [{ holds: false }] });
  expect(momentAfter(DYING).endings[2]).toMatchObject({
    status: 'reached',
    verdicts: [{ words: 'the player has died', values: [{ short: 'health is 0', since: { turn: 2 } }] }],
  });
  const played = new Exercised().addRecording(record(playable, DYING));
  expect(coverageOf(playable.loaded.world, [played]).endings.missed).toEqual(['crowned', 'peace']);
});

test.each([
  ['monster:goblin', 3, 'monster Goblin falls'],
  ['encounter:guard', 3, 'encounter guard is won'],
  ['ability:bite', 6, 'Goblin King uses Bite'],
  ['status:poison', 6, 'status Poisoned changes'],
])('a breakpoint on %s stops at line %i', (key, line, words) => {
  const hit = firstHit(playable, record(playable, TO_THE_KING), [{ on: 'entry', key }], { line: 0, step: null }, 6);
  expect(hit).toMatchObject({ cursor: { line }, words });
});

test('an edit that only moves entries is no divergence, and a changed tactic is one', () => {
  const lines = ['drop potion', 'drop potion', 'equip sword', ...TO_THE_KING];
  const take = (each) => ({ playable: each, recording: record(each, lines) });
  const moved = stageOf(({ game, rooms, items, monsters }) => {
    game.startRoom = 'gate';
    rooms.unshift({ id: 'attic' });
    items.unshift({ id: 'dust' });
    monsters.reverse();
  });
  expect(findDivergence(take(playable), take(moved))).toBeNull();
  expect(
    findDivergence(take(playable), take(stageOf(({ abilities }) => Object.assign(abilities[0], { mana: 3 })))),
  ).toMatchObject({
    line: 9,
    reasons: [
      { words: expect.stringContaining('Bite needs 3 mana, and it has 2') },
      { words: 'Now: Goblin King follows tactic 3.' },
    ],
  });
});

test('a death is narrated by the death notes, while the others play on', () => {
  const party = stageOf(({ game }) => Object.assign(game, { players: { max: 2 } }));
  const recording = record(party, [{ damage: 99 }], ['ada', 'bo']);
  const brief = narratorBrief(party, recording, 1, recording.lines[1].events.at(-1));
  expect(JSON.parse(finalePrompt(brief)[1].content)).toMatchObject({
    blocks: [{ subjects: ['ada'], outcome: 'lost, by dying', directorsNotes: 'Be grim.' }],
    facts: expect.arrayContaining(['ada is in Gate, holding Potion ×2']),
    stillPlaying: ['bo'],
  });
});
