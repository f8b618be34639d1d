import { PACK_ENDING } from '../../../shared/exchange/pack.ts';
import { reporting, toast } from '../../ui/toast.tsx';
import { mayBeReport, openReports } from '../reports/open-reports.ts';
import { importSheetFile, isSheet } from '../script/script-commands.ts';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';

/** A folder, a pack, a sheet or testers' reports dropped anywhere on the window open. No pane may take them, and a browser must not leave the page. */
export function acceptDroppedFiles(opener: Opener, hasWorld: boolean): void {
  const takeFiles = (event: DragEvent): boolean => {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    const welcome = [host.desktop && 'a world’s folder', hasWorld && 'testers’ reports'].filter(Boolean).join(' or ');
    if (event.type === 'dragover') document.body.dataset.dropping = `Drop ${welcome} to open`;
    else delete document.body.dataset.dropping;
    return true;
  };
  const open = (event: DragEvent): void => {
    const files = takeFiles(event) ? [...event.dataTransfer!.files] : [];
    const [file] = files;
    const { desktop } = host;
    if (!file) return;
    if (isSheet(file)) {
      if (hasWorld) reporting(() => importSheetFile(file))();
      else toast('Open the world first, and then drop its sheet on it.');
    } else if (files.some(mayBeReport)) {
      if (hasWorld) void openReports(files);
      else toast('Open the world first, and then drop its reports on it.');
    } else if (!desktop) toast('This tab edits one world. To open another, run "worldwright edit" on its folder.');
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
