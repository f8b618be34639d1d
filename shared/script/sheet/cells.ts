// A text as a cell, such that a spreadsheet gives it back as it was.

/** A text without what a spreadsheet would lose or change: space at its ends, the sort of its line ends, tabs, control characters. */
export function asInCell(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\t', ' ')
    .replace(/[^\P{Cc}\n]|[\p{Cs}\uFEFF]/gu, '')
    .trim()
    .normalize('NFC');
}

/** A cell's words as the new wording of `old`, whose space at the ends stays: a block scalar's last line end, say. */
export function inPlaceOf(old: string, words: string): string {
  const start = old.length - old.trimStart().length;
  return old.trim() === '' ? words : old.slice(0, start) + words + old.slice(old.trimEnd().length);
}

/** A formula starts so. Spreadsheets swallow an apostrophe there. */
const SIGN = /^[=+\-@＝＋－＠']/;
const CONSTANT = /^(true|false|wahr|falsch|vrai|faux|verdadero|falso|vero|waar|onwaar|#[a-z/0]+[!?]?)$/i;
/** The only letters that a number, a date or a time has. */
const UNIT =
  /^(?:[aept]m?|[年月日時分秒]|(?:jan|ene|f[eé][bv]|m[aä]r|a[bpv]r|ma[iy]|jui?[nl]|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz])\p{L}{0,6})$/iu;

function wouldBeChanged(text: string): boolean {
  if (SIGN.test(text)) return true;
  if (text.length > 40 && /\p{L}/u.test(text)) return false;
  return (
    CONSTANT.test(text) || (/\p{Nd}/u.test(text) && (text.match(/\p{L}+/gu) ?? []).every((word) => UNIT.test(word)))
  );
}

/** An apostrophe in front makes a spreadsheet take a cell for text. */
export function guarded(text: string): string {
  return wouldBeChanged(text) ? `'${text}` : text;
}

/** @param original The text that this cell began as. If that was guarded, the guard may still stand before other words. */
export function unguarded(cell: string, original = ''): string {
  if (cell[0] !== "'") return cell;
  return wouldBeChanged(cell.slice(1)) || (original[0] !== "'" && wouldBeChanged(original)) ? cell.slice(1) : cell;
}
