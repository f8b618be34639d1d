// A row's stamp tells what its text and its key were when the sheet was written, whatever has been done to its cells.

/** No run of these is a number, a date or a word. */
const LETTERS = 'bcdfghjkmnpqrstv';

/** FNV-1a. */
function digest(text: string, length: number): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  let letters = '';
  for (let i = 1; i <= length; i++) letters += LETTERS[(hash >>> (32 - 4 * i)) & 15];
  return letters;
}

export const STAMP = new RegExp(`^[${LETTERS}]{12}$`);

export function stampOfText(words: string): string {
  return digest(words, 8);
}

export function stampOf(key: string, words: string): string {
  return stampOfText(words) + digest(key, 4);
}

export function textPartOf(stamp: string): string {
  return stamp.slice(0, 8);
}

export function isStampOfKey(stamp: string, key: string): boolean {
  return stamp.slice(8) === digest(key, 4);
}
