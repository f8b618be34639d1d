import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';

test.each([
  ['a package of the window', '## react-dom '],
  ['one that only a worker has', '## node-diff3 '],
  ['a font', '## @fontsource-variable/inter '],
  ["that font's licence", 'SIL OPEN FONT LICENSE'],
  ['what Monaco has bundled', 'THIRD-PARTY SOFTWARE NOTICES'],
])("the editor's list of licences has %s", (_, words) => {
  expect(readFileSync(installedPath('dist/renderer/licenses.md'), 'utf8').includes(words)).toBe(true);
});
