import {
  checkDepth,
  clickOf,
  LINK,
  linkOf,
  lostMacro,
  type Piece,
  type PieceOf,
  proseOf,
  setsOf,
  splitArguments,
  stringIn,
  styling,
  unbroken,
  type Written,
} from './pieces.ts';
import { negated, testOf } from './tests.ts';

const OPENING = new RegExp(
  `${LINK.source}|\\(([a-zA-Z][\\w-]*):|<!--[^]*?-->|\`([^\`\\n]+)\`|\\\\\\n|\\|\\w+[>)](?=\\[)|\\{`,
  'g',
);
const IN_MACRO = /"(?:\\.|[^"\\])*"|(?<![\w)])'(?:\\.|[^'\\])*'|[()]/gs;
const CLICKS = new Set(['link', 'linkreveal', 'linkrepeat', 'linkreplace', 'linkrerun', 'linkrevealgoto']);
const STYLES =
  /^(text\w*|colou?r|font|align|css|background|bg|transition\w*|t8n\w*|b4r\w*|border\w*|box|size|opacity)$/;

/** Just past the bracket that closes the one at `from`, or -1. */
function closing(text: string, from: number, tokens: RegExp): number {
  let depth = 0;
  tokens.lastIndex = from;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    if (match[0] === text[from]) depth++;
    else if (match[0].length === 1 && --depth === 0) return tokens.lastIndex;
  }
  return -1;
}

/** The hook that a macro ending at `from` is attached to. */
function hookAfter(text: string, from: number): { start: number; stop: number; end: number } | undefined {
  const open = from + /^\s*(\|\w+[>)])?/.exec(text.slice(from, from + 80))![0].length;
  if (text[open] !== '[') return undefined;
  const unclosed = /^\[=+/.exec(text.slice(open, open + 20));
  if (unclosed) return { start: open + unclosed[0].length, stop: text.length, end: text.length };
  const end = closing(text, open, /[[\]]/g);
  if (end < 0) return undefined;
  // A link may stand in for a hook.
  const isLink = text[open + 1] === '[' && text[open + 2] !== '[' && text.indexOf(']]', open) === end - 2;
  return isLink ? { start: open, stop: end, end } : { start: open + 1, stop: end - 1, end };
}

function macroPieces(name: string, inner: string, hook: Piece[] | undefined, written: Written): Piece[] {
  if (name === 'set') return setsOf(inner, written);
  if (name === 'put') return setsOf(inner.replace(/^(.*)\binto\b(.*)$/s, '$2 to $1'), written);
  const strings = splitArguments(inner).map(stringIn);
  const [first, second] = strings;
  if (first !== undefined && !strings.includes(undefined)) {
    if (name === 'goto' || name === 'redirect') return [{ type: 'goto', target: first, ...written }];
    if (name === 'display') return [{ type: 'include', target: first, ...written }];
    if (name === 'linkundo') return [{ type: 'back', label: first, ...written }];
    if (name === 'linkgoto' || name === 'clickgoto') return [clickOf(first, second ?? first, [], written)];
    if (CLICKS.has(name) && hook)
      return [clickOf(first, name === 'linkrevealgoto' ? (second ?? first) : undefined, hook, written)];
  }
  return [STYLES.test(name) ? styling(written, hook) : lostMacro(written, hook)];
}

export function readHarlowe(text: string, offset = 0, depth = 0): Piece[] {
  checkDepth(depth);
  const pieces: Piece[] = [];
  const within = (start: number, stop: number): Piece[] =>
    readHarlowe(text.slice(start, stop), offset + start, depth + 1);
  /** The `(if:)` and `(else-if:)`s that an `(else:)` would continue. */
  let chain: PieceOf<'if'>[] = [];
  let from = 0;
  for (let search = 0; ; ) {
    OPENING.lastIndex = search;
    const match = OPENING.exec(text);
    if (!match) break;
    const { 0: token, 1: link, 2: macro, 3: verbatim, index } = match;
    let end = index + token.length;
    search = end;
    if (macro) end = closing(text, index, IN_MACRO);
    else if (token === '{') end = closing(text, index, /[{}]/g);
    if (end < 0) continue;
    const name = macro?.toLowerCase().replace(/[-_]/g, '') ?? '';
    const inner = text.slice(search, end - 1);
    const takesHook = macro ? !/^(set|put|goto|display|print|linkgoto|linkundo|either)$/.test(name) : token[0] === '|';
    const hook = takesHook ? hookAfter(text, end) : undefined;
    end = hook?.end ?? end;
    const held = hook && within(hook.start, hook.stop);
    const written = { at: offset + index, source: text.slice(index, end) };
    const before = text.slice(from, index);
    const continues = held && chain.length > 0 && (name === 'else' || name === 'elseif');
    if (!continues || before.trim()) pieces.push(...proseOf(before, offset + from, true));
    from = search = end;

    if (held && (continues || name === 'if' || name === 'unless')) {
      const test = name === 'else' ? true : testOf(inner);
      const asked = name === 'unless' && test !== undefined ? negated(test) : test;
      const branch: PieceOf<'if'> = { type: 'if', test: asked, yes: held, no: [], ...written };
      if (!continues) chain = [];
      for (const earlier of chain) earlier.source = text.slice(earlier.at - offset, end);
      (chain.at(-1)?.no ?? pieces).push(branch);
      checkDepth(depth + chain.push(branch));
    } else if (macro) pieces.push(...macroPieces(name, inner, held, written));
    else if (link) pieces.push(linkOf(link, written));
    else if (verbatim) pieces.push(verbatim);
    else if (token === '{') pieces.push(...unbroken(within(index + 1, end - 1)));
    else if (token[0] === '|') pieces.push(styling(written, held));
    else if (token[0] === '<') pieces.push(...proseOf(token, written.at, false));
  }
  return [...pieces, ...proseOf(text.slice(from), offset + from, true)];
}
