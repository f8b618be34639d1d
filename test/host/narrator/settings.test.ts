import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { Narrator } from '../../../host/narrator/narrator.ts';
import { NarratorSettings } from '../../../host/narrator/settings.ts';

const KEY = 'sk-Zq81mwXr55tLp0';
const form = { address: 'http://127.0.0.1:1/v1', model: 'teller', timeoutSeconds: 60, key: KEY };
const flipped = (bytes) => Buffer.from(bytes).map((byte) => byte ^ 0xff);
const locked = () => {
  throw new Error('locked');
};
const KEYRING = { canEncrypt: () => true, encrypt: flipped, decrypt: (bytes) => flipped(bytes).toString() };
const NO_KEYRING = { ...KEYRING, canEncrypt: () => false };
const LOCKED = { canEncrypt: () => true, encrypt: locked, decrypt: locked };

let folder = '';
const path = () => join(folder, 'narrator.json');
const run = (keyring = KEYRING) => new NarratorSettings(folder, keyring);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'worldwright-'));
  return () => rmSync(folder, { recursive: true });
});

test('with nothing set up, a finale calls nothing', async () => {
  const events = [];
  const { calls } = new Narrator(run(), (event) => events.push(event));
  expect(await calls.narrate({ id: '1', brief: { blocks: [] } })).toEqual({ result: 'unset' });
  expect([events, readdirSync(folder)]).toEqual([[], []]);
});

test('an encrypted key lasts to the next run', async () => {
  await run().save(form);
  expect(await run().connection()).toEqual(form);
  expect((await run().status()).key).toBe('encrypted');
});

test.each([NO_KEYRING, LOCKED])('a key that cannot be encrypted lasts for this run only (%#)', async (keyring) => {
  const settings = run(keyring);
  await settings.save(form);
  expect([(await settings.status()).key, await settings.connection()]).toEqual(['thisRun', form]);
  expect(JSON.parse(readFileSync(path(), 'utf8'))).toMatchObject({ version: 1, key: { encrypted: null } });
  expect((await run(keyring).status()).key).toBe('lost');
  await expect(run(keyring).connection()).rejects.toThrow(/one run only/);
});

test('a key that cannot be decrypted is asked for again', async () => {
  await run().save(form);
  await expect(run(LOCKED).connection()).rejects.toThrow(/can't be decrypted/);
});

describe.each([
  ['with a keyring', KEYRING],
  ['without one', NO_KEYRING],
])('%s', (_name, keyring) => {
  let settings = run();
  beforeEach(() => {
    settings = run(keyring);
    return settings.save(form);
  });

  test('the key is in neither the file nor the status', async () => {
    expect(readFileSync(path(), 'utf8') + JSON.stringify(await settings.status())).not.toContain(KEY);
  });

  test('the key stays while its address does, until it is forgotten', async () => {
    await settings.save({ ...form, address: `${form.address}/`, model: 'other', key: null });
    expect((await settings.connection()).key).toBe(KEY);
    await settings.save({ ...form, key: '' });
    expect((await settings.connection()).key).toBeNull();
  });

  test.each(['http://127.0.0.1:2/v1', 'http://127.0.0.1:1/v2'])('the key does not follow to %s', async (address) => {
    expect((await settings.connectionFor({ ...form, address, key: null })).key).toBeNull();
    await settings.save({ ...form, address, key: null });
    expect((await settings.connection()).key).toBeNull();
  });

  test('the key does not follow an address that is changed in the file', async () => {
    writeFileSync(path(), readFileSync(path(), 'utf8').replace(':1/', ':2/'));
    await expect(settings.connection()).rejects.toThrow(/Enter it again/);
  });

  test('a faulty form leaves the settings as they were', async () => {
    await expect(settings.save({ ...form, address: '' })).rejects.toThrow(/web address/);
    expect(await settings.connection()).toEqual(form);
  });

  test('removing leaves nothing', async () => {
    await settings.remove();
    expect([await settings.connection(), readdirSync(folder)]).toEqual([null, []]);
  });
});

test.each([
  ['{', /damaged/],
  [JSON.stringify({ ...form, version: 1, key: null, address: '' }), /damaged/],
  ['{"version":2}', /newer Worldwright/],
])('settings that cannot be used are named, and left alone: %s', async (text, fault) => {
  writeFileSync(path(), text);
  expect(await run().status()).toMatchObject({ endpoint: null, fault: expect.stringMatching(fault) });
  await expect(run().connection()).rejects.toThrow(fault);
  expect(readFileSync(path(), 'utf8')).toBe(text);
});
