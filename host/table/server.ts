import { join } from 'node:path';
import type { WebSocket } from 'ws';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import { TABLE_LIMITS } from '../../shared/table/limits.ts';
import { linkFragment, TABLE_SOCKET_PATH } from '../../shared/table/protocol.ts';
import { worldKey } from '../digest.ts';
import { LOOPBACK, WebServer } from '../web-server.ts';
import { Audience } from './audience.ts';
import { Connection, type Wire } from './connection.ts';
import { servePage } from './page.ts';
import { type Reach, reachOf } from './reach.ts';
import { storeFault, TableStore } from './store.ts';
import { Table } from './table.ts';

const MOST_SOCKETS = 2000;
/** A message a little too large gets a refusal; one beyond this ends the connection unread. */
const MOST_FRAME_BYTES = TABLE_LIMITS.messageBytes * 16;
/** A page that has stopped reading is dropped, and gets the current state when it comes back. */
const MOST_UNSENT_BYTES = 64 * 2 ** 20;
const HEARTBEAT_MS = 10_000;
const MINUTE_MS = 60_000;
const CLOCK_MS = 1000;
/** An engine that nobody looks at is freed after this long. Not at once, so that a reload costs no replay. */
const REST_AFTER_MS = 5 * MINUTE_MS;
const POLICY_VIOLATION = 1008;

export interface TableOptions {
  /** The real path of the world's folder or pack. Its games are stored under this name. */
  source: string;
  files: PackedFile[];
  dataFolder: string;
  /** One of the world's translations, which all at the table then have. */
  language?: string;
  /** By default loopback, and the port that this world had last time or else a free one. */
  host?: string;
  port?: number;
  onFault(error: unknown): void;
}

export interface TableServer {
  table: Table;
  audience: Audience;
  reach: Reach;
  /** The port that this world had last time, if it is taken now. Links to it lead nowhere. */
  lostPort?: number;
  link(key: string, handle?: string): string;
  /** A connection that comes by some other way than a socket: the editor's. */
  connect(wire: Wire): Connection;
  close(): Promise<void>;
}

const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const ANY_NAME = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

/** A page that stops answering pings is gone, and so is one that never says hello. */
function serveSocket(socket: WebSocket, connect: TableServer['connect']): void {
  const connection = connect({
    send(json) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else if (socket.readyState === socket.OPEN) socket.send(json);
    },
    hangUp: () => socket.close(POLICY_VIOLATION, 'Too many requests.'),
  });
  let answered = true;
  const heartbeat = setInterval(() => {
    if (answered && connection.hasGreeted) socket.ping();
    else socket.terminate();
    answered = false;
  }, HEARTBEAT_MS);
  socket.on('pong', () => (answered = true));
  // ws closes the socket itself, with the code that says why.
  socket.on('error', () => {});
  socket.on('message', (data) => socket.readyState === socket.OPEN && connection.receive(String(data)));
  socket.on('close', () => {
    clearInterval(heartbeat);
    connection.end();
  });
}

/** A game's clock runs while one of its players is there. */
function runClocks(audience: Audience, onFault: TableOptions['onFault']): NodeJS.Timeout {
  const sinceTick = new WeakMap<object, number>();
  return setInterval(() => {
    for (const game of audience.attended.filter(({ status }) => status === 'running')) {
      const passed = (sinceTick.get(game) ?? 0) + CLOCK_MS;
      sinceTick.set(game, passed % MINUTE_MS);
      const { outcomes } = game;
      try {
        if (passed >= MINUTE_MS && game.tick()) audience.played(game, outcomes);
      } catch (error) {
        onFault(error);
      }
    }
  }, CLOCK_MS);
}

export function tableStorePath(dataFolder: string, source: string): string {
  return join(dataFolder, 'tables', `${worldKey(source)}.sqlite`);
}

/** Hosts a world's table, with the games that it had before. Throws for a world with errors. */
export async function startTableServer({
  source,
  files,
  dataFolder,
  language,
  host = LOOPBACK,
  port,
  onFault,
}: TableOptions): Promise<TableServer> {
  const path = tableStorePath(dataFolder, source);
  const store = TableStore.open(path);
  const server = new WebServer(MOST_FRAME_BYTES);
  let table: Table;
  let lostPort: number | undefined;
  try {
    table = new Table(store, files, language);
    const last = Number(store.setting('port') ?? 0);
    await server.listen(host, port, last);
    if (port === undefined && last !== 0 && last !== server.address.port) lostPort = last;
    store.setSetting('port', String(server.address.port));
  } catch (error) {
    await server.close();
    store.close();
    throw storeFault(path, error);
  }
  const reach = reachOf(server.address);
  for (const fault of table.faults) onFault(fault);
  const audience = new Audience(table, onFault);
  const connect = (wire: Wire): Connection => new Connection(table, audience, wire, onFault);
  const clocks = runClocks(audience, onFault);
  const resting = setInterval(
    () => table.restGames(Date.now() - REST_AFTER_MS, (game) => audience.isWatched(game)),
    MINUTE_MS,
  );

  server.serve(
    {
      isOwnHost: (name) => (reach.isLoopback ? LOOPBACK_NAME : ANY_NAME).test(name),
      page: (url, response) => servePage(url, response, table.world),
      socket({ pathname }) {
        if (pathname !== TABLE_SOCKET_PATH) return '403 Forbidden';
        return server.socketCount < MOST_SOCKETS ? (socket) => serveSocket(socket, connect) : '503 Service Unavailable';
      },
    },
    onFault,
  );

  return {
    table,
    audience,
    reach,
    lostPort,
    connect,
    link: (key, handle) => `${reach.origins[0]}/${linkFragment(key, handle)}`,
    async close() {
      clearInterval(clocks);
      clearInterval(resting);
      await server.close();
      store.close();
    },
  };
}
