import { expect, onTestFinished, test, vi } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { parseReport } from '../../../shared/reports/read-report.ts';
import { studyReports } from '../../../shared/reports/study.ts';
import { seatViewOf } from '../../../shared/seats/seat-view.ts';
import { TABLE_PROTOCOL } from '../../../shared/table/protocol.ts';
import { sampleTexts } from '../../support/worlds.ts';
import { hostTable, packed, RACE, refusal, settled } from '../support/table.ts';

test('each link allows its own requests and no others', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const pages = { guest: players[0], coach: await table.coach(game), host: table.host };
  const requests = [
    ['join', { game, name: 'ada' }, ['guest']],
    ['move', { game, line: 'look', once: 'a' }, ['guest']],
    ['leave', { game }, ['guest']],
    ['start', { game }, ['host']],
    ['inspect', { game, seat: 0 }, ['coach', 'host']],
    ['change', { game, seat: 0, change: { giveItem: 'gem' }, once: 'b' }, ['coach', 'host']],
    ['report', { game }, ['host']],
    ['script', { game }, ['host']],
    ['create', { name: 'More' }, ['host']],
    ['unseat', { game, seat: 0 }, ['host']],
    ['close', { game }, ['host']],
  ];
  for (const [name, input, roles] of requests)
    for (const [role, page] of Object.entries(pages))
      expect((await page.send(name, input)).code !== 'not-allowed', `${role} ${name}`).toBe(roles.includes(role));

  const theirs = (await table.started()).game;
  const change = { game: theirs, seat: 0, change: { giveItem: 'gem' }, once: 'c' };
  expect(await pages.coach.send('change', change)).toMatchObject(refusal('no-such-game'));
  expect(await pages.coach.send('inspect', { game: theirs, seat: 0 })).toMatchObject(refusal('no-such-game'));
});

test('a change is shown to the players, counts once and is kept; one that does not fit is refused', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const coach = await table.coach(game);
  await coach.ask('inspect', { game, seat: 5 });
  const input = { game, seat: 1, change: { moveTo: 'yard' }, once: 'a' };
  await coach.ask('change', input);
  await coach.ask('change', input);
  expect(coach.news.master).toMatchObject({ seat: 1, seats: [{ room: 'hall' }, { room: 'yard' }] });
  for (const [wrong, words] of [
    [{ change: { moveTo: 'moon' } }, 'no room "moon"'],
    [{ change: { nonsense: 1 } }, 'nonsense'],
    [{ seat: 2 }, 'no player 3'],
  ])
    expect(await coach.send('change', { ...input, once: 'b', ...wrong })).toMatchObject(refusal('refused', words));

  await settled(...players);
  const back = await (await table.restart()).open(game, players[1].person);
  for (const page of [...players, back])
    expect(page.story.match(/The game master .*/g)).toEqual([
      'The game master makes a change, for bo: move the player to yard.',
    ]);
  expect(back.news.play.own.scene.room.id).toBe('yard');
});

test("a game's report has what was missed, its notes and its game master's changes", async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  await table.host.ask('change', { game, seat: 1, change: { moveTo: 'yard' }, once: 'a' });
  for (const line of ['frotz', '* lost', 'undo', 'wait']) await players[1].move(game, line);
  const { files } = await table.host.ask('script', { game, withFiles: true });
  const report = parseReport('', await table.host.ask('report', { game }));
  const { reports, wordings, notes } = studyReports(new PlayableWorld(loadWorld(files)), [report]);
  expect(wordings).toMatchObject([{ typed: 'frotz', where: { id: 'yard' } }]);
  expect(notes).toMatchObject([{ text: 'lost' }]);
  expect(reports[0]).toMatchObject({ fit: 'same', games: [{ stopped: null }] });
  expect(reports[0].games[0].inputs.map(({ command }) => command)).toEqual([undefined, 'frotz', 'wait']);
});

test("a game's script replays to its very state", async () => {
  const table = await hostTable(sampleTexts('ship-it'));
  const { game, players } = await table.started(['ada', 'bo', 'cy', 'di'], { mode: 'pairs' });
  for (let i = 0; i < 12; i++) {
    await settled(players[0]);
    const mover = players[players[0].news.play.nextSeat];
    for (const line of ['undo', i % 3 ? 'discard 1' : 'discard 2']) await mover.move(game, line);
    if (i === 4) await table.host.ask('change', { game, seat: 0, change: { shuffle: 'actions' }, once: 'a' });
    if (i === 7) table.server.table.games.get(game).tick();
  }
  const { script, files } = await table.host.ask('script', { game, withFiles: true });
  const { machine } = new PlayableWorld(loadWorld(files)).record(script).game;
  expect(script.inputs).toHaveLength(14);
  await settled(...players);
  for (const [seat, { news }] of players.entries())
    expect(seatViewOf(machine, seat, { view: () => news.play.own.map })).toEqual(news.play.own);
});

/** A table under a clock that the test winds, and a way to sit at it that needs no answers to pings. */
async function tableWithFakeClock(texts) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const table = await hostTable(texts);
  await table.host.leave();
  const { server } = table;
  const sitAt = (game, name) => {
    const heard = [];
    const connection = server.connect({ send: (json) => heard.push(JSON.parse(json)), hangUp() {} });
    const ask = (name, input) => {
      connection.receive(JSON.stringify({ id: 1, name, input }));
      return heard.at(-1);
    };
    ask('hello', { protocol: TABLE_PROTOCOL, key: table.teamOf(game.record.handle).key });
    ask('join', { game: game.record.handle, name });
    return { ask, play: () => heard.findLast(({ play }) => play).play };
  };
  return { table: server.table, sitAt };
}

test('the clock runs while a player is there, and no player can wind it', async () => {
  const { table, sitAt } = await tableWithFakeClock(sampleTexts('ship-it'));
  const game = table.create({ name: 'Timed' });
  const { handle } = game.record;
  const ada = sitAt(game, 'ada');
  game.start();
  vi.advanceTimersByTime(150_000);
  expect(ada.play().own.scene.cards.minutes).toBe(2);
  expect(ada.ask('move', { game: handle, line: 'Clock 99', once: 'a' })).toMatchObject(
    refusal('refused', 'keeps the time'),
  );

  ada.ask('open', { game: null });
  vi.advanceTimersByTime(600_000);
  ada.ask('open', { game: handle });
  expect(ada.play().own.scene.cards.minutes).toBe(2);
});

test('the engine of a game that nobody looks at is freed, and comes back as it was', async () => {
  const { table, sitAt } = await tableWithFakeClock(RACE);
  const game = table.create({ name: 'Left' });
  const { handle } = game.record;
  const [ada, bo] = [sitAt(game, 'ada'), sitAt(game, 'bo')];
  game.start();
  ada.ask('move', { game: handle, line: 'north', once: 'a' });
  const [before, world] = [ada.play(), game.world];
  table.worlds.set(packed({ ...RACE, 'game.yaml': 'title: Another' }));

  ada.ask('open', { game: null });
  vi.advanceTimersByTime(600_000);
  expect(game.hasEngine).toBe(true);
  bo.ask('open', { game: null });
  vi.advanceTimersByTime(600_000);
  expect(game.hasEngine).toBe(false);

  ada.ask('open', { game: handle });
  expect(ada.play()).not.toBe(before);
  expect(ada.play()).toEqual(before);
  expect(game.world).not.toBe(world);
});
