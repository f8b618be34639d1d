// The text between a passage's links and macros.
import { Parser } from 'htmlparser2';
import type { Dialect } from './parse-code.ts';
import { parseCode } from './parse-code.ts';
import { isPiece, linkTo, lost, type Piece, type Style, setsIn, styling, targetIn, type Written } from './pieces.ts';

/** A line break that `nobr` and its like leave alone. */
export const HARD_BREAK = '\u2028';

const HTML = /<!--[\s\S]*?-->|<(script|style)\b[\s\S]*?<\/\1>|<\/?[a-zA-Z][\w-]*(?:\s[^<>]*)?\/?>|&#?\w+;/;
const WORDED_ANCHOR = /<(?<tag>a|button)\s[^<>]*?\bdata-passage=[^<>]*>(?<words>[^<>]+)<\/\k<tag>>/y;
const BLOCK_TAG = /^<\/?(p|div|li|h\d|ul|ol|tr|table|blockquote|center|hr|section|article|header|footer)\b/i;
const TAG_STYLES = new Map<string, Style>([
  ...['i', 'em', 'cite'].map((tag) => [tag, 'italic'] as const),
  ...['b', 'strong', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, 'bold'] as const),
]);

/** Marks that come in pairs, with what they do. We have no style for the others. */
const PAIR_STYLES = new Map<string, Style>([
  ...['//', '*', '_'].map((mark) => [mark, 'italic'] as const),
  ...["''", '**'].map((mark) => [mark, 'bold'] as const),
]);

interface Markup {
  /** What a line may begin with. */
  rule: RegExp;
  bullet: RegExp;
  heading: RegExp;
  indent: RegExp;
  pair: RegExp;
  variable: RegExp;
  escape: RegExp;
}

const NOTHING = /(?!)/;
const MARKUP: Record<Dialect, Markup> = {
  harlowe: {
    rule: / *-{3,} *$/,
    bullet: / *(?:\*+|(?:0\.)+) +/,
    heading: / *#{1,6} */,
    indent: / *(?:=+>(?:<=+)?|<=+>?|=*\|+=+\|?|=+\|+) *$/,
    pair: /''|(?<![:/])\/\/|\*\*|\*|~~|\^\^/,
    variable: /(?:\$|(?<![\w$])_)[a-zA-Z]\w*/,
    escape: NOTHING,
  },
  sugarcube: {
    rule: /-{4,} *$/,
    bullet: /[*#]+ */,
    heading: /!{1,6} */,
    indent: />+ *|<<< *$/,
    pair: /''|(?<![:/])\/\/|__|==|~~|\^\^/,
    variable: /(?:\$|(?<![\w$])_)[a-zA-Z]\w*(?:\.[a-zA-Z_]\w*|\[\d+\])*/,
    escape: /\$\$/,
  },
  chapbook: {
    rule: / *(?:-{3,}|\*{3,}|(?:\* ){2,}\*) *$/,
    bullet: / *[-*+] +/,
    heading: /#{1,6} +/,
    indent: /> */,
    pair: /\*\*|\*(?=\S)|(?<=\S)\*|~~|`|(?<!\w)__(?![\s_])|(?<![\s_])__(?!\w)|(?<![\w])_(?![\s_])|(?<![\s_])_(?!\w)/,
    variable: NOTHING,
    escape: /\\[\\`*_{}[\]()#+.!>-]/,
  },
};

const AT_LINE_START = new Set(['rule', 'bullet', 'heading', 'indent']);
const MARKS = Object.fromEntries(
  Object.entries(MARKUP).map(([dialect, markup]) => {
    const kinds = (['rule', 'bullet', 'heading', 'indent', 'escape', 'pair', 'variable'] as const).map(
      (kind) => `${AT_LINE_START.has(kind) ? '^' : ''}(?<${kind}>${markup[kind].source})`,
    );
    return [dialect, new RegExp([HTML.source, ...kinds].join('|'), 'gm')];
  }),
) as Record<Dialect, RegExp>;

function entityText(entity: string): string {
  let text = '';
  new Parser({ ontext: (part) => (text += part) }).end(entity);
  return /[\p{Cc}\uFFFD]/u.test(text) ? entity : text.replace('\u00A0', ' ');
}

function tagPieces(written: Written): Piece[] {
  const { source } = written;
  if (source.startsWith('<!--')) return [lost('comment', 'This comment is no part of the text.', written)];
  if (/^<(script|style|img|audio|video|iframe|input|a\s)/i.test(source))
    return [lost('detail', 'This HTML is left out of the text.', written)];
  if (/^<br\b/i.test(source)) return [HARD_BREAK];
  const [, slash, tag = ''] = /^<(\/?)(\w+)/.exec(source.toLowerCase())!;
  const style = TAG_STYLES.get(tag);
  const parting = BLOCK_TAG.test(source) ? [HARD_BREAK] : /^t[dh]$/.test(tag) ? [' '] : [];
  if (style) return [...parting, { type: 'style', style, isOn: !slash, ...written }];
  return tag === 'p' && !source.includes('=') ? parting : [styling(written), ...parting];
}

/** A mark that waits for `paired` to find its other half. */
function half(written: Written): Piece {
  return lost('styling', '', written);
}

/**
 * The run of a text from `start` to `end`, which has no links or macros in it. Give the list that it goes into to `paired`.
 * @param offset Where the text begins in its passage.
 */
export function proseOf(whole: string, start: number, end: number, offset: number, dialect: Dialect): Piece[] {
  const text = whole.slice(start, end);
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: source, index, groups = {} } of text.matchAll(MARKS[dialect])) {
    const after = start + index + source.length;
    const isLineMark = [...AT_LINE_START].some((kind) => groups[kind] !== undefined);
    const isWholeLine = groups.rule !== undefined;
    const isAmidLine =
      (index === 0 && start > 0 && whole[start - 1] !== '\n') || (isWholeLine && /[^\n]/.test(whole[after] ?? ''));
    if (index < from || (isLineMark && isAmidLine && !source.startsWith('*'))) continue;
    const written = { at: offset + start + index, source };
    pieces.push(text.slice(from, index));
    from = index + source.length;
    const target = /\sdata-passage=(["'])(.*?)\1/.exec(source)?.[2];
    if (isLineMark && isAmidLine) {
      // The stars close some emphasis that holds a link or a macro.
      const stars = source.trimEnd();
      pieces.push(dialect === 'sugarcube' ? stars : half({ ...written, source: stars }), source.slice(stars.length));
    } else if (groups.rule !== undefined) pieces.push('\n');
    else if (groups.bullet !== undefined) pieces.push('• ');
    else if (groups.heading !== undefined) pieces.push({ type: 'style', style: 'bold', isOn: true, ...written });
    else if (groups.indent !== undefined) pieces.push(source[0] === '>' ? '' : styling(written));
    else if (groups.escape !== undefined) pieces.push(source[1]!);
    // Markdown's two underscores are its two stars, and SugarCube's underline.
    else if (groups.pair !== undefined)
      pieces.push(half(dialect === 'chapbook' && source === '__' ? { ...written, source: '**' } : written));
    else if (groups.variable !== undefined) {
      const unset = dialect === 'harlowe' ? '0' : source;
      pieces.push({
        type: 'print',
        value: parseCode(source, dialect),
        unset,
        hidesTruth: dialect === 'harlowe',
        ...written,
      });
    } else if (source[0] === '&') pieces.push(entityText(source));
    else if (target) {
      WORDED_ANCHOR.lastIndex = index;
      const anchor = WORDED_ANCHOR.exec(text);
      const label = anchor?.groups?.words?.replace(/&#?\w+;/g, entityText) ?? target;
      const sets = setsIn(/\sdata-setter=(["'])(.*?)\1/.exec(source)?.[2] ?? '', dialect, written);
      if (anchor) from = index + anchor[0].length;
      pieces.push(linkTo([label], targetIn(target, dialect), written, sets));
    } else pieces.push(...tagPieces(written));
  }
  return [...pieces, text.slice(from)].filter((piece) => piece !== '');
}

/** Pairs the marks that `proseOf` found, and ends each heading with its line. A mark with no other half is text. */
export function paired(pieces: Piece[]): Piece[] {
  const done: Piece[] = [];
  const open = new Map<string, { index: number; written: Written }>();
  let heading: Piece | undefined;
  for (const piece of pieces) {
    if (heading && typeof piece === 'string' && piece.includes('\n')) {
      const cut = piece.indexOf('\n');
      done.push(piece.slice(0, cut), heading, piece.slice(cut));
      heading = undefined;
    } else if (isPiece(piece, 'lost') && piece.message === '') {
      const { at, source } = piece;
      const [first, style] = [open.get(source), PAIR_STYLES.get(source)];
      if (first) {
        const words = done.slice(first.index + 1).filter((each) => typeof each === 'string');
        const whole = { at: first.written.at, source: source + words.join('') + source };
        done[first.index] = style ? { type: 'style', style, isOn: true, ...whole } : styling(whole);
        if (style) done.push({ type: 'style', style, isOn: false, ...whole });
        open.delete(source);
      } else open.set(source, { index: done.push(source) - 1, written: { at, source } });
    } else {
      if (isPiece(piece, 'style') && /^ *[#!]+ *$/.test(piece.source) && piece.isOn)
        heading = { ...piece, isOn: false };
      done.push(piece);
    }
  }
  return heading ? [...done, heading] : done;
}
