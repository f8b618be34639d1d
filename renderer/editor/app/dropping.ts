import { PACK_ENDING } from '../../../shared/exchange/pack.ts';
import { toast } from '../../ui/toast.tsx';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';

/** A folder or a pack dropped anywhere on the window opens. No pane may take it, and a browser must not leave the page for it. */
export function acceptDroppedWorlds(opener: Opener): void {
  const takeFiles = (event: DragEvent): boolean => {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    document.body.toggleAttribute('data-dropping', event.type === 'dragover' && host.desktop !== null);
    return true;
  };
  const open = (event: DragEvent): void => {
    const file = takeFiles(event) && event.dataTransfer!.files[0];
    const { desktop } = host;
    if (!file) return;
    if (!desktop) toast('This tab edits one world. To open another, run "worldwright edit" on its folder.');
    else {
      const openIt = (): Promise<boolean> => desktop.openDropped(file);
      // Playing a pack leaves this world open, so there is nothing to ask about unsaved work yet.
      const opened = file.name.toLowerCase().endsWith(PACK_ENDING) ? openIt() : opener(openIt);
      opened.catch((error: Error) => toast(error.message, { tone: 'error' }));
    }
  };
  addEventListener('dragover', takeFiles, { capture: true });
  addEventListener('dragleave', takeFiles, { capture: true });
  addEventListener('drop', open, { capture: true });
}
