import type { Fault } from '../../../shared/format/problems.ts';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';

/** The quick fix for a file that lies in the wrong place. It moves on disk at once, and the editor follows. */
export async function moveFile(move: NonNullable<Fault['move']>): Promise<void> {
  try {
    await host.moveStrayFile(move.from);
    toast(`${move.from} is now ${move.to}.`);
    await session.assets.refresh();
  } catch (error) {
    toast((error as Error).message, { tone: 'error' });
  }
}
