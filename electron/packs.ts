import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { dialog } from 'electron';
import { Refusal } from '../host/failures.ts';
import { fillNewFolder } from '../host/folder/new-folder.ts';
import { hasPackEnding, readPackFile } from '../host/packs/pack-file.ts';
import { buildWebPage } from '../host/page/build-web-page.ts';
import { PACK_ENDING, PackError, type PackedFile } from '../shared/exchange/pack.ts';
import type { PackOffer, packRequests } from '../shared/protocol/exporting.ts';
import type { Calls } from '../shared/protocol/host.ts';
import type { EditorWindow } from './editor-window.ts';
import { openPlayerWindow } from './player-window.ts';

export interface OpenedPack {
  offer: PackOffer;
  files: PackedFile[];
  page: Uint8Array | null;
}

/** For each window, the packs that wait for an answer, oldest first. */
const waiting = new WeakMap<EditorWindow, OpenedPack[]>();

export async function isPack(path: string): Promise<boolean> {
  return hasPackEnding(path) && (await stat(path).catch(() => null))?.isFile() === true;
}

/** Reads and checks it, and writes nothing. */
export async function openPack(path: string): Promise<OpenedPack> {
  const { manifest, files } = await readPackFile(path).catch((error) => {
    throw error instanceof PackError ? new Refusal(`Can't open ${basename(path)}. ${error.message}`) : error;
  });
  const cover = { path, title: manifest.title, author: manifest.author, version: manifest.version };
  try {
    return { offer: { ...cover, fault: null }, files, page: buildWebPage({ files, leftOut: [] }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { offer: { ...cover, fault: error.message }, files, page: null };
  }
}

export function offerPack(editor: EditorWindow, pack: OpenedPack): void {
  const packs = waiting.get(editor) ?? [];
  if (!packs.some(({ offer }) => offer.path === pack.offer.path)) waiting.set(editor, [...packs, pack]);
  editor.emit({ type: 'packOpened' });
}

export function packCalls(
  editor: EditorWindow,
  place: () => string,
  openWorld: (path: string) => Promise<boolean>,
): Calls<typeof packRequests> {
  const offered = (): OpenedPack => {
    const pack = waiting.get(editor)?.[0];
    if (!pack) throw new Refusal('No pack is open in this window.');
    return pack;
  };
  const answered = (): null => {
    waiting.get(editor)?.shift();
    return null;
  };
  return {
    async choosePack() {
      const { canceled, filePaths } = await dialog.showOpenDialog(editor.window, {
        title: 'Open a world pack',
        defaultPath: place(),
        filters: [{ name: 'World pack', extensions: [PACK_ENDING.slice(1)] }],
        properties: ['openFile'],
      });
      if (!canceled) offerPack(editor, await openPack(filePaths[0]!));
      return null;
    },
    offeredPack: async () => waiting.get(editor)?.[0]?.offer ?? null,
    async playPack() {
      const { page, offer } = offered();
      if (!page) throw new Refusal(offer.fault!);
      openPlayerWindow(page);
      return answered();
    },
    async unpackPack() {
      const { files, offer } = offered();
      // A save dialog, since it asks for a name and a place at once.
      const { canceled, filePath } = await dialog.showSaveDialog(editor.window, {
        title: 'Name a new folder for the world',
        buttonLabel: 'Unpack',
        defaultPath: join(dirname(offer.path), basename(offer.path).replace(/\.[^.]*$/, '')),
        properties: ['createDirectory'],
      });
      if (canceled) return false;
      await fillNewFolder(filePath, files);
      answered();
      return openWorld(filePath);
    },
    declinePack: async () => answered(),
  };
}
