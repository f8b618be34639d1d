import { expect, test } from 'vitest';
import { formFaults, isInTheClear, plainAddress } from '../../../shared/narrator/endpoint.ts';

const form = { address: 'http://localhost:11434/v1', model: 'm', key: null, timeoutSeconds: 60 };

test.each([' HTTP://LocalHost:80/v1/ ', 'http://localhost/v1/chat/completions', 'http://localhost/x/../v1'])(
  'an address has one spelling: %s',
  (typed) => expect(plainAddress(typed)).toBe('http://localhost/v1'),
);

test.each([
  ...['', 'localhost:11434', 'file:///v1', 'http://', 'http://a b/v1'].map((address) => ({ address })),
  ...['http://me:secret@localhost/v1', 'http://localhost/v1?key=secret'].map((address) => ({ address })),
  { model: ' ' },
  ...['two secret', 'secret\nsecret', 'secret…'].map((key) => ({ key })),
  ...[0, 301, Number.NaN].map((timeoutSeconds) => ({ timeoutSeconds })),
])('a fault is named at its field, without what was typed: %j', (change) => {
  const faults = formFaults({ ...form, ...change });
  expect(Object.keys(faults)).toEqual(Object.keys(change));
  expect(JSON.stringify(faults)).not.toContain('secret');
});

test('space around a pasted key is no fault', () => {
  expect(formFaults({ ...form, key: ' sk-1\n' })).toEqual({});
});

test('only plain http to another computer is in the clear', () => {
  const safe = ['http://localhost:1/v1', 'http://127.0.0.1', 'http://[::1]:1/v1', 'https://a.example/v1'];
  const clear = ['http://a.example/v1', 'http://localhost.example/v1'];
  expect([...safe, ...clear].filter(isInTheClear)).toEqual(clear);
});
