// What a value's text holds besides words: a phrase's slots, a text's marks, an expression.

import { canBeNamed } from '../../format/expression.ts';
import { piecesOf, SIMPLE_MARKS } from '../../format/marks.ts';
import { openSlotOf } from '../../format/nouns.ts';
import type { Fault } from '../../format/problems.ts';
import { nearestWord, quoted } from '../../format/problems.ts';
import { COUNTER_PLACEHOLDER, PHRASE_SLOT } from '../../format/words.ts';
import type { Written } from '../yaml/nodes.ts';
import { spanOf } from '../yaml/nodes.ts';
import type { Holder, Ref } from './reading.ts';
import { needsFormat2, type Reading, spanWithin } from './reading.ts';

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

function unknownMark(written: string): Fault {
  const fault: Fault = { code: 'unknown-mark', message: `${quoted(written)} is no mark.`, onlyIn: 2 };
  const inside = written.replace(/^\{\s*|\s*\}$/g, '');
  const [, head = '', rest] = /^(\w+)\s*[:\s]\s*(\S.*)$/s.exec(inside) ?? [];
  const meant = nearestWord(head, ['counter']) ? `{counter:${rest}}` : nearestWord(`{${inside}}`, SIMPLE_MARKS);
  if (meant) return { ...fault, message: `${fault.message} Did you mean ${quoted(meant)}?`, replacement: meant };
  const advice = `For a counter's value write "{counter:${canBeNamed(inside) ? inside : 'id'}}", and for a plain brace "{{".`;
  return { ...fault, message: `${fault.message} ${advice}`, replacement: `{${written}`, fix: 'Make it a plain brace' };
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
  for (const mark of piecesOf(typed)) {
    if (typeof mark === 'string' || mark.is === 'player') continue;
    const own = spanWithin(span, typed, mark);
    if (mark.is === 'counter') {
      const range = { start: mark.from, end: mark.from + mark.expression.length };
      reading.usesExpression({
        typed,
        range,
        mark: { start: mark.start, end: mark.end },
        isTest: false,
        via,
        owner,
        span,
      });
    } else if (mark.is === 'unknown') {
      const { replacement, ...fault } = unknownMark(mark.written);
      reading.losses.push({ ...fault, ...(own !== span && { replacement }), span: own });
    } else reading.usesNoun(`$${mark.is}`, own);
  }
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
