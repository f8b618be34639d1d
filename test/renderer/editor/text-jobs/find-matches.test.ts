import { expect, test } from 'vitest';
import { findMatches, planReplacing } from '../../../../renderer/editor/text-jobs/find-matches.ts';
import { applySplices } from '../../../../shared/edits/splices.ts';

const PLAIN = { replacement: '_', matchCase: false, wholeWord: false, regex: false };

test.each([
  ['plain text is no pattern', 'a.b axb', { text: 'a.b', replacement: '$&\\n' }, '$&\\n axb'],
  ['letter case counts only when asked', 'Lamp lamp', { text: 'lamp', matchCase: true }, 'Lamp _'],
  ['a word is whole in any script', 'Дом домик дом_1', { text: 'дом', wholeWord: true }, '_ домик дом_1'],
  ['each alternative may be the whole word', 'cats', { text: 'cat|cats', regex: true, wholeWord: true }, '_'],
  ['groups are filled in', 'ab', { text: '(a)(?<b>b)', regex: true, replacement: '$<b>$10$$$9' }, 'ba0$$9'],
  ['a needless escape is allowed', 'a-b', { text: '\\-', regex: true }, 'a_b'],
  ['a phrase may cross a fold', 'a: >\n  an old\n  lamp burns\n', { text: 'old lamp' }, 'a: >\n  an _ burns\n'],
  ['also in plain and quoted text', 'a: old\r\n  lamp\r\nb: "old\r\n  lamp"', { text: 'old lamp' }, 'a: _\r\nb: "_"'],
  ['but never joins two keys', 'a: old\nlamp: b', { text: 'old lamp' }, 'a: old\nlamp: b'],
  ['nor two lines that are meant', 'a: |\n  old\n  lamp\n', { text: 'old lamp' }, 'a: |\n  old\n  lamp\n'],
  ['an empty match is none', 'ab', { text: 'x*', regex: true }, 'ab'],
  [
    'line ends stay as the file has them',
    'a\r\nb\r\nc\r\n',
    { text: 'a\\nb$', regex: true, replacement: 'x\\ny' },
    'x\r\ny\r\nc\r\n',
  ],
])('%s', (_rule, text, query, expected) => {
  const { changes } = planReplacing([{ path: 'rooms.yaml', text }], { ...PLAIN, ...query });
  expect(applySplices(text, changes[0]?.splices ?? [])).toBe(expected);
});

test('matches beyond those listed are still counted and replaced', () => {
  const files = [{ path: 'rooms.yaml', text: 'a\n'.repeat(6000) }];
  const { matches, total } = findMatches(files, { ...PLAIN, text: 'a' });
  expect([matches.at(-1).line, total, planReplacing(files, { ...PLAIN, text: 'a' }).count]).toEqual([5000, 6000, 6000]);
});
