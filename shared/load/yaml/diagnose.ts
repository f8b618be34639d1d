import type { YAMLError } from 'yaml';
import { type Fault, quoted, type Range } from '../../format/problems.ts';

type Placed = Fault & Range;
interface Line extends Range {
  text: string;
}

const MOST_ERRORS_READ = 200;

export const COLON_IN_TEXT = 'Text with a colon and a space (": ") in it must be in quotes.';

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
  return { code: 'yaml-syntax', message, replacement: ' ', start: at, end: at + 1 };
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

const PLAIN_WORDS: Partial<Record<YAMLError['code'], string>> = {
  BAD_INDENT: 'This line is not indented as far as its neighbours, or a bracket above it is not closed.',
  BLOCK_AS_IMPLICIT_KEY: 'The line below this one is indented too far, or a text here needs quotes.',
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its key, or the next line is indented too far.',
};

function inPlainWords(error: YAMLError, line: Line): Placed {
  const start = Math.min(error.pos[0], line.end);
  const detail = /Implicit map keys need to be followed/.test(error.message)
    ? 'This line needs a colon and a space after its key.'
    : /^Flow /.test(error.message)
      ? `A bracket is not closed: a "${error.message.at(-1)}" is missing before this point.`
      : /^Unexpected .* (at node end|token)/.test(error.message) && line.text.slice(0, start - line.start).trim() === ''
        ? 'This line does not line up with its neighbours, or it lacks the "- " that starts an entry.'
        : (PLAIN_WORDS[error.code] ?? `${error.message}.`);
  const end = Math.max(start + 1, Math.min(error.pos[1], line.end));
  return { code: 'yaml-syntax', message: `The YAML is broken here. ${detail}`, start, end };
}

/**
 * The parser's errors in an author's words. One slip sets off many errors, so only the first is kept as it is;
 * later ones count only where their own cause can be named.
 */
export function diagnose(source: string, errors: YAMLError[], tags: Placed[]): Placed[] {
  const byLine = new Map<number, Placed>(tags.map((tag) => [lineAt(source, tag.start).start, tag]));
  const lastOffset = errors.length ? Math.max(0, source.trimEnd().length - 1) : 0;
  for (const error of errors.slice(0, MOST_ERRORS_READ)) {
    const line = lineAt(source, Math.min(error.pos[0], lastOffset));
    if (byLine.has(line.start)) continue;
    const below = line.end < source.length ? badIndentation(lineAt(source, line.end + 1)) : undefined;
    const cause =
      conflictMark(line) ?? badIndentation(line) ?? pastedLeftover(line) ?? unquotedText(line, error) ?? below;
    if (cause) byLine.set(lineAt(source, cause.start).start, cause);
    else if (byLine.size === 0) byLine.set(line.start, inPlainWords(error, line));
  }
  return [...byLine.values()].sort((a, b) => a.start - b.start);
}
