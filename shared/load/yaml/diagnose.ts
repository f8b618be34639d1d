import type { YAMLError } from 'yaml';
import { counted } from '../../common/wording.ts';
import { type Fault, quoted, type Range } from '../../format/problems.ts';
import { inPlainWords } from './parser-words.ts';

type Placed = Fault & Range;
interface Line extends Range {
  text: string;
}

const MOST_ERRORS_READ = 200;
const MOST_LINES_BACK = 200;

export const COLON_IN_TEXT = 'Text with a colon and a space (": ") in it must be in quotes.';

export const DASH_NEEDS_SPACE = 'The "-" that starts an entry needs a space after it.';

export function tagFault(tag: string): Fault {
  const name = tag.slice(1) || 'name';
  const message = `${quoted(tag)} is a YAML tag: "!" does not mean "not" here. Write { notFlag: ${name} } or { not: … }, or put text that starts with "!" in quotes.`;
  return { code: 'yaml-tag', message };
}

function lineAt(source: string, offset: number): Line {
  const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
  const newline = source.indexOf('\n', offset);
  const end = newline < 0 ? source.length : newline;
  return { start, end, text: source.slice(start, end).trimEnd() };
}

function badIndentation({ text, start }: Line): Placed | undefined {
  const indent = /^[ \t\u00A0\u3000]*/.exec(text)![0];
  if (!/[^ ]/.test(indent) || /^(#|$)/.test(text.slice(indent.length))) return undefined;
  const range = { start, end: start + indent.length };
  if (indent.includes('\t')) {
    const message = 'This line is indented with a tab. YAML allows only spaces there.';
    return { code: 'tab-indent', message, replacement: indent.replaceAll('\t', '  '), ...range };
  }
  const message =
    'This line is indented with no-break or wide spaces, as pasted text often is. YAML allows only plain spaces there.';
  return { code: 'yaml-syntax', message, replacement: ' '.repeat(indent.length), ...range };
}

/** What comes along when YAML is copied from a web page or a chat. */
function pastedLeftover({ text, start }: Line): Placed | undefined {
  if (/^\s*```/.test(text)) {
    const message = 'This line is a Markdown code fence, copied along with the YAML. Remove it.';
    return { code: 'yaml-syntax', message, replacement: '', start, end: start + text.length };
  }
  const space = /^\s*(?:-|(?:- +)?[\w-]+:)(?=[\u00A0\u3000])/.exec(text);
  if (!space) return undefined;
  const at = start + space[0].length;
  const message = 'This is a no-break or wide space, as pasted text often has. YAML needs a plain space here.';
  return { code: 'yaml-syntax', message, replacement: ' ', fix: 'Make it a plain space', start: at, end: at + 1 };
}

function conflictMark({ text, start }: Line): Placed | undefined {
  if (!/^(<{7} |={7}$|\|{7} |>{7} )/.test(text)) return undefined;
  const message =
    'This line marks a merge conflict. Keep the lines that you want between "<<<<<<<" and ">>>>>>>", and remove the marks.';
  return { code: 'yaml-syntax', message, start, end: start + text.length };
}

function unquotedText({ text, start }: Line, error: YAMLError): Placed | undefined {
  const pair = /^(\s*(?:- +)*[^\s:#'"{[][^:#]*: +)(\S.*)$/.exec(text);
  const value = pair?.[2] ?? '';
  const from = start + (pair?.[1]?.length ?? 0);
  const quoteIt = (message: string): Placed => ({
    code: 'unquoted-text',
    message,
    replacement: JSON.stringify(value),
    start: from,
    end: from + value.length,
  });
  if (error.code === 'BLOCK_IN_FLOW') {
    return {
      code: 'unquoted-text',
      message: `${COLON_IN_TEXT} Or a comma is missing.`,
      start: error.pos[0],
      end: error.pos[1],
    };
  }
  if (!pair) return undefined;
  if (/^[^"'[{|>&*].*:( |$)/.test(value)) return quoteIt(COLON_IN_TEXT);
  if (/^(\{(player|counter:\S+)\}|\[[^\]]*\] +\p{L}|[@`%,]|[-?>|] +\p{L}|\*\S+ +[^\s#])/u.test(value)) {
    return quoteIt(`Text that starts with "${value[0]}" must be in quotes.`);
  }
  if (/^("[^"]*"|'[^']*')\s*[^\s#]/.test(value)) {
    return quoteIt('This text goes on after its closing quote. Put all of it in quotes.');
  }
  return undefined;
}

/** `name:Hall` and `-id: hall` */
function missingSpace({ text, start }: Line): Placed | undefined {
  const dash = /^ *-(?=\p{L}[\w-]*:)/u.exec(text);
  const found = dash ?? /^ *(?:- +)*\p{L}[\w-]*:(?=[^\s/\p{Cf}])/u.exec(text);
  if (!found) return undefined;
  const end = start + found[0].length;
  const message = dash ? DASH_NEEDS_SPACE : 'A colon needs a space after it.';
  return { code: 'yaml-syntax', message, replacement: dash ? '- ' : ': ', fix: 'Add the space', start: end - 1, end };
}

const KEY_LINE = /^( *(?:- +)*)[\p{L}\p{N}_][^:#]*:(?: +([^\s#].*)|\s*(?:#.*)?)$/u;

/** A key that lines up with none of the mappings that are open above it. */
function misalignedKey(source: string, { text, start }: Line): Placed | undefined {
  const indent = /^ */.exec(text)![0].length;
  if (KEY_LINE.exec(text)?.[1]?.length !== indent) return undefined;
  const columns: number[] = [];
  for (let end = start, read = 0; end > 0 && read < MOST_LINES_BACK; read++) {
    const above = lineAt(source, end - 1);
    end = above.start;
    if (/^\s*(#|$)/.test(above.text)) continue;
    const [, lead, value] = KEY_LINE.exec(above.text) ?? [];
    // Below a bare key, a long text or an open bracket, any depth may be right.
    if (columns.length === 0 && (lead === undefined || (indent > lead.length && !/^[^|>[{&]/.test(value ?? ''))))
      return undefined;
    if (lead !== undefined && lead.length < (columns.at(-1) ?? Infinity)) columns.push(lead.length);
  }
  const [nearest] = columns.toSorted((a, b) => Math.abs(a - indent) - Math.abs(b - indent));
  if (nearest === undefined || columns.includes(indent)) return undefined;
  const message = `This key is indented by ${counted(indent, 'space')}, and the keys beside it by ${nearest}.`;
  return {
    code: 'yaml-syntax',
    message,
    replacement: ' '.repeat(nearest),
    fix: 'Line it up',
    start,
    end: start + indent,
  };
}

/** `description: 'Tis dark.` The parser misses the closing quote only further down. */
function unclosedQuote(source: string, line: Line, error: YAMLError): Placed | undefined {
  if (!/^Missing closing/.test(error.message)) return undefined;
  for (let above = line, read = 0; read < MOST_LINES_BACK; above = lineAt(source, above.start - 1), read++) {
    const written = KEY_LINE.exec(above.text)?.[2] ?? '';
    const value = written.replace(/ +# .*$/, '');
    const start = above.start + above.text.length - written.length;
    const range = { start, end: start + value.length };
    if (/^'[^']*$/.test(value)) {
      const message = 'Text that starts with an apostrophe must be in double quotes.';
      return { code: 'unquoted-text', message, replacement: JSON.stringify(value), ...range };
    }
    if (/^"[^"]*$/.test(value))
      return {
        code: 'yaml-syntax',
        message: 'This quote is not closed.',
        replacement: `${value}"`,
        fix: 'Close the quote',
        ...range,
      };
    if (above.start === 0) break;
  }
  return undefined;
}

/** `description: Room #3 is dark`, going on in the next line: the comment has ended the text. */
function hashInLongText(source: string, line: Line): Placed | undefined {
  const above = line.start > 0 && KEY_LINE.test(line.text) === false ? lineAt(source, line.start - 1) : line;
  const [, lead, value = ''] = KEY_LINE.exec(above.text) ?? [];
  const isDeeper = (text: string): boolean => text.search(/\S/) > lead!.length;
  if (above === line || !/^[^"'[{|>&*].* #[^\s#]/.test(value) || !isDeeper(line.text)) return undefined;
  let last = line;
  while (last.end < source.length && isDeeper(lineAt(source, last.end + 1).text)) last = lineAt(source, last.end + 1);
  const range = { start: above.start + above.text.length - value.length, end: last.start + last.text.length };
  const replacement = JSON.stringify(source.slice(range.start, range.end).replace(/\s*\n\s*/g, ' '));
  const message = 'YAML takes a "#" after a space for a comment, which ends this text early. Put the text in quotes.';
  return { code: 'unquoted-text', message, replacement, ...range };
}

function asReported(error: YAMLError, line: Line): Placed {
  const start = Math.min(error.pos[0], line.end);
  const detail = inPlainWords(error, line.text.slice(0, start - line.start).trim() === '');
  const end = Math.max(start + 1, Math.min(error.pos[1], line.end));
  return { code: 'yaml-syntax', message: `The YAML is broken here. ${detail}`, start, end };
}

/** A bracket also seems open where a quote has run over its end, or a line inside it is not indented with spaces. */
function hasOtherCause(source: string, errors: YAMLError[], bracket: Placed): boolean {
  const next = lineAt(source, Math.min(source.length, lineAt(source, bracket.end).end + 1));
  return (
    errors.some(({ message }) => /^Missing closing/.test(message)) || !!(conflictMark(next) ?? badIndentation(next))
  );
}

/**
 * The parser's errors in an author's words. One slip sets off many errors, so only the first is kept as it is;
 * later ones count only where their own cause can be named.
 */
export function diagnose(source: string, errors: YAMLError[], tags: Placed[], bracket: Placed | undefined): Placed[] {
  const byLine = new Map<number, Placed>(tags.map((tag) => [lineAt(source, tag.start).start, tag]));
  const lastOffset = errors.length ? Math.max(0, source.trimEnd().length - 1) : 0;
  for (const error of errors.slice(0, MOST_ERRORS_READ)) {
    const line = lineAt(source, Math.min(error.pos[0], lastOffset));
    if (byLine.has(line.start)) continue;
    const below = line.end < source.length ? lineAt(source, line.end + 1) : undefined;
    // After a first slip, the lines around are read wrongly, and only what a line shows by itself can be trusted.
    const isFirst = byLine.size === 0;
    if (isFirst && bracket && bracket.start <= error.pos[1] && !hasOtherCause(source, errors, bracket))
      return [bracket];
    const cause =
      conflictMark(line) ??
      badIndentation(line) ??
      pastedLeftover(line) ??
      unquotedText(line, error) ??
      (below && badIndentation(below)) ??
      (isFirst
        ? (unclosedQuote(source, line, error) ??
          hashInLongText(source, line) ??
          missingSpace(line) ??
          misalignedKey(source, line) ??
          (below && misalignedKey(source, below)))
        : undefined);
    if (cause) byLine.set(lineAt(source, cause.start).start, cause);
    else if (isFirst) byLine.set(line.start, asReported(error, line));
  }
  return [...byLine.values()].sort((a, b) => a.start - b.start);
}
