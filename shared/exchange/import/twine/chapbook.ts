import { LINK, linkOf, lostMacro, type Piece, type PieceOf, proseOf, stringIn, styling } from './pieces.ts';
import { negated, testOf } from './tests.ts';

export const VARIABLES_SECTION = /^(?:[\w$.]+ *(?:\(.*\))? *:.*\n+)+--(?:\n|$)/;
const INSERT = new RegExp(`${LINK.source}|\\{([^{}\\n]+)\\}`, 'g');
const LINKS = new RegExp(LINK, 'g');

const ITALICS = /(?<![\p{L}\p{N}_])_(?=\S)([^_\n]+)(?<=\S)_(?![\p{L}\p{N}_])/gu;

/** Markdown's `_italics_` lose their marks, and `snake_case` keeps its own. */
function markdownOf(text: string, offset: number): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: source, 1: words, index } of text.matchAll(ITALICS)) {
    pieces.push(...proseOf(text.slice(from, index), offset + from, false));
    pieces.push(styling({ at: offset + index, source }), ...proseOf(words!, offset + index + 1, false));
    from = index + source.length;
  }
  return [...pieces, ...proseOf(text.slice(from), offset + from, false)];
}

/** Text and links, and no other story format's code. */
export function readPlain(text: string, offset = 0, tokens = LINKS): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: source, 1: link, 2: insert = '', index } of text.matchAll(tokens)) {
    pieces.push(...markdownOf(text.slice(from, index), offset + from));
    from = index + source.length;
    const written = { at: offset + index, source };
    if (link) {
      pieces.push(linkOf(link, written));
      continue;
    }
    const [, name, value] = /^\s*([^:,]*?)\s*(?::\s*('[^']*'|"[^"]*"))?\s*(?:[:,]|$)/.exec(insert) ?? [];
    const [target, label] = [stringIn(value), stringIn(/label:\s*('[^']*'|"[^"]*")/.exec(insert)?.[1])];
    if (name === 'back link') pieces.push({ type: 'back', label: label ?? 'Back', ...written });
    else if (name === 'embed passage' && target) pieces.push({ type: 'include', target, ...written });
    else if (name === 'link to' && target)
      pieces.push({ type: 'link', label: label ?? target, target, sets: [], ...written });
    else pieces.push(lostMacro(written));
  }
  return [...pieces, ...markdownOf(text.slice(from), offset + from)];
}

function variablesOf(section: string): Piece[] {
  return [...section.matchAll(/^([\w$.]+) *(?:\((.*?)\))? *:(.*)$/gm)].map(
    ({ 0: source, 1: name, 2: when, 3: value, index: at }) => {
      const set: Piece = { type: 'set', name: name!, value: testOf(value!), at, source };
      return when === undefined ? set : { type: 'if', test: testOf(when), yes: [set], no: [], at, source };
    },
  );
}

export function readChapbook(text: string): Piece[] {
  const section = VARIABLES_SECTION.exec(text)?.[0] ?? '';
  const pieces = variablesOf(section);
  const modifiers = [...text.matchAll(/^\[([^[\]\n]+)\] *$/gm)].filter(({ index }) => index >= section.length);
  const between = (start: number, end?: number): Piece[] => readPlain(text.slice(start, end), start, INSERT);
  pieces.push(...between(section.length, modifiers[0]?.index));
  let latest: PieceOf<'if'> | undefined;
  for (const [i, { 0: line, 1: inner, index: at }] of modifiers.entries()) {
    const end = modifiers[i + 1]?.index;
    const whole = { at, source: text.slice(at, end) };
    let body = between(at + line.length, end);
    let branch: PieceOf<'if'> | undefined;
    let into = pieces;
    for (const modifier of inner!.split(';')) {
      const [, name = '', rest = ''] = /^\s*(\S*)(.*)$/.exec(
        modifier.replace(/^\s*\S+/, (word) => word.toLowerCase()),
      )!;
      if (name === 'if' || name === 'unless') {
        const test = testOf(rest);
        branch = {
          type: 'if',
          test: name === 'if' || test === undefined ? test : negated(test),
          yes: [],
          no: [],
          ...whole,
        };
      } else if (name === 'else' && latest) {
        into = latest.no;
        latest.source = text.slice(latest.at, end);
      } else if (/^(note|n\.b\.|todo|fixme|javascript|css)$/.test(name)) body = [lostMacro(whole)];
      else if (name === 'align' || name === 'append') body = [styling({ at, source: line }), ...body];
      else if (!/^cont(inued?|'d)?$/.test(name)) body = [lostMacro({ at, source: line }, body)];
    }
    if (branch) branch.yes = body;
    into.push(...(branch ? [branch] : body));
    latest = branch ?? latest;
  }
  return pieces;
}
