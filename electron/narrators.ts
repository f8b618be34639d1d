import { app, safeStorage } from 'electron';
import { Narrator } from '../host/narrator/narrator.ts';
import { type Keyring, NarratorSettings } from '../host/narrator/settings.ts';
import type { EditorWindow } from './editor-window.ts';

const keyring: Keyring = {
  // With no keyring, Linux's `basic_text` encrypts with a password that everybody knows.
  canEncrypt: () =>
    safeStorage.isEncryptionAvailable() &&
    (process.platform !== 'linux' || !['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend())),
  encrypt: (text) => safeStorage.encryptString(text),
  decrypt: (bytes) => safeStorage.decryptString(bytes),
};

let settings: NarratorSettings | undefined;
const narrators = new WeakMap<EditorWindow, Narrator>();

/** All windows share the settings. A window's calls end with its page. */
export function narratorOf(editor: EditorWindow): Narrator {
  const known = narrators.get(editor);
  if (known) return known;
  settings ??= new NarratorSettings(app.getPath('userData'), keyring);
  const narrator = new Narrator(settings, (event) => editor.emit(event));
  const stop = (): void => narrator.stopAll();
  editor.window.webContents.on('did-navigate', stop).on('render-process-gone', stop).on('destroyed', stop);
  narrators.set(editor, narrator);
  return narrator;
}
