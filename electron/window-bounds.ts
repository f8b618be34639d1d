import { type BrowserWindow, type Rectangle, screen } from 'electron';
import type { Preferences } from '../host/editor/preferences.ts';

const CASCADE = 28;

/** Where the last window was, moved onto a screen that is still there, and a little aside for each one already open. */
export function openingBounds(preferences: Preferences, alreadyOpen: number): Rectangle {
  const last = preferences.values.window;
  const area = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min(last?.width ?? 1440, area.width);
  const height = Math.min(last?.height ?? 900, area.height);
  const x = (last?.x ?? area.x + Math.round((area.width - width) / 2)) + alreadyOpen * CASCADE;
  const y = (last?.y ?? area.y + Math.round((area.height - height) / 2)) + alreadyOpen * CASCADE;
  return {
    width,
    height,
    x: Math.max(area.x, Math.min(x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(y, area.y + area.height - height)),
  };
}

export function rememberBounds(window: BrowserWindow, preferences: Preferences): void {
  let timer: NodeJS.Timeout | undefined;
  const note = (): void => {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    preferences.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } });
  };
  const noteSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(note, 500);
  };
  window.on('resize', noteSoon).on('move', noteSoon).on('close', note);
}
