import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLayoutFile, writeLayout } from '../../shared/edits/layout-file.ts';
import { savedGameSchema } from '../../shared/engine/saved-game.ts';
import { TranscribedGame } from '../../shared/engine/transcribed-game.ts';
import { withVariant } from '../../shared/engine/variant.ts';
import { loadWorld } from '../../shared/load/load-world.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../shared/playtest/saved/run-playtest.ts';
import { planImport } from '../../shared/script/sheet/plan-import.ts';
import { decodeSheet } from '../../shared/script/sheet/sheet-file.ts';
import { worldIn } from '../../shared/translation/translate.ts';
import { folderTexts, format1Texts, playable, sources } from '../support/worlds.ts';

// Authors and players have such files: a fixture is never rewritten.
const fixture = (path) => join(import.meta.dirname, '../fixtures', path);
const keptWorld = (name) => loadWorld(sources(format1Texts(name)));

test.each(['manor', 'last-boat', 'salt-light', 'goblin-maze', 'ship-it'])(
  '%s in format 1 opens, and plays as it did',
  (name) => {
    const loaded = keptWorld(name);
    expect(loaded.problems).toEqual([]);
    expect(loaded.playtests.length).toBeGreaterThan(1);
    const playable = new PlayableWorld(loaded);
    expect(loaded.playtests.flatMap((file) => runPlaytest(playable, file).result.failures)).toEqual([]);
  },
);

const format2 = (name) => loadWorld(sources(folderTexts(fixture(`worlds/format-2/${name}`))));

test.each(['manor', 'waterworks', 'quince-supper'])('%s in format 2 opens, and plays as it did', (name) => {
  const loaded = format2(name);
  expect(loaded.problems).toEqual([]);
  expect(loaded.playtests.length).toBeGreaterThan(1);
  const playable = new PlayableWorld(loaded);
  expect(loaded.playtests.flatMap((file) => runPlaytest(playable, file).result.failures)).toEqual([]);
});

test('a game that was saved by ids, in a translation, goes on where it was', () => {
  const saved = savedGameSchema.parse(JSON.parse(readFileSync(fixture('saved-games/format-1-by-ids.json'), 'utf8')));
  const game = new TranscribedGame(worldIn(format2('manor'), saved.language));
  expect(game.restore(saved)).toBeUndefined();
  expect(game.report()).toMatchObject({ turns: 3, flags: ['power_on'], players: [{ inventory: ['lamp'] }] });
});

test("a proofreader's sheet still comes back", () => {
  const { text } = decodeSheet('manor.csv', readFileSync(fixture('sheets/manor.csv')));
  const { faults, conflicts, changes } = planImport(format2('manor'), text);
  expect([faults, conflicts]).toEqual([[], []]);
  expect(changes).toMatchObject([{ key: 'item:front_door/description', sheet: expect.stringMatching(/^Black elm\./) }]);
});

test('a layout of format 1 opens', () => {
  const { positions, damaged, newer } = readLayoutFile(readFileSync(fixture('layouts/format-1.json'), 'utf8'));
  expect({ damaged, newer }).toEqual({ damaged: false, newer: false });
  expect(Object.fromEntries(positions)).toEqual({ 'room:hall': { x: 0, y: -160 }, 'flag:lit': { x: 240, y: 80 } });
});

test('a layout with notes and frames opens, and is written back as it was', () => {
  const text = readFileSync(fixture('layouts/format-1-annotated.json'), 'utf8').replaceAll('\r\n', '\n');
  const layout = readLayoutFile(text);
  expect(layout).toMatchObject({ damaged: false, newer: false, rest: {} });
  expect([...layout.positions.keys()]).toEqual(['logic/flag:lit', 'room:hall']);
  expect(Object.fromEntries(layout.annotations)).toEqual({
    'frame:b71c0d': { x: -40, y: -220, width: 420, height: 300, text: 'Act one' },
    'logic/note:k3f9x2': { x: 240, y: 140, width: 180, height: 96, text: 'Too easy?\nTry {if lit} "here".' },
  });
  expect(writeLayout(layout.positions, layout)).toBe(text);
});

test('a saved game of format 1 goes on where it was, with the same cards', () => {
  const saved = savedGameSchema.parse(JSON.parse(readFileSync(fixture('saved-games/format-1.json'), 'utf8')));
  const game = new TranscribedGame(withVariant(playable(keptWorld('ship-it')), saved), { players: saved.players });
  expect(game.restore(saved)).toBeUndefined();
  const { turns, players, cards } = game.report();
  expect(turns).toBe(5);
  expect(players.map(({ room }) => room)).toEqual(['make_pass', 'make_pass', 'example', 'example']);
  expect(cards.minutes).toBe(3);
  expect(cards.players[0].hand).toEqual(['predict', 'predict', 'write_code', 'refactor', 'predict']);
});
