import { expect, onTestFinished, test, vi } from 'vitest';
import { forkTable } from '../../../host/browser-editor/fork-table.ts';
import { Hosting } from '../../../host/hosting/hosting.ts';
import { TableClient } from '../../../shared/table/client.ts';
import { linkFragment } from '../../../shared/table/protocol.ts';
import { visit } from '../../support/table-client.ts';
import { scratch } from '../support/scratch.ts';

const soon = { timeout: 15_000 };
const HERE = { reach: 'computer', port: null, edits: [] };
const hallSaying = (words) => [
  { path: 'rooms.yaml', text: `- { id: hall, description: ${words} }\n`, encoding: 'utf-8' },
];

/** An editor's page, with the built table process behind it. */
function editor({ folder, dataFolder } = scratch()) {
  const children = [];
  const hosting = new Hosting((...listeners) => children[children.push(forkTable(...listeners)) - 1], {
    folder,
    dataFolder,
  });
  onTestFinished(() => hosting.stop());
  const events = [];
  let client: TableClient;
  const { calls } = hosting.connect((event) =>
    event.type === 'tableMessage' ? client.receive(event.json) : events.push(event),
  );
  async function host(wish = {}) {
    const address = await calls.hostTable({ ...HERE, ...wish });
    client = new TableClient(address.hostKey);
    client.connected(calls.tellTable);
    await vi.waitFor(() => expect(client.state().line).toBe('open'), soon);
    const guest = (person = undefined) =>
      visit(`${address.origins[0]}/${linkFragment(client.state().lobby.hosting.teams[0].key)}`, person);
    return { address, client, guest };
  }
  return { calls, events, children, host };
}

test('a game starts with the latest offer that has no errors, and keeps it', async () => {
  const { calls, host } = editor();
  const { client, guest } = await host({ edits: hallSaying('First draft') });
  const { game } = await client.ask('create', { name: 'Friday' });
  const ada = await guest();
  await ada.ask('join', { game, name: 'ada' });
  await calls.offerTableWorld([{ path: 'game.yaml', text: '{ format: 1, title: Renamed }', encoding: 'utf-8' }]);
  await vi.waitFor(() => expect(ada.news.game.title).toBe('Renamed'), soon);
  await calls.offerTableWorld(hallSaying('Second draft'));
  await client.ask('start', { game });
  await calls.offerTableWorld(hallSaying('Third draft'));
  await ada.move(game, 'look');
  expect(JSON.stringify(ada.news.passages)).toContain('Second draft');

  const again = async (old) => {
    await client.ask('close', { game: old });
    const next = await ada.ask('playAgain', { game: old });
    await ada.ask('start', next);
    return next.game;
  };
  const second = await again(game);
  expect(JSON.stringify(ada.news.passages)).toContain('Third draft');
  await calls.offerTableWorld(hallSaying('['));
  await again(second);
  expect(JSON.stringify(ada.news.passages)).toContain('Third draft');
  await expect(calls.setTableWorld(hallSaying('['))).rejects.toThrow(/to mend first.* rooms\.yaml:\d/);
}, 60_000);

test('a table that cannot start says why, and leaves the way free for another try', async () => {
  const place = scratch();
  const [first, second] = [editor(place), editor(place)];
  await expect(first.host({ edits: hallSaying('[') })).rejects.toThrow(/to mend first.* rooms\.yaml:\d/);
  expect(first.events).toEqual([]);
  const { address } = await first.host();
  expect(address.isLoopback).toBe(true);
  await expect(first.host()).rejects.toThrow('hosted already');
  await expect(second.host()).rejects.toThrow('hosted already, by another window');
  await first.calls.stopTable(null);
  expect(first.events.at(-1)).toEqual({ type: 'table', address: null, trouble: null });
  expect((await second.host()).address.origins).toEqual(address.origins);
}, 60_000);

test('the end of the process is reported, and hosting again finds every move', async () => {
  const { calls, events, children, host } = editor();
  const { client, guest } = await host();
  const { game } = await client.ask('create', { name: 'Friday' });
  const ada = await guest();
  await ada.ask('join', { game, name: 'ada' });
  await client.ask('start', { game });
  for (const line of ['north', 'south']) await ada.move(game, line);
  children[0].kill();
  await vi.waitFor(() => expect(events.at(-1).trouble).toContain('ended unexpectedly'), soon);
  expect(await calls.findTable(null)).toBeNull();
  const { script } = await (await host()).client.ask('script', { game, from: 1 });
  expect(script.inputs).toEqual([{ seat: 0, command: 'south' }]);
}, 60_000);
