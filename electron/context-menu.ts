import { type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions as Item, Menu } from 'electron';
import type { Preferences } from '../host/editor/preferences.ts';
import { suggestions, usesBundledDictionary } from './spelling.ts';

async function spellingItems(window: BrowserWindow, at: ContextMenuParams, preferences: Preferences): Promise<Item[]> {
  const word = at.misspelledWord;
  if (!word) return [];
  const page = window.webContents;
  const better = usesBundledDictionary() ? await suggestions(word) : at.dictionarySuggestions;
  const learn = (): void => {
    // The Script view goes by these on every system.
    preferences.change({ words: [...preferences.values.words, word.toLowerCase()] });
    if (!usesBundledDictionary()) page.session.addWordToSpellCheckerDictionary(word);
  };
  return [
    ...better.slice(0, 5).map((label) => ({ label, click: () => page.replaceMisspelling(label) })),
    ...(better.length === 0 ? [{ label: 'No Suggestions', enabled: false }] : []),
    { label: 'Add to Dictionary', click: learn },
    { type: 'separator' },
  ];
}

/** The menu for text. Where the page shows a menu of its own, Electron doesn't ask for this one. */
export function offerTextMenu(window: BrowserWindow, preferences: Preferences): void {
  window.webContents.on('context-menu', async (_event, at) => {
    if (!at.isEditable && !at.selectionText) return;
    const { canCut, canCopy, canPaste, canSelectAll } = at.editFlags;
    const items: Item[] = at.isEditable
      ? [
          ...(await spellingItems(window, at, preferences)),
          { role: 'cut', enabled: canCut },
          { role: 'copy', enabled: canCopy },
          { role: 'paste', enabled: canPaste },
          { role: 'selectAll', enabled: canSelectAll },
        ]
      : [{ role: 'copy' }];
    if (!window.isDestroyed()) Menu.buildFromTemplate(items).popup({ window, x: at.x, y: at.y });
  });
}
