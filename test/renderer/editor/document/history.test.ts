import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splicesBetween } from '../../../../renderer/editor/document/splices.ts';
import { applySplices } from '../../../../shared/edits/splices.ts';
import { diskFile, openTexts } from './open-texts.ts';

const EDIT = { label: 'Edit', origin: 'edit' };
const someText = fc
  .array(fc.constantFrom('a', 'b', '\n', '\r\n', '😀', '😁', '塔'), { maxLength: 14 })
  .map((parts) => parts.join(''));

test('undo just after opening changes nothing', () => {
  const { texts, all } = openTexts({ 'game.yaml': 'a' });
  expect([texts.travel('undo'), texts.travel('redo')]).toEqual([undefined, undefined]);
  expect(all()).toEqual({ 'game.yaml': 'a' });
  expect(texts.state).toMatchObject({ revision: 0, unsavedPaths: [] });
});

test('typing is one step until a pause, a jump or another file', () => {
  const long = '.'.repeat(200);
  const { texts, clock, type, all } = openTexts({ 'game.yaml': long, 'rooms.yaml': '' });
  type('game.yaml', 'a');
  clock.now += 900;
  type('game.yaml', 'b');
  clock.now += 1100;
  type('game.yaml', 'c');
  type('game.yaml', 'd', 0);
  type('rooms.yaml', 'e');
  const seen = [];
  while (texts.travel('undo')) seen.push(Object.values(all()).join('|').replace(long, '…'));
  expect(seen).toEqual(['d…abc|', '…abc|', '…ab|', '…|']);
});

test('typing that never pauses is cut at a new line', () => {
  const { texts, clock, type, all } = openTexts({ 'game.yaml': '' });
  for (const letter of 'abcdefg\nhi') {
    clock.now += 800;
    type('game.yaml', letter);
  }
  texts.travel('undo');
  expect(all()['game.yaml']).toBe('abcdefg');
});

test('undo stops at the saved text, and there the unsaved mark is gone', () => {
  const { texts, type, all } = openTexts({ 'game.yaml': '' });
  type('game.yaml', 'a');
  texts.finishSave(texts.startSave(), [{ path: 'game.yaml', result: 'saved', stamp: '#a' }]);
  type('game.yaml', 'b');
  expect(texts.state.files.get('game.yaml').unsaved).toBe(true);
  texts.travel('undo');
  expect([all()['game.yaml'], texts.state.unsavedPaths, texts.state.files.get('game.yaml').unsaved]).toEqual([
    'a',
    [],
    false,
  ]);
  texts.travel('undo');
  expect(texts.state.unsavedPaths).toEqual(['game.yaml']);
});

test('a change that changes nothing is no step, and keeps what could be redone', () => {
  const { texts, type } = openTexts({ 'game.yaml': 'a' });
  type('game.yaml', 'b');
  texts.travel('undo');
  texts.change([{ path: 'game.yaml', splices: [{ start: 0, end: 1, text: 'a' }] }], EDIT);
  expect(texts.state).toMatchObject({ undoLabel: null, redoLabel: 'Typing' });
  type('game.yaml', 'c');
  expect(texts.state.redoLabel).toBeNull();
});

test('a splice that does not fit changes no file', () => {
  const { texts, all } = openTexts({ 'game.yaml': 'a', 'rooms.yaml': 'b' });
  const changes = [
    { path: 'game.yaml', deleted: true },
    { path: 'rooms.yaml', splices: [{ start: 0, end: 5, text: '' }] },
  ];
  expect(() => texts.change(changes, EDIT)).toThrow('outside its file');
  expect([all(), texts.state.undoLabel]).toEqual([{ 'game.yaml': 'a', 'rooms.yaml': 'b' }, null]);
});

test('a deleted file comes back in its own encoding', () => {
  const { texts } = openTexts({});
  texts.diskChanged(new Map([['items.yaml', diskFile('items.yaml', 'a', { encoding: 'utf-16le' })]]));
  texts.change([{ path: 'items.yaml', deleted: true }], EDIT);
  texts.finishSave(texts.startSave(), [{ path: 'items.yaml', result: 'saved', stamp: null }]);
  texts.travel('undo');
  expect(texts.edits()).toEqual([{ path: 'items.yaml', text: 'a', encoding: 'utf-16le', stamp: null }]);
});

test('any edits, new files and deletions undo to the first bytes and redo to the last', () => {
  const step = fc.record({
    path: fc.constantFrom('game.yaml', 'rooms.yaml', 'items.yaml'),
    text: fc.option(someText),
    merge: fc.constantFrom(undefined, 'nudge'),
  });
  const property = fc.property(someText, fc.array(step, { maxLength: 20 }), (first, steps) => {
    const { texts, all, mirror } = openTexts({ 'game.yaml': first });
    for (const { path, text, merge } of steps) {
      texts.change(
        [text === null ? { path, deleted: true } : { path, splices: splicesBetween(all()[path] ?? '', text) }],
        { ...EDIT, merge },
      );
    }
    const last = all();
    while (texts.travel('undo')) expect(mirror).toEqual(all());
    expect(all()).toEqual({ 'game.yaml': first });
    while (texts.travel('redo'));
    expect([all(), mirror]).toEqual([last, last]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const saveAll = (texts) => {
  const sent = texts.startSave();
  texts.finishSave(
    sent,
    sent.map(({ path, text }) => ({ path, result: 'saved', stamp: text === null ? null : `#${text}` })),
  );
};
const elsewhere = (texts, path, text) =>
  texts.diskChanged(new Map([[path, text === null ? null : diskFile(path, text)]]));

test("undo and redo leave another program's changes and new files alone", () => {
  const { texts, type, all, mirror } = openTexts({ 'rooms.yaml': 'one two\nthree\n' });
  type('rooms.yaml', '!', 7);
  saveAll(texts);
  elsewhere(texts, 'rooms.yaml', 'zero\nONE two!\nthree\n');
  elsewhere(texts, 'items.yaml', 'new');
  expect(texts.state.undoLabel).toBe('Typing');
  while (texts.travel('undo'));
  expect(all()).toEqual({ 'rooms.yaml': 'zero\nONE two\nthree\n', 'items.yaml': 'new' });
  saveAll(texts);
  elsewhere(texts, 'rooms.yaml', 'ONE two\nthree\nfour\n');
  texts.travel('redo');
  expect([all()['rooms.yaml'], mirror]).toEqual(['ONE two!\nthree\nfour\n', all()]);
});

test('a step whose place another program has changed is passed over whole, and those before it still undo', () => {
  const { texts, type, all } = openTexts({ 'game.yaml': 'g', 'rooms.yaml': 'one\ntwo\nthree' });
  type('rooms.yaml', '!');
  const rename = (path) => ({ path, splices: [{ start: 0, end: 1, text: 'X' }] });
  texts.change([rename('game.yaml'), rename('rooms.yaml')], EDIT);
  saveAll(texts);
  elsewhere(texts, 'rooms.yaml', 'Yne\ntwo\nthree!');
  expect(texts.travel('undo').blockedIn).toBe('rooms.yaml');
  expect(texts.travel('undo').blockedIn).toBeUndefined();
  expect(all()).toEqual({ 'game.yaml': 'X', 'rooms.yaml': 'Yne\ntwo\nthree' });
});

test("undo doesn't delete a new file that another program has written in", () => {
  const { texts, type, all } = openTexts({});
  type('items.yaml', 'mine', 0);
  saveAll(texts);
  elsewhere(texts, 'items.yaml', 'mine and theirs');
  texts.travel('undo');
  expect(all()).toEqual({ 'items.yaml': 'mine and theirs' });
});

test('what another program replaced can be brought back, as a step', () => {
  const { texts, all } = openTexts({ 'game.yaml': 'mine' });
  texts.bringBack(elsewhere(texts, 'game.yaml', null));
  expect([all(), texts.state.unsavedPaths]).toEqual([{ 'game.yaml': 'mine' }, ['game.yaml']]);
  texts.travel('undo');
  expect(all()).toEqual({});
});

test("however the author and another program take turns on their own lines, undo leaves just the other's work", () => {
  const turn = fc.record({ isOutside: fc.boolean(), line: fc.nat(3), undoes: fc.boolean() });
  const property = fc.property(fc.array(turn, { maxLength: 25 }), (turns) => {
    const first = [0, 1, 2, 3].map((n) => `mine ${n}:\ntheirs ${n}:\n`).join('');
    const { texts, type, all } = openTexts({ 'game.yaml': first });
    let theirs = first;
    for (const [i, { isOutside, line, undoes }] of turns.entries()) {
      const text = all()['game.yaml'];
      const change = (old) => old.replace(`theirs ${line}:`, `$& ${i}`);
      if (isOutside) {
        elsewhere(texts, 'game.yaml', change(text));
        theirs = change(theirs);
      } else if (undoes) texts.travel(line % 2 ? 'undo' : 'redo');
      else type('game.yaml', ` ${i}`, text.indexOf(`mine ${line}:`) + 7);
      saveAll(texts);
    }
    while (texts.travel('undo'));
    expect(all()['game.yaml']).toBe(theirs);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('the splices between two texts never split a line end or a character', () => {
  const property = fc.property(someText, someText, (before, after) => {
    const splices = splicesBetween(before, after);
    expect(applySplices(before, splices)).toBe(after);
    for (const offset of splices.flatMap(({ start, end }) => [start, end])) {
      expect(before.slice(Math.max(0, offset - 1), offset + 1)).not.toMatch(/^(\r\n|😀|😁)$/u);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('the lines between two changes are left alone', () => {
  expect(splicesBetween('a\nb\nc\nd\n', 'x\nb\nc\ny\n')).toEqual([
    { start: 0, end: 2, text: 'x\n' },
    { start: 6, end: 7, text: 'y' },
  ]);
});
