import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startTableServer } from '../../../host/table/server.ts';
import { TableClient } from '../../../shared/table/client.ts';
import { sampleTexts } from '../../support/worlds.ts';

const dataFolder = mkdtempSync(join(tmpdir(), 'table-client-'));
const server = await startTableServer({
  source: 'manor',
  files: Object.entries(sampleTexts('manor')).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  dataFolder,
  onFault: (error) => expect.unreachable(String(error)),
});

afterAll(async () => {
  await server.close();
  rmSync(dataFolder, { recursive: true });
});

/** A wire that can stop delivering in either direction before it is cut. */
function plug(client) {
  const wire = {
    carriesUp: true,
    carriesDown: true,
    cut() {
      connection.end();
      client.disconnected();
    },
  };
  const connection = server.connect({ send: (json) => wire.carriesDown && client.receive(json), hangUp() {} });
  client.connected((json) => wire.carriesUp && connection.receive(json));
  return wire;
}

async function playing() {
  const { record } = server.table.create({ name: 'Friday' });
  const team = server.table.teams.find(({ id }) => id === record.team);
  const [host, client] = [new TableClient(server.table.hostKey), new TableClient(team.key)];
  plug(host);
  const wire = plug(client);
  const game = record.handle;
  await client.ask('join', { game, name: 'Ada' });
  await host.ask('start', { game });
  return { host, client, wire, game, team };
}

const commands = (client) => client.state().game.passages.map(({ command }) => command);

test.each(['carriesUp', 'carriesDown'])('a move counts once when the line fails at %s', async (direction) => {
  const { client, wire, game } = await playing();
  wire[direction] = false;
  const first = client.ask('move', { game, line: 'wait' });
  wire.cut();
  const second = client.ask('move', { game, line: 'wait' });
  expect(client.state().line).toBe('lost');
  plug(client);
  await Promise.all([first, second]);
  expect(commands(client)).toEqual(['', 'wait', 'wait']);
  expect(client.state().game).toMatchObject({ summary: { seat: 0 }, play: { turns: 2 } });
});

test('what is told again after a break is not fresh', async () => {
  const { client, wire, game } = await playing();
  const fresh = [];
  client.subscribe((events) => fresh.push(...events));
  await client.ask('move', { game, line: 'look' });
  expect(fresh).toHaveLength(1);
  wire.cut();
  plug(client);
  expect(fresh).toHaveLength(1);
  expect(commands(client)).toEqual(['', 'look']);
});

test('a request that could count twice is not sent again', async () => {
  const host = new TableClient(server.table.hostKey);
  const wire = plug(host);
  const games = server.table.games.size;
  wire.carriesDown = false;
  const created = host.ask('create', { name: 'Once' });
  wire.cut();
  await expect(created).rejects.toMatchObject({ code: 'offline' });
  await expect(host.ask('create', { name: 'Never' })).rejects.toMatchObject({ code: 'offline' });
  plug(host);
  expect(server.table.games.size).toBe(games + 1);
});

test("a game master's view comes back with the line", async () => {
  const { game, team } = await playing();
  const coach = new TableClient(team.coachKey);
  coach.open(game);
  coach.inspect(0);
  plug(coach).cut();
  plug(coach);
  expect(coach.state().game.master.seats).toMatchObject([{ name: 'Ada' }]);
});

test('a game that is not there leaves the lobby and the reason', async () => {
  const { client, game } = await playing();
  client.open('no-such-game');
  expect(client.state()).toMatchObject({ game: null, refusal: { code: 'no-such-game' } });
  client.open(game.toUpperCase());
  expect(client.state()).toMatchObject({ game: { summary: { handle: game } }, refusal: null });
});

test('a game that was left as the line broke stays left', async () => {
  const { client, wire } = await playing();
  wire.carriesDown = false;
  client.open(null);
  wire.cut();
  plug(client);
  expect(client.state().game).toBeNull();
});

test('a bad link refuses whatever waits, and a message that is too large is never sent', async () => {
  const stranger = new TableClient('not a key');
  const move = stranger.ask('move', { game: 'any', line: 'wait' });
  plug(stranger).cut();
  await expect(move).rejects.toMatchObject({ code: 'bad-link' });
  expect(stranger.state().line).toBe('refused');

  const { client, wire, game } = await playing();
  wire.carriesUp = false;
  await expect(client.ask('move', { game, line: 'x'.repeat(200_000) })).rejects.toMatchObject({ code: 'too-large' });
});
