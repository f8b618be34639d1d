import { basename, dirname, join } from 'node:path';
import { dialog } from 'electron';
import { messageOf, Refusal } from '../host/failures.ts';
import { asFileName } from '../host/files/output-file.ts';
import { fillNewFolder } from '../host/folder/new-folder.ts';
import { readImport } from '../host/import/read-import.ts';
import { ImportError } from '../shared/exchange/import/draft/report.ts';
import { PackError } from '../shared/exchange/pack.ts';
import type { Calls } from '../shared/protocol/host.ts';
import type { importRequests } from '../shared/protocol/importing.ts';
import type { EditorWindow } from './editor-window.ts';

const latest = new WeakMap<EditorWindow, { file: string; folder?: string }>();

function read(file: string, story?: number): ReturnType<typeof readImport> {
  return readImport(file, { story, format: 2 }).catch((error) => {
    if (!(error instanceof ImportError || error instanceof PackError)) throw error;
    throw new Refusal(`Can't import ${basename(file)}. ${messageOf(error)}`);
  });
}

export function importCalls(
  editor: EditorWindow,
  usualPlace: () => string,
  openWorld: (folder: string) => Promise<boolean>,
): Calls<typeof importRequests> {
  return {
    async chooseImport() {
      const { canceled, filePaths } = await dialog.showOpenDialog(editor.window, {
        title: 'Import a story, a map or a world pack',
        defaultPath: usualPlace(),
        filters: [
          {
            name: 'Twine, Trizbort and world packs',
            extensions: ['twee', 'tw', 'html', 'htm', 'trizbort', 'worldpack'],
          },
          { name: 'All files', extensions: ['*'] },
        ],
        properties: ['openFile'],
      });
      if (canceled) return null;
      const file = filePaths[0]!;
      const { stories } = await read(file);
      latest.set(editor, { file });
      return { file: basename(file), stories };
    },
    async writeImport({ story }) {
      const file = latest.get(editor)?.file;
      if (!file) throw new Refusal('Choose a file to import first.');
      const { files, report } = await read(file, story);
      const { canceled, filePath: folder } = await dialog.showSaveDialog(editor.window, {
        title: "Name the imported world's folder",
        buttonLabel: 'Import',
        defaultPath: join(dirname(file), asFileName(report.title)),
        properties: ['createDirectory'],
      });
      if (canceled) return null;
      await fillNewFolder(folder, files);
      latest.set(editor, { file, folder });
      return { folder, report };
    },
    async openImported() {
      const folder = latest.get(editor)?.folder;
      if (!folder) throw new Refusal('Nothing has been imported in this window.');
      return openWorld(folder);
    },
  };
}
