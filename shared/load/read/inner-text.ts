// What a value's text holds besides words: a phrase's slots, a text's marks, an expression.

import { canBeNamed } from '../../format/expression.ts';
import { marksIn, parseText, SIMPLE_MARKS } from '../../format/marks.ts';
import { openSlotOf } from '../../format/nouns.ts';
import type { Fault, Range } from '../../format/problems.ts';
import { nearestWord, quoted } from '../../format/problems.ts';
import { COUNTER_PLACEHOLDER, PHRASE_SLOT } from '../../format/words.ts';
import type { Written } from '../yaml/nodes.ts';
import { spanOf } from '../yaml/nodes.ts';
import type { Holder, Ref } from './reading.ts';
import { needsFormat2, type Reading, spanWithin } from './reading.ts';

const PLAIN_BRACE = 'Make it a plain brace';

function noteInnerRef(
  reading: Reading,
  at: Written,
  typed: string,
  match: RegExpExecArray,
  ref: Omit<Ref, 'id' | 'span' | 'path'>,
): void {
  const whole = { start: match.index, end: match.index + match[0].length };
  const id = { start: whole.end - 1 - match[1]!.length, end: whole.end - 1 };
  const span = spanWithin(spanOf(at), typed, id);
  reading.refs.push({ ...ref, id: match[1]!.normalize('NFC'), path: [...reading.path], span, inner: { id, whole } });
}

export function noteSlots(reading: Reading, at: Written, typed: string, { key: via, owner }: Holder): void {
  for (const match of typed.matchAll(PHRASE_SLOT)) {
    if (!openSlotOf(match[1]!))
      noteInnerRef(reading, at, typed, match, { kind: 'item', use: 'reads', form: 'slot', orNpc: true, via, owner });
    else {
      const span = spanWithin(spanOf(at), typed, { start: match.index, end: match.index + match[0].length });
      reading.losses.push({ ...needsFormat2('unknown-item', match[0]), span });
    }
  }
}

/** As other tools write them. */
const MEANT: [RegExp, string][] = [
  [/^(?:\/\s*\w*|end\s*\w+|fi)$/i, '{end}'],
  [/^(?:el(?:se?)?[\s_-]*if)\b:?\s*(.+)$/is, '{else if $1}'],
  [/^if\b:?\s*(.+)$/is, '{if $1}'],
  [/^unless\b:?\s*(.+)$/is, '{if not ($1)}'],
  [/^([^|:]+):\s*([^|]*)\|([^|]*)$/s, '{if $1}$2{else}$3{end}'],
];
/** By the sign that ink puts first. */
const ROTATION_SIGNS: Record<string, string> = { '&': 'cycle', '!': 'once', '~': 'shuffle' };

function markMeant(inside: string): string | undefined {
  const [pattern, meant] = MEANT.find(([each]) => each.test(inside)) ?? [];
  if (pattern) return inside.replace(pattern, meant!);
  if (inside.includes('|'))
    return `{${ROTATION_SIGNS[inside[0]!] ?? 'sequence'}}${inside.replace(/^[&!~]/, '').replaceAll('|', '{or}')}{end}`;
  const [, head = '', rest] = /^(\w+)\s*[:\s]\s*(\S.*)$/s.exec(inside) ?? [];
  if (nearestWord(head, ['counter'])) return `{counter:${rest}}`;
  if (nearestWord(head, ['if'])) return `{if ${rest}}`;
  const bare = nearestWord(
    inside,
    SIMPLE_MARKS.map((mark) => mark.slice(1, -1)),
  );
  return bare && `{${bare}}`;
}

export function unknownMark(written: string): Fault {
  const code = 'unknown-mark';
  const inside = written.replace(/^\{\s*|\s*\}$/g, '');
  if (!written.endsWith('}'))
    return {
      code,
      message: 'This "{" has no "}". For a plain brace write "{{".',
      replacement: `{${written}`,
      fix: PLAIN_BRACE,
    };
  const [message, meant] = [`${quoted(written)} is no mark.`, markMeant(inside)];
  if (meant) return { code, message: `${message} Did you mean ${quoted(meant)}?`, replacement: meant };
  const advice = `For a counter's value write "{counter:${canBeNamed(inside) ? inside : 'id'}}", and for a plain brace "{{".`;
  return { code, message: `${message} ${advice}`, replacement: `{${written}`, fix: PLAIN_BRACE };
}

export function noteMarks(reading: Reading, at: Written, typed: string, { key: via, owner }: Holder): void {
  const span = spanOf(at);
  for (const match of typed.matchAll(COUNTER_PLACEHOLDER))
    noteInnerRef(reading, at, typed, match, {
      kind: 'counter',
      use: 'names',
      form: 'placeholder',
      via,
      owner,
      onlyIn: 1,
    });
  const noteFault = ({ replacement, code, message, fix }: Fault, range: Range): void => {
    const own = spanWithin(span, typed, range);
    reading.losses.push({ code, message, ...(own !== span && { replacement, fix }), onlyIn: 2, span: own });
  };
  const marks = marksIn(typed);
  for (const mark of marks) {
    const { start, end } = mark;
    if ('expression' in mark) {
      const range = { start: mark.from, end: mark.from + mark.expression.length };
      reading.usesExpression({ typed, range, mark: { start, end }, isTest: mark.is !== 'counter', via, owner, span });
    } else if (mark.is === 'unknown') noteFault(unknownMark(mark.written), mark);
    else if (mark.is === 'noun' || mark.is === 'second') reading.usesNoun(`$${mark.is}`, spanWithin(span, typed, mark));
  }
  // A misspelt mark would also be blamed for the one that it leaves without a partner.
  if (marks.every(({ is }) => is !== 'unknown')) for (const fault of parseText(typed).faults) noteFault(fault, fault);
}

/** @param notANumber What it is in format 1. */
export function noteNumberExpression(
  reading: Reading,
  at: Written,
  typed: string,
  { key: via, owner }: Holder,
  notANumber: Fault,
): void {
  const { message, ...newer } = needsFormat2('wrong-type', 'An expression');
  const span = spanOf(at);
  const fault = /[\p{L}(]|\s[-+*/%]\s/u.test(typed)
    ? { ...newer, message: `${notANumber.message} ${message}` }
    : notANumber;
  reading.losses.push({ ...fault, onlyIn: 1, span });
  reading.usesExpression({ typed, range: { start: 0, end: typed.length }, isTest: false, via, owner, span });
}
