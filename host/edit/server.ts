import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { LIMITS } from '../../shared/format/limits.ts';
import { SOCKET_PATHS } from '../../shared/protocol/socket.ts';
import { writeAtomically } from '../atomic-write.ts';
import { readBundleFile } from '../bundle.ts';
import { sha256, worldKey } from '../digest.ts';
import { errorCode, messageOf, Refusal } from '../failures.ts';
import { Hosting } from '../hosting/hosting.ts';
import { BUILD_STAMP, isDeveloping } from '../installation.ts';
import { writesFinished } from '../world-session.ts';
import { forkTable } from './fork-table.ts';
import { send, serveEngine, serveSession } from './sockets.ts';

const LOOPBACK = '127.0.0.1';

const addressSchema = z.object({ port: z.int().min(1).max(65535), token: z.string().min(32) });

export interface EditServer {
  link: string;
  close(): Promise<void>;
}

/** The request's URL, unless it comes from another site or under another name, as a rebound domain's would. */
function ownUrl({ headers: { host, origin }, socket, url = '' }: IncomingMessage): URL | null {
  const names = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!host || !names.includes(host) || !url.startsWith('/')) return null;
  return origin === undefined || origin === `http://${host}` ? new URL(`http://${host}${url}`) : null;
}

function hasToken(url: URL, token: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(url.searchParams.get('token') ?? '')), Buffer.from(sha256(token)));
}

/** Only the editor's own scripts, styles and fonts, which are the same for everyone, come without the token. */
async function servePage(request: IncomingMessage, response: ServerResponse, token: string): Promise<void> {
  const refuse = (status: number, text: string): void => {
    response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
  };
  const url = ownUrl(request);
  if (!url || !(url.pathname.startsWith('/assets/') || hasToken(url, token))) {
    return refuse(403, 'Open the whole link that `worldwright edit` printed, with its token.');
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'Only GET is served.');
  const file = await readBundleFile(url.pathname);
  if (!file) return refuse(404, 'Not found.');
  response.writeHead(200, file.headers).end(file.body);
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'another program is using it' : messageOf(error);
    throw new Refusal(`Can't serve on port ${port}: ${cause}. Choose another with --port.`);
  }
}

/** Takes the port and token of this world's last server where it can, so that a tab left open finds its way back. */
async function takeAddress(
  server: Server,
  note: string,
  wanted: number | undefined,
): Promise<z.infer<typeof addressSchema>> {
  const last = await readFile(note, 'utf8')
    .then((text) => addressSchema.parse(JSON.parse(text)))
    .catch(() => null);
  if (wanted !== undefined) await listen(server, wanted);
  else await listen(server, last?.port ?? 0).catch(() => listen(server, 0));
  const { port } = server.address() as AddressInfo;
  const address = port === last?.port ? last : { port, token: randomBytes(24).toString('hex') };
  // Without the note, only that way back is lost.
  await mkdir(dirname(note), { recursive: true, mode: 0o700 })
    .then(() => writeAtomically(note, JSON.stringify(address), 0o600))
    .catch(() => {});
  return address;
}

/** Serves the editor for one world, to this machine only. `folder` has no links in it. */
export async function startEditServer(folder: string, dataFolder: string, wantedPort?: number): Promise<EditServer> {
  const server = createServer();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.packBytes });
  // One for all tabs, so that closing or reloading a tab cuts no game short.
  const hosting = new Hosting(forkTable, { folder, dataFolder });
  const { port, token } = await takeAddress(
    server,
    join(dataFolder, 'servers', `${worldKey(folder)}.json`),
    wantedPort,
  );

  server.on('request', (request, response) => servePage(request, response, token).catch(() => response.destroy()));
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const url = ownUrl(request);
    const known = url?.pathname === SOCKET_PATHS.host || url?.pathname === SOCKET_PATHS.engine;
    if (!url || !known || !request.headers.origin || !hasToken(url, token)) {
      return void stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
    sockets.handleUpgrade(request, stream, head, async (socket) => {
      socket.on('error', () => socket.terminate());
      if (url.pathname === SOCKET_PATHS.engine) return serveEngine(socket);
      serveSession(socket, { folder, dataFolder, id: z.uuid().safeParse(url.searchParams.get('tab')).data }, hosting);
      if (isDeveloping()) send(socket, { type: 'build', build: await readFile(BUILD_STAMP, 'utf8').catch(() => '') });
    });
  });

  return {
    link: `http://${LOOPBACK}:${port}/?token=${token}`,
    async close() {
      server.close();
      server.closeAllConnections();
      const closed = [...sockets.clients].map((socket) => once(socket, 'close'));
      for (const socket of sockets.clients) socket.terminate();
      await Promise.all([...closed, hosting.stop()]);
      await writesFinished();
    },
  };
}
