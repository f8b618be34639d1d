import { expect, test } from 'vitest';
import { languagesFor } from '../../../../renderer/editor/inspector/form/language-choices.ts';

test.each([
  ['german', 'de'],
  ['Deutsch', 'de'],
  ['fr', 'fr'],
  ['pt_br', 'pt-BR'],
  ['haw', 'haw'],
])('the search "%s" offers %s first', (search, tag) => {
  expect(languagesFor(search)[0]).toBe(tag);
});

test('English leads before any search, and what is no language offers nothing', () => {
  expect([languagesFor('')[0], languagesFor('gibberish')]).toEqual(['en', []]);
});
