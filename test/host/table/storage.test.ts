import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { tableStorePath } from '../../../host/table/server.ts';
import { TABLE_SCHEMA } from '../../../host/table/store.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import { sampleTexts } from '../../support/worlds.ts';
import { scratch } from '../support/scratch.ts';
import { hostTable, packed, RACE, refusal, SOURCE, settled } from '../support/table.ts';

function runSql(path, sql) {
  const db = new Database(path);
  try {
    db.exec(sql);
  } finally {
    db.close();
  }
}

function emptyStore() {
  const { dataFolder } = scratch();
  const path = tableStorePath(dataFolder, SOURCE);
  mkdirSync(dirname(path), { recursive: true });
  return { dataFolder, path };
}

test("a move sent twice counts once, also across a restart, and is not taken for another player's", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  await Promise.all([ada.move(game, 'north', 'first'), ada.move(game, 'north', 'first')]);
  await bo.move(game, 'north', 'first');
  expect(bo.news.play.turns).toBe(2);

  const back = await (await table.restart()).open(game, ada.person);
  await back.move(game, 'north', 'first');
  expect(back.news.play).toMatchObject({ turns: 2, own: { scene: { room: { id: 'yard' } } } });
});

test('a move that cannot be stored is not acknowledged, shown or made, and can be sent again', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  const failing = (name) =>
    `CREATE TRIGGER full_${name} BEFORE INSERT ON ${name} BEGIN SELECT RAISE(ABORT, 'no room'); END;`;
  runSql(table.storePath, failing('events') + failing('games'));
  const move = { game, line: 'take coin', once: 'a' };
  expect(await ada.send('move', move)).toMatchObject(refusal('not-stored', 'no room'));
  expect(await table.host.send('create', { name: 'More' })).toMatchObject(refusal('not-stored'));
  expect(await table.host.send('close', { game })).toMatchObject(refusal('not-stored'));
  expect(table.faults.splice(0)).toEqual(Array(3).fill(expect.stringContaining('no room')));
  await bo.ask('open', { game });
  expect(bo.news).toMatchObject({ game: { status: 'running' }, play: { turns: 0 } });
  expect(bo.frames.join()).not.toContain('ada takes');

  runSql(table.storePath, 'DROP TRIGGER full_events');
  await ada.ask('move', move);
  await settled(bo);
  expect(bo.news.play.turns).toBe(1);
  expect(bo.story).toContain('ada takes');
});

test('the log can only be added to', async () => {
  const table = await hostTable();
  await table.started();
  for (const sql of ['DELETE FROM events', "UPDATE events SET type = 'left'"])
    expect(() => runSql(table.storePath, sql)).toThrow('append-only');
});

test('a game keeps the world that it began with, and a new game gets the new one', async () => {
  const first = await hostTable();
  const { game, players } = await first.started();
  const table = await first.restart({ ...RACE, 'rooms.yaml': '- id: moor\n- id: gate\n' });
  const ada = await table.open(game, players[0].person);
  await ada.move(game, 'north');
  expect(ada.news.play.own.scene.room.id).toBe('yard');
  expect(() => table.server.table.worlds.set(packed({ 'rooms.yaml': '- exits: 3' }))).toThrow('to mend first');
  expect((await table.started()).players[0].news.play.own.scene.room.id).toBe('moor');
});

test('a game that waits gets the world as it is at its start, and says why if it no longer fits', async () => {
  const first = await hostTable();
  const game = await first.create();
  const people = [];
  for (const name of ['ada', 'bo', 'cy']) people.push((await first.join(game, name)).person);
  const duel = {
    'game.yaml': '{ format: 1, title: Duel, players: { min: 2, max: 2 } }',
    'rooms.yaml': '- id: moor\n',
  };
  const second = await first.restart(duel);
  expect(second.host.lobby.games).toMatchObject([{ title: 'Duel', min: 2, max: 2 }]);
  expect(await second.host.send('start', { game })).toMatchObject(refusal('refused', 'takes 2 at most'));
  await second.host.ask('unseat', { game, seat: 2 });
  await second.host.ask('start', { game });

  const ada = await (await second.restart(RACE)).open(game, people[0]);
  expect(ada.news).toMatchObject({
    game: { title: 'Duel', max: 2 },
    play: { own: { scene: { room: { id: 'moor' } } } },
  });
});

test('a game that waits in a mode that the world has lost does not start', async () => {
  const first = await hostTable(sampleTexts('ship-it'));
  const game = await first.create({ mode: 'pairs' });
  for (const name of ['ada', 'bo']) await first.join(game, name);
  const { host } = await first.restart(RACE);
  expect(await host.send('start', { game })).toMatchObject(refusal('refused', 'no mode "pairs"'));
});

test("one player's lines that take no turn are kept up to a limit, and never use up the game", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  const limits = { ...TABLE_LIMITS };
  Object.assign(TABLE_LIMITS, { idleLinesPerSeat: 3, eventsPerGame: 2 });
  try {
    for (let i = 0; i < 3; i++) await ada.move(game, 'undo');
    expect(await ada.send('move', { game, line: 'undo', once: 'a' })).toMatchObject(refusal('refused', 'no "undo"'));
    await bo.move(game, 'undo');
    for (const page of players) await page.move(game, 'north');
    expect(table.server.table.store.events(1, 'play')).toHaveLength(6);
    expect(await bo.send('move', { game, line: 'south', once: 'a' })).toMatchObject(refusal('refused', 'limit of 2'));
  } finally {
    Object.assign(TABLE_LIMITS, limits);
  }
});

test.each([
  ['world', "UPDATE contents SET bytes = CAST('- exits: PRIVATE' AS BLOB) WHERE CAST(bytes AS TEXT) LIKE '%UNSEEN%'"],
  ['log', `INSERT INTO events VALUES (1, 99, 0, 'line', '{"type":"line","PRIVATE":1}')`],
])('a game whose stored %s is unreadable says so, and the table goes on', async (_, sql) => {
  const first = await hostTable();
  const { game, players } = await first.started();
  await first.close();
  runSql(first.storePath, sql);

  const table = await first.restart({ ...RACE, 'rooms.yaml': '- id: moor\n- id: gate\n' });
  const ada = await table.guest(game, players[0].person);
  expect(await ada.send('open', { game })).toMatchObject(refusal('refused', "can't be read"));
  expect(await ada.send('move', { game, line: 'north', once: 'a' })).toMatchObject(refusal('refused', "can't be read"));
  expect(ada.frames.join()).not.toContain('PRIVATE');
  expect(table.faults.splice(0)).toEqual([expect.stringContaining(game)]);
  await table.host.ask('close', { game });
  expect(await ada.ask('playAgain', { game })).toEqual({ game: expect.any(String) });
});

test('a game whose list of players is unreadable is left out, and the host is told', async () => {
  const first = await hostTable();
  const [lost, kept] = [await first.create(), await first.create()];
  runSql(first.storePath, `INSERT INTO events VALUES (1, 0, 0, 'joined', '{')`);
  const table = await first.restart();
  expect(table.host.lobby.games).toMatchObject([{ handle: kept }]);
  expect(table.faults.splice(0)).toEqual([expect.stringContaining(lost)]);
});

test('a failure in telling one page keeps the news from no other, and the move stands', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const { play } = table.server.table.games.get(game);
  vi.spyOn(play, 'viewFor').mockImplementationOnce(() => {
    throw new Error('no view');
  });
  await players[1].move(game, 'take coin');
  expect(players[1].news.play.turns).toBe(1);
  expect(table.faults.splice(0)).toEqual(['no view']);
  await players[0].move(game, 'look');
  expect(players[0].story).toContain('bo takes');
});

test('a store that is newer or damaged is refused by name, and left as it is', async () => {
  const { dataFolder, path } = emptyStore();
  runSql(path, `PRAGMA user_version = ${TABLE_SCHEMA + 1}`);
  const newer = readFileSync(path);
  await expect(hostTable(RACE, { dataFolder })).rejects.toThrow(`${path} have schema ${TABLE_SCHEMA + 1}`);
  expect(readFileSync(path).equals(newer)).toBe(true);

  const rubbish = 'not a database '.repeat(100);
  writeFileSync(path, rubbish);
  await expect(hostTable(RACE, { dataFolder })).rejects.toThrow(
    /Can't open the stored games in .* Move that file away/,
  );
  expect(readFileSync(path, 'utf8')).toBe(rubbish);
});

test('a world has one host at a time', async () => {
  const table = await hostTable();
  await expect(hostTable(RACE, { dataFolder: table.dataFolder })).rejects.toThrow('being hosted already');
  await table.create();
  expect((await table.restart()).host.lobby.games).toHaveLength(1);
});

test('a store of schema 1 opens with its links and seats, and replays', async () => {
  const { dataFolder, path } = emptyStore();
  runSql(path, readFileSync(join(import.meta.dirname, '../../fixtures/tables/schema-1.sql'), 'utf8'));
  const table = await hostTable(RACE, { dataFolder });
  expect(table.server.table.hostKey).toBe('host-key');
  expect(table.host.lobby.hosting.teams).toEqual([{ id: 1, name: 'Friday', key: 'team-key', coachKey: 'coach-key' }]);
  expect(table.host.lobby.games).toMatchObject([
    { handle: 'shut-old-doors', status: 'closed', players: [] },
    { handle: 'first-old-game', status: 'running', players: [{ name: 'ada', outcome: 'won' }, { name: 'bo' }] },
  ]);

  expect(table.server.table.games.get('first-old-game').seatOf('-oMZuGFSNvaL')).toBe(0);
  const bo = await table.open('first-old-game', 'c2fGPEeYKQ1g.KdWjeA7cX99Oom9n1baA2uDlDboEa37l9Qw1aeaVlZw');
  const { cards } = bo.news.play.own.scene;
  expect(cards).toMatchObject({ seat: 1, turn: 1, minutes: 1 });
  expect(cards.players[1].zones[0].cards.map(({ id }) => id)).toEqual(['card_e', 'card_d', 'card_g']);
  expect(bo.story).toContain('The game master makes a change');
  await bo.move('first-old-game', 'discard 1', 'b2');
  expect(bo.news.play.turns).toBe(3);
});
