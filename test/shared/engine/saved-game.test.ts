import { expect, test } from 'vitest';
import { memorySaveSlot } from '../../../shared/engine/saved-game.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { load, playable } from '../../support/worlds.ts';

const worldWith = (yard, more = {}) =>
  playable(
    load({ rooms: [{ id: 'hall', exits: { north: 'yard' } }, { id: 'yard', ...yard }, { id: 'shed' }], ...more }),
  );
const original = { exits: { climb: 'shed' } };

function loadedInto(world, change = (saved) => saved) {
  const first = new TranscribedGame(worldWith(original));
  for (const line of ['wait', 'undo', 'north', 'climb', 'wait']) first.play(line);
  const saveSlot = memorySaveSlot();
  saveSlot.write(change(JSON.parse(JSON.stringify(first.saved()))));
  const game = new TranscribedGame(world, { saveSlot });
  return { game, said: game.play('load').events[0].text };
}

test('an edit that changes no result lets the whole game load', () => {
  expect(loadedInto(worldWith({ ...original, description: 'New.' })).said).toBe('Loaded, at turn 3.');
});

test.each([
  ['no longer works as it did', worldWith({})],
  ['no longer leads to the same place', worldWith({ exits: { climb: 'hall' } })],
  ['would now end the story', worldWith(original, { endings: [{ id: 'fall', when: [{ inRoom: 'shed' }] }] })],
])('a load stops before the line that %s, and says so', (why, world) => {
  const { game, said } = loadedInto(world);
  expect(said).toContain(`It stopped before line 4 of 5, "climb", which ${why}.`);
  expect(game.report()).toMatchObject({ status: 'running', turns: 1, players: [{ room: 'yard' }] });
  expect(game.saved().commands).toHaveLength(3);
});

test('a saved game with no checks loads', () => {
  expect(loadedInto(worldWith(original), ({ checks, ...rest }) => rest).said).toBe('Loaded, at turn 3.');
});

const inn = (topic, more = {}) =>
  playable(
    load({
      rooms: [{ id: 'inn', npcs: ['pell'] }],
      items: [{ id: 'key' }, { id: 'coin' }],
      npcs: [
        {
          id: 'pell',
          topics: [{ id: 'k', prompt: 'Teh door', effects: [{ giveItem: 'key' }, { setFlag: 'asked' }], ...topic }],
        },
      ],
      ...more,
    }),
  );

test.each([
  ['its prompt is mended', true, { prompt: 'The gate' }],
  ['it gives another item', true, { effects: [{ giveItem: 'coin' }] }],
  ['it gives one more item', true, { effects: [{ giveItem: 'key' }, { giveItem: 'coin' }, { setFlag: 'asked' }] }],
  ['it sets one more flag', false, { effects: [{ setFlag: 'new' }, { giveItem: 'key' }, { setFlag: 'asked' }] }],
  ['its flag is renamed', false, { effects: [{ giveItem: 'key' }, { setFlag: 'told' }] }],
  ['its text is new', false, { text: 'Here.' }],
])('a load of a topic stops when %s: %s', (_, stops, topic) => {
  const first = new TranscribedGame(inn({}));
  for (const line of ['wait', 'ask pell about teh door']) first.play(line);
  const game = new TranscribedGame(inn(topic));
  const stopped = game.restore(JSON.parse(JSON.stringify(first.saved())));
  expect(stopped?.includes('line 2 of 2, "ask pell about teh door", which no longer does what it did') ?? false).toBe(
    stops,
  );
  expect(game.report().players[0].inventory).toEqual(stops ? [] : ['key']);
});
