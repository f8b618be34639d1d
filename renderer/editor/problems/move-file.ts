import { isTranscriptPath } from '../../../shared/format/file-names.ts';
import type { Fault } from '../../../shared/format/problems.ts';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';

/** The quick fix for a file that lies in the wrong place. An approved transcript moves as an edit. Any other moves on disk at once, and the editor follows. */
export async function moveFile(move: NonNullable<Fault['move']>): Promise<void> {
  const held = isTranscriptPath(move.from) && session.document.state.files.get(move.from);
  if (held) {
    const changes = [
      { path: move.from, deleted: true as const },
      { path: move.to, splices: [{ start: 0, end: 0, text: held.text }] },
    ];
    session.document.changeFiles(changes, { label: `Rename ${move.from}`, origin: 'playtests' });
    return;
  }
  try {
    await host.moveStrayFile(move.from);
    toast(`${move.from} is now ${move.to}.`);
    await session.assets.refresh();
  } catch (error) {
    toast((error as Error).message, { tone: 'error' });
  }
}
