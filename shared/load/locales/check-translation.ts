// Whether a translation may stand for its source. It needs no more of the world than its declarations.

import { ExpressionFault } from '../../format/expression.ts';
import type { Kind } from '../../format/kinds.ts';
import { marksIn, parseText } from '../../format/marks.ts';
import { openSlotOf } from '../../format/nouns.ts';
import type { PoMessage } from '../../format/po.ts';
import { quoted, type Range } from '../../format/problems.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import { type Declarations, ExpressionCheck } from '../read/check-expression.ts';
import { messageFault, unknownMessage } from '../read/check-message.ts';
import { unknownMark } from '../read/inner-text.ts';

/** What the key of a stock message begins with. */
export const MESSAGE_KEY = 'message:';
const PHRASE_KEY = /^action:[^/]*\/phrases\//;

/** Something that a mark names. An entry has its kind, and the place of its id. */
interface Named {
  name: string;
  kind?: Kind;
  range?: Range;
}

/** What a text's marks name, or what is wrong with them. */
export function namedByMarks(text: string, declared: Declarations): Named[] | string {
  const named: Named[] = [];
  for (const mark of marksIn(text)) {
    if (mark.is === 'unknown') return unknownMark(mark.written).message;
    if (mark.is === 'player') named.push({ name: '{player}' });
    else if (mark.is === 'noun' || mark.is === 'second') named.push({ name: `$${mark.is}` });
    if (!('expression' in mark)) continue;
    const check = new ExpressionCheck(mark.expression, declared, false);
    try {
      check.whole(mark.is === 'counter' ? undefined : 'truth');
    } catch (error) {
      if (!(error instanceof ExpressionFault)) throw error;
      return `In ${quoted(text.slice(mark.start, mark.end))}: ${error.fault.message}`;
    }
    for (const { id, kind, range } of check.namings)
      named.push({ name: id, kind, range: { start: mark.from + range.start, end: mark.from + range.end } });
    named.push(...check.words.filter(({ name }) => name[0] === '$').map(({ name }) => ({ name })));
    named.push(...check.parts.map(({ key }) => ({ name: key })));
  }
  return parseText(text).faults[0]?.message ?? named;
}

function marksFault(source: string, translation: string, declared: Declarations): string | undefined {
  if (!source.includes('{') && !translation.includes('{')) return undefined;
  const [theirs, ours] = [source, translation].map((text) => namedByMarks(text, declared));
  // A title may have a brace that is no mark.
  if (typeof theirs === 'string') return typeof ours === 'string' || ours!.length === 0 ? undefined : theirs;
  if (typeof ours === 'string') return ours;
  const lacking = (all: Named[], some: Named[]): Named | undefined =>
    all.find(({ name, kind }) => !some.some((other) => other.name === name && other.kind === kind));
  const [extra, lost] = [lacking(ours!, theirs!), lacking(theirs!, ours!)];
  if (extra) return `Its marks name ${quoted(extra.name)}, and those of its source don't.`;
  return lost && `The marks of its source name ${quoted(lost.name)}, and its own don't.`;
}

export function isPhraseKey(key: string): boolean {
  return PHRASE_KEY.test(key);
}

/** Where a translation is of what players type, each of its lines is one way to type it. */
export function wordingsIn(translation: string): string[] {
  return translation.split('\n').flatMap((line) => line.trim() || []);
}

/** The open slots are `$noun` and `$second` by their order, so that must stay. */
function slotsOf(phrase: string): string {
  const slots = [...phrase.normalize('NFC').matchAll(PHRASE_SLOT)].map(([slot, inside]) => ({
    slot,
    open: openSlotOf(inside!),
  }));
  const nouns = slots.filter(({ open }) => open && open !== 'number');
  const others = slots.filter((each) => !nouns.includes(each)).map(({ slot }) => slot);
  return [...nouns.map(({ slot }) => slot), ...others.sort()].join(' ');
}

function phraseFault(source: string, translation: string): string | undefined {
  const stray = wordingsIn(translation).find((phrase) => slotsOf(phrase) !== slotsOf(source));
  return stray && `${quoted(stray)} must have the slots of its source, untranslated: ${slotsOf(source) || 'none'}.`;
}

export function translationFault(
  { key, source, translation }: Pick<PoMessage, 'key' | 'source' | 'translation'>,
  declared: Declarations,
): string | undefined {
  if (!key.startsWith(MESSAGE_KEY))
    return isPhraseKey(key) ? phraseFault(source, translation) : marksFault(source, translation, declared);
  const id = key.slice(MESSAGE_KEY.length);
  return (unknownMessage(id) ?? messageFault(id, translation))?.message;
}
