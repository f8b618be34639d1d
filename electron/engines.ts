import { MessageChannelMain, type UtilityProcess, utilityProcess, type WebContents } from 'electron';
import { installedPath } from '../host/installation.ts';
import { CHANNELS } from '../shared/protocol/bridge.ts';

/** Not `child.kill()`: that does nothing before the process is up, and only asks one that hangs. */
export function endProcess(child: UtilityProcess): void {
  if (child.pid === undefined) child.once('spawn', () => endProcess(child));
  else {
    try {
      process.kill(child.pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  }
}

/** The one owner of a page's engine processes. The page talks to each directly, over a port. */
export class Engines {
  private readonly running = new Map<string, UtilityProcess>();

  constructor(private readonly page: WebContents) {}

  start(id: string): void {
    this.kill(id);
    const child = utilityProcess.fork(installedPath('dist/node/engine-utility.js'), [], {
      serviceName: 'Worldwright Engine',
    });
    this.running.set(id, child);
    child.once('exit', (code) => {
      if (this.running.get(id) !== child) return;
      this.running.delete(id);
      if (!this.page.isDestroyed()) this.page.send(CHANNELS.engineExit, id, `The engine process ended (code ${code}).`);
    });
    const { port1, port2 } = new MessageChannelMain();
    child.postMessage(null, [port1]);
    this.page.postMessage(CHANNELS.enginePort, id, [port2]);
  }

  kill(id: string): void {
    const child = this.running.get(id);
    this.running.delete(id);
    if (child) endProcess(child);
  }

  killAll(): void {
    for (const id of [...this.running.keys()]) this.kill(id);
  }
}
