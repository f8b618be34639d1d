import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { WorldArgument } from '../../../host/cli/world-argument.ts';
import { sha256 } from '../../../host/digest.ts';
import { readAsset } from '../../../host/folder/assets.ts';
import { packWorld } from '../../../host/packs/pack-world.ts';
import { buildWebPage } from '../../../host/page/build-web-page.ts';
import { readPack } from '../../../shared/exchange/pack.ts';
import { ILLUSTRATED } from '../../support/illustrated-world.ts';
import { textsOf } from '../../support/worlds.ts';

const snapshotOf = (files) => ({
  files: Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) })),
  leftOut: [],
});

const pageOf = (game) => Buffer.from(buildWebPage(snapshotOf(textsOf({ game })))).toString();
const playerOf = (game) => inflateSync(Buffer.from(/id="player">(.*?)</.exec(pageOf(game))[1], 'base64')).toString();

test('the page is under 400 kB before its world, also with every optional part', () => {
  expect(Buffer.byteLength(pageOf({ combat: {}, cards: {} }))).toBeLessThan(400_000);
});

test("a page leaves out the format's schemas, which only loading needs", () => {
  expect(playerOf({ combat: {}, cards: {} })).not.toMatch(/Holds when|Holds once/);
});

test('a page carries the licences of the code in it', () => {
  const notices = /<!--\n(.*?)-->/s.exec(pageOf({}).slice(pageOf({}).lastIndexOf('</script>')))[1];
  for (const owner of ['The Worldwright authors', '## preact', '## lucide-react', '## zod'])
    expect(notices).toContain(owner);
});

test('a page carries the optional parts that its world has, and no other', () => {
  const parts = (game) => ['A fight begins', 'Your hand is full'].map((text) => playerOf(game).includes(text));
  expect([{}, { combat: {} }, { cards: {} }].map(parts)).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
});

test("a page keeps the ending of a death, and not the narrator's notes on it", () => {
  const game = { combat: {}, death: { ending: 'grave', instructions: 'zebrafinch' } };
  const page = Buffer.from(buildWebPage(snapshotOf(textsOf({ game, endings: [{ id: 'grave' }] })))).toString();
  expect(page).toContain('"death":{"ending":"grave"}');
});

test('what is only for the author stays out of the page', () => {
  const notes = 'zebrafinch';
  const files = {
    ...textsOf({
      game: {
        notes,
        flags: [{ id: 'f', notes }],
        endGame: { win: { instructions: notes } },
        death: { instructions: notes },
      },
      rooms: [{ id: 'hall', notes, 'x-plan': notes, exits: { notes: 'hall' } }],
    }),
    'playtests/a.yaml': `name: ${notes}\ncommands: [wait]\n`,
    [`assets/${notes}.png`]: 'unused',
  };
  const page = Buffer.from(buildWebPage(snapshotOf(files))).toString();
  expect([page.includes(notes), page.includes('"exits":{"notes":')]).toEqual([false, true]);
});

test('neither a page nor a pack is made while an asset is missing', () => {
  const { 'assets/wind.wav': _gone, ...files } = ILLUSTRATED;
  for (const write of [buildWebPage, packWorld])
    expect(() => write(snapshotOf(files))).toThrow('rooms.yaml:5: There is no file "wind.wav" in assets/.');
});

test('a link that leads outside the world is no asset, to check or to the editor', async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'worldwright-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = join(scratch, 'world');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const { 'assets/wind.wav': wind, ...files } = ILLUSTRATED;
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
  writeFileSync(join(scratch, 'wind.wav'), wind);
  symlinkSync(join(scratch, 'wind.wav'), join(folder, 'assets/wind.wav'));
  expect((await (await WorldArgument.find(folder)).load()).problems).toMatchObject([
    { code: 'missing-asset', line: 5 },
  ]);
  await expect(readAsset(folder, 'assets/wind.wav')).rejects.toThrow("outside the world's folder");
  await expect(readAsset(folder, 'assets/../../wind.wav')).rejects.toThrow('not under assets/');
});

test.each([{ title: 'T' }, { title: 'T', version: '1.2' }])(
  "a page's reports have the version that a pack has: %j",
  (game) => {
    const { manifest } = readPack(packWorld(snapshotOf(textsOf({ game }))).bytes, sha256);
    expect(JSON.parse(/id="release">(.*?)</.exec(pageOf(game))[1]).version).toBe(manifest.version);
  },
);
