import { KINDS, looseKey } from '../format/kinds.ts';
import { entryShape } from '../shapes/shape.ts';

/** The lines above the cursor's, the nearest first. */
export type LinesAbove = () => Iterable<string>;

interface Line {
  indent: number;
  /** Where it goes on after its dashes. */
  column: number;
  key?: string;
  value: string;
}

const KEY = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?![[{"'#])(?:[^:#]|:(?=\S)|(?<=\S)#)+)\s*:(?:\s+|$)/;
const BLOCK_TEXT = /^(?:&\S+\s+)?[|>][-+\d]*\s*(#.*)?$/;
const NO_VALUE = /^(?:&\S+\s*)?(#.*)?$/;

function lineOf(text: string): Line {
  const [lead, indent] = /^( *)(?:-(?: +|$))*/.exec(text)!;
  const rest = text.slice(lead.length);
  const [keyed = '', key] = KEY.exec(rest) ?? [];
  return { indent: indent!.length, column: lead.length, key, value: rest.slice(keyed.length) };
}

function* written(above: LinesAbove): Generator<Line> {
  for (const text of above()) if (!/^\s*(#|$)/.test(text)) yield lineOf(text);
}

/** The lines whose key or dash something at this indentation lies under, the nearest first. */
function parentsOf(above: LinesAbove, indent: number): (Line & { inValue: boolean })[] {
  const parents = [];
  let limit = indent;
  for (const line of limit > 0 ? written(above) : []) {
    if (line.indent >= limit) continue;
    parents.push({ ...line, inValue: line.key === undefined || line.column < limit });
    limit = line.indent;
    if (limit === 0) break;
  }
  return parents;
}

const hasDash = (line: Line): boolean => line.column > line.indent;

/** How many more brackets a text opens than it closes. */
export function openBrackets(text: string): number {
  const bare = text.replace(/"(?:[^"\\]|\\.)*"|(?<![\p{L}\p{N}])'[^']*'/gu, '');
  return bare.split(/[[{]/).length - bare.split(/[\]}]/).length;
}

const opensBracket = (value: string): boolean => /^[[{]/.test(value) && openBrackets(value) > 0;

/** The line that opened the bracket which this line closes, if it closes one. */
function openerOf(text: string, above: LinesAbove): Line | undefined {
  let open = openBrackets(text);
  for (const line of open < 0 ? written(above) : []) {
    open += openBrackets(line.value);
    if (open >= 0 || line.indent === 0) return opensBracket(line.value) ? line : undefined;
  }
  return undefined;
}

/** Whether a line at this indentation goes on with a text or a bracket that began above. */
function continuesValue(above: LinesAbove, indent: number): boolean {
  return parentsOf(above, indent).some(({ inValue, value }) => inValue && !NO_VALUE.test(value));
}

/** The indentation of the line that Enter starts, between these two parts of a line. */
export function indentAfterEnter(before: string, after: string, above: LinesAbove): number {
  const line = lineOf(before);
  const { indent, column, key, value } = line;
  const opener = openerOf(before, above);
  if (opener) return opener.key === undefined ? opener.indent : opener.column;
  if (continuesValue(above, indent)) return indent;
  const isOpen = BLOCK_TEXT.test(value) || opensBracket(value);
  const isCut = /^\s*[^\s#]/.test(after);
  if (key !== undefined) return isOpen || isCut || NO_VALUE.test(value) ? column + 2 : column;
  if (hasDash(line)) return value !== '' && (isOpen || isCut) ? column : indent;
  return isOpen ? indent + 2 : indent;
}

/** Where a dash typed at this indentation belongs. Among a mapping's keys it can only mean the next entry of the list around. */
export function indentOfDash(indent: number, above: LinesAbove): number {
  const [previous] = written(above);
  if (!previous || continuesValue(above, indent)) return indent;
  if (previous.key !== undefined && previous.column <= indent && NO_VALUE.test(previous.value)) return indent;
  for (const line of written(above)) {
    if (line.indent > indent) continue;
    if (line.column !== indent || line.key === undefined) return indent;
    break;
  }
  return parentsOf(above, indent).find(hasDash)?.indent ?? indent;
}

/** Where a key typed at this indentation belongs. Among a list's dashes it can only mean the next key after that list. */
export function indentOfKey(indent: number, above: LinesAbove): number {
  if (continuesValue(above, indent)) return indent;
  let isInList = false;
  for (const line of written(above)) {
    if (line.indent > indent) continue;
    if (line.indent < indent || !hasDash(line)) return isInList && line.key !== undefined ? line.column : indent;
    isInList = true;
  }
  return indent;
}

/** The keys of the lists inside entries whose elements have an `id` too. */
function listsWithIds(): string[] {
  return KINDS.flatMap((kind) => entryShape(kind).fields).flatMap(({ key, shape }) =>
    shape.type === 'list' && shape.of.type === 'mapping' && shape.of.byKey.has('id') ? [looseKey(key)] : [],
  );
}

/** Where a line that starts `- id:` belongs. In a list that has no use for an id, it can only mean the file's next entry. */
export function indentOfNewEntry(indent: number, above: LinesAbove): number {
  if (continuesValue(above, indent)) return indent;
  for (const { key, column } of written(above)) {
    if (key === undefined || column > indent) continue;
    if (listsWithIds().includes(looseKey(key))) return indent;
    break;
  }
  return parentsOf(above, indent).findLast(hasDash)?.indent ?? indent;
}

/**
 * Where a line belongs whose author typed spaces after Enter had indented it. From habit, or copying from a page, they
 * type its whole indentation: that is how it is taken wherever it can be.
 */
export function indentAsTyped(given: number, typed: number, isDash: boolean, above: LinesAbove): number {
  const [previous] = written(above);
  if (typed >= given) return typed;
  if (!previous || continuesValue(above, given)) return given + typed;
  const opensBlock = previous.key !== undefined && NO_VALUE.test(previous.value);
  if (opensBlock) return isDash && typed === previous.column ? typed : given + typed;
  return parentsOf(above, given).some(({ indent, column }) => typed === indent || typed === column)
    ? typed
    : given + typed;
}
