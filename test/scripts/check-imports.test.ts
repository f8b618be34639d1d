import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import { IMPORT_RULES } from '../../scripts/imports/rules.ts';
import { scratch } from '../host/support/scratch.ts';

test("the lint fails on a wrong import among the project's own files, and names only that", () => {
  const { folder } = scratch({ 'renderer/editor/window/wrong.ts': "import '../app/workspace.tsx';\n" });
  for (const root of IMPORT_RULES.layers) cpSync(installedPath(root), join(folder, root), { recursive: true });
  const loader = pathToFileURL(installedPath('scripts/typescript.js')).href;
  const line = ['--import', loader, installedPath('scripts/imports/check.ts')];
  const { status, stderr } = spawnSync(process.execPath, line, { cwd: folder, encoding: 'utf8' });
  expect(stderr.split('\n\n')[0]).toBe(
    'renderer/editor/window/wrong.ts:1 imports ../app/workspace.tsx: window is below app in renderer/editor',
  );
  expect(status).toBe(1);
});
