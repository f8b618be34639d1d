import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  compareVersions,
  joinPassages,
  mergeVersions,
} from '../../../../renderer/editor/text-jobs/compare-versions.ts';

const choosing = (passages, choice) =>
  joinPassages(passages, new Map(passages.map((_, position) => [position, choice])));
const overlaps = (passages) => passages.filter((passage) => 'mine' in passage);
const lines = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n', '\n'), { maxLength: 10 }).map((parts) => parts.join(''));

test('a comparison holds both versions whole, and merging with an unchanged side gives the other', () => {
  const property = fc.property(lines, lines, (a, b) => {
    expect(['mine', 'disk'].map((side) => choosing(compareVersions(a, b), side))).toEqual([a, b]);
    expect([choosing(mergeVersions(a, b, b), 'both'), choosing(mergeVersions(b, a, b), 'both')]).toEqual([a, a]);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('only lines that both sides changed need a choice', () => {
  const merged = mergeVersions('A\nb\nc\nd\nmine\n', 'a\nb\nC\nd\ndisk\n', 'a\nb\nc\nd\ne\n');
  expect(overlaps(merged)).toEqual([{ mine: ['mine\n'], disk: ['disk\n'] }]);
  expect(choosing(merged, 'both')).toBe('A\nb\nC\nd\nmine\ndisk\n');
});

test('a checkout that changed the line ends merges with edits, in its line ends', () => {
  expect(choosing(mergeVersions('a\nB\n', 'a\r\nb\r\n', 'a\nb\n'), 'both')).toBe('a\r\nB\r\n');
});

test('changes at both ends of 5,000 rooms merge', () => {
  const base = Array.from({ length: 5000 }, (_, i) => `- id: r${i}\n  exits:\n    north: r0\n\n`).join('');
  const mine = (text) => text.replace('id: r1\n', 'id: first\n').replace('id: r4998\n', 'id: last\n');
  const disk = (text) => text.replace('id: r2500\n', 'id: middle\n');
  const merged = mergeVersions(mine(base), disk(base), base);
  expect([overlaps(merged), choosing(merged, 'both') === mine(disk(base))]).toEqual([[], true]);
});
