import type { Condition } from '../../draft/draft.ts';
import type { Code } from '../read/code.ts';
import { isCall } from '../read/code.ts';

/** A condition, or its answer where that is known beforehand. */
export type Test = boolean | Condition;

const DEEPEST = 6;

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
  const open = tests.flatMap((test) =>
    typeof test === 'boolean' ? [] : kind in test ? (Object.values(test)[0] as Condition[]) : test,
  );
  if (open.length < 2) return open[0] ?? !decisive;
  return kind === 'all' ? { all: open } : { any: open };
}

/** Code that has only variables, `true`, `false`, `not`, `and`, `or` and `is`. Each `flag` is a variable's name. */
export function testOf(code: Code | undefined, depth = 0): Test | undefined {
  if (!code || depth > DEEPEST) return undefined;
  if (code.is === 'variable') return { flag: code.name };
  if (code.is === 'value')
    return code.value === null ? false : typeof code.value === 'boolean' ? code.value : undefined;
  const { name } = code;
  const parts = code.of.map((part) => testOf(part, isCall(part, name) ? depth : depth + 1));
  if (!parts.every((part) => part !== undefined)) return undefined;
  const [left, right] = parts as [Test, Test];
  if (name === 'not') return negated(left);
  if (name === 'and' || name === 'or') return joined(name === 'and' ? 'all' : 'any', parts);
  if (name !== '=' && name !== '!=') return undefined;
  const [known, other] = typeof right === 'boolean' ? [right, left] : [left, right];
  return typeof known !== 'boolean' ? undefined : known === (name === '=') ? other : negated(other);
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
