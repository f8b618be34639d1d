import { watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog, Menu, nativeTheme, session } from 'electron';
import { Preferences } from '../host/editor/preferences.ts';
import { writesFinished } from '../host/editor/world-session.ts';
import { messageOf } from '../host/failures.ts';
import { BUILD_STAMP, isDeveloping, userDataFolder } from '../host/installation.ts';
import { prepareWorldFolder, startingWorld } from '../host/worlds/choose-world.ts';
import { installForLoading } from '../shared/parts.ts';
import { registerScheme, serveEditor } from './app-scheme.ts';
import { EditorWindow } from './editor-window.ts';
import { isPack, offerPack, openPack } from './packs.ts';
import { answerPages } from './requests.ts';
import { stopDictionaryDownloads, usesBundledDictionary } from './spelling.ts';

installForLoading();

/** The path on the command line. Run unpackaged, the first argument is the app itself. */
function namedWorld(): string | null {
  const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[process.defaultApp ? 1 : 0];
  if (!named) return null;
  // A Linux file manager may pass an address.
  return named.startsWith('file:///') ? fileURLToPath(named) : resolve(named);
}

/** A world that can't be opened gives the welcome page, and the reason. */
async function openWindow(preferences: Preferences, path: string | null): Promise<void> {
  try {
    if (path !== null && (await isPack(path))) {
      const pack = await openPack(path);
      const open = [...EditorWindow.all];
      const editor = open.find(({ window }) => window.isFocused()) ?? open[0] ?? new EditorWindow(preferences, null);
      editor.bringForward();
      return offerPack(editor, pack);
    }
    const folder = path === null ? null : await prepareWorldFolder(path);
    new EditorWindow(preferences, folder);
  } catch (error) {
    console.error(messageOf(error));
    const { window } = new EditorWindow(preferences, null);
    void dialog.showMessageBox(window, {
      type: 'warning',
      message: "Can't open that world.",
      detail: messageOf(error),
    });
  }
}

function quitCleanly(preferences: Preferences): void {
  app.on('before-quit', () => (EditorWindow.quitting = true));
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  // Every time: a second request to quit must not skip the wait.
  app.on('will-quit', (event) => {
    event.preventDefault();
    void Promise.all([writesFinished(), preferences.written]).then(() => app.exit());
  });
}

function reloadAfterBuilds(): void {
  watchFile(BUILD_STAMP, { interval: 200, persistent: false }, () => {
    for (const { window } of EditorWindow.all) window.webContents.reload();
  });
}

async function start(dataFolder: string): Promise<void> {
  const preferences = new Preferences(dataFolder);
  let named = namedWorld();
  let started = false;
  const openLater = (path: string | null): void => {
    if (started) void openWindow(preferences, path);
    else named = path ?? named;
  };
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    const { world } = data as { world: string | null };
    const [open] = EditorWindow.all;
    if (open && !world) open.bringForward();
    else openLater(world);
  });
  // macOS: a pack opened in the Finder, a folder dropped on the Dock icon, and a click on that icon with no window open.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openLater(path);
  });
  app.on('activate', () => EditorWindow.all.size === 0 && openLater(null));
  quitCleanly(preferences);
  registerScheme();
  Menu.setApplicationMenu(null);

  await app.whenReady();
  nativeTheme.themeSource = preferences.values.theme;
  if (usesBundledDictionary()) stopDictionaryDownloads(session.defaultSession);
  if (isDeveloping()) reloadAfterBuilds();
  serveEditor();
  answerPages();
  if (!app.commandLine.hasSwitch('welcome')) {
    const usual = named ?? (await startingWorld(preferences, dataFolder).catch(() => null));
    // macOS may have named a file meanwhile.
    named ??= usual;
  }
  started = true;
  await openWindow(preferences, named);
}

const dataFolder = resolve(app.commandLine.getSwitchValue('user-data-dir') || userDataFolder());
app.setPath('userData', dataFolder);
// Two processes can't share a Chromium profile, so a second launch hands its world to the first.
if (app.requestSingleInstanceLock({ world: namedWorld() })) void start(dataFolder);
else app.quit();
