import { ImportError, type Remark } from '../../draft/report.ts';
import { type Code, call, literal, type Operation, variable } from './code.ts';
import { assignments } from './functions.ts';
import { type Dialect, parseCode, splitArguments } from './parse-code.ts';

/** Where a piece is in its passage's text, and how it was written. */
export interface Written {
  at: number;
  source: string;
}

/** A passage, by its name if the story has one of that name, and else by code that gives the name. */
export interface Target {
  name?: string;
  code?: Code;
}

export interface Clicking {
  /** It can be clicked again and again. */
  repeats?: true;
  /** Its words stand elsewhere in the text. */
  isElsewhere?: true;
  /** Its words follow the variables that they show. */
  isLive?: true;
}

export type Style = 'italic' | 'bold';

/** What a passage says, whichever story format it is written in. An undefined test or value is beyond us. */
export type Piece =
  | string
  | (Written &
      (
        | ({ type: 'link'; label: Piece[]; body: Piece[] } & Clicking)
        | { type: 'goto' | 'include'; target: Target }
        | { type: 'back'; undoes: boolean }
        | { type: 'set'; name: string; value: Code | undefined }
        | { type: 'if'; test: Code | undefined; yes: Piece[]; no: Piece[] }
        /** `unset` is shown for a variable that has no value. With `hidesTruth`, nothing is for true or false. */
        | { type: 'print'; value: Code | undefined; unset: string; hidesTruth?: boolean }
        | { type: 'style'; style: Style; isOn: boolean }
        /** What Twine runs after a while. */
        | { type: 'timed'; body: Piece[] }
        | { type: 'widget'; name: string; body: Piece[] }
        /** A macro that may be one of the story's widgets. */
        | { type: 'call'; name: string; of: (Code | undefined)[]; body: Piece[] }
        | { type: 'lost'; code: Remark['code'] | 'comment'; message: string; shown: Piece[] }
      ));

export type PieceOf<Type> = Exclude<Piece, string> & { type: Type };

const DEEPEST = 200;

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new ImportError('too-large', `A passage's macros are nested more than ${DEEPEST} deep.`);
}

export function isPiece<Type extends PieceOf<string>['type']>(
  piece: Piece | undefined,
  type: Type,
): piece is PieceOf<Type> {
  return typeof piece === 'object' && piece.type === type;
}

export function innerPieces(piece: Piece): Piece[] {
  if (typeof piece === 'string') return [];
  if (piece.type === 'if') return [...piece.yes, ...piece.no];
  return 'body' in piece ? piece.body : piece.type === 'lost' ? piece.shown : [];
}

export function everyPiece(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece) => [piece, ...everyPiece(innerPieces(piece))]);
}

export function lost(code: PieceOf<'lost'>['code'], message: string, written: Written, shown: Piece[] = []): Piece {
  return { type: 'lost', code, message, shown, at: written.at, source: written.source };
}

export function lostMacro(written: Written, shown: Piece[] = []): Piece {
  return lost(
    'macro',
    `This macro is not carried over${shown.length ? ': what it holds is shown at once' : ''}.`,
    written,
    shown,
  );
}

export function styling(written: Written, shown: Piece[] = []): Piece {
  return lost('styling', 'This styling is left out.', written, shown);
}

export function inStyle(style: Style, written: Written, pieces: Piece[]): Piece[] {
  return [
    { type: 'style', style, isOn: true, ...written },
    ...pieces,
    { type: 'style', style, isOn: false, ...written },
  ];
}

export function restart(written: Written): Piece {
  return lost('macro', 'This restart is left out: every game has its own.', written);
}

export function linkTo(label: Piece[], target: Target, written: Written, first: Piece[] = []): PieceOf<'link'> {
  return { type: 'link', label, body: [...first, { type: 'goto', target, ...written }], ...written };
}

export function linkBack(label: Piece[], undoes: boolean, written: Written): Piece {
  return { type: 'link', label, body: [{ type: 'back', undoes, ...written }], ...written };
}

export const LINK = /\[\[(?!\[)((?:(?!\[\[).)+?)\]\]/;

/** `inner` is what stands between `[[` and `]]`. */
export function linkParts(inner: string): { label: string; target: string } {
  const [right, left, bar] = [inner.lastIndexOf('->'), inner.indexOf('<-'), inner.lastIndexOf('|')];
  if (right >= 0) return { label: inner.slice(0, right), target: inner.slice(right + 2) };
  if (left >= 0) return { label: inner.slice(left + 2), target: inner.slice(0, left) };
  return bar >= 0 ? { label: inner.slice(0, bar), target: inner.slice(bar + 1) } : { label: inner, target: inner };
}

export function targetIn(text: string, dialect: Dialect): Target {
  return { name: text, code: /^\s*[$_"']|\(/.test(text) ? parseCode(text, dialect) : undefined };
}

export function setsOf(name: string, value: Code | undefined, written: Written): Piece[] {
  return assignments(name, value).map((each) => ({ type: 'set', ...each, ...written }));
}

const ASSIGNMENT = /^(.+?)\s*(?:(\+\+|--)$|(?<![$\w.])to\b|([-+*/%]?)=(?!=))(.*)$/su;

/** `$a to true, $b += 2`. */
export function setsIn(text: string, dialect: Dialect, written: Written): Piece[] {
  return splitArguments(text).flatMap((part) => {
    const [, left = '', step, sign = step?.[0], right = ''] =
      ASSIGNMENT.exec(part.replace(/^(\+\+|--)(.*)/s, '$2$1')) ?? [];
    const target = parseCode(left, dialect);
    if (target?.is !== 'variable') {
      // Whatever is done to the variable, its value is no longer known.
      const name = /^[$_][\p{L}\p{N}_]+/u.exec(part)?.[0];
      return name ? setsOf(name, undefined, written) : lostMacro(written);
    }
    const value = step ? literal(1) : parseCode(right, dialect, target);
    return setsOf(target.name, sign && value ? call(sign as Operation, target, value) : value, written);
  });
}

/** A box that a player types in. */
export function typedInto(name: string, first: Code, written: Written): Piece {
  const message = "Players can't type an answer here, so the variable keeps its first value.";
  return lost('macro', message, written, setsOf(name, first, written));
}

/** A link or a menu that goes through some options. It becomes one link that shows the option in hand. */
export function cycling(
  bound: string | undefined,
  options: { label: string; value: Code }[],
  written: Written,
): Piece[] {
  const [first] = options;
  if (!first) return [lostMacro(written)];
  const name = bound ?? `_option${written.at}`;
  const inTurn = (pieces: (index: number) => Piece[], index = 0): Piece[] => {
    if (index === options.length - 1) return pieces(index);
    const test = call('=', variable(name), options[index]!.value);
    return [{ type: 'if', test, yes: pieces(index), no: inTurn(pieces, index + 1), ...written }];
  };
  checkDepth(options.length);
  const label = inTurn((index) => [options[index]!.label.trim() || '…']);
  const body = inTurn((index) => setsOf(name, (options[index + 1] ?? first).value, written));
  const link: Piece = { type: 'link', label, body, repeats: true, isLive: true, ...written };
  const message = 'This is a choice that shows one option, and goes on to the next each time that it is made.';
  return [lost('macro', message, written, [...setsOf(name, first.value, written), link])];
}

/** Changes the words, however deep they lie, but not what a link holds. */
export function withWords(pieces: Piece[], change: (words: string) => string): Piece[] {
  return pieces.map((piece) => {
    if (typeof piece === 'string') return change(piece);
    if (piece.type === 'if') return { ...piece, yes: withWords(piece.yes, change), no: withWords(piece.no, change) };
    return piece.type === 'lost' && piece.code !== 'styling'
      ? { ...piece, shown: withWords(piece.shown, change) }
      : piece;
  });
}

/** Without line breaks, as Harlowe's braces and SugarCube's `nobr` show it. */
export function unbroken(pieces: Piece[]): Piece[] {
  return withWords(pieces, (words) => words.replace(/[ \t\n]+/g, ' '));
}

/** What is left where nothing is shown. */
export function silent(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece): Piece[] => {
    if (typeof piece === 'string' || ['print', 'link', 'style'].includes(piece.type)) return [];
    if (piece.type === 'if') return [{ ...piece, yes: silent(piece.yes), no: silent(piece.no) }];
    return [piece.type === 'lost' ? { ...piece, shown: silent(piece.shown) } : piece];
  });
}
