import { isScalar, type ParsedNode } from 'yaml';
import { scalarText } from '../../load/yaml/nodes.ts';
import type { Splice } from '../edit.ts';
import { type Form, quoteOf, type TextForm } from './form.ts';
import type { Habits } from './habits.ts';
import { columnOf, hasLineEnd, indentOf, lineAt, lineEnd, lineStart, spaces } from './lines.ts';
import { canBePlain, inQuotes, LINE_WIDTH, rewrapped } from './scalars.ts';
import { isBlockCollection, isBlockScalar, isUnwritten, type Spot, type Syntax } from './syntax.ts';
import { afterDash, afterKey, writeFlow } from './write.ts';

function styled(form: TextForm, node: ParsedNode, syntax: Syntax): TextForm {
  if (!isScalar(node)) return form;
  const old = scalarText(node);
  const [header = '', ...below] = syntax.text.slice(node.range[0], syntax.end(node)).split(/\r\n?|\n/);
  const lines = below.map((line) => line.trim());
  const indent = below[0]?.trim() ? indentOf(below[0]) : undefined;
  if (isBlockScalar(node)) return { ...form, block: { mark: header[0] as '|' | '>', lines, indent } };
  // Quotes around nothing, or around a space at the end, were forced on a text that was still being typed.
  if (quoteOf(node) && /\S$/.test(old)) return { ...form, quote: quoteOf(node) };
  if (below.length) return { ...form, block: { mark: '>', lines: [header, ...lines], indent } };
  return old.length > LINE_WIDTH - 14 ? { ...form, prose: false } : form;
}

/** The form in the style of the scalar that it replaces. Where that scalar only moves further in, it keeps its style there. */
export function inStyleOf(form: Form, node: ParsedNode | null, syntax: Syntax): Form {
  if (!isScalar(node) || isUnwritten(node)) return form;
  if ('text' in form) return styled(form, node, syntax);
  const carry = (inner: Form): Form => {
    if ('items' in inner) return { ...inner, items: inner.items.map(carry) };
    if ('pairs' in inner) return { ...inner, pairs: inner.pairs.map(([key, value]) => [key, carry(value)]) };
    if (!('text' in inner) || inner.text !== scalarText(node)) return inner;
    const same = styled(inner, node, syntax);
    return { ...same, block: same.block && { ...same.block, indent: undefined } };
  };
  return carry(form);
}

/** A plain or quoted text that runs over several lines stays so, wrapped where it was. */
function overLines(source: string, form: TextForm, inFlow: boolean): string | undefined {
  const old = source.split(/\r\n?|\n/);
  const isSimple = form.quote ? !/[\n\t]|^ | $/.test(form.text) : canBePlain(form.text, inFlow);
  if (old.length < 2 || !isSimple) return undefined;
  const lines = old.map((line) => line.trim());
  const width = Math.max(60, ...lines.map(({ length }) => length));
  const text = form.quote ? inQuotes(form.text, form.quote) : form.text;
  return rewrapped(text, width, lines).join(`\n${spaces(indentOf(old.at(-1)!))}`);
}

/** Puts a new value in a spot. An anchor that stands there stays; `anchor` adds one. */
export function replaceValue(syntax: Syntax, spot: Spot, form: Form, habits: Habits, anchor?: string): Splice {
  const { text } = syntax;
  const { node, parent, pair } = spot;
  const end = syntax.partEnd(spot);
  const isEmpty = !node || isUnwritten(node);
  const start = isEmpty ? end : syntax.contentStart(node);
  const props = anchor ? ` &${anchor}` : '';
  const colon = node ? '' : ':';
  const mayRunOn = 'text' in form && isScalar(node) && !isBlockScalar(node) && !anchor && !habits.oneLine;
  const runOn = mayRunOn ? overLines(text.slice(start, end), form, !!parent?.flow) : undefined;
  if (runOn) return { start, end, text: runOn };
  if (!parent || parent.flow) {
    const spreads = habits.json && hasLineEnd(text.slice(start, end));
    const written = writeFlow(form, habits, spreads ? indentOf(lineAt(text, start)) : undefined);
    return { start, end, text: isEmpty ? `${colon}${props} ${written}` : `${props} ${written}`.slice(1) };
  }
  const column = columnOf(text, syntax.partStart(spot));
  const lead = isEmpty ? end : syntax.tokenBefore(start).end;
  // After a dash, an anchor on the line of the first key would be that key's.
  const needsOwnLine = !pair && (anchor || node?.anchor || node?.tag);
  const written =
    pair || needsOwnLine
      ? afterKey(form, pair ? habits : { ...habits, indent: 2, dashIndent: 2 }, column)
      : afterDash(form, habits, column);
  if (!written.includes('\n')) {
    const keepsGap = written && !isEmpty && !isBlockCollection(node);
    return keepsGap
      ? { start, end, text: (props + written).slice(1) }
      : { start: lead, end, text: colon + props + written };
  }
  // A comment after the old value would become part of a block of text, so it goes on the first line.
  const trailing = text.slice(end, lineEnd(text, end));
  const withComment = written.replace('\n', () => `${trailing.trimEnd()}\n`);
  return { start: lead, end: end + trailing.length, text: colon + props + withComment };
}

/** Adds to the splices what keeps each comment that they would remove, on a line of its own above. */
export function keepingComments({ text, comments }: Syntax, splices: Splice[]): Splice[] {
  return splices.flatMap((splice) => {
    const lost = comments
      .filter(({ start, end }) => start >= splice.start && end <= splice.end)
      .map(({ start, end }) => text.slice(start, end))
      .filter((comment) => !splice.text.split('\n', 1)[0]!.endsWith(comment.trimEnd()));
    if (lost.length === 0) return [splice];
    const first = splice.start + text.slice(splice.start, splice.end).search(/\S/);
    // At the end of a file with no final line end, the cut starts on the line before.
    const isLast = splice.text === '' && splice.end === text.length && hasLineEnd(text.slice(splice.start, first));
    const line = lineStart(text, isLast || lineStart(text, splice.start) === splice.start ? first : splice.start);
    const lines = lost.map((comment) => spaces(indentOf(lineAt(text, line))) + comment).join('\n');
    if (isLast && !/[\r\n]$/.test(text)) return [{ ...splice, text: `\n${lines}` }];
    if (line >= splice.start) return [{ ...splice, text: `${lines}\n${splice.text}` }];
    return [{ start: line, end: line, text: `${lines}\n` }, splice];
  });
}
