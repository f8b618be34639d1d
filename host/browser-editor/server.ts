import { randomBytes } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { LIMITS } from '../../shared/format/limits.ts';
import { SOCKET_PATHS } from '../../shared/protocol/socket.ts';
import { isSameSecret, worldKey } from '../digest.ts';
import { readBundleFile } from '../editor/built-editor.ts';
import { writesFinished } from '../editor/world-session.ts';
import { writeAtomically } from '../files/atomic-write.ts';
import { Hosting } from '../hosting/hosting.ts';
import { BUILD_STAMP, isDeveloping } from '../installation.ts';
import { answerInWords, LOOPBACK, WebServer } from '../web-server.ts';
import { forkTable } from './fork-table.ts';
import { send, serveEngine, serveSession } from './sockets.ts';

const addressSchema = z.object({ port: z.int().min(1).max(65535), token: z.string().min(32) });

export interface EditServer {
  link: string;
  close(): Promise<void>;
}

function hasToken(url: URL, token: string): boolean {
  return isSameSecret(url.searchParams.get('token') ?? '', token);
}

/** Only the editor's own scripts, styles and fonts, which are the same for everyone, come without the token. */
async function servePage(url: URL, response: ServerResponse, token: string): Promise<void> {
  if (!url.pathname.startsWith('/assets/') && !hasToken(url, token))
    return answerInWords(response, 403, 'Open the whole link that `worldwright edit` printed, with its token.');
  const file = await readBundleFile(url.pathname);
  if (!file) return answerInWords(response, 404, 'Not found.');
  response.writeHead(200, file.headers).end(file.body);
}

/** Takes the port and token of this world's last server where it can, so that a tab left open finds its way back. */
async function takeAddress(
  server: WebServer,
  note: string,
  wanted: number | undefined,
): Promise<z.infer<typeof addressSchema>> {
  const last = await readFile(note, 'utf8')
    .then((text) => addressSchema.parse(JSON.parse(text)))
    .catch(() => null);
  await server.listen(LOOPBACK, wanted, last?.port);
  const { port } = server.address;
  return port === last?.port ? last : { port, token: randomBytes(24).toString('hex') };
}

/** Serves the editor for one world, to this machine only. `folder` has no links in it. */
export async function startEditServer(folder: string, dataFolder: string, wantedPort?: number): Promise<EditServer> {
  const server = new WebServer(LIMITS.packBytes);
  // One for all tabs, so that closing or reloading a tab cuts no game short.
  const hosting = new Hosting(forkTable, { folder, dataFolder });
  const note = join(dataFolder, 'servers', `${worldKey(folder)}.json`);
  const { port, token } = await takeAddress(server, note, wantedPort);

  const serveSocket = async (socket: WebSocket, url: URL): Promise<void> => {
    socket.on('error', () => socket.terminate());
    if (url.pathname === SOCKET_PATHS.engine) return serveEngine(socket);
    serveSession(socket, { folder, dataFolder, id: z.uuid().safeParse(url.searchParams.get('tab')).data }, hosting);
    if (isDeveloping()) send(socket, { type: 'build', build: await readFile(BUILD_STAMP, 'utf8').catch(() => '') });
  };
  // With no pause after taking the port: a tab that is waiting for it would get no answer, ever.
  server.serve({
    isOwnHost: (host) => [LOOPBACK, 'localhost'].some((name) => new URL(`http://${name}:${port}`).host === host),
    page: (url, response) => servePage(url, response, token),
    socket(url) {
      const isKnown = url.pathname === SOCKET_PATHS.host || url.pathname === SOCKET_PATHS.engine;
      return isKnown && hasToken(url, token) ? (socket) => serveSocket(socket, url) : '403 Forbidden';
    },
  });
  // Without the note, only the way back to this server is lost.
  await mkdir(dirname(note), { recursive: true, mode: 0o700 })
    .then(() => writeAtomically(note, JSON.stringify({ port, token }), 0o600))
    .catch(() => {});

  return {
    link: `http://${LOOPBACK}:${port}/?token=${token}`,
    async close() {
      await Promise.all([server.close(), hosting.stop()]);
      await writesFinished();
    },
  };
}
