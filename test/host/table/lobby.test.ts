import { expect, test, vi } from 'vitest';
import { visit } from '../../support/table-client.ts';
import { sampleTexts } from '../../support/worlds.ts';
import { hostTable, refusal, settled } from '../support/table.ts';

const handles = ({ lobby }) => lobby.games.map(({ handle }) => handle);

test("a team sees its own games, the newest first, and another's handle opens nothing", async () => {
  const table = await hostTable();
  const [ours, theirs] = [await table.create(), await table.create({ name: 'Rivals' })];
  const [guest, coach] = [await table.guest(ours), await table.coach(ours)];
  const second = await table.create({ team: table.teamOf(ours).id });
  await settled(guest, coach);

  expect(ours).toMatch(/^[a-z]+(-[a-z]+)+$/);
  expect(handles(table.host)).toEqual([second, theirs, ours]);
  for (const page of [guest, coach]) {
    expect(handles(page)).toEqual([second, ours]);
    for (const secret of [theirs, 'Rivals', table.teamOf(ours).coachKey, table.server.table.hostKey])
      expect(page.frames.join()).not.toContain(secret);
    expect(await page.send('open', { game: theirs })).toMatchObject(refusal('no-such-game'));
  }
  expect(await guest.send('join', { game: theirs, name: 'ada' })).toMatchObject(refusal('no-such-game'));
  await expect(visit(table.server.link(ours))).rejects.toMatchObject({ code: 'bad-link' });
});

test('a handle may be typed with capitals and spaces', async () => {
  const table = await hostTable();
  const game = await table.create();
  const guest = await table.guest(game);
  await guest.ask('open', { game: ` ${game.toUpperCase().replaceAll('-', ' ')} ` });
  expect(guest.news).toMatchObject({ game: { handle: game }, fresh: false });
});

test("a game starts at the host's word once its minimum is there, and takes nobody when full or started", async () => {
  const table = await hostTable();
  const { host } = table;
  const game = await table.create();
  const ada = await table.join(game, 'ada');
  expect(await host.send('start', { game })).toMatchObject(refusal('refused', 'needs 2 players, and has 1'));
  expect(await ada.send('move', { game, line: 'north', once: 'a' })).toMatchObject(refusal('refused', 'not started'));

  await table.join(game, 'bo');
  await table.join(game, 'cy');
  await settled(ada);
  expect(ada.news.game.players.map(({ name }) => name)).toEqual(['ada', 'bo', 'cy']);
  const late = await table.guest(game);
  expect(await late.send('join', { game, name: 'di' })).toMatchObject(refusal('refused', 'is full'));
  expect(await ada.send('start', { game })).toMatchObject(refusal('not-allowed'));

  await host.ask('unseat', { game, seat: 1 });
  await host.ask('start', { game });
  expect(await late.send('join', { game, name: 'di' })).toMatchObject(refusal('refused', 'has started'));
  expect(await host.send('start', { game })).toMatchObject(refusal('refused', 'started already'));
  expect(await ada.send('leave', { game })).toMatchObject(refusal('refused', 'before the game starts'));
  expect(ada.news.game).toMatchObject({ status: 'running', seat: 0, players: [{ name: 'ada' }, { name: 'cy' }] });
});

test('a mode must be one of the world, and pairs need an even number', async () => {
  const race = await hostTable();
  expect(await race.host.send('create', { name: 'x', mode: 'pairs' })).toMatchObject(refusal('refused', 'no mode'));
  expect(race.server.table.teams).toEqual([]);

  const table = await hostTable(sampleTexts('ship-it'));
  const game = await table.create({ mode: 'pairs' });
  const ada = await table.join(game, 'ada');
  expect(await table.host.send('start', { game })).toMatchObject(refusal('refused', 'even number'));
  await table.join(game, 'bo');
  await table.host.ask('start', { game });
  await settled(ada);
  expect(ada.news.play.own.scene.cards.workspaces.map(({ seats }) => seats)).toEqual([[0, 1]]);
});

test("a name can be seen, is nobody else's, and stays text", async () => {
  const table = await hostTable();
  const game = await table.create();
  await table.join(game, 'Ada');
  const guest = await table.guest(game);
  for (const name of ['', '  ', ' aDA ', 'a:b', 'x'.repeat(25), '\u200d', 'Ada\u200b', 'a\u202eb', 'a\u0007'])
    expect(await guest.send('join', { game, name }), JSON.stringify(name)).toMatchObject(refusal('refused'));

  const name = `<b>'); DROP--{player}`;
  await guest.ask('join', { game, name });
  await table.host.ask('start', { game });
  await guest.move(game, 'take coin');
  const back = await (await table.restart()).open(game, guest.person);
  expect(back.news.game.players[1].name).toBe(name);
});

test('whoever comes back has the same seat and the current state, and never a second seat', async () => {
  const table = await hostTable();
  const game = await table.create();
  await table.join(game, 'ada');
  const bo = await table.join(game, 'bo');
  await (await table.guest(game, bo.person)).ask('join', { game, name: 'bo again' });
  await table.host.ask('start', { game });
  await bo.move(game, 'north');
  await bo.leave();

  const back = await table.guest(game, bo.person);
  expect(back.lobby.games).toMatchObject([{ seat: 1, status: 'running' }]);
  await back.ask('join', { game, name: 'whoever' });
  expect(back.news).toMatchObject({ fresh: false, play: bo.news.play });
  expect(back.news.game.players.map(({ name }) => name)).toEqual(['ada', 'bo']);
  expect(back.passages).toEqual(bo.passages);
});

test("a token that this table did not give is nobody's", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [id] = players[0].person.split('.');
  const [, othersProof] = players[1].person.split('.');
  const elsewhere = (await hostTable()).server.table.identify().token;
  for (const token of ['ada', id, `${id}.`, `${id}.${othersProof}`, elsewhere]) {
    const page = await table.open(game, token);
    expect(page.person).not.toBe(token);
    expect(page.news.game.seat).toBeNull();
    expect(await page.send('move', { game, line: 'north', once: 'a' })).toMatchObject(refusal('not-allowed'));
  }
  expect(players[1].frames.join()).not.toContain(id);
});

test('a link from the host or a coach hands a seat over once, and whoever had it is out', async () => {
  const first = await hostTable();
  const { game, players } = await first.started();
  const [ada, bo] = players;
  await bo.move(game, 'north');
  const coach = await first.coach(game);
  const { key, ticket } = await coach.ask('ticket', { game, seat: 1 });
  expect(key).toBe(first.teamOf(game).key);
  expect(await ada.send('ticket', { game, seat: 1 })).toMatchObject(refusal('not-allowed'));
  expect(await coach.send('ticket', { game, seat: 2 })).toMatchObject(refusal('refused', 'no player 3'));
  expect(await coach.send('open', { game, ticket })).toMatchObject(refusal('not-allowed'));
  expect(await ada.send('open', { game, ticket })).toMatchObject(refusal('refused', 'already, as ada'));

  const [heir, late] = [await first.guest(game), await first.guest(game)];
  expect(await late.send('open', { game, ticket: ticket.slice(1) })).toMatchObject(refusal('refused', 'not whole'));
  const story = bo.passages;
  for (let i = 0; i < 2; i++) await heir.ask('open', { game, ticket });
  expect([heir.news.game.seat, heir.passages]).toEqual([1, story]);
  expect(await late.send('open', { game, ticket })).toMatchObject(refusal('refused', 'has been used'));
  expect(await bo.send('move', { game, line: 'north', once: 'a' })).toMatchObject(refusal('not-allowed'));
  expect(bo.news).toMatchObject({ game: { seat: null }, play: null });

  const table = await first.restart();
  expect((await table.open(game, heir.person)).news.game.seat).toBe(1);
  const back = await table.guest(game, bo.person);
  await back.ask('open', { game, ticket: (await table.host.ask('ticket', { game, seat: 1 })).ticket });
  expect(back.news.game.seat).toBe(1);
  expect(await (await table.guest(game)).send('open', { game, ticket })).toMatchObject(refusal('refused'));
});

test("a player is connected while any of their pages is at the game, a game master's aside", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  const marks = () => ada.news.game.players.map(({ connected }) => connected);
  const secondTab = await table.open(game, bo.person);
  await (await table.coach(game, bo.person)).ask('open', { game });
  await bo.ask('open', { game: null });
  await settled(ada);
  expect(marks()).toEqual([true, true]);
  await secondTab.leave();
  await vi.waitFor(() => expect(marks()).toEqual([true, false]), 10_000);
  await table.open(game, bo.person);
  await settled(ada);
  expect(marks()).toEqual([true, true]);
});

test('a page that asks for a game that is not there is back in the lobby', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  expect(await bo.send('open', { game: 'long-gone' })).toMatchObject(refusal('no-such-game'));
  const heard = bo.passages.length;
  await ada.move(game, 'take coin');
  await settled(bo);
  expect(bo.passages).toHaveLength(heard);
  expect(bo.lobby.games[0].players).toMatchObject([{ connected: true }, { connected: false }]);
});

test('Play Again gathers finished players in a fresh game, while the old one goes on', async () => {
  const table = await hostTable();
  const { game, players } = await table.started(['ada', 'bo', 'cy']);
  const [ada, bo, cy] = players;
  expect(await ada.send('playAgain', { game })).toMatchObject(refusal('not-allowed'));
  for (const page of [ada, ada, bo, bo]) await page.move(game, 'north');

  const { game: next } = await ada.ask('playAgain', { game });
  expect(await ada.ask('playAgain', { game })).toEqual({ game: next });
  expect(await bo.ask('playAgain', { game })).toEqual({ game: next });
  expect(await bo.send('start', { game: next })).toMatchObject(refusal('not-allowed'));
  await ada.ask('start', { game: next });
  expect(ada.news).toMatchObject({ game: { name: 'Friday (2)', status: 'running' }, play: { turns: 0 } });
  expect(ada.story).not.toContain('finale');

  await cy.move(game, 'north');
  expect(cy.news).toMatchObject({ game: { handle: game, status: 'running' }, play: { turns: 5 } });
  await cy.move(game, 'north');
  await cy.ask('open', { game: null });
  expect(cy.lobby.games).toMatchObject([
    { handle: next, seat: null },
    { handle: game, seat: 2, status: 'over' },
  ]);
});

test("Play Again finds a seat even where someone has taken the player's name", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  await table.host.ask('close', { game });
  const { game: next } = await players[0].ask('playAgain', { game });
  await table.join(next, 'bo');
  expect((await players[1].ask('playAgain', { game })).game).not.toBe(next);
});
