import fc from 'fast-check';
import { merge } from 'node-diff3';
import { expect, test } from 'vitest';
import { readLayoutFile } from '../../../shared/edits/layout-file.ts';
import { edited, refusalOf } from './edited.ts';

const note = (text, x = 0) => ({ x, y: 0, width: 180, height: 80, text });
const annotate = (...annotations) => ({ do: 'annotate', annotations });
const after = (text, ...edits) => edited({ 'layout.json': text }, ...edits).texts['layout.json'];
const OLD = '{\n  "format": 1,\n  "nodes": {\n    "room:a": { "x": 1, "y": 2 }\n  },\n  "x-mine": [1]\n}\n';

test('a note joins an old layout, and leaves it as it was when it goes', () => {
  const noted = after(OLD, annotate(['note:a', note('Hello')]));
  expect(readLayoutFile(noted)).toEqual({ ...readLayoutFile(OLD), annotations: new Map([['note:a', note('Hello')]]) });
  expect(after(noted, annotate(['note:a', null]))).toBe(OLD);
});

test('any text is kept, and is rescued whole from a file with a merge conflict', () => {
  const text = fc.array(
    fc.constantFrom('{', '}', '"', '\\', '\n', '\r', '\u2028', ',', ': ', '塔', '"room:b": { "x": 5, "y": 6 }'),
  );
  fc.assert(
    fc.property(text, (pieces) => {
      const kept = new Map([['logic/note:a', note(pieces.join(''))]]);
      const broken = `<<<<<<< HEAD\n${after(OLD, annotate(...kept))}`;
      expect(readLayoutFile(broken)).toMatchObject({ annotations: kept, damaged: true });
      const mended = readLayoutFile(after(broken, { do: 'place', positions: [['room:c', { x: 0, y: 0 }]] }));
      expect(mended).toMatchObject({ annotations: kept, damaged: false, rest: { damaged: broken } });
      expect([...mended.positions.keys()]).toEqual(['room:a', 'room:c']);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a note that makes no sense is not shown, and its text is kept', () => {
  const odd = '{ "annotations": { "note:a": { "x": "left", "text": "Mind the gap" } } }';
  expect(readLayoutFile(odd)).toMatchObject({ annotations: new Map(), damaged: true });
  expect(after(odd, annotate(['note:b', note('')]))).toContain('Mind the gap');
  expect(refusalOf({}, annotate(['note:a', note('', Number.NaN)]))).toContain('not a note');
  expect(refusalOf({ 'layout.json': '{ "format": 2 }' }, annotate(['note:a', note('')]))).toContain('newer');
});

test("two people's notes merge line by line", () => {
  const base = after(OLD, annotate(['note:c', note('C')], ['note:k', note('K')], ['note:t', note('T')]));
  const mine = after(base, annotate(['frame:a', note('Mine')]));
  const theirs = after(base, annotate(['note:t', note('Theirs', 40)]));
  const { conflict, result } = merge(mine.split('\n'), base.split('\n'), theirs.split('\n'));
  expect(conflict).toBe(false);
  expect([...readLayoutFile(result.join('\n')).annotations.values()].map(({ text }) => text)).toEqual([
    'Mine',
    'C',
    'K',
    'Theirs',
  ]);
});
