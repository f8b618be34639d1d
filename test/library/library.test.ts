import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import * as everywhere from '../../library/index.ts';
import * as inNode from '../../library/node.ts';
import { SMALL_WORLD, scratch } from '../host/support/scratch.ts';

const { loadPack, loadTexts, WorldwrightError } = everywhere;
const { loadFolder } = inNode;
const MANOR = installedPath('samples/manor');
const WIN = ['go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man'];
const refusal = (code) => expect.objectContaining({ constructor: WorldwrightError, code });

test('the library exports these names and no others', () => {
  expect(Object.keys(everywhere).sort()).toEqual(['WorldwrightError', 'loadPack', 'loadTexts']);
  expect(Object.keys(inNode)).toEqual(['loadFolder']);
});

test('a game has the text and the state that the command line gives', async () => {
  const game = (await loadFolder(MANOR)).start();
  const replies = [game.opening, ...WIN.map((line) => game.play(line))];
  const { transcript, finale: _finale, ...state } = scratch().run(['play', MANOR, '--json'], WIN.join('\n')).json();
  expect(`${replies.map(({ text }) => text).join('\n\n')}\n`).toBe(transcript);
  expect([game.over, game.state()]).toEqual([true, state]);
  expect(replies.at(-1).events.at(-1)).toMatchObject({
    type: 'finale',
    screens: [{ outcome: 'won', ending: 'victory', players: ['player'] }],
  });
});

test('an event names the players who see it, and holds only what is documented', () => {
  const world = loadTexts({ ...SMALL_WORLD, 'game.yaml': 'players: { min: 1, max: 2 }\n' });
  const { events } = world.start({ players: ['ada', 'bo'] }).play('bo: go north');
  expect(events.find(({ type }) => type === 'witness')).toEqual({
    type: 'witness',
    to: ['ada'],
    text: expect.any(String),
  });
  expect(events.find(({ type }) => type === 'room')).toEqual({
    type: 'room',
    to: ['bo'],
    text: expect.stringContaining('Exits: south'),
    id: 'yard',
    name: expect.any(String),
    dark: false,
    description: '',
    items: [],
    npcs: [],
    players: [],
    exits: ['south'],
  });
});

test('games of one world share no state', () => {
  const world = loadTexts(SMALL_WORLD);
  const [first, second] = [world.start(), world.start()];
  first.play('north');
  expect([first, second].map((game) => game.state().players[0].room)).toEqual(['yard', 'hall']);
});

test('a world with errors loads, lists them with their places, and does not start', () => {
  const world = loadTexts({ ...SMALL_WORLD, 'rooms.yaml': '- id: hall\n  exits: { north: yard }\n' });
  expect(world).toMatchObject({ title: 'Small', playable: false });
  expect(world.problems).toEqual([
    { severity: 'error', code: 'unknown-room', message: expect.any(String), file: 'rooms.yaml', line: 2, column: 19 },
  ]);
  expect(() => world.start()).toThrow(refusal('world-has-errors'));
});

test('a pack of the first format plays, and every refusal has a code', async () => {
  const path = installedPath('test/fixtures/packs/format-1.worldpack');
  const pack = new Uint8Array(readFileSync(path));
  expect(loadPack(pack.buffer).start().state().status).toBe('running');
  expect(() => loadPack(pack.subarray(0, 100))).toThrow(refusal('damaged-pack'));
  expect(() => loadTexts(SMALL_WORLD).start({ players: [] })).toThrow(refusal('invalid-players'));
  expect(() => loadTexts(SMALL_WORLD).start({ seed: Number.NaN })).toThrow(refusal('invalid-seed'));
  for (const noFolder of [path, `${path}-gone`])
    await expect(loadFolder(noFolder)).rejects.toEqual(refusal('unreadable-folder'));
});

test('a game of cards starts in a mode that its world offers', async () => {
  const game = (await loadFolder(installedPath('samples/ship-it'))).start({ mode: 'pairs' });
  expect([game.players.length, game.state().cards.mode]).toEqual([2, 'pairs']);
  expect(() => loadTexts(SMALL_WORLD).start({ mode: 'pairs' })).toThrow(refusal('invalid-mode'));
});
