import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { XVFB_ARGUMENTS } from '../../../scripts/find-programs.ts';

/** Windows on one display would take the keyboard and the clipboard from each other, so each worker gets its own. */
export async function onOwnDisplay(worker: number, work: () => Promise<void>): Promise<void> {
  // Each looks for a free number from a start of its own, or two would find the same.
  const options = [`--server-num=${200 + 100 * worker}`, ...XVFB_ARGUMENTS];
  // The display lasts until its input closes, so it can't outlive this process.
  const display = spawn('xvfb-run', [...options, 'sh', '-c', 'echo "$DISPLAY"; echo "$XAUTHORITY"; cat'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(display, 'exit');
  const lines = createInterface(display.stdout)[Symbol.asyncIterator]();
  for (const name of ['DISPLAY', 'XAUTHORITY']) {
    const { value } = await lines.next();
    if (!value) throw new Error(`xvfb-run gave no ${name}.`);
    process.env[name] = value;
  }
  await work();
  display.stdin.end();
  await ended;
}
