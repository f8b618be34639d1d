// A stock message in other words, from `messages` in game.yaml or from a translation.

import { type Fault, quoted, withSuggestion } from '../../format/problems.ts';
import { stockMessages } from '../../messages/language.ts';
import { type Pattern, patternOf } from '../../messages/pattern.ts';
import { isTypedLine, SLOT_NAME, slotsIn, typedMessages } from '../../rules/grammar/translated-verbs.ts';

/** What a message is given that its English has no use for. */
const UNUSED_ARGUMENTS: Record<string, string[]> = {
  'name.definite': ['article', 'vowel', 'plural'],
  'name.indefinite': ['vowel'],
  'name.several': ['vowel'],
};

/** Every message that a world may put into other words, in English. */
export function allStockMessages(): Readonly<Record<string, string>> {
  return { ...stockMessages(), ...typedMessages() };
}

function argumentsOf(pattern: Pattern): string[] {
  return pattern.flatMap((piece) => {
    if (typeof piece === 'string') return [];
    const cases = piece[1] === 'select' || piece[1] === 'plural' ? Object.values(piece[2]) : [];
    return [piece[0], ...cases.flatMap(argumentsOf)];
  });
}

/** The names that a message may have in braces. */
export function argumentsFor(id: string, english: string): string[] {
  const named = argumentsOf(patternOf(english));
  return [...new Set([...named, ...(UNUSED_ARGUMENTS[id] ?? []), ...(named.includes('thing') ? ['plural'] : [])])];
}

function typedLinesFault(english: string, written: string): string | undefined {
  const allowed = english.split(';').map(slotsIn);
  for (const line of written.split(';').filter((each) => each.trim())) {
    if (/[{}]/.test(line) || !line.replace(SLOT_NAME, '').trim())
      return `${quoted(line.trim())} needs a verb, and no braces.`;
    if (!allowed.includes(slotsIn(line))) {
      const sets = [...new Set(allowed)].map((slots) => slots.replaceAll(',', ' and ') || 'no slot');
      return `${quoted(line.trim())} has other slots than this verb takes: ${sets.join('; or ')}.`;
    }
  }
  return undefined;
}

export function unknownMessage(id: string): Fault | undefined {
  const stock = allStockMessages();
  if (Object.hasOwn(stock, id)) return undefined;
  const message = `There is no stock message ${quoted(id)}.`;
  return withSuggestion({ code: 'unknown-message', message }, id, Object.keys(stock));
}

/** Why some words can't stand for a stock message, which must be a known one. */
export function messageFault(id: string, written: string): Fault | undefined {
  const code = 'invalid-message';
  const english = stockMessages()[id] ?? typedMessages()[id]!;
  if (isTypedLine(id)) {
    const message = typedLinesFault(english, written);
    return message === undefined ? undefined : { code, message };
  }
  let named: string[];
  try {
    named = argumentsOf(patternOf(written));
  } catch (error) {
    // The parser's further lines draw an arrow under the place.
    const cause = (error as Error).message.split('\n')[0]!.replace(/[:.]$/, '');
    return { code, message: `This is not ICU MessageFormat: ${cause}.` };
  }
  const given = argumentsFor(id, english);
  const stray = named.find((name) => !given.includes(name));
  if (stray === undefined) return undefined;
  const has = given.length ? `It has ${given.map((name) => `{${name}}`).join(', ')}.` : 'It has none.';
  return { code, message: `The message "${id}" has no {${stray}}. ${has}` };
}
