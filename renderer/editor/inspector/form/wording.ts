import { capitalised } from '../../../../shared/common/wording.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import { keyInWords, type NameOf } from '../../../../shared/format/kinds.ts';
import { STAND_INS } from '../../../../shared/format/nouns.ts';
import { PART_NAMES } from '../../../../shared/format/parts.ts';
import { describeRule } from '../../../../shared/shapes/describe-rule.ts';
import type { Field, MappingShape } from '../../../../shared/shapes/shape.ts';

// Only how the forms read. A key that is not named here still gets its field, under its own name.

const LABELS = new Map(
  Object.entries({
    endGame: 'Finale notes',
    death: 'Death notes',
    state: 'Starts on',
    initial: 'At the start',
    autoStart: 'Starts by itself',
    offEffects: 'Effects on switching off',
    othersOutcome: "Others' outcome",
    block: 'Blocks the move',
    do: 'Does',
    use: 'Uses',
    on: 'Answers to verbs',
    open: 'Starts open',
    locked: 'Starts locked',
    continue: 'Usual result follows',
    free: 'Takes no turn',
    goto: 'Goes on to',
    back: 'Back to the list above',
    once: 'Only once',
  }),
);

const ELEMENTS = new Map(
  Object.entries({
    dialogue: 'line',
    on: 'answer',
    foundIn: 'room',
    accepts: 'gift',
    instead: 'rule',
    aliases: 'alias',
    only: 'command',
    except: 'command',
    contains: 'item',
    dice: 'die',
    fixDice: 'die',
  }),
);

/** Shown even while they are empty. */
const COMMON = new Set(
  'name title author description welcomeMessage language startRoom win lose end instructions type items contains exits when text onText effects dialogue lines choices stages objective prompt victory scope initial sheets difficulty monsters encounters abilities tactics use target drops loot power mana cooldown status duration damage value colour owner seenBy limit'.split(
    ' ',
  ),
);

/** World settings that few worlds need. Even their buttons wait until they are asked for. */
export const RARE_SETTINGS = new Set([
  'format',
  'players',
  'meantTraps',
  'ranks',
  'endGame',
  'death',
  'messages',
  ...PART_NAMES,
]);

export function labelOf(key: string): string {
  return LABELS.get(key) ?? capitalised(keyInWords(key));
}

/** One element of the list under this key: "stage". */
export function elementWord(key: string): string {
  return ELEMENTS.get(key) ?? (/^on[A-Z]/.test(key) ? 'reaction' : keyInWords(key).replace(/s$/, ''));
}

export function isCommon({ key, required, shape }: Field, { byKey, shorthand }: MappingShape, value: Rule): boolean {
  if (key === 'blockedText') return value.when !== undefined;
  if (key === 'end') return shape.type === 'mapping';
  if (key === 'choices' && byKey.has('prompt')) return false;
  if (key === 'cards') return shape.type === 'list';
  // A scope matters from the start only for what has little else, and most items need no condition.
  if (key === 'scope') return byKey.has('initial');
  return required || key === shorthand || (COMMON.has(key) && !(key === 'when' && byKey.has('portable')));
}

/** A folded card's line: what it is about, when it holds, and how its text begins. */
export function cardInWords({ fields, shorthand }: MappingShape, card: Rule, nameOf: NameOf): string {
  // A long condition would push the words of a variant, a line or a choice out of sight.
  const words = fields.filter(({ key, required }) => key === shorthand || (key === 'prompt' && required));
  const parts = [...new Set([...words, ...fields])].flatMap(({ key, shape }): string[] => {
    const value = card[key];
    if (value === undefined || (key === 'prompt' && words.length === 0)) return [];
    if (shape.type === 'ref') return [STAND_INS.get(value) ?? nameOf(shape.kind, String(value))];
    if (key === 'follow') return [value ? 'follows the player' : 'stays put'];
    if (shape.type === 'story' && Array.isArray(value)) return [String((value as Rule[]).at(-1)?.text ?? '')];
    if (shape.type !== 'list') return typeof value === 'string' ? [value] : [];
    const { type } = shape.of;
    if (key === 'verb' || key === 'words' || key === 'wander') return [(value as string[]).join(', ')];
    if (type !== 'condition' && type !== 'effect') return [];
    const rules = (value as Rule[]).map((rule) => describeRule(type, rule, { nameOf }));
    return [type === 'condition' && rules.length ? `if ${rules.join(' and ')}` : rules.join(', ')];
  });
  return parts.filter(Boolean).join(' · ');
}

export function optionInWords(option: string): string {
  return keyInWords(option).replace(/-game$/, ' the game');
}

export const FINALE_ADVICE = [
  ['Resolve the last action first.', 'The finale follows a command, so say how that deed comes out.'],
  ['Name the feeling to land on.', 'Relief, regret or quiet pride: one is enough.'],
  ['Close open promises.', 'List the people and questions that the story still owes an answer.'],
  ['Describe the presentation.', 'How long, in what voice, and on what last image.'],
] as const;
