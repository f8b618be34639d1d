import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startEditServer } from '../../../host/browser-editor/server.ts';
import { writeAtomically } from '../../../host/files/atomic-write.ts';
import { browserHost } from '../../../renderer/host/browser-host.ts';
import type { HostEvent } from '../../../shared/protocol/host.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

vi.mock('../../../host/files/atomic-write.ts', { spy: true });

const soon = { timeout: 15_000 };

async function serve(place = scratch()) {
  const server = await startEditServer(place.folder, place.dataFolder);
  onTestFinished(server.close);
  const url = new URL(server.link);
  const status = (path: string, headers = {}) =>
    new Promise((resolve) =>
      get({ host: url.hostname, port: url.port, path, headers }, (reply) => resolve(reply.resume().statusCode)),
    );
  const connect = async (path: string, options: object) => {
    const socket = new WebSocket(`ws://${url.host}${path}`, options);
    await once(socket, 'open');
    return socket;
  };
  return { server, url, status, connect, place };
}

/** The page's side of the connection, with Node's sockets for the browser's. */
function openTab(url: URL) {
  let closed = false;
  const sockets: WebSocket[] = [];
  vi.stubGlobal('location', url);
  vi.stubGlobal(
    'WebSocket',
    Object.assign(
      function connect(address: string) {
        if (closed) return {};
        sockets.push(new WebSocket(address, { origin: url.origin }).on('error', () => {}));
        return sockets.at(-1);
      },
      { OPEN: WebSocket.OPEN },
    ),
  );
  onTestFinished(() => {
    closed = true;
    for (const socket of sockets) socket.removeAllListeners('close').terminate();
  });
  const host = browserHost();
  const events: HostEvent[] = [];
  host.listen((event) => events.push(event));
  return { host, events, sockets };
}

test('the page needs the token, its own Host and no foreign Origin', async () => {
  const { url, status } = await serve();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await status(`/${url.search}`)).toBe(200);
  expect(await status(`/${url.search}`, { host: `localhost:${url.port}` })).toBe(200);
  expect(await status('/')).toBe(403);
  expect(await status('/?token=wrong')).toBe(403);
  expect(await status(`/${url.search}`, { host: `other.example:${url.port}` })).toBe(403);
  expect(await status(`/${url.search}`, { origin: 'http://other.example' })).toBe(403);
});

test("nothing but the editor's bundle is served", async () => {
  const { url, status } = await serve();
  for (const path of [
    '/game.yaml',
    '/../node/worldwright.js',
    '/assets/..%2f..%2fnode/worldwright.js',
    '//x/index.html',
  ]) {
    expect(await status(path + url.search), path).toBe(404);
  }
});

test.each(['/host', '/engine'])('the socket %s needs the token and its own Host and Origin', async (path) => {
  const { url, connect } = await serve();
  const origin = url.origin;
  await expect(connect(path, { origin })).rejects.toThrow('403');
  await expect(connect(path + url.search, {})).rejects.toThrow('403');
  await expect(connect(path + url.search, { origin: 'http://other.example' })).rejects.toThrow('403');
  await expect(connect(path + url.search, { origin, headers: { host: 'other.example' } })).rejects.toThrow('403');
  (await connect(path + url.search, { origin })).close();
});

test('a request that is unknown or malformed is refused, and the server goes on', async () => {
  const { url, connect, status } = await serve();
  const socket = await connect(`/host${url.search}`, { origin: url.origin });
  for (const [name, words] of [
    ['constructor', 'no request called'],
    ['save', 'Bad save request'],
  ]) {
    socket.send(JSON.stringify({ id: 1, name, input: 3 }));
    expect(JSON.parse((await once(socket, 'message'))[0]).reply).toEqual({
      ok: false,
      message: expect.stringContaining(words!),
    });
  }
  socket.send('{');
  expect((await once(socket, 'close'))[0]).toBe(1007);
  expect(await status(`/${url.search}`)).toBe(200);
});

test('a port that is in use is refused by name', async () => {
  const { url, place } = await serve();
  await expect(startEditServer(place.folder, place.dataFolder, Number(url.port))).rejects.toThrow(
    `port ${url.port}: another program is using that port`,
  );
});

test('a tab outlives its server: it hears what it missed, keeps its draft and saves', async () => {
  const { server, url, place } = await serve();
  const { host, events } = openTab(url);
  const [game] = (await host.readWorld(null))!.files;
  const edits = [{ ...game!, text: 'title: Mine\n' }];
  await server.close();
  await expect.poll(() => events, soon).toEqual([{ type: 'connection', connected: false }]);
  await expect(host.save(edits)).rejects.toThrow('lost its server');
  await expect(host.keepDraft(edits)).rejects.toThrow('lost its server');
  writeFiles(place.folder, { 'rooms.yaml': '- id: theirs\n' });

  expect((await serve(place)).url.href).toBe(url.href);
  await expect
    .poll(() => events.slice(1), soon)
    .toMatchObject([
      { connected: true },
      { gone: false },
      { changed: [{ path: 'rooms.yaml', text: '- id: theirs\n' }] },
    ]);
  expect((await host.readWorld(null))!.draft?.files).toEqual(edits);
  expect(await host.save(edits)).toMatchObject([{ result: 'saved' }]);
  expect(readFileSync(join(place.folder, 'game.yaml'), 'utf8')).toBe('title: Mine\n');
});

test('an engine process answers what was sent before it was up, and its end is reported', async () => {
  const { host, sockets } = openTab((await serve()).url);
  const listeners = { onMessage: vi.fn(), onExit: vi.fn() };
  host.startEngine(listeners).send({});
  await expect.poll(() => listeners.onMessage.mock.calls, soon).toHaveLength(1);
  // An earlier test's tab may have tried again since.
  sockets.find(({ url }) => url.includes('/engine'))!.send('not JSON');
  await expect.poll(() => listeners.onExit.mock.calls, soon).toEqual([['The engine process ended (code 1).']]);
});

test('a tab that knocks while a new server is still writing down its address is answered', async () => {
  const { server, url, status, place } = await serve();
  await server.close();
  let answer: unknown;
  vi.mocked(writeAtomically).mockImplementationOnce(async () => {
    answer = await status(`/nothing${url.search}`);
  });
  await serve(place);
  expect(answer).toBe(404);
});
