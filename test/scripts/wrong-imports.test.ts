import { expect, test } from 'vitest';
import { type ImportRules, wrongImports } from '../../scripts/imports/wrong-imports.ts';

const RULES: ImportRules = {
  orders: { app: ['ground', 'walls', 'cards', 'parts.ts', 'roof'] },
  parts: ['cards'],
  layers: ['app', 'other'],
  partLists: ['app/parts.ts'],
};
const EMPTY = ['ground/a.ts', 'walls/frame/a.ts', 'walls/a.ts', 'cards/a.ts', 'parts.ts', 'roof/a.ts'];

const check = (file: string, text: string, rules = RULES) =>
  wrongImports(new Map([...EMPTY.map((path) => [`app/${path}`, ''] as const), [file, text]]), rules);

test.each([
  "import { a } from '../roof/a.ts';",
  "import type { A } from '../roof/a.ts';",
  "import {\n  a,\n} from '../roof/a.ts';",
  "export * from '../roof/a.ts';",
  "import '../roof/a.ts';",
  "const a = await import('../roof/a.ts');",
  "import A from '../roof/a.ts?worker';",
  "new Worker(new URL('../roof/a.ts', import.meta.url));",
])('an import upwards is refused: %s', (text) => {
  expect(check('app/ground/b.ts', text)).toEqual([
    expect.stringContaining('../roof/a.ts: ground is below roof in app'),
  ]);
});

test('an import downwards, within a folder or out of the root is allowed', () => {
  const text = "import '../ground/a.ts';\nimport './a.ts';\nimport '../../elsewhere/roof/a.ts';";
  expect(check('app/walls/b.ts', text)).toEqual([]);
});

test('a subfolder may import its parent or be imported by it, but folders in a circle are refused', () => {
  const checkAll = (files) =>
    wrongImports(new Map([...EMPTY.map((path) => [`app/${path}`, '']), ...Object.entries(files)]), RULES);
  const way = { 'app/walls/b.ts': "import './frame/a.ts';", 'app/walls/frame/b.ts': "import '../paint/a.ts';" };
  expect(checkAll(way)).toEqual([]);
  expect(checkAll({ ...way, 'app/walls/paint/b.ts': "\nimport type { A } from '../a.ts';" })).toEqual([
    `These folders are in a circle:
  app/walls/b.ts:1 imports ./frame/a.ts
  app/walls/frame/b.ts:1 imports ../paint/a.ts
  app/walls/paint/b.ts:2 imports ../a.ts`,
  ]);
});

test('the list names every folder, and none that is gone', () => {
  expect(check('app/groundwork/a.ts', '')).toEqual(['app/groundwork/a.ts has no place in the order of app']);
  const orders = { app: [...RULES.orders.app!, 'attic'] };
  expect(check('app/roof/b.ts', '', { ...RULES, orders })).toEqual(['app/attic is listed, but is gone']);
});

test("only a layer's list and the parts themselves import a part, of any layer", () => {
  expect(check('app/parts.ts', "import './cards/a.ts';")).toEqual([]);
  expect(check('app/cards/b.ts', "import '../../elsewhere/cards/a.ts';")).toEqual([]);
  expect(check('other/b.ts', "import '../app/cards/a.ts';")).toHaveLength(1);
  for (const name of ['../cards/a.ts', '../../elsewhere/cards/a.ts']) {
    expect(check('app/roof/b.ts', `import '${name}';`)).toEqual([
      `app/roof/b.ts:1 imports ${name}: only a layer's parts.ts imports an optional part`,
    ]);
  }
});
