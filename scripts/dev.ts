import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'chokidar';
import { installedPath } from '../host/installation.ts';
import { build, SOURCE_FOLDERS } from './build.ts';
import { chooseEditor, passOnSignals } from './open-editor.ts';

// It runs the real build, with the real content security policy, so what works here works when shipped.
process.env.WORLDWRIGHT_DEV = '1';
if (!build()) process.exit(1);
const editor = await chooseEditor(process.argv.slice(2));

function open(): ChildProcess {
  return editor.open().on('exit', (code) => process.exit(code ?? 1));
}

let running = open();
let onlyThePage = true;
let timer: NodeJS.Timeout | undefined;
let rebuilt = Promise.resolve();
passOnSignals(() => running);

async function rebuild(): Promise<void> {
  if (!build()) return console.error('The build failed; waiting for the next change.');
  const reloadsItself = onlyThePage && editor.inElectron;
  onlyThePage = true;
  console.log(reloadsItself ? 'Rebuilt; reloading.' : 'Rebuilt; restarting.');
  if (reloadsItself) return;
  // Asking Electron to quit would make it ask about unsaved work, which its draft keeps anyway.
  running.removeAllListeners('exit').kill(editor.inElectron ? 'SIGKILL' : 'SIGTERM');
  await once(running, 'exit');
  running = open();
}

watch(SOURCE_FOLDERS, { cwd: installedPath(), ignoreInitial: true }).on('all', (_event, path) => {
  onlyThePage &&= /^(renderer|docs)/.test(path);
  clearTimeout(timer);
  timer = setTimeout(() => (rebuilt = rebuilt.then(rebuild)), 100);
});
