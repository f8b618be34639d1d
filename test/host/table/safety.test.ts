import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { reachOf } from '../../../host/table/reach.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import { TABLE_SOCKET_PATH } from '../../../shared/table/protocol.ts';
import { scratch } from '../support/scratch.ts';
import { hostTable, RACE, refusal, settled } from '../support/table.ts';

const portOf = ({ server }) => Number(new URL(server.reach.origins[0]).port);

async function rawReply({ socket }, text) {
  socket.send(text);
  return JSON.parse(String((await once(socket, 'message'))[0]));
}

test("only the table's own page may connect, and on loopback only under loopback's names", async () => {
  const table = await hostTable();
  const port = portOf(table);
  const opens = (headers, path = TABLE_SOCKET_PATH) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
      socket.on('open', () => resolve(true)).on('error', ({ message }) => resolve(message));
    });
  const [own, rebound] = [`127.0.0.1:${port}`, `other.invalid:${port}`];
  expect(await opens({ Origin: `http://${own}` })).toBe(true);
  expect(await opens({ Origin: `http://localhost:${port}`, Host: `localhost:${port}` })).toBe(true);
  for (const headers of [
    {},
    { Origin: 'null' },
    { Origin: 'http://other.invalid' },
    { Origin: 'http://127.0.0.1' },
    { Origin: `http://${rebound}`, Host: rebound },
  ])
    expect(await opens(headers), JSON.stringify(headers)).toContain('403');
  expect(await opens({ Origin: `http://${own}` }, '/other')).toContain('403');

  const page = (path, host = own) =>
    new Promise((resolve) => get({ host: '127.0.0.1', port, path, headers: { host } }, (got) => resolve(got.resume())));
  expect((await page('/')).headers['content-security-policy']).toContain("default-src 'none'");
  expect((await page('/', rebound)).statusCode).toBe(403);
  for (const path of ['/game.yaml', '/../package.json', '/table.js/../../built'])
    expect((await page(path)).statusCode).toBe(404);
});

test('a message of the wrong shape or size gets a refusal that says why, and disturbs nobody', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  const framesBefore = bo.frames.length;
  for (const text of ['', '{', 'null', '[]', Buffer.from([0xff, 0]), '{"id":"1","name":"open","input":{}}'])
    expect(await rawReply(ada, text)).toMatchObject({ ...refusal('bad-request'), id: null });
  for (const [name, input, words] of [
    ['constructor', {}, 'name'],
    ['move', { game, line: 7, once: 'a' }, 'line'],
    ['move', { game, line: 'north', once: 'a', seat: 1 }, 'seat'],
    ['move', { game, line: 'n'.repeat(1001), once: 'a' }, 'line'],
  ])
    expect(await ada.send(name, input)).toMatchObject(refusal('bad-request', words));
  expect(await ada.send('open', { game: 'é'.repeat(5000) })).toMatchObject(refusal('too-large', '8192 bytes'));
  expect(await ada.send('hello', { protocol: 0 })).toMatchObject(refusal('old-page'));
  await settled(bo);
  expect(bo.frames).toHaveLength(framesBefore);
  await ada.move(game, 'north');

  ada.socket.send('x'.repeat(2 ** 20));
  expect((await once(ada.socket, 'close'))[0]).toBe(1009);
  await bo.move(game, 'north');
  expect(bo.news.play.turns).toBe(2);
});

test('nothing is answered before a hello', async () => {
  const table = await hostTable();
  const game = await table.create();
  const socket = new WebSocket(`ws://127.0.0.1:${portOf(table)}${TABLE_SOCKET_PATH}`, {
    origin: table.server.reach.origins[0],
  });
  await once(socket, 'open');
  const reply = await rawReply({ socket }, JSON.stringify({ id: 1, name: 'open', input: { game } }));
  expect(reply).toMatchObject(refusal('not-allowed', 'hello'));
});

test('a page that sends too fast is refused and then dropped, while the others play', async () => {
  const table = await hostTable();
  const { game, players } = await table.started();
  const [ada, bo] = players;
  const flood = (count) =>
    Array.from({ length: count }, (_, i) => ada.send('move', { game, line: 'help', once: `${count} ${i}` }));
  const replies = await Promise.all(flood(TABLE_LIMITS.burst * 4));
  expect(replies[0].type).toBe('reply');
  expect(replies).toContainEqual(expect.objectContaining(refusal('too-fast', 'Wait a moment')));
  await bo.move(game, 'north');

  const [[code]] = await Promise.all([once(ada.socket, 'close'), Promise.allSettled(flood(3000))]);
  expect(code).toBe(1008);
  await bo.move(game, 'south');
  expect(bo.news.play.turns).toBe(2);
});

test('a port in use is named, and a table that loses its last port says so', async () => {
  const { dataFolder } = scratch();
  const first = await hostTable(RACE, { dataFolder });
  const port = portOf(first);
  await first.close();
  const again = await hostTable(RACE, { dataFolder, port: undefined });
  expect([portOf(again), again.server.lostPort]).toEqual([port, undefined]);
  await again.close();

  const other = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  await expect(hostTable(RACE, { dataFolder, port })).rejects.toThrow(
    `port ${port}: another program is using that port`,
  );
  expect((await hostTable(RACE, { dataFolder, port: undefined })).server.lostPort).toBe(port);
});

test('a table is on loopback by default', async () => {
  expect((await hostTable()).server.reach).toMatchObject({
    isLoopback: true,
    origins: [expect.stringContaining('//127.0.0.1:')],
  });
});

test.each([
  ['::1', true, 'Only browsers on this computer', ['http://[::1]:80']],
  ['192.0.2.7', false, 'Anyone on the network of 192.0.2.7', ['http://192.0.2.7:80']],
  ['2001:db8::1', false, 'Anyone on the network of 2001:db8::1', ['http://[2001:db8::1]:80']],
  ['0.0.0.0', false, 'Anyone on any network', ['http://192.0.2.9:80', 'http://127.0.0.1:80']],
])('the host of a table on %s is told who can reach it', (address, isLoopback, words, origins) => {
  const interfaces = () => ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [{ address: '192.0.2.9', family: 'IPv4', internal: false }],
  });
  const reach = reachOf({ address, port: 80 }, interfaces);
  expect(reach).toEqual({ isLoopback, origins, words: expect.stringContaining(words) });
  expect(reach.words.includes('not encrypted')).toBe(!isLoopback);
});
