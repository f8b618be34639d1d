import type { Bridge } from '../../shared/protocol/bridge.ts';
import { expect, inElectron, test } from './support/app.ts';

declare const worldwrightBridge: Bridge;

test.skip(!inElectron, 'These are about the desktop app.');

test('the window reads the world named on the command line', async ({ launch }) => {
  const app = await launch({ files: {} });
  const reply = await app.page.evaluate(() => worldwrightBridge.requests.readWorld(null));
  expect(reply).toMatchObject({
    value: { folder: app.folder, files: [{ path: 'game.yaml' }, { path: 'rooms.yaml' }] },
  });
  await app.relaunch();
  expect(await app.page.evaluate(() => new Promise((r) => worldwrightBridge.startEngine(r, r).send('{"a":1}')))).toBe(
    '{"a":1}',
  );
  await app.kill();
  await app.relaunch();
});
