import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { HostEvent, OpenWorld } from '../../../shared/protocol/host.ts';
import { registerCommands, runCommand } from '../commands/commands.ts';
import { listenForShortcuts } from '../commands/shortcuts.ts';
import type { DiskSync } from '../document/disk-sync.ts';
import { offerPacks } from '../export/pack-offer.tsx';
import { HOSTING_COMMANDS } from '../hosting/hosting-commands.ts';
import { showManual, useReading } from '../manual/reading.ts';
import { REPORT_COMMANDS } from '../reports/open-reports.ts';
import { prepareElk } from '../session/graph/elk.ts';
import { keepPlace } from '../session/left-off.ts';
import { session } from '../session/session.ts';
import { prepareTextJobs } from '../text-jobs/run-text-job.ts';
import { WelcomePage } from '../welcome/welcome-page.tsx';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';
import { useConnection } from './banners.tsx';
import { followWithWindow, tellWindow } from './desktop-window.ts';
import { acceptDroppedFiles } from './dropping.ts';
import { EditorWindow } from './editor-window.tsx';
import { keepPanes } from './keep-panes.ts';
import { createParts } from './parts.ts';
import { answerClose, leaveWorld, offerDraft, tellOfOutsideChange } from './saving/saving.tsx';
import { windowCommands } from './window-commands.ts';
import { worldCommands } from './world-commands.ts';

function holdWorld(world: OpenWorld): DiskSync {
  const disk = session.open(world);
  keepPlace(session);
  keepPanes();
  prepareElk(world.files);
  registerCommands(worldCommands(disk));
  registerCommands(HOSTING_COMMANDS);
  registerCommands(REPORT_COMMANDS);
  void session.reports.start();
  const keepAll = (): void => void Promise.all([disk.keepDraft(), session.memory.flush()]);
  addEventListener('blur', keepAll);
  addEventListener('beforeunload', (event) => {
    keepAll();
    if (!host.desktop && session.document.state.unsavedPaths.length > 0) event.preventDefault();
  });
  disk.followedDisk.listen((before) => tellOfOutsideChange(disk, before));
  // Its script can't be fetched once the server is gone, which is when comparing matters most.
  if (!host.desktop) prepareTextJobs();
  const { offered } = disk.status.state;
  if (offered) void offerDraft(disk, offered);
  return disk;
}

function obey(event: HostEvent, disk: DiskSync | null): void {
  switch (event.type) {
    case 'filesChanged':
      disk?.diskChanged(event.changed, event.removed);
      break;
    case 'folder':
      disk?.texts.setFolderGone(event.gone);
      break;
    case 'assetsChanged':
      void session.assets.refresh();
      break;
    case 'worldChanged':
      // A fresh page, so that no pane can carry anything from one world into another.
      disk?.stop();
      location.reload();
      break;
    case 'command':
      // The manual says to choose File → New World, so it steps aside for that.
      if (event.id.startsWith('file.') && useReading.getState().shown === 'over') flushSync(() => showManual('beside'));
      // The menu bar is outside the page, so a dialog doesn't cover it.
      if (!document.querySelector('[aria-modal=true]')) void runCommand(event.id);
      break;
    case 'closeRequested':
      void (disk ? answerClose(disk) : host.desktop?.answerClose({ close: true }));
      break;
    case 'connection':
      useConnection.setState({ connected: event.connected });
      if (event.connected && disk)
        void Promise.all([disk.reconnected(), session.memory.flush(), session.assets.refresh()]);
  }
}

/** Reads this window's world, joins the page to its host, and gives what to show. */
export async function startEditor(): Promise<ReactElement> {
  const early: HostEvent[] = [];
  const stopCollecting = host.listen((event) => early.push(event));
  const read = await host.readWorld(null).catch((error: Error) => error);
  const world = read instanceof Error ? null : read;
  const disk = world && holdWorld(world);
  const opener: Opener = (open) => (disk ? leaveWorld(disk, open, { opensAnother: true, tellWindow }) : open());

  const parts = createParts();
  registerCommands(windowCommands(opener, parts));
  listenForShortcuts();
  acceptDroppedFiles(opener, world !== null);
  followWithWindow();
  stopCollecting();
  host.listen((event) => obey(event, disk));
  for (const event of early) obey(event, disk);
  host.listen((event) => event.type === 'packOpened' && void offerPacks(opener));
  void offerPacks(opener);

  if (world && disk) return <EditorWindow folder={world.folder} disk={disk} parts={parts} />;
  return <WelcomePage parts={parts} opener={opener} failure={read instanceof Error ? read.message : undefined} />;
}
