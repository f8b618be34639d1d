import type { Expression } from '../../format/expression.ts';
import {
  canBeNamed,
  ExpressionFault,
  isComparison,
  parseExpression,
  partsOfExpression,
} from '../../format/expression.ts';
import type { RefInfo } from '../../format/fields.ts';
import type { Format } from '../../format/formats.ts';
import { formatOf } from '../../format/formats.ts';
import type { Kind } from '../../format/kinds.ts';
import { BUILT_IN_COUNTERS, kindWord } from '../../format/kinds.ts';
import { isNounWord, NUMBER_WORD } from '../../format/nouns.ts';
import type { PartName } from '../../format/parts.ts';
import type { Fault, Range } from '../../format/problems.ts';
import { quoted, withSuggestion } from '../../format/problems.ts';
import type { DataOf } from '../../format/world/world.ts';
import type { RuleKind } from '../../rules/kinds/catalogue.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { ruleShape } from '../../shapes/shape.ts';

/** What a world's `game.yaml` says that expressions depend on. */
export class Declarations {
  readonly format: Format;
  /** With the names of their values, for those that have them. */
  readonly counters = new Map<string, string[] | undefined>(BUILT_IN_COUNTERS.map((id) => [id, undefined]));
  readonly flags: Set<string>;
  readonly values: Set<string>;
  /** The same for two worlds that read every expression alike. */
  readonly identity: string;

  constructor(game: DataOf<'game'>) {
    this.format = formatOf(game);
    for (const { id, values } of game.counters ?? [])
      this.counters.set(
        id,
        values?.map((name) => name.normalize('NFC')),
      );
    this.flags = new Set(game.flags?.map(({ id }) => id));
    this.values = new Set([...this.counters.values()].flatMap((values) => values ?? []));
    this.identity = this.format === 1 ? '' : JSON.stringify([[...this.counters], [...this.flags]]);
  }
}

/** A list is the names that a counter's values have. */
type Type = 'number' | 'truth' | string[];

/** An id in an expression. `whole` is the name, or the call that it is in. */
export interface Naming extends RefInfo {
  id: string;
  /** The function that it is given to. */
  call?: string;
  range: Range;
  whole: Range;
}

/** The functions that give a number, with the fewest and the most values that each takes. */
export const FUNCTIONS = new Map<string, [number, number]>([
  ['abs', [1, 1]],
  ['min', [1, Infinity]],
  ['max', [1, Infinity]],
  ['random', [2, 2]],
  ['visits', [1, 1]],
]);
/** Each doubles what the engine has to test. */
const MOST_TRUTHS_COMPARED = 6;

/** The conditions that need one id and nothing else, by their keys. */
export function callableConditions(): Map<string, { kind: RuleKind; ref: RefInfo }> {
  return new Map(
    ruleKinds.condition.all.flatMap((kind) => {
      const { fields, check } = ruleShape(kind);
      const [head, other] = fields.filter(({ required }) => required);
      const isWhole = head?.shape.type === 'ref' && !other && !check?.({ [kind.key]: 'id' }).length;
      return isWhole ? [[kind.key, { kind, ref: head.shape as RefInfo }]] : [];
    }),
  );
}

function inWords(type: Type): string {
  return type === 'number' ? 'a number' : type === 'truth' ? 'true or false' : `one of ${type.join(', ')}`;
}

/** Checks the names and types of one expression, and gathers what it names. Throws an `ExpressionFault`. */
export class ExpressionCheck {
  readonly namings: Naming[] = [];
  /** The names of counters' values, and `$noun`, `$second` and `$number`. */
  readonly words: (Range & { name: string })[] = [];
  readonly parts: (Range & { part: PartName; key: string })[] = [];
  private truthsCompared = 0;

  constructor(
    private readonly text: string,
    private readonly declared: Declarations,
    private readonly mayDraw: boolean,
  ) {}

  /** @param wanted Undefined for a text's mark, which shows a number or a value's name. */
  whole(wanted: Type | undefined): void {
    const [id, range] = [this.text.normalize('NFC'), { start: 0, end: this.text.length }];
    // A mark that is just a counter's id is that counter, as in format 1.
    if (!wanted && this.declared.counters.has(id)) {
      this.namings.push({ kind: 'counter', use: 'reads', id, range, whole: range });
      return;
    }
    const expression = parseExpression(this.text);
    const own = this.typeOf(expression);
    this.check(expression, wanted ?? (Array.isArray(own) ? own : 'number'));
  }

  /** Undefined for a name that is not declared as a counter or a flag. */
  private typeOf(expression: Expression): Type | undefined {
    switch (expression.is) {
      case 'number':
      case 'truth':
        return expression.is;
      case 'name': {
        const { counters, flags } = this.declared;
        const { name } = expression;
        if (name === NUMBER_WORD || counters.has(name)) return counters.get(name) ?? 'number';
        return flags.has(name) ? 'truth' : undefined;
      }
      case 'call':
        return FUNCTIONS.has(expression.name)
          ? 'number'
          : callableConditions().has(expression.name)
            ? 'truth'
            : undefined;
      case 'unary':
        return expression.operator === '-' ? 'number' : 'truth';
      case 'binary':
        return '+-*/%'.includes(expression.operator) ? 'number' : 'truth';
    }
  }

  private check(expression: Expression, wanted: Type): void {
    const own = this.typeOf(expression) ?? wanted;
    if (expression.is === 'name') this.name(expression, own);
    if (String(own) !== String(wanted) || typeof own !== typeof wanted) {
      const written = this.text.slice(expression.start, expression.end);
      const advice =
        wanted === 'truth' && expression.is === 'name'
          ? ` Compare it, as in "${written} ${own === 'number' ? '> 0' : `= ${own[0]}`}".`
          : '';
      throw new ExpressionFault(
        expression,
        `Here must be ${inWords(wanted)}, but ${quoted(written)} is ${inWords(own)}.${advice}`,
      );
    }
    if (expression.is === 'number' && expression.value > 2 ** 31)
      throw new ExpressionFault(expression, `A number in an expression may be ${2 ** 31 - 1} at most.`);
    if (expression.is === 'call') this.call(expression);
    else if (expression.is === 'binary' && isComparison(expression.operator)) this.comparison(expression);
    else for (const part of partsOfExpression(expression)) this.check(part, own);
  }

  private comparison(comparison: Expression & { is: 'binary' }): void {
    const { operator, left, right } = comparison;
    const asksIfEqual = operator === '=' || operator === '!=';
    const known = this.typeOf(left) ?? this.typeOf(right) ?? 'truth';
    const type = known === 'truth' && !asksIfEqual ? 'number' : known;
    if (type === 'truth' && ++this.truthsCompared > MOST_TRUTHS_COMPARED)
      throw new ExpressionFault(
        comparison,
        `An expression may compare true and false with = or != ${MOST_TRUTHS_COMPARED} times at most. Use "and", "or" and "not".`,
      );
    // The side whose type is in doubt goes first, so that a misspelt name is what gets the blame.
    for (const side of this.typeOf(right) ? [left, right] : [right, left]) this.check(side, type);
  }

  private name(expression: Expression & { is: 'name' }, type: Type): void {
    const { name } = expression;
    const { counters, flags, values } = this.declared;
    const meanings = [
      counters.has(name) && 'a counter',
      flags.has(name) && 'a flag',
      values.has(name) && "a counter's value",
    ].filter(Boolean);
    if (meanings.length > 1)
      throw new ExpressionFault(expression, twoMeanings(name, meanings[0] as string, meanings[1] as string));
    const note = (kind: Kind): void =>
      void this.namings.push({ kind, use: 'reads', id: name, range: expression, whole: expression });
    if (name === NUMBER_WORD || (Array.isArray(type) && type.includes(name))) this.words.push(expression);
    else if (counters.has(name)) note('counter');
    else if (type === 'truth' && canBeNamed(name) && name[0] !== '$' && !values.has(name)) note('flag');
    else throw new ExpressionFault(expression, this.unknownName(name, type));
  }

  private unknownName(name: string, type: Type): Fault {
    const code = 'unknown-name';
    if (isNounWord(name))
      return {
        code,
        message: `${name} is a thing. Give it to a call, as in hasItem(${name}), or test it with { noun: ${name}, oneOf: […] }.`,
      };
    if (/^\d*\.\d+$/.test(name))
      return { code: 'invalid-expression', message: 'An expression has only whole numbers.' };
    const known = [...this.declared.counters.keys(), NUMBER_WORD];
    const terms = name.split('-');
    if (terms.length > 1 && terms.every((term) => known.includes(term) || /^\d*$/.test(term)))
      return {
        code,
        message: `${quoted(name)} is read as one name, since an id may hold "-". Subtraction has spaces round it.`,
        replacement: terms.join(' - ').trim(),
      };
    if (Array.isArray(type))
      return withSuggestion({ code, message: `${quoted(name)} is not ${inWords(type)}.` }, name, [...type, ...known]);
    if (this.declared.values.has(name))
      return { code, message: `${quoted(name)} is a value of a counter, and can only be compared with that counter.` };
    const fault: Fault = {
      code,
      message: `There is no counter ${quoted(name)}.`,
      ...(name[0] !== '$' && { missing: { kind: 'counter', id: name } }),
    };
    return withSuggestion(fault, name, known, 'Declare it under "counters" in game.yaml.');
  }

  private call(call: Expression & { is: 'call' }): void {
    const { name, of, start } = call;
    const head = { start, end: start + name.length };
    const condition = FUNCTIONS.has(name) ? undefined : callableConditions().get(name);
    const [fewest, most] = FUNCTIONS.get(name) ?? [1, 1];
    if (!condition && !FUNCTIONS.has(name)) {
      const known = [...FUNCTIONS.keys(), ...callableConditions().keys()];
      const advice = `Known are ${[...FUNCTIONS.keys()].join(', ')}, and the conditions of one id, such as hasItem.`;
      throw new ExpressionFault(
        head,
        withSuggestion({ code: 'unknown-name', message: `There is no function ${quoted(name)}.` }, name, known, advice),
      );
    }
    if (name === 'random' && !this.mayDraw)
      throw new ExpressionFault(
        head,
        '"random" is for effects only. Keep its result in a counter, and read that here.',
      );
    const ref: RefInfo | undefined =
      condition?.ref ?? (name === 'visits' ? ({ kind: 'room', use: 'reads', orScene: true } as const) : undefined);
    const [first] = of;
    if (of.length < fewest || of.length > most || (ref && first!.is !== 'name' && first!.is !== 'number'))
      throw new ExpressionFault(
        call,
        `"${name}" takes ${ref ? `the id of one ${kindWord(ref.kind)}${ref.orScene ? ' or scene' : ''}` : most === 2 ? 'two numbers' : most === 1 ? 'one number' : 'one number or more'}.`,
      );
    if (condition?.kind.part) this.parts.push({ ...head, part: condition.kind.part, key: name });
    if (!ref) {
      for (const each of of) this.check(each, 'number');
      return;
    }
    const id = this.text.slice(first!.start, first!.end).normalize('NFC');
    if (isNounWord(id) && (ref.kind === 'item' || ref.kind === 'npc')) this.words.push({ ...first!, name: id });
    else
      this.namings.push({
        kind: ref.kind,
        use: 'reads',
        misfit: ref.misfit,
        orScene: ref.orScene,
        id,
        call: name,
        range: first!,
        whole: call,
      });
  }
}

export function twoMeanings(name: string, one: string, other: string): Fault {
  return {
    code: 'unknown-name',
    message: `${quoted(name)} has two meanings here: ${one} and ${other}. Rename one of them.`,
  };
}
