import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { worldKey } from '../../../host/digest.ts';
import { LeftOff } from '../../../host/editor/left-off.ts';
import { SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

function withRecord(text: string) {
  const { folder, dataFolder } = scratch();
  const name = `left-off/${worldKey(folder)}.json`;
  writeFiles(dataFolder, { [name]: text });
  return { leftOff: new LeftOff(dataFolder, folder), onDisk: () => readFileSync(join(dataFolder, name), 'utf8') };
}

test('each world has its own values, outside its folder, and two windows keep each other’s', async () => {
  const { folder, dataFolder } = scratch();
  const [one, other] = [new LeftOff(dataFolder, folder), new LeftOff(dataFolder, folder)];
  await one.change({ a: 1, b: 1 });
  await other.change({ b: 2 });
  expect(await one.read()).toEqual({ a: 1, b: 2 });
  expect(await new LeftOff(dataFolder, `${folder}2`).read()).toEqual({});
  expect(readdirSync(folder)).toEqual(Object.keys(SMALL_WORLD));
});

test('a record of version 1 is read', async () => {
  const text = readFileSync(join(import.meta.dirname, '../../fixtures/left-off/version-1.json'), 'utf8');
  expect(await withRecord(text).leftOff.read()).toEqual(JSON.parse(text).values);
});

test.each(['', '{"version":1,"values":', '{"version":1,"values":[3]}'])(
  'the damaged record %j starts afresh',
  async (text) => {
    const { leftOff } = withRecord(text);
    expect(await leftOff.read()).toEqual({});
    await leftOff.change({ a: 1 });
    expect(await leftOff.read()).toEqual({ a: 1 });
  },
);

test('a newer release’s record is neither read nor written over', async () => {
  const text = '{"version":2,"values":{"a":1}}';
  const { leftOff, onDisk } = withRecord(text);
  await leftOff.change({ a: 2 });
  expect([await leftOff.read(), onDisk()]).toEqual([{}, text]);
});

test('a data folder that can’t be written to is no error', async () => {
  const { folder, dataFolder } = scratch();
  writeFileSync(dataFolder, '');
  await new LeftOff(dataFolder, folder).change({ a: 1 });
  expect(await new LeftOff(dataFolder, folder).read()).toEqual({});
});
