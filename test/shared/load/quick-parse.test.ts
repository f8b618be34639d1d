import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMap, isScalar, stringify } from 'yaml';
import { gridWorld } from '../../../bench/worlds.ts';
import { parseYaml } from '../../../shared/load/yaml/parse.ts';
import { quickParse } from '../../../shared/load/yaml/quick-parse.ts';
import { sampleTexts } from '../../support/worlds.ts';

/** All that the loader reads of a node. */
function outline(node) {
  const range = node.range.slice(0, 2);
  if (isScalar(node)) return { range, type: node.type, value: node.value };
  const items = node.items.map((item) => (isMap(node) ? [outline(item.key), outline(item.value)] : outline(item)));
  return { range, isMap: isMap(node), flow: node.flow ?? false, items };
}

/** Whether the quick way took the text. If so, the library must agree. */
function agrees(text) {
  const quick = quickParse(text);
  if (!quick) return false;
  const { root, faults, hasAnchors } = parseYaml(text);
  expect({ faults, hasAnchors, root: root && outline(root) }, JSON.stringify(text)).toEqual({
    faults: [],
    hasAnchors: false,
    root: outline(quick),
  });
  return true;
}

const ENTRIES = [sampleTexts('manor'), sampleTexts('last-boat'), gridWorld(4)]
  .flatMap((texts) => Object.entries(texts))
  .filter(([path]) => path.endsWith('.yaml'))
  .flatMap(([, text]) => text.split(/^(?=- )/m))
  .filter((text) => !text.startsWith('#'));
const PIECES = [
  ...':-#,[]{}"\'|>&*!?%@\\ \n\r\ta1塔\u00A0\u0085',
  '\n\n',
  '\n  ',
  '- ',
  ': ',
  ' #',
  '\n# c\n',
  '---\n',
  '...',
  '>-\n',
];

test('most entries as people write them are read the quick way, with either line end', () => {
  const texts = ENTRIES.flatMap((text) => [text, text.replaceAll('\n', '\r\n'), text.replace(/^(?=.)/gm, '  ')]);
  expect(texts.filter(agrees).length / texts.length).toBeGreaterThan(0.7);
});

test('a damaged entry is read as the library reads it, or left to the library', () => {
  const slip = fc.tuple(fc.nat(), fc.nat(3), fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 2 }));
  let taken = 0;
  fc.assert(
    fc.property(fc.constantFrom(...ENTRIES), fc.boolean(), fc.array(slip, { maxLength: 3 }), (entry, crlf, slips) => {
      let text = crlf ? entry.replaceAll('\n', '\r\n') : entry;
      for (const [place, cut, typed] of slips) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + typed + text.slice(at + cut);
      }
      if (agrees(text)) taken++;
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(taken).toBeGreaterThan(600);
});

test('so is any data, in any style that the library writes', () => {
  const word = fc.string({
    unit: fc.constantFrom('a', 'b', 'cd', ' ', '\n', '-', "'", ','),
    minLength: 1,
    maxLength: 8,
  });
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.array(tie('data'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b c', '7', 'x-y'), tie('data'), { maxKeys: 3 }),
    ),
  }));
  const style = fc.record({
    indent: fc.constantFrom(1, 2, 4),
    indentSeq: fc.boolean(),
    blockQuote: fc.constantFrom('folded', 'literal'),
    collectionStyle: fc.constantFrom('any', 'any', 'flow'),
  });
  let taken = 0;
  fc.assert(
    fc.property(data, style, (value, options) => {
      if (
        agrees(`- id: a\n${stringify({ value }, options).replace(/^(?=.)/gm, '  ')}`) ||
        agrees(stringify([value], options))
      )
        taken++;
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(taken).toBeGreaterThan(400);
});

test('a banner of hashes is one comment, not one of countless ways to cut it into comments', () => {
  const banner = '#'.repeat(200);
  expect(agrees(`title: T\n${banner}\n`)).toBe(true);
  expect(agrees(`title: T\n${banner}\nauthor: A\n`)).toBe(false);
});
