import { expect, test } from 'vitest';
import { keysLabel, matchesKeys } from '../../../../renderer/editor/commands/keys.ts';

const NONE = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['a Cyrillic layout saves', { key: 'ы', code: 'KeyS', ctrlKey: true }, 'CmdOrCtrl+S', true],
  ['a German Z is not Y', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl+Y', false],
  ['a French number row needs no Shift', { key: '&', code: 'Digit1', ctrlKey: true }, 'CmdOrCtrl+1', true],
  ['Shift makes another shortcut', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'CmdOrCtrl+Z', false],
  ['a sign may need Shift', { key: '+', code: 'Equal', shiftKey: true }, 'Plus', true],
  ['AltGr types text', { key: 'ś', code: 'KeyS', ctrlKey: true, altKey: true }, 'CmdOrCtrl+Alt+S', false],
])('%s', (_rule, press, keys, expected) => {
  expect(matchesKeys({ ...NONE, ...press }, keys, false)).toBe(expected);
});

test('keys are written as each system writes them', () => {
  expect([false, true].map((mac) => keysLabel('CmdOrCtrl+Shift+Z', mac))).toEqual(['Ctrl+Shift+Z', '⇧⌘Z']);
});
