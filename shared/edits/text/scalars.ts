import { spaces } from './lines.ts';

export const LINE_WIDTH = 100;

const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u;
const NOT_PLAIN = /^$|^[\s,[\]{}#&*!|>'"%@`]|^[-?:](\s|$)|^(---|\.\.\.)|:(\s|$)|\s#|\s$|^(~|null|Null|NULL|<<)$/;

export function canBePlain(text: string, inFlow: boolean): boolean {
  return !NOT_PLAIN.test(text) && !UNPRINTABLE.test(text) && !(inFlow && /[,[\]{}]|^[?:]/.test(text));
}

export function inQuotes(text: string, quote: '"' | "'"): string {
  if (quote === "'" && !UNPRINTABLE.test(text)) return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(
    new RegExp(UNPRINTABLE, 'gu'),
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function canBeBlock(text: string): boolean {
  return /^\S/.test(text) && !/\n\n$|[ \t]\n?$|\n +\n/.test(text) && !UNPRINTABLE.test(text.replaceAll('\n', ''));
}

function wrapped(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(/(?<=\S) (?=\S)/)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Wraps a paragraph, keeping those of the old lines that it still begins and ends with. */
export function rewrapped(paragraph: string, width: number, old: readonly string[]): string[] {
  let rest = paragraph;
  const head: string[] = [];
  const tail: string[] = [];
  const opens = (line: string): boolean => rest.startsWith(`${line} `) && /\S/.test(rest[line.length + 1] ?? '');
  const closes = (line: string): boolean => rest.endsWith(` ${line}`) && /\S/.test(rest.at(-line.length - 2) ?? '');
  // A paragraph's last line is filled further, or typing would leave a word a line.
  for (let i = old.findIndex(opens); old[i] && old[i + 1] && opens(old[i]!); i++) {
    head.push(old[i]!);
    rest = rest.slice(old[i]!.length + 1);
  }
  for (let i = old.findLastIndex(closes); old[i] && old[i - 1] && closes(old[i]!); i--) {
    tail.unshift(old[i]!);
    rest = rest.slice(0, -old[i]!.length - 1);
  }
  return [...head, ...(old.includes(rest) ? [rest] : wrapped(rest, width)), ...tail];
}

export interface BlockStyle {
  mark: '|' | '>';
  /** The lines that it was written in before, without their indentation. */
  lines?: readonly string[];
  indent?: number;
}

export function blockScalar(text: string, style: BlockStyle, indent: number): string {
  const paragraphs = text.replace(/\n$/, '').split('\n');
  const folds = style.mark === '>' && !/\n[ \t]| \n/.test(text);
  const old = style.lines ?? [];
  const width = old.reduce((most, line) => Math.max(most, line.length), Math.max(40, LINE_WIDTH - 10 - indent));
  const lines = folds
    ? paragraphs.flatMap((paragraph, i) => [...(i ? [''] : []), ...(paragraph ? rewrapped(paragraph, width, old) : [])])
    : paragraphs;
  const header = (folds ? '>' : '|') + (text.endsWith('\n') ? '' : '-');
  return [header, ...lines.map((line) => line && spaces(indent) + line)].join('\n');
}
