import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineMap, withPlainLineEnds } from '../../../shared/language/line-map.ts';

const spliced = (text, splices) =>
  splices.reduceRight((all, s) => all.slice(0, s.start) + s.text + all.slice(s.end), text);

/** What an editor that holds plain line ends makes of edits. */
function edited(text, edits) {
  const lines = new LineMap(text);
  return spliced(
    text,
    edits.map(({ from, to, text }) => ({ start: lines.offsetAt(from), end: lines.offsetAt(to), text })),
  );
}

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });
const anyText = textOf('a', 'b', '\r', '\n', '\r\n');

function splicesIn(text, cuts) {
  const places = cuts.flatMap(([a, b]) => [a, b].map((n) => n % (text.length + 1))).sort((a, b) => a - b);
  return cuts.map(([, , typed], i) => ({ start: places[2 * i], end: places[2 * i + 1], text: typed }));
}

const cutsOf = (typed) => fc.array(fc.tuple(fc.nat(), fc.nat(), typed), { minLength: 1, maxLength: 3 });

function expectFresh(map) {
  const fresh = new LineMap(map.text);
  for (let i = 0; i <= map.text.length; i++) expect(map.positionAt(i)).toEqual(fresh.positionAt(i));
}

test('whatever is typed, the file has the lines that the editor shows', () => {
  fc.assert(
    fc.property(anyText, cutsOf(textOf('c', '\n')), (text, cuts) => {
      const shown = withPlainLineEnds(text);
      const lines = new LineMap(shown);
      const typed = splicesIn(shown, cuts);
      const map = new LineMap(text);
      const splices = map.fromEditor(
        typed.map(({ start, end, text }) => ({ from: lines.positionAt(start), to: lines.positionAt(end), text })),
      );
      expect(map.text).toBe(spliced(text, splices));
      expect(withPlainLineEnds(map.text)).toBe(spliced(shown, typed));
      expectFresh(map);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('however the file is spliced, the editor shows its lines', () => {
  fc.assert(
    fc.property(anyText, cutsOf(anyText), (text, cuts) => {
      const splices = splicesIn(text, cuts);
      const map = new LineMap(text);
      const edits = map.fromFile(splices);
      expect(map.text).toBe(spliced(text, splices));
      expect(edited(withPlainLineEnds(text), edits)).toBe(withPlainLineEnds(map.text));
      expectFresh(map);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  [1, 'a\r\nx\r\nb\nc\rd'],
  [2, 'a\r\nb\nx\nc\rd'],
  [3, 'a\r\nb\nc\rx\rd'],
  [4, 'a\r\nb\nc\rd\rx'],
])('a line added after line %i ends as that one does, and no other changes', (line, result) => {
  const map = new LineMap('a\r\nb\nc\rd');
  map.fromEditor([{ from: { line, column: 2 }, to: { line, column: 2 }, text: '\nx' }]);
  expect(map.text).toBe(result);
});

test('the editor is never given half a character', () => {
  expect(new LineMap('😀').fromFile([{ start: 1, end: 2, text: '😁'[1] }])).toEqual([
    { from: { line: 1, column: 1 }, to: { line: 1, column: 3 }, text: '😁' },
  ]);
});
