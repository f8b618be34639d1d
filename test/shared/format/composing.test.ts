import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { sampleOf, stretchesOf } from '../../../shared/format/composing.ts';

/** Each letter with how it is set. */
const lettersOf = (stretches) =>
  stretches.flatMap(({ text, italic, bold }) => [...text].map((letter) => `${letter}${+italic}${+bold}`));

function asCommonMarkReads(text) {
  const depth = { em: 0, strong: 0 };
  return new MarkdownIt('commonmark').parseInline(text, {})[0].children.flatMap(({ type, tag, nesting, content }) => {
    if (type === 'text') return { text: content, italic: depth.em > 0, bold: depth.strong > 0 };
    depth[tag] += nesting;
    return [];
  });
}

test('emphasis is read as CommonMark reads it', () => {
  const texts = fc.array(fc.constantFrom('*', '*', '**', 'a', 'é', ' ', '.', '“', '\\*', '\\\\', '😀'), {
    maxLength: 14,
  });
  fc.assert(
    fc.property(texts, (parts) => {
      const text = parts.join('').trim();
      expect(lettersOf(stretchesOf(sampleOf(text)))).toEqual(lettersOf(asCommonMarkReads(text)));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ['a {if x}{end} b', 'a b'],
  ['a {if x}{end}, b', 'a, b'],
  ['{if x}{end} a {if x}{end}', 'a'],
  ['a\n\n{if x}{end}\n\nb', 'a\n\nb'],
  ['a\n{if x}{end}\nb', 'a\nb'],
  ['a\n{if x}\nb\n{end}\nc', 'a\nb\nc'],
  ['“{if x}{end} a” ({if x}{end} b)', '“a” (b)'],
  ['a *{if x}{end}* b', 'a b'],
  ['a  b{if x}c{end}d', 'a  bcd'],
  ['*a\n\nb*', '*a\n\nb*'],
])('%j reads %j', (text, wanted) => {
  expect(sampleOf(text).text).toBe(wanted);
});
