import { type Form, MERGE_KEY, type TextForm } from './form.ts';
import type { Habits } from './habits.ts';
import { spaces } from './lines.ts';
import { type BlockStyle, blockScalar, canBeBlock, canBePlain, inQuotes, LINE_WIDTH } from './scalars.ts';

// All that is written here ends its lines with \n. The file's own line ends are put in when it is spliced.

function scalarLine({ text, quote }: TextForm, habits: Habits, inFlow: boolean): string {
  if (habits.json) return inQuotes(text, '"');
  if (!quote && canBePlain(text, inFlow)) return text;
  const needsNoEscape = text.includes('"') && !text.includes("'") ? "'" : text.includes("'") ? '"' : habits.quote;
  return inQuotes(text, quote ?? needsNoEscape);
}

export function writeKey(key: string, habits: Habits, inFlow: boolean, quote?: TextForm['quote']): string {
  return key === MERGE_KEY ? '<<' : scalarLine({ text: key, quote }, habits, inFlow);
}

/** On one line or, given the indentation of its first line, a line an element. */
export function writeFlow(form: Form, habits: Habits, indent?: number): string {
  if ('literal' in form) return form.literal || (habits.json ? 'null' : '~');
  if ('text' in form) return scalarLine(form, habits, true);
  const inner = indent === undefined ? undefined : indent + habits.indent;
  const isList = 'items' in form;
  const parts = isList
    ? form.items.map((item) => writeFlow(item, habits, inner))
    : form.pairs.map(([key, value]) => `${writeKey(key, habits, true)}: ${writeFlow(value, habits, inner)}`);
  const [open, close] = isList ? '[]' : '{}';
  if (parts.length === 0) return `${open}${close}`;
  if (inner !== undefined)
    return `${open}\n${parts.map((part) => spaces(inner) + part).join(',\n')}\n${spaces(indent!)}${close}`;
  const pad = !isList && habits.paddedBraces ? ' ' : '';
  return `${open}${pad}${parts.join(', ')}${pad}${close}`;
}

function blockStyle(form: TextForm, habits: Habits, column: number): BlockStyle | undefined {
  if (form.quote || !canBeBlock(form.text)) return undefined;
  if (form.block) return form.block;
  const lines = form.text.split('\n');
  const isLong = lines.some((line) => column + line.length > LINE_WIDTH - 14 && line.includes(' '));
  if (lines.length > 1) return { mark: isLong ? '>' : '|' };
  return form.prose && isLong && !habits.keepsPlain ? { mark: '>' } : undefined;
}

/** What can follow a key or a dash on its line, or undefined for a collection in block style. */
function besideIndicator(form: Form, habits: Habits, column: number): string | undefined {
  if ('literal' in form) return form.literal;
  if ('text' in form) {
    const style = habits.oneLine || habits.json ? undefined : blockStyle(form, habits, column);
    if (!style) return scalarLine(form, habits, false);
    return blockScalar(form.text, style, Math.max(style.indent ?? column + habits.indent, column + 1));
  }
  const isEmpty = ('items' in form ? form.items : form.pairs).length === 0;
  if (!form.flow && !isEmpty && !habits.oneLine) return undefined;
  const line = writeFlow(form, habits);
  return isEmpty || habits.oneLine || column + line.length <= LINE_WIDTH ? line : undefined;
}

/** A collection in block style, whose first line is already indented to `column`. */
export function writeBlock(form: Form, habits: Habits, column: number): string {
  if (!('items' in form || 'pairs' in form)) return besideIndicator(form, habits, column)!;
  const lines =
    'items' in form
      ? form.items.map((item) => `-${afterDash(item, habits, column)}`)
      : form.pairs.map(([key, value]) => `${writeKey(key, habits, false)}:${afterKey(value, habits, column)}`);
  return lines.join(`\n${spaces(column)}`);
}

/** The text after the colon of a key that stands at `column`. */
export function afterKey(form: Form, habits: Habits, column: number): string {
  const beside = besideIndicator(form, habits, column);
  if (beside !== undefined) return beside && ` ${beside}`;
  const inner = column + ('items' in form ? habits.dashIndent : habits.indent);
  return `\n${spaces(inner)}${writeBlock(form, habits, inner)}`;
}

/** The text after a dash that stands at `column`. `gap` is the room between a dash and its element. */
export function afterDash(form: Form, habits: Habits, column: number, gap = 1): string {
  if ('pairs' in form && form.source && !habits.oneLine)
    return spaces(gap) + form.source.replace(/\n(?=.)/g, `\n${spaces(column + 1 + gap)}`);
  return spaces(gap) + (besideIndicator(form, habits, column) ?? writeBlock(form, habits, column + 1 + gap));
}
