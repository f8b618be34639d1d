import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { installedPath } from '../host/installation.ts';
import {
  type Lobby,
  TABLE_PROTOCOL,
  TABLE_SOCKET_PATH,
  type TableInput,
  type TableMessage,
  type TableOutputs,
  type TableReply,
  type TableRequestName,
} from '../shared/table/protocol.ts';
import { figure, median, type Result, type Section } from './measure.ts';

const GAMES = 100;
const NAMES = ['ada', 'bo', 'cy', 'di'];
const ROUNDS = 4;
const SECONDS_OF_ALL = 5;
/** A game alone moves faster than once a second, or a 95th percentile would take minutes. */
const MOVES_ALONE = 40;
const PAUSE_ALONE_MS = 100;

/** A player's socket. It reads a game's news only when asked, so that 400 pages' work is not charged to the server. */
class Page {
  private lastNews: Buffer | undefined;
  private answer: ((reply: TableReply) => void) | undefined;

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => {
      if (/^\{"type":"(game|lobby)"/.test(data.toString('latin1', 0, 16))) this.lastNews = data;
      else this.answer?.(JSON.parse(String(data)));
    });
    socket.on('close', () =>
      this.answer?.({ type: 'refusal', id: null, code: 'refused', message: 'The line closed.' }),
    );
    socket.on('error', () => {});
  }

  static async open({ host, origin }: URL, key: string): Promise<Page> {
    const socket = new WebSocket(`ws://${host}${TABLE_SOCKET_PATH}`, { origin });
    await once(socket, 'open');
    const page = new Page(socket);
    await page.ask('hello', { protocol: TABLE_PROTOCOL, key });
    return page;
  }

  news<Type extends TableMessage['type']>(): Extract<TableMessage, { type: Type }> {
    return JSON.parse(String(this.lastNews));
  }

  async ask<Name extends TableRequestName>(name: Name, input: TableInput<Name>): Promise<TableOutputs[Name]> {
    this.socket.send(JSON.stringify({ id: 1, name, input }));
    const reply = await new Promise<TableReply>((resolve) => (this.answer = resolve));
    if (reply.type === 'refusal') throw new Error(`"${name}" was refused: ${reply.message}`);
    return reply.output as TableOutputs[Name];
  }

  close(): void {
    this.socket.terminate();
  }
}

/** Starts a game of a team of its own. Gives a function that makes its next move, and gives the time to the reply. */
async function startGame(link: URL, host: Page): Promise<() => Promise<number>> {
  const { game } = await host.ask('create', { name: 'Bench' });
  await host.ask('open', { game: null });
  const { key } = (host.news<'lobby'>().lobby as Required<Lobby>).hosting.teams.at(-1)!;
  const pages = await Promise.all(NAMES.map(() => Page.open(link, key)));
  for (const [seat, page] of pages.entries()) await page.ask('join', { game, name: NAMES[seat]! });
  await host.ask('start', { game });
  await pages[0]!.ask('open', { game });
  let { turns, nextSeat } = pages[0]!.news<'game'>().play!;
  return async () => {
    const [page, before, start] = [pages[nextSeat!]!, turns, performance.now()];
    await page.ask('move', { game, line: 'discard 1', once: `${turns}` });
    const time = performance.now() - start;
    ({ turns, nextSeat } = page.news<'game'>().play!);
    if (turns !== before + 1) throw new Error(`A move in ${game} took no turn.`);
    return time;
  };
}

/** Each game moves once in each second, at a moment of chance, so that moves collide as people's do. */
async function playAll(moves: (() => Promise<number>)[], seconds: number, times: number[]): Promise<void> {
  const start = performance.now();
  await Promise.all(
    moves.map(async (move) => {
      for (let second = 0; second < seconds; second++) {
        await sleep(Math.max(0, start + (second + Math.random()) * 1000 - performance.now()));
        times.push(await move());
      }
    }),
  );
}

function percentile95(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1]!;
}

async function measure(hostLink: URL): Promise<Result> {
  const host = await Page.open(hostLink, new URLSearchParams(hostLink.hash.slice(1)).get('key')!);
  const moves = [];
  while (moves.length < GAMES) moves.push(await startGame(hostLink, host));
  host.close();
  await playAll(moves, 2, []);

  const alone: number[] = [];
  const together: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < MOVES_ALONE; i++) {
      await sleep(PAUSE_ALONE_MS);
      alone.push(await moves[0]!());
    }
    await playAll(moves, SECONDS_OF_ALL, together);
  }
  const inWords = (times: number[]): string =>
    `${figure(percentile95(times))} ms (median ${figure(median(times))} ms, ${figure(times.length)} moves)`;
  return {
    name: `95th percentile of reply time, ${GAMES} games of ${NAMES.length}`,
    detail: `${inWords(together)}; one game ${inWords(alone)}`,
    value: percentile95(together) / percentile95(alone),
    unit: '×',
    target: { atMost: 5 },
  };
}

async function run(): Promise<Result[]> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'worldwright-bench-'));
  const args = [installedPath('dist/node/worldwright.js'), 'serve', installedPath('samples/ship-it'), '--json'];
  const server = spawn(process.execPath, args, {
    env: { ...process.env, WORLDWRIGHT_DATA_DIR: dataFolder },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    let printed = '';
    for await (const chunk of server.stdout) {
      printed += chunk;
      if (printed.endsWith('\n}\n')) break;
    }
    return [await measure(new URL(JSON.parse(printed).hostLink))];
  } finally {
    server.kill();
    await ended;
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

export const table: Section = { name: 'table', run };
