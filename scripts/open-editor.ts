import { type ChildProcess, spawn } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Preferences } from '../host/editor/preferences.ts';
import { isFolder } from '../host/folder/world-paths.ts';
import { installedPath, userDataFolder } from '../host/installation.ts';
import { firstSample, startingWorld } from '../host/worlds/choose-world.ts';
import { hasDisplay, sandboxArguments } from './find-programs.ts';
import { type Found, getWorkingElectron } from './get-electron.ts';

export interface Editor {
  inElectron: boolean;
  open(): ChildProcess;
}

/** The desktop app, else the browser editor, with a line that says why. `args` are those after `npm start --`. */
export async function chooseEditor(args: string[]): Promise<Editor> {
  const switches = args.filter((argument) => argument.startsWith('-'));
  // npm runs scripts in the checkout, wherever it was called from.
  const [world] = args
    .filter((argument) => !argument.startsWith('-'))
    .map((path) => resolve(process.env.INIT_CWD ?? '', path));
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  const options = { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } } as const;

  const electron: Found = hasDisplay() ? getWorkingElectron(switches) : { missing: 'There is no display' };
  if ('path' in electron) {
    const line = [...sandboxArguments(), installedPath(), ...switches, ...(world ? [world] : [])];
    return { inElectron: true, open: () => spawn(electron.path, line, options) };
  }
  console.log(`${electron.missing}, so the editor is served to your browser instead.`);
  if (electron.remedy) console.log(electron.remedy);
  const data = userDataFolder();
  const preferences = new Preferences(data);
  const folder = world ?? (await startingWorld(preferences, data)) ?? (await firstSample(data));
  if (await isFolder(folder)) preferences.noteOpened(await realpath(folder));
  const port = switches.filter((argument) => argument.startsWith('--port='));
  const line = [installedPath('dist/node/worldwright.js'), 'edit', folder, ...port];
  return { inElectron: false, open: () => spawn(process.execPath, line, options) };
}

/** Stopping this script stops the editor, whose own exit then ends the script. */
export function passOnSignals(editor: () => ChildProcess): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => editor().kill(signal));
}
