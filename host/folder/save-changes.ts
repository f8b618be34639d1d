import type { FileChange } from '../../shared/edits/edit.ts';
import { applySplices } from '../../shared/edits/splices.ts';
import type { DiskFile, EditedFile } from '../../shared/protocol/host.ts';
import { Refusal } from '../failures.ts';
import { saveFile } from './save-file.ts';
import { whileLocked } from './save-lock.ts';

/** Makes the changes to the files as they were read: all of them or, as far as the disk allows, none. */
export function saveChanges(folder: string, files: readonly DiskFile[], changes: readonly FileChange[]): Promise<void> {
  return whileLocked(folder, async () => {
    const undoing: EditedFile[] = [];
    for (const change of changes) {
      const { path } = change;
      const { text = null, encoding = 'utf-8', stamp = null } = files.find((file) => file.path === path) ?? {};
      const changed = 'deleted' in change ? null : applySplices(text ?? '', change.splices);
      const saved = await saveFile(folder, { path, text: changed, encoding, stamp });
      if (saved.result === 'saved') {
        undoing.push({ path, text, encoding, stamp: saved.stamp });
        continue;
      }
      const kept: string[] = [];
      for (const file of undoing) if ((await saveFile(folder, file)).result !== 'saved') kept.push(file.path);
      const cause = saved.result === 'failed' ? saved.cause : 'another program changed it meanwhile';
      const state = kept.length
        ? `These were changed, and could not be put back: ${kept.join(', ')}.`
        : 'Nothing was changed.';
      throw new Refusal(`${path} could not be saved: ${cause}. ${state}`);
    }
  });
}
