import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { installedPath } from '../../../host/installation.ts';

export const CLI = installedPath('dist/node/worldwright.js');

export const SMALL_WORLD = {
  'game.yaml': 'title: Small\nauthor: A. Writer\n',
  'rooms.yaml': '- id: hall\n  exits: { north: yard }\n- id: yard\n  exits: { south: hall }\n',
};

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A world's folder and a data folder, side by side in a folder that goes when the test ends. */
export function scratch(files: Record<string, string | Uint8Array> = SMALL_WORLD) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const folder = join(root, 'world');
  const dataFolder = join(root, 'data');
  mkdirSync(folder);
  writeFiles(folder, files);
  const env = { ...process.env, WORLDWRIGHT_DATA_DIR: dataFolder, FORCE_COLOR: undefined };

  /** Runs the built command line. */
  function run(args: string[], input: string | Uint8Array = '') {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: root,
      env,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  }
  return { root, folder, dataFolder, env, run };
}
