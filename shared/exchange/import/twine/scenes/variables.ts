// What each of a story's variables can hold, and its code in terms of flags and counters.
import { INT32 } from '../../../../program/variable.ts';
import {
  COMPARISONS,
  type Code,
  call,
  isCall,
  isLiteral,
  junction,
  type Literal,
  literal,
  NO,
  negation,
  stringOf,
  variable,
  variablesIn,
  YES,
} from '../read/code.ts';
import { ARITHMETIC, folded } from './operations.ts';
import type { StepOf } from './steps.ts';

/** `names` is a counter that holds one of some known values. */
export type Kind = 'flag' | 'counter' | 'names';

/** One of the values that some code can have. A value that isn't known beforehand is a test or a whole number. */
export interface Case {
  when: Code;
  value: Code;
}

interface Holdings {
  values: Set<Literal>;
  hasAnyNumber: boolean;
}

const MOST_CASES = 200;
const LONGEST_VALUE = 2000;
const LARGEST_TEST = 300;

/** The flag that tells a variable that has no value yet from one that is false or 0. */
export function isSetFlag(name: string): string {
  return `#${name} is set`;
}

function isWhole(value: Literal): boolean {
  return Number.isInteger(value) && Math.abs(value as number) <= INT32.max;
}

function sizeOf(code: Code): number {
  return code.is === 'call' ? code.of.reduce((sum, part) => sum + sizeOf(part), 1) : 1;
}

export class Variables {
  private readonly holdings = new Map<string, Holdings>();
  private readonly lost = new Set<string>();
  /** Those that hold a record, whose keys are variables of their own. */
  private readonly records = new Set<string>();

  /** @param sceneOf The id of a passage's scene, if it has one. */
  constructor(
    sets: StepOf<'set'>[],
    readBeforeSet: ReadonlySet<string>,
    readonly unset: Literal,
    private readonly sceneOf: (passage: string) => string | undefined,
  ) {
    for (const { name } of sets) {
      if (!this.holdings.has(name))
        this.holdings.set(name, { values: new Set(readBeforeSet.has(name) ? [unset] : []), hasAnyNumber: false });
      for (const { index } of name.matchAll(/\./g)) this.records.add(name.slice(0, index));
    }
    for (const { name, value } of sets) if (value?.is === 'value') this.holdings.get(name)!.values.add(value.value);
    const open = sets.filter(({ value }) => value?.is !== 'value');
    for (let isSettled = false; !isSettled; ) {
      const failing = new Set<string>();
      isSettled = true;
      for (const { name, value } of open) {
        if (this.lost.has(name)) continue;
        const cases = value && this.cases(value);
        if (!cases) failing.add(name);
        else if (this.learn(this.holdings.get(name)!, cases)) isSettled = false;
      }
      // Code may fail only for want of a value that its variables are still to be given.
      if (isSettled) for (const name of failing) this.lost.add(name);
      isSettled &&= failing.size === 0;
    }
  }

  private learn(holdings: Holdings, cases: Case[]): boolean {
    const { values, hasAnyNumber } = holdings;
    const before = values.size;
    for (const { value } of cases) {
      if (value.is === 'value') values.add(value.value);
      else if (this.isTest(value)) values.add(false).add(true);
      else if (value.is === 'variable' && !this.holdings.get(value.name)!.hasAnyNumber)
        for (const number of this.valuesOf(value.name).filter(isWhole)) values.add(number);
      else holdings.hasAnyNumber = true;
    }
    return values.size > before || holdings.hasAnyNumber !== hasAnyNumber;
  }

  names(): string[] {
    return [...this.holdings.keys()];
  }

  valuesOf(name: string): Literal[] {
    return [...(this.holdings.get(name)?.values ?? [this.unset])];
  }

  /** Undefined for a variable that is beyond us. */
  kindOf(name: string): Kind | undefined {
    if (name.endsWith(' is set')) return 'flag';
    const isPartOfAnother = [...name.matchAll(/\./g)].some(({ index }) => this.holdings.has(name.slice(0, index)));
    if (this.lost.has(name) || isPartOfAnother || (this.records.has(name) && !this.holdings.has(name)))
      return undefined;
    const hasAnyNumber = this.holdings.get(name)?.hasAnyNumber;
    const values = this.valuesOf(name).filter((value) => value !== this.unset);
    if (values.every(isWhole) && this.holdings.has(name)) return 'counter';
    if (hasAnyNumber || values.length > MOST_CASES || values.some((value) => String(value).length > LONGEST_VALUE))
      return undefined;
    return values.length && values.every((value) => typeof value === 'boolean') ? 'flag' : 'names';
  }

  /** Whether a flag or a counter needs its `isSetFlag`. */
  mayBeUnset(name: string): boolean {
    const kind = this.kindOf(name);
    return (kind === 'flag' || (kind === 'counter' && this.unset !== 0)) && this.valuesOf(name).includes(this.unset);
  }

  isTest(code: Code): boolean {
    if (code.is === 'value') return typeof code.value === 'boolean';
    if (code.is === 'variable') return this.kindOf(code.name) === 'flag';
    return COMPARISONS.has(code.name) || code.name === 'not' || code.name === 'and' || code.name === 'or';
  }

  /** Whether the code is true, as flags and counters tell it. Undefined where it is beyond us. */
  test(code: Code): Code | undefined {
    if (isCall(code, 'not') || isCall(code, '!=')) {
      const opposite = this.test(code.name === 'not' ? code.of[0]! : call('=', ...code.of));
      return opposite && negation(opposite);
    }
    if (isCall(code, 'and') || isCall(code, 'or')) {
      const parts = code.of.map((part) => this.test(part));
      return parts.includes(undefined) ? undefined : junction(code.name, parts as Code[]);
    }
    const cases = this.cases(code, true)?.map(({ when, value }) => ({
      when,
      holds: value.is === 'value' ? literal(!!value.value) : this.isTest(value) ? value : call('!=', value, literal(0)),
    }));
    if (!cases) return undefined;
    const any = (change: (holds: Code) => Code): Code =>
      junction(
        'or',
        cases.map(({ when, holds }) => junction('and', [when, change(holds)])),
      );
    const [direct, opposite] = [any((holds) => holds), any(negation)];
    const test = opposite.is === 'value' || sizeOf(opposite) + 1 < sizeOf(direct) ? negation(opposite) : direct;
    return sizeOf(test) > LARGEST_TEST ? undefined : test;
  }

  /**
   * Exactly one of them holds at any time. Undefined where the code is beyond us.
   * @param isPlain A flag or a counter that has no value yet counts as false or 0.
   */
  cases(code: Code, isPlain = false): Case[] | undefined {
    if (code.is === 'value') return [{ when: YES, value: code }];
    if (code.is === 'variable') return this.casesOfVariable(code.name, isPlain);
    const { name, of } = code;
    const [first, second, third] = of as [Code, Code, Code];
    if (name === 'if') {
      const [test, yes, no] = [this.test(first), this.cases(second, isPlain), this.cases(third, isPlain)];
      return test && yes && no && limited([...under(test, yes), ...under(negation(test), no)]);
    }
    if (name === 'not' || name === 'and' || name === 'or') {
      // JavaScript gives one of the two sides: $gold || 0.
      const isOfTests =
        name === 'not' ||
        of.every((part) =>
          this.cases(part, true)?.every(
            ({ value }) => this.isTest(value) || (isLiteral(value, this.unset) && part.is === 'variable'),
          ),
        );
      if (!isOfTests && of.length === 2)
        return this.cases(name === 'or' ? call('if', first, first, second) : call('if', first, second, first), true);
      const value = this.test(code);
      return value && [{ when: YES, value }];
    }
    const countsAsZero = ARITHMETIC.has(name) || this.isAlikeUnset(code);
    let products: { when: Code; of: Code[] }[] = [{ when: YES, of: [] }];
    for (const part of of) {
      const cases = this.cases(part, countsAsZero);
      if (!cases || cases.length * products.length > 10 * MOST_CASES) return undefined;
      products = products.flatMap((each) =>
        cases.map(({ when, value }) => ({ when: junction('and', [each.when, when]), of: [...each.of, value] })),
      );
    }
    const cases = products.map(({ when, of: values }) => ({ when, value: this.result({ ...code, of: values }) }));
    return cases.every((each): each is Case => each.value !== undefined)
      ? COMPARISONS.has(name)
        ? cases
        : limited(cases)
      : undefined;
  }

  private casesOfVariable(name: string, isPlain: boolean): Case[] | undefined {
    const [kind, own] = [this.kindOf(name), variable(name)];
    if (!kind) return undefined;
    const values = this.valuesOf(name);
    if (kind === 'names')
      return values.map((value) => ({
        when: values.length > 1 ? call('=', own, literal(value)) : YES,
        value: literal(value),
      }));
    if (isPlain || !this.mayBeUnset(name)) return [{ when: YES, value: own }];
    const isSet = variable(isSetFlag(name));
    return [
      { when: isSet, value: own },
      { when: negation(isSet), value: literal(this.unset) },
    ];
  }

  /** Whether a comparison comes out the same for a variable that has no value as for one that is false or 0. */
  private isAlikeUnset(code: Code & { is: 'call' }): boolean {
    const [name, ...others] = variablesIn(code);
    if (name === undefined || others.length) return false;
    const given = (value: Literal): Code =>
      folded({ ...code, of: code.of.map((part) => (part.is === 'variable' ? literal(value) : part)) });
    const unset = given(this.unset);
    return unset.is === 'value' && isLiteral(given(this.kindOf(name) === 'flag' ? false : 0), unset.value);
  }

  /** Of values from `cases`. */
  private result(code: Code & { is: 'call' }): Code | undefined {
    const { name, of } = code;
    const [first, second] = of as [Code, Code];
    if (name === 'visits') {
      const scene = first.is === 'value' ? this.sceneOf(stringOf(first) ?? '') : null;
      return scene === null ? undefined : scene === undefined ? literal(0) : call('visits', literal(scene));
    }
    const known = of.every(({ is }) => is === 'value') ? folded(code) : code;
    if (known.is === 'value') return known;
    const isNumber = (part: Code): boolean => (part.is === 'value' ? isWhole(part.value) : !this.isTest(part));
    if (of.every(isNumber)) return COMPARISONS.has(name) || ARITHMETIC.has(name) ? inWholeNumbers(code) : undefined;
    if (name !== '=' && name !== '!=')
      return COMPARISONS.has(name) && of.some((part) => isLiteral(part, null)) ? NO : undefined;
    const [fixed, other] = first.is === 'value' ? [first, second] : [second, first];
    const same = !of.every((part) => this.isTest(part))
      ? NO
      : fixed.is !== 'value'
        ? call('=', first, second)
        : fixed.value
          ? other
          : negation(other);
    return name === '=' ? same : negation(same);
  }
}

/** Division here drops what is left over, so rounding goes into it. */
function inWholeNumbers(code: Code & { is: 'call' }): Code {
  const [inner] = code.of as [Code];
  if (!['round', 'floor', 'ceil'].includes(code.name)) return code;
  if (!isCall(inner, '/') || code.name === 'floor') return inner;
  const [whole, parts] = inner.of as [Code, Code];
  const extra = folded(code.name === 'ceil' ? call('-', parts, literal(1)) : call('/', parts, literal(2)));
  return call('/', call('+', whole, extra.is === 'value' ? literal(Math.floor(Number(extra.value))) : extra), parts);
}

function under(test: Code, cases: Case[]): Case[] {
  return isLiteral(test, false) ? [] : cases.map(({ when, value }) => ({ when: junction('and', [test, when]), value }));
}

function limited(cases: Case[]): Case[] | undefined {
  return cases.length > MOST_CASES ? undefined : cases;
}
