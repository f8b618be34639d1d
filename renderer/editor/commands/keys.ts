export const MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? '');

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

interface Chord {
  key: string;
  ctrl: boolean;
  meta: boolean;
  alt: boolean;
  shift: boolean;
}

const EVENT_NAMES: Record<string, string> = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Esc: 'Escape',
  Plus: '+',
  Space: ' ',
};
const SIGNS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→', Plus: '+', Escape: 'Esc' };

export function parseKeys(keys: string, mac = MAC): Chord {
  const parts = keys.split('+');
  const key = parts.pop() || 'Plus';
  const has = (...names: string[]): boolean => names.some((name) => parts.includes(name));
  const primary = has('CmdOrCtrl', 'CommandOrControl');
  return {
    key,
    ctrl: has('Ctrl') || (primary && !mac),
    meta: has('Cmd') || (primary && mac),
    alt: has('Alt'),
    shift: has('Shift'),
  };
}

export function matchesKeys(press: Press, keys: string, mac = MAC): boolean {
  const { key, ctrl, meta, alt, shift } = parseKeys(keys, mac);
  if (press.ctrlKey !== ctrl || press.metaKey !== meta || press.altKey !== alt) return false;
  const wanted = EVENT_NAMES[key] ?? key;
  // Which signs need Shift depends on the keyboard's layout.
  const isSign = /^[^\p{L}\d ]$/u.test(wanted);
  if (press.shiftKey !== shift && !(isSign && !shift)) return false;
  if (press.key.toLowerCase() === wanted.toLowerCase()) return true;
  // AltGr reads as Ctrl+Alt, and what it types is text.
  if (ctrl && alt && !mac) return false;
  // With a Cyrillic layout, or Option on a Mac, a letter is known by its position.
  return /^\d$/.test(wanted)
    ? press.code === `Digit${wanted}`
    : !/^[ -~]$/.test(press.key) && press.code === `Key${wanted.toUpperCase()}`;
}

/** As people read it: `Ctrl+Shift+Z`, or `⇧⌘Z`. */
export function keysLabel(keys: string, mac = MAC): string {
  const { key, ctrl, meta, alt, shift } = parseKeys(keys, mac);
  const held = mac
    ? [ctrl && '⌃', alt && '⌥', shift && '⇧', meta && '⌘']
    : [ctrl && 'Ctrl', meta && 'Meta', alt && 'Alt', shift && 'Shift'];
  return [...held.filter(Boolean), SIGNS[key] ?? key].join(mac ? '' : '+');
}
