import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LocalSession } from '../../../../renderer/player/page/local-session.ts';
import { ReportLog } from '../../../../renderer/player/page/report-log.ts';
import { Shelf } from '../../../../renderer/player/page/shelf.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { load, playable, sampleTexts, sources } from '../../../support/worlds.ts';

const FIXTURE = readFileSync(new URL('manor-format-1.save.json', import.meta.url), 'utf8');

function sessionOf(loaded, kept = new Map(), lines = [], version = 'a') {
  let clock = 0;
  const storage = { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text) };
  const shelf = new Shelf('w', () => storage);
  const log = new ReportLog(shelf, { title: 'House', version, digest: version }, 'en', () => (clock += 2000));
  const session = new LocalSession(
    playable(loaded),
    shelf,
    () => undefined,
    () => 1,
    log,
  );
  session.begin();
  for (const line of lines) session.play(0, line);
  return session;
}
const lastSaid = (session) => session.view().passages.at(-1).events.at(-1).text;
const house = (yardExits) =>
  load({
    rooms: [
      { id: 'hall', exits: { north: 'yard', up: 'attic' } },
      { id: 'yard', exits: { south: 'hall', ...yardExits } },
      { id: 'attic', exits: { jump: 'hall' } },
    ],
  });

test('a saved game of format 1 is restored, with its players', () => {
  const session = sessionOf(loadWorld(sources(sampleTexts('manor'))));
  session.restore(FIXTURE);
  expect(session.view()).toMatchObject({ turns: 2, players: [{ name: 'ada' }] });
});

test.each([
  ['{"format":1,"pla', 'a.json is damaged, or is not a saved game.'],
  ['null', 'a.json is damaged, or is not a saved game.'],
  ['{"format":2}', 'a.json is from a newer version of this game.'],
  ['{"format":1,"players":[],"seed":1,"commands":[]}', 'This world is for 1 to 6 players, not 0.'],
  [FIXTURE, 'That saved game is of "Harrow Manor", and does not fit this one.'],
])('a file that is refused leaves the game in play (%#)', (text, said) => {
  const session = sessionOf(house({}), new Map(), ['north']);
  session.restore(text, 'a.json');
  expect([lastSaid(session), session.view().turns]).toEqual([said, 1]);
});

test('after an edit the game carries on as far as it can, and the whole of it is kept until the next line', () => {
  const kept = new Map();
  sessionOf(house({ climb: 'attic' }), kept, ['north', 'climb', 'wait']);
  expect(lastSaid(sessionOf(house({}), kept))).toMatch(/^Carrying on, at turn 1\. .* line 2 of 3, "climb"/);
  expect(sessionOf(house({ climb: 'attic' }), kept).view().turns).toBe(3);
});

test('the map holds only what was seen, gives no two rooms one cell, and is the same after a reload', () => {
  const kept = new Map();
  expect(sessionOf(house({})).view().seats[0].map.rooms).toHaveLength(1);
  const { map } = sessionOf(house({}), kept, ['n', 'undo', 'up']).view().seats[0];
  expect(map).toEqual({
    here: 2,
    rooms: [
      {
        name: 'hall',
        floor: 0,
        x: 0,
        y: 0,
        exits: [
          { label: 'north', to: 1 },
          { label: 'up', to: 2 },
        ],
      },
      { name: 'yard', floor: 0, x: 0, y: -1, exits: [{ label: 'south', to: 0 }] },
      { name: 'attic', floor: 1, x: 0, y: -100_000, exits: [{ label: 'jump', to: null }] },
    ],
  });
  expect(sessionOf(house({}), kept).view().seats[0].map).toEqual(map);
});

test('an action is offered in one wording, and only while it would run', () => {
  const actions = [{ id: 'magic', phrases: ['xyzzy', 'plugh'], when: [{ counter: 'turns', atLeast: 2 }] }];
  const phrases = (lines) => sessionOf(load({ actions }), new Map(), lines).view().seats[0].scene.phrases;
  expect([phrases([]), phrases(['wait'])]).toEqual([[], ['xyzzy']]);
});

test('a mode lasts through a reload, another game and a restore', () => {
  const [shipIt, kept] = [loadWorld(sources(sampleTexts('ship-it'))), new Map()];
  sessionOf(shipIt, kept).playAgain(['ada', 'bo'], 'pairs');
  const session = sessionOf(shipIt, kept);
  expect(session.view().cards.workspaces).toMatchObject([{ seats: [0, 1] }]);
  session.save();
  session.playAgain();
  expect(session.mode).toBe('pairs');
  session.playAgain(['ada', 'bo'], 'competitive');
  session.restore();
  expect(session.mode).toBe('pairs');

  session.playAgain(['ada', 'bo'], 'ensemble');
  session.play(0, 'load');
  expect(lastSaid(session)).toBe("The saved game's mode is pairs, and this one's ensemble.");
});

test('the clock moves by the page alone, leaves no line in the story, and can end a game', () => {
  const [shipIt, kept] = [loadWorld(sources(sampleTexts('ship-it'))), new Map()];
  const session = sessionOf(shipIt, kept, ['timebox', 'clock 19']);
  expect(lastSaid(session)).toBe('The page keeps the time itself.');
  const { length } = session.view().passages;
  for (let minute = 0; minute < 19; minute++) session.tick();
  expect(session.view().passages).toHaveLength(length);
  const reloaded = sessionOf(shipIt, kept);
  expect(reloaded.view()).toMatchObject({ isOver: false, cards: { minutes: 19 } });
  reloaded.tick();
  expect(reloaded.view().passages.at(-1).seat).toBe(null);
  expect(reloaded.view().isOver).toBe(true);
});

test('a second tab takes up the newer game, and never writes its older one over it', () => {
  const kept = new Map();
  const [first, second] = [sessionOf(house(), kept, ['north']), sessionOf(house(), kept)];
  for (const line of ['south', 'up']) first.play(0, line);
  second.play(0, 'south');
  expect([lastSaid(second), second.view().turns]).toEqual([expect.stringMatching(/another tab.*turn 3/), 3]);
  second.play(0, 'jump');
  expect(sessionOf(house(), kept).view().turns).toBe(4);
});

test('a game played by buttons carries on after every name and prompt is changed', () => {
  const inn = (name, prompt, lamp) =>
    load({
      rooms: [{ id: 'inn', npcs: ['pell'], items: ['lamp'] }],
      items: [{ id: 'key' }, { id: 'lamp', name: lamp }],
      npcs: [{ id: 'pell', name, topics: [{ id: 'k', prompt, effects: [{ giveItem: 'key' }] }] }],
      actions: [{ id: 'rub', phrases: ['rub <lamp>'], effects: [{ removeItem: 'lamp' }] }],
    });
  const kept = new Map();
  const first = sessionOf(inn('Doctor', 'Teh door', 'Lanturn'), kept);
  for (const verb of ['ask', 'take l', 'rub']) {
    const { things, phrases } = first.view().seats[0].scene;
    first.play(
      0,
      [...things.flatMap(({ commands }) => commands), ...phrases].find((line) => line.startsWith(verb)),
    );
  }
  expect(first.view().passages.map(({ command }) => command)).toEqual([
    '',
    'ask doctor about Teh door',
    'take lanturn',
    'rub lanturn',
  ]);
  const { turns, seats, passages } = sessionOf(inn('Nurse', 'The gate', 'Torch'), kept).view();
  expect([turns, seats[0].scene.things.map(({ id }) => id).sort()]).toEqual([3, ['key', 'pell']]);
  expect(passages[1].command).toBe('ask doctor about Teh door');
});

const reportOf = (session) => JSON.parse(session.log.text());
const porch = () =>
  load({
    game: { format: 2 },
    rooms: [{ id: 'hall', items: ['lamp'], exits: { north: 'yard' } }, { id: 'yard' }],
    items: [{ id: 'lamp', name: 'tin lamp' }],
  });

test('a report has every line, with its ids where it was understood, and a note takes no turn', () => {
  const session = sessionOf(porch(), new Map(), ['get tin lamp. xyzzy', '* <b>odd</b>', 'undo', 'help', 'n']);
  expect(session.view().turns).toBe(1);
  expect(reportOf(session)).toMatchObject({ format: 1, title: 'House', version: 'a', language: 'en' });
  expect(reportOf(session).games).toEqual([
    {
      players: ['player'],
      seed: 1,
      lines: [
        { typed: 'get tin lamp. xyzzy', as: ['take #lamp'], missed: true, room: 'hall' },
        { note: '<b>odd</b>', room: 'hall', seconds: 2 },
        { typed: 'undo', as: ['undo'], room: 'hall', seconds: 2 },
        { typed: 'help', room: 'hall', seconds: 2 },
        { typed: 'n', as: ['go #north'], room: 'hall', seconds: 2 },
      ],
    },
  ]);
});

test('a report goes on over a reload, and has another game for a restart, a restore and a new version', () => {
  const kept = new Map();
  const { id } = reportOf(sessionOf(porch(), kept, ['take lamp', 'save']));
  sessionOf(porch(), kept, ['n', 'restart', 'wait', 'load', 'look']);
  const report = reportOf(sessionOf(porch(), kept, ['n'], 'b'));
  expect(report).toMatchObject({ id, version: 'b' });
  expect(
    report.games.map(({ version, from, lines }) => [version, from?.length, lines.map(({ typed }) => typed)]),
  ).toEqual([
    ['a', undefined, ['take lamp', 'save', 'n', 'restart']],
    ['a', undefined, ['wait', 'load']],
    ['a', 1, ['look']],
    [undefined, 2, ['n']],
  ]);
});

test('two tabs write one report, which can be erased', () => {
  const kept = new Map();
  const [one, other] = [sessionOf(porch(), kept), sessionOf(porch(), kept)];
  for (const [i, session] of [one, other, one].entries()) session.play(0, `* ${i}`);
  expect(reportOf(other).games[0].lines.map(({ note }) => note)).toEqual(['0', '1', '2']);
  one.log.clear();
  expect(other.log.isEmpty).toBe(true);
});

test('a full report makes room by dropping its oldest game, and says so', () => {
  const long = { players: ['player'], seed: 9, lines: Array(497).fill({ note: 'n'.repeat(2000) }) };
  const kept = new Map([['worldwright:report:w', JSON.stringify({ format: 1, games: [long] })]]);
  const report = reportOf(sessionOf(porch(), kept, [`*${'x'.repeat(5000)}`]));
  expect(report).toMatchObject({ dropped: 1, games: [{ seed: 1, lines: [{ note: 'x'.repeat(2000) }] }] });
});
