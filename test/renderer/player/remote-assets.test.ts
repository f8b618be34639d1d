import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { assetsOf } from '../../../renderer/player/remote/assets.ts';

const BYTES_PER_MS = 2_000_000 / 8 / 1000;

test('on a slow line a large sound arrives whole, and nothing waits long behind it', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const files = { 'song.mp3': randomBytes(12_000_000), 'card.png': randomBytes(5000) };
  let [freeAt, longestWait] = [0, 0];
  const ask = async (_, { name, from, length }) => {
    const base64 = files[name].subarray(from, from + length).toString('base64');
    freeAt = Math.max(freeAt, performance.now()) + base64.length / BYTES_PER_MS;
    longestWait = Math.max(longestWait, freeAt - performance.now());
    await new Promise((resolve) => setTimeout(resolve, freeAt - performance.now() + 30));
    return { base64, size: files[name].length };
  };
  const source = assetsOf({ ask }, 'game');
  const arrived = {};
  for (const name of Object.keys(files)) source(name).then((url) => (arrived[name] = url.split(',')[1]));
  await vi.advanceTimersByTimeAsync(1000);
  expect(Object.keys(arrived)).toEqual(['card.png']);
  await vi.advanceTimersByTimeAsync(80_000);
  expect(arrived['song.mp3'] === files['song.mp3'].toString('base64')).toBe(true);
  expect(longestWait).toBeLessThan(400);
});
