import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import { packageProgram } from '../../scripts/find-programs.ts';
import { scratch, writeFiles } from '../host/support/scratch.ts';

const REFUSED = [
  ['shared/engine', '../../host/digest.ts'],
  ['shared/rules/effects', '../../../renderer/main.tsx'],
  ['shared', '../electron/main.ts'],
  ['shared', 'node:fs'],
  ['shared', 'react'],
  ['host', '../electron/main.ts'],
  ['host/cli', '../../renderer/main.tsx'],
  ['host', 'electron'],
  ['electron', '../renderer/main.tsx'],
  ['renderer', '../host/digest.ts'],
  ['renderer/editor/graph', '../../../host/folder/read-files.ts'],
  ['renderer', '../electron/main.ts'],
  ['renderer', 'electron'],
  ['renderer', 'node:fs'],
];
const ALLOWED = [
  ['electron', '../host/digest.ts'],
  ['host', '../shared/protocol/host.ts'],
  ['shared/engine', '../protocol/host.ts'],
  ['renderer/editor', '../../shared/protocol/host.ts'],
  ['renderer/editor/graph', '../../host/connect-host.ts'],
  ['renderer', './host/connect-host.ts'],
];

test('the linter refuses an import the wrong way, and only that', () => {
  const { vcs: _vcs, $schema: _schema, ...config } = JSON.parse(readFileSync(installedPath('biome.json'), 'utf8'));
  const { folder } = scratch({ 'biome.json': JSON.stringify(config) });
  const imports = [...REFUSED, ...ALLOWED];
  for (const [index, [from, name]] of imports.entries()) {
    writeFiles(folder, { [`${from}/case-${index}.ts`]: `import { x } from '${name}';\n\nexport const y = x;\n` });
  }
  const line = [packageProgram('@biomejs/biome'), 'lint', '--reporter=github', '--max-diagnostics=none', '.'];
  const { stdout, status } = spawnSync(process.execPath, line, { cwd: folder, encoding: 'utf8' });
  expect(imports.filter((_, index) => new RegExp(`::error.*case-${index}\\.ts`).test(stdout))).toEqual(REFUSED);
  expect(status).toBe(1);
});
