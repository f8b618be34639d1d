import { fork } from 'node:child_process';
import type { ForkTable } from '../hosting/hosting.ts';
import { installedPath } from '../installation.ts';

export const forkTable: ForkTable = (onMessage, onExit) => {
  const child = fork(installedPath('dist/node/table-child.js'), { serialization: 'advanced', execArgv: [] });
  child.on('message', onMessage);
  // One that never started has no exit to report. Any other error is a message to one that is ending.
  child.on('error', (error) => child.pid === undefined && onExit(error.message));
  child.on('exit', (code, signal) => onExit(signal ?? `code ${code}`));
  return { send: (message) => void child.send(message), kill: () => void child.kill('SIGKILL') };
};
