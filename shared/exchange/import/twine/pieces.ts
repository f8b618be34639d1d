import { Parser } from 'htmlparser2';
import { ImportError, type Remark } from '../draft/report.ts';
import { type Test, testOf } from './tests.ts';

/** Where a piece is in its passage's text, and how it was written. */
export interface Written {
  at: number;
  source: string;
}

/** What a passage says, whichever story format it is written in. An undefined test or value is beyond us. */
export type Piece =
  | string
  | (Written &
      (
        | { type: 'link'; label: string; target: string; sets: Piece[] }
        | { type: 'back'; label: string }
        | { type: 'goto' | 'include'; target: string }
        | { type: 'set'; name: string; value: Test | undefined }
        | { type: 'if'; test: Test | undefined; yes: Piece[]; no: Piece[] }
        | { type: 'lost'; code: Remark['code']; message: string; shown: Piece[] }
      ));
export type PieceOf<Type> = Exclude<Piece, string> & { type: Type };

const DEEPEST = 200;

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new ImportError('too-large', `A passage's macros are nested more than ${DEEPEST} deep.`);
}

export function lostMacro(written: Written, shown: Piece[] = []): Piece {
  const message = `This macro is not carried over${shown.length ? ': what it holds is shown at once' : ''}.`;
  return { type: 'lost', code: 'macro', message, shown, ...written };
}

export function styling(written: Written, shown: Piece[] = []): Piece {
  return { type: 'lost', code: 'styling', message: 'Styling is left out: text here is plain.', shown, ...written };
}

/** `inner` is what stands between `[[` and `]]`. */
export function linkOf(inner: string, written: Written, sets: Piece[] = []): PieceOf<'link'> {
  const [right, left, bar] = [inner.lastIndexOf('->'), inner.indexOf('<-'), inner.lastIndexOf('|')];
  let [label, target] = [inner, inner];
  if (right >= 0) [label, target] = [inner.slice(0, right), inner.slice(right + 2)];
  else if (left >= 0) [label, target] = [inner.slice(left + 2), inner.slice(0, left)];
  else if (bar >= 0) [label, target] = [inner.slice(0, bar), inner.slice(bar + 1)];
  return { type: 'link', label, target, sets, ...written };
}

/** A link whose macro holds only sets and a goto is an exit with effects. */
export function clickOf(label: string, target: string | undefined, body: Piece[], written: Written): Piece {
  const goto = body.find((piece): piece is PieceOf<'goto'> => typeof piece !== 'string' && piece.type === 'goto');
  const to = target ?? goto?.target;
  if (to === undefined) return lostMacro(written, [label, ' ', ...body]);
  return { type: 'link', label, target: to, sets: body.filter((piece) => piece !== goto), ...written };
}

/** Splits at commas and semicolons that are outside quotes and brackets. */
export function splitArguments(text: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|(?<!\w)'(?:\\.|[^'\\])*'|[()[\]{},;]/gs)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (depth === 0 && token.length === 1) {
      parts.push(text.slice(from, index));
      from = index + 1;
    }
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** The text of a quoted string, if that is all there is. */
export function stringIn(text = ''): string | undefined {
  const [, double, single] = /^\s*(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)')\s*$/s.exec(text) ?? [];
  return (double ?? single)?.replace(/\\(.)/g, '$1');
}

/** `$a to true, $b = false`. */
export function setsOf(text: string, written: Written): Piece[] {
  return splitArguments(text).map((part) => {
    const [, name, operator, value = ''] = /^([$_][\p{L}\p{N}_]+)\s*(to\b|=(?!=))?(.*)$/su.exec(part) ?? [];
    if (!name) return lostMacro(written);
    return {
      type: 'set',
      name,
      value: operator ? testOf(value.replace(/(?<![$\w])it\b/g, () => name)) : undefined,
      ...written,
    };
  });
}

export const LINK = /\[\[(?!\[)((?:(?!\[\[).)+?)\]\]/;
const WORDED_ANCHOR = /<(?<tag>a|button)\s[^<>]*?\bdata-passage=[^<>]*>(?<words>[^<>]+)<\/\k<tag>>/y;
const MARKS =
  /<!--[\s\S]*?-->|<(script|style)\b[\s\S]*?<\/\1>|<\/?[a-zA-Z][\w-]*(?:\s[^<>]*)?\/?>|''|\*\*|(?<![:/])\/\/|^#{1,6} |&#?\w+;/gm;
const MARKS_OR_VARIABLE = new RegExp(`${MARKS.source}|\\$[a-zA-Z_]\\w*`, 'gm');

function entityText(entity: string): string {
  let text = '';
  new Parser({ ontext: (part) => (text += part) }).end(entity);
  return /[\p{Cc}\uFFFD]/u.test(text) ? entity : text.replace('\u00A0', ' ');
}

/** A run of text with no links or macros in it, without its markup. */
export function proseOf(text: string, offset: number, printsVariables: boolean): Piece[] {
  if (!/[<'*/#&$]/.test(text)) return text ? [text] : [];
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: source, index } of text.matchAll(printsVariables ? MARKS_OR_VARIABLE : MARKS)) {
    if (index < from) continue;
    const written = { at: offset + index, source };
    pieces.push(text.slice(from, index));
    from = index + source.length;
    const target = /\sdata-passage=(["'])(.*?)\1/.exec(source)?.[2];
    if (source[0] === '&') pieces.push(entityText(source));
    else if (/^<br\b/i.test(source)) pieces.push('\n');
    else if (target) {
      WORDED_ANCHOR.lastIndex = index;
      const anchor = WORDED_ANCHOR.exec(text);
      const label = anchor?.groups?.words?.replace(/&#?\w+;/g, entityText);
      const sets = setsOf(/\sdata-setter=(["'])(.*?)\1/.exec(source)?.[2] ?? '', written);
      if (anchor) from = index + anchor[0].length;
      if (label || sets.length) pieces.push({ type: 'link', label: label ?? target, target, sets, ...written });
      else pieces.push({ type: 'goto', target, ...written });
    } else if (source[0] === '$') {
      const message = "A variable's value can't be shown, so its name stands in the text.";
      pieces.push({ type: 'lost', code: 'variable', message, shown: [source], ...written });
    } else if (/^<(!--|script|style|img|audio|video|iframe|input|a\s)/i.test(source))
      pieces.push({
        type: 'lost',
        code: 'detail',
        message: 'This HTML is left out of the text.',
        shown: [],
        ...written,
      });
    else pieces.push(styling(written, /^<\/(p|div|li|h\d)>/i.test(source) ? ['\n'] : []));
  }
  return [...pieces, text.slice(from)];
}

/** Without line breaks, as Harlowe's braces and SugarCube's `nobr` show it. */
export function unbroken(pieces: Piece[]): Piece[] {
  return pieces.map((piece) => {
    if (typeof piece === 'string') return piece === '\n' ? ' ' : piece.replace(/\s+/g, ' ');
    return piece.type === 'if' ? { ...piece, yes: unbroken(piece.yes), no: unbroken(piece.no) } : piece;
  });
}
