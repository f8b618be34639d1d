import { expect, onTestFinished } from 'vitest';
import { startTableServer, tableStorePath } from '../../../host/table/server.ts';
import { visit } from '../../support/table-client.ts';
import { textsOf } from '../../support/worlds.ts';
import { scratch } from './scratch.ts';

export const SOURCE = '/worlds/tested';

/** For two or three. Whoever goes north twice wins, and the others play on. */
export const RACE = textsOf({
  game: { title: 'Race', players: { min: 2, max: 3, turnOrder: 'free' } },
  rooms: [
    { id: 'hall', notes: 'AUTHORS NOTE', items: ['coin'], exits: { north: 'yard' } },
    { id: 'yard', exits: { south: 'hall', north: 'gate' } },
    { id: 'gate' },
    { id: 'vault', description: 'UNSEEN ROOM' },
  ],
  items: [{ id: 'coin' }, { id: 'gem', name: 'Green Gem' }],
  endings: [
    {
      id: 'out',
      victory: true,
      scope: 'player',
      endScope: 'players',
      when: [{ inRoom: 'gate' }],
      text: 'Out at last.',
    },
  ],
});

export function packed(texts) {
  return Object.entries(texts).map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
}

/** A table on loopback, with the host's page at it. A fault that the test leaves in `faults` fails it. */
export async function hostTable(texts = RACE, { dataFolder = scratch().dataFolder, ...options } = {}) {
  const faults = [];
  const onFault = (error) => faults.push(error.message);
  const server = await startTableServer({
    source: SOURCE,
    files: packed(texts),
    dataFolder,
    port: 0,
    onFault,
    ...options,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(async () => {
    await close();
    expect(faults).toEqual([]);
  });
  const host = await visit(server.link(server.table.hostKey));
  const teamOf = (game) => server.table.teams.find(({ id }) => id === server.table.games.get(game).record.team);
  const table = {
    server,
    host,
    faults,
    close,
    dataFolder,
    storePath: tableStorePath(dataFolder, SOURCE),
    teamOf,
    create: async (wish = {}) => (await host.ask('create', { name: 'Friday', ...wish })).game,
    guest: (game, person = undefined) => visit(server.link(teamOf(game).key), person),
    coach: (game, person = undefined) => visit(server.link(teamOf(game).coachKey), person),
    /** A guest who looks at the game. */
    async open(game, person = undefined) {
      const page = await table.guest(game, person);
      await page.ask('open', { game });
      return page;
    },
    async join(game, name) {
      const page = await table.guest(game);
      await page.ask('join', { game, name });
      return page;
    },
    async started(names = ['ada', 'bo'], wish = {}) {
      const game = await table.create(wish);
      const players = [];
      for (const name of names) players.push(await table.join(game, name));
      await host.ask('start', { game });
      await settled(...players);
      return { game, players };
    },
    async restart(next = texts) {
      await close();
      return hostTable(next, { dataFolder });
    },
  };
  return table;
}

/** Waits until these pages have all the news so far. A ping costs none of a page's allowance. */
export async function settled(...pages) {
  await new Promise(setImmediate);
  await Promise.all(pages.map(({ socket }) => new Promise((done) => socket.once('pong', done).ping())));
}

export function refusal(code, words = '') {
  return { type: 'refusal', code, message: expect.stringContaining(words) };
}
