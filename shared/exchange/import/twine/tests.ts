import type { Condition } from '../draft/draft.ts';

/** A condition, or its answer where that is known beforehand. */
export type Test = boolean | Condition;

const TOKEN = /\$?[\p{L}\p{N}_.]+|[=!]==?|&&|\|\||\S/gu;
const SAME = new Set(['is', 'eq', '==', '===']);
const DIFFERENT = new Set(['isnot', 'neq', '!=', '!==']);
const MOST_TOKENS = 60;
const DEEPEST = 4;

export function negated(test: Condition): Condition;
export function negated(test: Test): Test;
export function negated(test: Test): Test {
  if (typeof test === 'boolean') return !test;
  if ('flag' in test) return { notFlag: test.flag };
  if ('notFlag' in test) return { flag: test.notFlag };
  return 'not' in test ? test.not : { not: test };
}

function joined(kind: 'all' | 'any', tests: Test[]): Test {
  const decisive = kind === 'any';
  if (tests.includes(decisive)) return decisive;
  const open = tests.filter((test) => typeof test !== 'boolean');
  if (open.length < 2) return open[0] ?? !decisive;
  return kind === 'all' ? { all: open } : { any: open };
}

/** Reads an expression of variables, `true`, `false`, `not`, `and`, `or` and `is`. Each `flag` is a variable's name. */
export function testOf(text: string): Test | undefined {
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) return undefined;
  let [next, understood] = [0, true];
  const took = (...words: string[]): boolean => words.includes(tokens[next]!) && ++next > 0;
  const term = (depth: number): Test => {
    if (took('not', '!')) return negated(term(depth));
    if (depth < DEEPEST && took('(')) {
      const inner = either(depth + 1);
      if (!took(')')) understood = false;
      return inner;
    }
    const token = tokens[next++] ?? '';
    if (token === 'true' || token === 'false') return token === 'true';
    if (!/^[$_\p{L}]/u.test(token)) understood = false;
    return { flag: token };
  };
  const comparison = (depth: number): Test => {
    const left = term(depth);
    const isSame = took(...SAME);
    if (!isSame && !took(...DIFFERENT)) return left;
    const right = isSame ? term(depth) : negated(term(depth));
    if (typeof right === 'boolean') return right ? left : negated(left);
    if (typeof left === 'boolean') return left ? right : negated(right);
    understood = false;
    return false;
  };
  const series = (kind: 'all' | 'any', words: string[], part: () => Test): Test => {
    const parts = [part()];
    while (took(...words)) parts.push(part());
    return joined(kind, parts);
  };
  const either = (depth: number): Test =>
    series('any', ['or', '||'], () => series('all', ['and', '&&'], () => comparison(depth)));
  const test = either(0);
  return understood && next === tokens.length ? test : undefined;
}

export function flagsIn(test: Test): string[] {
  if (typeof test === 'boolean') return [];
  if ('flag' in test) return [test.flag];
  if ('notFlag' in test) return [test.notFlag];
  return 'not' in test ? flagsIn(test.not) : ('all' in test ? test.all : test.any).flatMap(flagsIn);
}

export function renamed(test: Condition, ids: ReadonlyMap<string, string>): Condition {
  if ('flag' in test) return { flag: ids.get(test.flag)! };
  if ('notFlag' in test) return { notFlag: ids.get(test.notFlag)! };
  if ('not' in test) return { not: renamed(test.not, ids) };
  const parts = ('all' in test ? test.all : test.any).map((part) => renamed(part, ids));
  return 'all' in test ? { all: parts } : { any: parts };
}

/** The answer, or a flag that must be known first. */
export function answerOf(test: Test, known: ReadonlyMap<string, boolean>): boolean | string {
  if (typeof test === 'boolean') return test;
  if ('flag' in test) return known.get(test.flag) ?? test.flag;
  if ('notFlag' in test || 'not' in test) {
    const answer = answerOf(negated(test), known);
    return typeof answer === 'string' ? answer : !answer;
  }
  const decisive = 'any' in test;
  const answers = ('all' in test ? test.all : test.any).map((part) => answerOf(part, known));
  return answers.includes(decisive) ? decisive : (answers.find((answer) => typeof answer === 'string') ?? !decisive);
}

/** As a `when` lists them. */
export function listed(conditions: Condition[]): Condition[] {
  return conditions.flatMap((condition) => ('all' in condition ? listed(condition.all) : [condition]));
}
