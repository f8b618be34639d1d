import { plain } from './output.ts';

export interface ProgressBar {
  /** Cheap enough to call in a tight loop. @param share From 0 to 1. */
  show(share: number, detail?: string): void;
  /** Leaves the line empty. Call it before printing anything else. */
  clear(): void;
}

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown };

/** Quick work shows no bar at all. */
const FIRST_FRAME_MS = 250;
const FRAME_MS = 100;
const CELLS = 24;
const ERASE_REST = '\x1b[K';

/** A bar on standard error, if that is a terminal. It needs no timer, so it moves during a synchronous loop too. */
export function progressBar(label: string, terminal: Terminal = process.stderr, now = Date.now): ProgressBar {
  if (!terminal.isTTY || process.env.TERM === 'dumb') return { show() {}, clear() {} };
  let due = now() + FIRST_FRAME_MS;
  let drawn = false;
  return {
    show(share, detail = '') {
      if (now() < due) return;
      due = now() + FRAME_MS;
      const done = Math.max(0, Math.min(1, share || 0));
      const cells = '█'.repeat(Math.floor(done * CELLS)).padEnd(CELLS, '░');
      const line = plain(`${label} ${cells} ${`${Math.floor(done * 100)}%`.padStart(4)} ${detail}`).replace(/\s/g, ' ');
      // A line that wraps could not be drawn over.
      terminal.write(`\r${line.slice(0, (terminal.columns || 80) - 1).trimEnd()}${ERASE_REST}`);
      drawn = true;
    },
    clear() {
      if (drawn) terminal.write(`\r${ERASE_REST}`);
      drawn = false;
    },
  };
}
