import { dirname, join } from 'node:path';
import { app, dialog, type IpcMainEvent, type IpcMainInvokeEvent, ipcMain, nativeTheme } from 'electron';
import { z } from 'zod';
import { answerRequest } from '../host/editor/answer-request.ts';
import { exportWorld } from '../host/editor/export-world.ts';
import type { WorldSession } from '../host/editor/world-session.ts';
import { Refusal } from '../host/failures.ts';
import { readAsset } from '../host/folder/assets.ts';
import { listStrayFiles, moveStrayFile } from '../host/folder/stray-files.ts';
import { isFolder } from '../host/folder/world-paths.ts';
import { prepareWorldFolder } from '../host/worlds/choose-world.ts';
import { copyWorld, listStarters, sampleCopy, starterFolder, worldTitle } from '../host/worlds/starters.ts';
import { CHANNELS } from '../shared/protocol/bridge.ts';
import { type Calls, desktopRequests, worldRequests } from '../shared/protocol/host.ts';
import { hostingRequests } from '../shared/protocol/hosting.ts';
import type { Reply } from '../shared/protocol/requests.ts';
import { EDITOR_URL } from './app-scheme.ts';
import { EditorWindow } from './editor-window.ts';
import { keepingCalls, saveExport } from './exporting.ts';
import { importCalls } from './importing.ts';
import { narratorOf } from './narrators.ts';
import { isPack, offerPack, openPack, packCalls } from './packs.ts';
import { misspelt } from './spelling.ts';
import { openTableLink } from './tables.ts';

const requests = { ...worldRequests, ...desktopRequests };
const dropRequest = { openDropped: { input: z.string().min(1), output: z.boolean() } };

function sessionOf(editor: EditorWindow): WorldSession {
  if (!editor.session) throw new Refusal('No world is open in this window.');
  return editor.session;
}

function tableOf(editor: EditorWindow): NonNullable<EditorWindow['table']> {
  if (!editor.table) throw new Refusal('No world is open in this window.');
  return editor.table;
}

function hostingCalls(editor: EditorWindow): Calls<typeof hostingRequests> {
  const names = Object.keys(hostingRequests) as (keyof typeof hostingRequests)[];
  const calls = names.map((name) => [name, (input: never) => tableOf(editor).line.calls[name](input)]);
  return Object.fromEntries(calls);
}

/** A window with unsaved work or a table keeps it, and the world opens in a new one. A pack is only offered. */
async function openWorld(editor: EditorWindow, path: string): Promise<boolean> {
  if (await isPack(path)) {
    offerPack(editor, await openPack(path));
    return false;
  }
  const folder = await prepareWorldFolder(path);
  if (folder === editor.folder) return true;
  if (editor.isBusy || editor.window.isDestroyed()) new EditorWindow(editor.preferences, folder);
  else editor.showWorld(folder);
  return true;
}

/** Where dialogs start: beside the author's latest world. The copies of the samples are not in a place of their choice. */
function usualPlace({ preferences }: EditorWindow): string {
  const latest = preferences.values.recent.find((folder) => !folder.startsWith(app.getPath('userData')));
  return latest ? dirname(latest) : app.getPath('documents');
}

async function chooseWorld(editor: EditorWindow): Promise<boolean> {
  const { canceled, filePaths } = await dialog.showOpenDialog(editor.window, {
    title: "Open a world's folder",
    defaultPath: usualPlace(editor),
    properties: ['openDirectory', 'createDirectory'],
  });
  return !canceled && openWorld(editor, filePaths[0]!);
}

async function createWorld(
  editor: EditorWindow,
  name: string,
  fill: (folder: string) => Promise<unknown>,
): Promise<boolean> {
  // A save dialog, since it asks for a name and a place at once.
  const { canceled, filePath } = await dialog.showSaveDialog(editor.window, {
    title: "Name the new world's folder",
    buttonLabel: 'Create World',
    defaultPath: join(usualPlace(editor), name),
    properties: ['createDirectory'],
  });
  if (canceled) return false;
  await fill(filePath);
  return openWorld(editor, filePath);
}

function worldCalls(editor: EditorWindow): Calls<typeof worldRequests> {
  return {
    ...hostingCalls(editor),
    readWorld: () => editor.readWorld(),
    save: (edits) => sessionOf(editor).save(edits),
    listAssets: () => sessionOf(editor).assets(),
    listStrayFiles: () => listStrayFiles(sessionOf(editor).folder),
    moveStrayFile: (path) => moveStrayFile(sessionOf(editor).folder, path).then(() => null),
    readAsset: (path) => readAsset(sessionOf(editor).folder, path),
    async keepDraft(edits) {
      if (editor.session || edits.length > 0) await sessionOf(editor).keepDraft(edits);
      return null;
    },
    remember: (values) =>
      sessionOf(editor)
        .remember(values)
        .then(() => null),
    readReports: () => sessionOf(editor).readReports(),
    keepReport: (report) => sessionOf(editor).keepReport(report),
    async exportWorld({ format, title, edits }) {
      const made = exportWorld(await sessionOf(editor).snapshot(edits), format, title);
      const where = await saveExport(editor.window, usualPlace(editor), format, made);
      return where === null ? null : { where, leftOut: made.leftOut };
    },
  };
}

function desktopCalls(editor: EditorWindow): Calls<typeof desktopRequests> {
  const { preferences, window } = editor;
  return {
    ...narratorOf(editor).calls,
    ...keepingCalls(window, () => usualPlace(editor)),
    ...importCalls(
      editor,
      () => usualPlace(editor),
      (folder) => openWorld(editor, folder),
    ),
    ...packCalls(
      editor,
      () => usualPlace(editor),
      (path) => openWorld(editor, path),
    ),
    async listStarters() {
      const recent: { folder: string; title: string }[] = [];
      for (const folder of preferences.values.recent) {
        if (await isFolder(folder)) recent.push({ folder, title: await worldTitle(folder) });
      }
      return { templates: await listStarters('templates'), samples: await listStarters('samples'), recent };
    },
    chooseWorld: () => chooseWorld(editor),
    misspelt: (words) => misspelt(words, preferences),
    async openRecent(folder) {
      if (!preferences.values.recent.includes(folder)) throw new Refusal(`${folder} is not a recent world.`);
      return openWorld(editor, folder);
    },
    openSample: async (name) => openWorld(editor, await sampleCopy(app.getPath('userData'), name)),
    async createWorld({ template }) {
      const from = await starterFolder('templates', template);
      return createWorld(editor, 'My World', (folder) => copyWorld(from, folder));
    },
    createMaze: (options) =>
      createWorld(editor, 'My Maze', async (folder) => (await import('../host/parts.ts')).createMaze(options, folder)),
    openTableLink: (link) => openTableLink(tableOf(editor).hosting, link),
    async closeWorld() {
      editor.showWorld(null);
      return null;
    },
    async newWindow() {
      new EditorWindow(preferences, null);
      return null;
    },
    async setMenu(commands) {
      editor.setMenu(commands);
      return null;
    },
    async setWindowState({ title, unsaved, theme }) {
      editor.unsaved = unsaved;
      window.setTitle(title);
      window.setDocumentEdited(unsaved);
      if (theme !== preferences.values.theme) preferences.change({ theme });
      if (theme !== nativeTheme.themeSource) nativeTheme.themeSource = theme;
      return null;
    },
    async answerClose({ close }) {
      editor.answerClose(close);
      return null;
    },
  };
}

/** The window that sent a message, if it came from the top frame of the editor's own page. */
function senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): EditorWindow | undefined {
  if (!senderFrame || senderFrame.parent || !senderFrame.url.startsWith(EDITOR_URL)) return undefined;
  return [...EditorWindow.all].find(({ window }) => !window.isDestroyed() && window.webContents === sender);
}

const STRANGER: Reply = { ok: false, message: 'Only the editor may ask this.' };

export function answerPages(): void {
  ipcMain.handle(CHANNELS.request, (event, name: unknown, input: unknown) => {
    const editor = senderOf(event);
    if (!editor) return STRANGER;
    return answerRequest(requests, { ...worldCalls(editor), ...desktopCalls(editor) }, String(name), input);
  });
  ipcMain.handle(CHANNELS.openDropped, (event, path: unknown) => {
    const editor = senderOf(event);
    if (!editor) return STRANGER;
    if (path === '') return { ok: false, message: "That is not on this computer's disk. Drop a world's folder." };
    return answerRequest(dropRequest, { openDropped: (dropped) => openWorld(editor, dropped) }, 'openDropped', path);
  });
  ipcMain.handle(CHANNELS.misspelt, (event, words: unknown) => {
    const editor = senderOf(event);
    return editor ? misspelt(z.array(z.string()).parse(words), editor.preferences) : [];
  });
  ipcMain.on(CHANNELS.startEngine, (event, id: unknown) => {
    if (typeof id === 'string') senderOf(event)?.engines.start(id);
  });
  ipcMain.on(CHANNELS.killEngine, (event, id: unknown) => {
    if (typeof id === 'string') senderOf(event)?.engines.kill(id);
  });
}
