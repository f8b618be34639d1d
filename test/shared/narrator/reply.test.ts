import { expect, test } from 'vitest';
import { shownReply, withoutKey } from '../../../shared/narrator/reply.ts';

const KEY = 'sk-Zq81/mw+Xr55tLp0';
const growing = (reply, key) => Array.from(reply, (_, at) => shownReply(reply.slice(0, at + 1), key, false));

test.each([KEY, `"${KEY}"`, encodeURIComponent(KEY), 'sk-Zq81****tLp0', KEY.slice(0, 12)])(
  'an error loses the key, however it is quoted: %s',
  (quote) => expect(withoutKey(`Bad key ${quote} given`, KEY)).toBe('Bad key [key] given'),
);

test('no part of a key shows while a reply that quotes it streams', () => {
  const shown = growing(`It is ${KEY}!`, KEY);
  expect(shown.filter((text) => !'It is [key]!'.startsWith(text))).toEqual([]);
  expect(shown.at(-1)).toBe('It is [key]!');
});

test('an end that only looked like the key is given back', () => {
  expect(shownReply('The waves', KEY, true)).toBe('The waves');
});

test('a stand-in key takes no word from the story', () => {
  expect(shownReply('There were none left.', 'none', true)).toBe('There were none left.');
});

test("a model's thinking is never shown", () => {
  expect([...new Set(growing('\n<think>Hm.</think>\n\nSo', null))]).toEqual(['', 'S', 'So']);
});

test('thinking whose opening tag never came is dropped once its closing tag does', () => {
  expect(shownReply('The user wants a finale.</think>\n\nSo', null, false)).toBe('So');
});
