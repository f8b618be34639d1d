import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sha256 } from '../../../host/digest.ts';
import { PackError, readPack, writePack } from '../../../shared/exchange/pack.ts';

const cover = { title: 'Act 1: Dawn', author: '塔' };
const files = [
  { path: 'assets/π/bell.ogg', bytes: Uint8Array.of(0, 255, 1) },
  { path: 'game.yaml', bytes: strToU8('\uFEFFtitle: "Act 1: Dawn"\r\n') },
  { path: 'items.yaml', bytes: new Uint8Array() },
  { path: 'rooms/塔.yml', bytes: strToU8('- id: 塔\n') },
];
const pack = writePack(cover, files, sha256);
const { manifest } = readPack(pack, sha256);

function refusal(bytes: Uint8Array): PackError | undefined {
  try {
    readPack(bytes, sha256);
  } catch (error) {
    if (error instanceof PackError) return error;
    throw error;
  }
}

function repacked(entries: Record<string, string | null>, changes: object = {}): Uint8Array {
  const all = { ...unzipSync(pack), 'manifest.json': strToU8(JSON.stringify({ ...manifest, ...changes })) };
  for (const [path, text] of Object.entries(entries)) {
    if (text === null) delete all[path];
    else all[path] = strToU8(text);
  }
  return zipSync(all);
}

test('a pack gives back every byte, and its manifest has a SHA-256 for each file', () => {
  expect(readPack(pack, sha256).files).toEqual(files);
  expect(manifest).toMatchObject({ format: 1, ...cover, files: { 'game.yaml': sha256(files[1]!.bytes) } });
});

test('the same world gives the same bytes, in any order and time zone, as when format 1 was made', () => {
  const kept = new Uint8Array(readFileSync(new URL('../../fixtures/packs/format-1.worldpack', import.meta.url)));
  expect(readPack(kept, sha256).files).toEqual(files);
  const zone = process.env.TZ;
  for (const other of ['Pacific/Kiritimati', 'America/Los_Angeles']) {
    process.env.TZ = other;
    expect(writePack(cover, files.toReversed(), sha256)).toEqual(kept);
  }
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
});

test('only a pack with a kind of file that format 1 lacks has format 2, and one that was kept opens', () => {
  const formatWith = (path: string) =>
    readPack(writePack(cover, [...files, { path, bytes: strToU8('') }], sha256), sha256).manifest.format;
  expect(['playtests/a.yaml', 'layout.json', 'playtests/a.approved.txt', 'scenes.yaml'].map(formatWith)).toEqual([
    1, 1, 2, 2,
  ]);
  const kept = readPack(readFileSync(new URL('../../fixtures/packs/format-2.worldpack', import.meta.url)), sha256);
  expect(kept.manifest.format).toBe(2);
  expect(kept.files.map(({ path }) => path)).toContain('playtests/walk.approved.txt');
});

test('another world has another version', () => {
  expect(readPack(writePack(cover, files.slice(1), sha256), sha256).manifest.version).not.toBe(manifest.version);
});

test('a pack that another tool zipped again, with entries for its folders, is read', () => {
  expect(readPack(repacked({ 'rooms/': '' }), sha256).files).toEqual(files);
});

test('a pack that is cut off anywhere is refused as such', () => {
  for (let length = 0; length < pack.length; length++)
    expect(refusal(pack.slice(0, length))?.message).toContain('cut off');
});

test('a changed byte gives a refusal or the same files, never others', () => {
  fc.assert(
    fc.property(fc.nat(pack.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      const bytes = pack.with(at, pack[at]! ^ flip);
      if (!refusal(bytes)) expect(readPack(bytes, sha256).files).toEqual(files);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['a changed file', repacked({ 'game.yaml': 'x' }), 'altered-pack', '"game.yaml" does not match'],
  ['a missing file', repacked({ 'items.yaml': null }), 'altered-pack', '"items.yaml" is missing'],
  ['an added file', repacked({ 'npcs.yaml': '' }), 'altered-pack', '"npcs.yaml" is not in its manifest'],
  ['a newer format', repacked({}, { format: 3, files: [] }), 'newer-pack', 'newer format 3'],
  ['a broken manifest', repacked({}, { files: 3 }), 'damaged-pack', '"files"'],
  ['a zip with no manifest', repacked({ 'manifest.json': null }), 'not-a-pack', 'manifest.json'],
  ['a text file', strToU8('title: x'), 'not-a-pack', 'not a world pack'],
  ['a file that is no part of a world', repacked({ '.git/config': '' }), 'unsafe-path', '.git/config'],
  ['two spellings of one file', repacked({ 'Game.yml': '' }), 'unsafe-path', 'the same file'],
])('%s is refused by name', (_name, bytes, code, words) => {
  expect(refusal(bytes)).toMatchObject({ code, message: expect.stringContaining(words) });
});

test.each(['../game.yaml', '/game.yaml', 'assets/../../x', 'assets\\..\\..\\x', 'C:/game.yaml'])(
  'the path %s is refused, though listed',
  (path) => {
    const bytes = repacked({ [path]: '' }, { files: { ...manifest.files, [path]: sha256('') } });
    expect(refusal(bytes)).toMatchObject({ code: 'unsafe-path', message: expect.stringContaining('leads outside') });
  },
);

test('a pack that would unpack past the limit is refused from its directory alone', () => {
  const bytes = Buffer.from(zipSync({ 'assets/a': [new Uint8Array(2 ** 20), { level: 0 }] }));
  const entry = bytes.lastIndexOf('PK\x01\x02');
  bytes.writeUInt16LE(8, entry + 10);
  bytes.writeUInt32LE(600 * 2 ** 20, entry + 24);
  expect(refusal(bytes)).toMatchObject({ code: 'pack-too-large', message: expect.stringContaining('512 MiB') });
});
