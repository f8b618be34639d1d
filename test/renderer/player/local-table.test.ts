import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LocalTable } from '../../../renderer/player/page/local-table.ts';
import { Shelf } from '../../../renderer/player/page/shelf.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { load, playable, sampleTexts, sources } from '../../support/worlds.ts';

const FIXTURE = readFileSync(new URL('manor-format-1.save.json', import.meta.url), 'utf8');

function tableOf(loaded, kept = new Map(), lines = []) {
  const storage = { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text) };
  const table = new LocalTable(
    playable(loaded),
    new Shelf('w', () => storage),
    () => undefined,
    () => 1,
  );
  table.begin();
  for (const line of lines) table.play(0, line);
  return table;
}
const lastSaid = (table) => table.view().passages.at(-1).events.at(-1).text;
const house = (yardExits) =>
  load({
    rooms: [
      { id: 'hall', exits: { north: 'yard', up: 'attic' } },
      { id: 'yard', exits: { south: 'hall', ...yardExits } },
      { id: 'attic', exits: { jump: 'hall' } },
    ],
  });

test('a saved game of format 1 is restored, with its players', () => {
  const table = tableOf(loadWorld(sources(sampleTexts('manor'))));
  table.restore(FIXTURE);
  expect(table.view()).toMatchObject({ turns: 2, players: [{ name: 'ada' }] });
});

test.each([
  ['{"format":1,"pla', 'a.json is damaged, or is not a saved game.'],
  ['null', 'a.json is damaged, or is not a saved game.'],
  ['{"format":2}', 'a.json is from a newer version of this game.'],
  ['{"format":1,"players":[],"seed":1,"commands":[]}', 'This world is for 1 to 6 players, not 0.'],
  [FIXTURE, 'That saved game is of "Harrow Manor", and does not fit this one.'],
])('a file that is refused leaves the game in play (%#)', (text, said) => {
  const table = tableOf(house({}), new Map(), ['north']);
  table.restore(text, 'a.json');
  expect([lastSaid(table), table.view().turns]).toEqual([said, 1]);
});

test('after an edit the game carries on as far as it can, and the whole of it is kept until the next line', () => {
  const kept = new Map();
  tableOf(house({ climb: 'attic' }), kept, ['north', 'climb', 'wait']);
  expect(lastSaid(tableOf(house({}), kept))).toMatch(/^Carrying on, at turn 1\. .* line 2 of 3, "climb"/);
  expect(tableOf(house({ climb: 'attic' }), kept).view().turns).toBe(3);
});

test('the map holds only what was seen, gives no two rooms one cell, and is the same after a reload', () => {
  const kept = new Map();
  expect(tableOf(house({})).view().seats[0].map.rooms).toHaveLength(1);
  const { map } = tableOf(house({}), kept, ['n', 'undo', 'up']).view().seats[0];
  expect(map).toEqual({
    here: 2,
    rooms: [
      {
        name: 'hall',
        x: 0,
        y: 0,
        exits: [
          { label: 'north', to: 1 },
          { label: 'up', to: 2 },
        ],
      },
      { name: 'yard', x: 0, y: -1, exits: [{ label: 'south', to: 0 }] },
      { name: 'attic', x: 1, y: -1, exits: [{ label: 'jump', to: null }] },
    ],
  });
  expect(tableOf(house({}), kept).view().seats[0].map).toEqual(map);
});

test('an action is offered in one wording, and only while it would run', () => {
  const actions = [{ id: 'magic', phrases: ['xyzzy', 'plugh'], when: [{ counter: 'turns', atLeast: 1 }] }];
  const phrases = (lines) => tableOf(load({ actions }), new Map(), lines).view().seats[0].scene.phrases;
  expect([phrases([]), phrases(['wait'])]).toEqual([[], ['xyzzy']]);
});

test('a mode lasts through a reload, another game and a restore', () => {
  const [shipIt, kept] = [loadWorld(sources(sampleTexts('ship-it'))), new Map()];
  tableOf(shipIt, kept).playAgain(['ada', 'bo'], 'pairs');
  const table = tableOf(shipIt, kept);
  expect(table.view().cards.workspaces).toMatchObject([{ seats: [0, 1] }]);
  table.save();
  table.playAgain();
  expect(table.mode).toBe('pairs');
  table.playAgain(['ada', 'bo'], 'competitive');
  table.restore();
  expect(table.mode).toBe('pairs');

  table.playAgain(['ada', 'bo'], 'ensemble');
  table.play(0, 'load');
  expect(lastSaid(table)).toBe("The saved game's mode is pairs, and this one's ensemble.");
});

test('the clock moves by the page alone, leaves no line in the story, and can end a game', () => {
  const [shipIt, kept] = [loadWorld(sources(sampleTexts('ship-it'))), new Map()];
  const table = tableOf(shipIt, kept, ['timebox', 'clock 19']);
  expect(lastSaid(table)).toBe('The page keeps the time itself.');
  const { length } = table.view().passages;
  for (let minute = 0; minute < 19; minute++) table.tick();
  expect(table.view().passages).toHaveLength(length);
  const reloaded = tableOf(shipIt, kept);
  expect(reloaded.view()).toMatchObject({ isOver: false, cards: { minutes: 19 } });
  reloaded.tick();
  expect(reloaded.view().passages.at(-1).seat).toBe(null);
  expect(reloaded.view().isOver).toBe(true);
});
