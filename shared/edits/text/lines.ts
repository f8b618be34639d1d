export function lineStart(text: string, at: number): number {
  let start = at;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

/** Where the line's text ends, before its line end. */
export function lineEnd(text: string, at: number): number {
  let end = at;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  return end;
}

export function nextLineStart(text: string, at: number): number {
  const end = lineEnd(text, at);
  return Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
}

export function previousLineEnd(text: string, at: number): number {
  const start = lineStart(text, at);
  return Math.max(0, start - (start > 1 && text.startsWith('\r\n', start - 2) ? 2 : 1));
}

export function lineAt(text: string, at: number): string {
  return text.slice(lineStart(text, at), lineEnd(text, at));
}

export function columnOf(text: string, at: number): number {
  return at - lineStart(text, at);
}

export function indentOf(line: string): number {
  return line.search(/[^ \t]|$/);
}

export function startsLine(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n' || text[start - 1] === '\r';
}

export function hasLineEnd(text: string): boolean {
  return /[\r\n]/.test(text);
}

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}
