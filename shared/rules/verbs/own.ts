// An action that takes any thing, person or number is a verb of the world's own.

import type { Expression } from '../../format/expression.ts';
import { isComparison, parseExpression, partsOfExpression } from '../../format/expression.ts';
import { addressUnder } from '../../format/kinds.ts';
import type { OpenSlot } from '../../format/nouns.ts';
import { NUMBER_WORD, openSlotsIn } from '../../format/nouns.ts';
import { numberIn, tokenizerOf } from '../../format/tokens.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import { ENGLISH } from '../../messages/language.ts';
import { refusal, say } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import { NOT_HERE } from '../../program/command.ts';
import type { Action, Phrase, Program } from '../../program/program.ts';
import { bound, respond } from './answers.ts';
import type { Role, Verb } from './verb.ts';
import { ROLES } from './verb.ts';

const MOST_NUMBERS = 200;

/** How `only`, `except` and `on` know an action. */
export function actionName(id: string): string {
  return `action:${id}`;
}

/** The expressions in some data that have `$number`. */
function expressionsIn(data: unknown): Expression[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) =>
    typeof value === 'string' && ['test', 'by', 'to', 'chance', 'number'].includes(key) && value.includes(NUMBER_WORD)
      ? parseExpression(value)
      : expressionsIn(value),
  );
}

/** The fixed numbers that `$number` is compared with. NaN stands for any other use of it. */
function boundsIn(expression: Expression): number[] {
  const isTyped = (part: Expression): boolean => part.is === 'name' && part.name === NUMBER_WORD;
  const parts = partsOfExpression(expression);
  const other =
    expression.is === 'binary' &&
    isComparison(expression.operator) &&
    parts.some(isTyped) &&
    parts.find((part) => !isTyped(part));
  if (other && other.is === 'number') return [other.value];
  return isTyped(expression) ? [Number.NaN] : parts.flatMap(boundsIn);
}

/** The numbers at which an action's rules, or the words of its phrases, make a difference. */
function numbersOf({ things, rooms }: Program, { id, template, phrases }: Action): number[] {
  const answers = [...things, ...rooms].flatMap(({ on }) => on.filter(({ verbs }) => verbs.includes(actionName(id))));
  return [
    ...expressionsIn([template, answers.map((each) => each.template)]).flatMap(boundsIn),
    ...phrases.flatMap(({ written }) => numbersWrittenIn(written)),
  ];
}

function numbersWrittenIn(words: string): number[] {
  return tokenizerOf(ENGLISH)
    .written(words.replace(PHRASE_SLOT, ' '))
    .flatMap((token) => numberIn(token) ?? []);
}

/** One number from each stretch that the rules can tell apart. Where that isn't known, the numbers that the world speaks of. */
function numbersFor(program: Program, { phrases }: Action): Omit<NonNullable<Verb['own']>, 'action'> {
  const { layout, actions, rooms } = program;
  const has = phrases.map(({ written }) => openSlotsIn(written).includes('number'));
  if (!has.includes(true)) return { numbers: [''], areAll: true };
  // Another action or an exit may take the line for some numbers.
  const heads = new Set(phrases.map(({ written }) => headOf(written)));
  const isRival = (written: string): boolean => heads.has('') || headOf(written) === '' || heads.has(headOf(written));
  const bounds = [
    ...actions.flatMap((each) =>
      each.phrases.some(({ written }) => isRival(written)) ? numbersOf(program, each) : [],
    ),
    ...rooms.flatMap(({ exits }) =>
      [...exits.values()].flatMap(({ label }) => (isRival(label) ? numbersWrittenIn(label) : [])),
    ),
  ];
  const areAll = !bounds.some(Number.isNaN);
  const spoken = areAll
    ? []
    : [...JSON.stringify(layout.world).matchAll(/-?\b\d{1,9}\b/g)].map(Number).slice(0, MOST_NUMBERS);
  const near = [...bounds.filter(Number.isFinite).flatMap((bound) => [bound, bound + 1, bound - 1]), ...spoken];
  const numbers = [...new Set(near.length ? near : [0])].filter((number) => number === (number | 0)).map(String);
  return { numbers: has.includes(false) ? [...numbers, ''] : numbers, areAll };
}

/** A phrase's first word. It has none if it begins with a slot. */
function headOf(written: string): string {
  return written.trimStart()[0] === '<' ? '' : (tokenizerOf(ENGLISH).written(written)[0]?.word ?? '');
}

export function ownVerb(program: Program, action: Action, position: number): Verb {
  const nouns = action.phrases.map(({ written }) => openSlotsIn(written).filter((slot) => slot !== 'number'));
  const roleAt = (i: number): Role | undefined => {
    const slots = nouns.flatMap((each) => each[i] ?? []);
    return slots.length === 0 ? undefined : slots.includes('thing') ? ROLES.anything : ROLES.npc;
  };
  const second = roleAt(1);
  const isOptional = nouns.some((slots) => slots.length === 1);
  return {
    name: actionName(action.id),
    written: `#${action.id}`,
    // The grammar has its phrases.
    grammar: [],
    noun: roleAt(0),
    second: second && { joiners: [''], is: second, ...(isOptional && { optional: { matters: () => true } }) },
    own: { action: position, ...numbersFor(program, action) },
    lower(use) {
      const { address, when, blockedText, ...answer } = bound(program, action, use);
      const refused = refusal(addressUnder(address, 'when'), [say(blockedText, { id: 'action.refused' })]);
      return { guards: [{ holds: when, refusal: [refused] }], body: respond(answer, { id: 'action.done' }) };
    },
  };
}

/** The phrases of an open action that can give a command, whatever is in reach. */
export function phrasesFor(
  { things }: Program,
  { phrases }: Action,
  { subject, target, words }: Omit<Command, 'verb'>,
): Phrase[] {
  const named = [subject, target].filter((thing) => thing !== NOT_HERE);
  return phrases.filter(({ written }) => {
    const slots = openSlotsIn(written);
    const nouns = slots.filter((slot) => slot !== 'number');
    const fits = (slot: OpenSlot, i: number): boolean => slot === 'thing' || things[named[i]!]!.kind === 'npc';
    return slots.includes('number') === (words !== '') && nouns.length === named.length && nouns.every(fits);
  });
}
