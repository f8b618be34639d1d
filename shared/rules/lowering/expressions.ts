import type { Comparison, Expression } from '../../format/expression.ts';
import { isComparison, parseExpression, partsOfExpression } from '../../format/expression.ts';
import { NUMBER_WORD } from '../../format/nouns.ts';
import { ALWAYS, all, any, asValue, is, NEVER, not } from '../../program/build.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Reckoning, Value } from '../../program/nodes.ts';
import { reckoned } from '../../program/reckoning.ts';
import type { Variable } from '../../program/variable.ts';
import { INT32 } from '../../program/variable.ts';

const NUMERIC_CALLS = new Set(['abs', 'min', 'max', 'random', 'visits']);
const FLIPPED: Record<Comparison, Comparison> = { '=': '=', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

/** What an expression needs of the lowering that it is a part of. */
interface Context {
  layout: Layout;
  /** What `$number` stands for. */
  number: number;
  /** A condition of one id. */
  call(key: string, id: string): Condition;
}

/** Turns an expression that the loader has checked into nodes. */
export class ExpressionLowering {
  constructor(
    private readonly text: string,
    private readonly context: Context,
  ) {}

  test(expression = parseExpression(this.text)): Condition {
    switch (expression.is) {
      case 'truth':
        return expression.value ? ALWAYS : NEVER;
      case 'name':
        return is(this.context.layout.flag(expression.name), 1);
      case 'call':
        return this.context.call(expression.name, this.idIn(expression));
      case 'unary':
        return not(this.test(expression.of));
      case 'binary': {
        const { operator, left, right } = expression;
        if (isComparison(operator)) return this.comparison(operator, left, right);
        return (operator === 'and' ? all : any)([this.test(left), this.test(right)]);
      }
      case 'number':
        throw new Error(`"${this.text}" is not true or false.`);
    }
  }

  /** @param names Those of the counter that it is meant for. */
  value(names?: string[], expression = parseExpression(this.text)): Value {
    const { layout, number } = this.context;
    const values = (): Value[] => partsOfExpression(expression).map((part) => this.value(undefined, part));
    switch (expression.is) {
      case 'number':
        return asValue(Math.min(expression.value, INT32.max));
      case 'name': {
        const variable = layout.find('counter', expression.name);
        if (variable) return { op: 'variable', variable };
        return asValue(
          expression.name === NUMBER_WORD
            ? number
            : names!.findIndex((name) => name.normalize('NFC') === expression.name),
        );
      }
      case 'call':
        if (expression.name === 'visits')
          return {
            op: 'variable',
            variable: layout.find('starts', this.idIn(expression)) ?? layout.visits(this.idIn(expression)),
          };
        return expression.name === 'random'
          ? { op: 'random', of: values() as [Value, Value] }
          : reckon(expression.name as Reckoning, values());
      case 'unary':
        return expression.of.is === 'number'
          ? asValue(0 - expression.of.value)
          : reckon('-', [asValue(0), ...values()]);
      case 'binary':
        return reckon(expression.operator as Reckoning, values());
      case 'truth':
        throw new Error(`"${this.text}" is not a number.`);
    }
  }

  private idIn({ of: [first] }: Expression & { is: 'call' }): string {
    return this.text.slice(first!.start, first!.end).normalize('NFC');
  }

  private counterOf(expression: Expression): Variable | undefined {
    return expression.is === 'name' ? this.context.layout.find('counter', expression.name) : undefined;
  }

  private isNumeric(expression: Expression): boolean {
    if (expression.is === 'name') return expression.name === NUMBER_WORD || this.counterOf(expression) !== undefined;
    if (expression.is === 'call') return NUMERIC_CALLS.has(expression.name);
    return expression.is === 'number' || (expression.is !== 'truth' && '+-*/%'.includes(expression.operator));
  }

  private comparison(operator: Comparison, left: Expression, right: Expression): Condition {
    if (!this.isNumeric(left) && !this.isNumeric(right)) {
      const [one, other] = [this.test(left), this.test(right)];
      const alike = any([all([one, other]), all([not(one), not(other)])]);
      return operator === '=' ? alike : not(alike);
    }
    const counter = this.counterOf(left) ?? this.counterOf(right);
    const names = counter && this.context.layout.valueNames(counter);
    return compared(this.value(names, left), operator, this.value(names, right));
  }
}

function reckon(by: Reckoning, of: Value[]): Value {
  return of.every((value) => value.op === 'number')
    ? asValue(
        reckoned(
          by,
          of.map(({ value }) => value),
        ),
      )
    : { op: 'reckon', by, of };
}

/** A number goes to the right, where the solver and the debugger look for a bound. */
function compared(left: Value, operator: Comparison, right: Value): Condition {
  if (left.op === 'number' && right.op !== 'number') return compared(right, FLIPPED[operator], left);
  if (operator === '!=') return not(compared(left, '=', right));
  if (operator === '<' || operator === '>') {
    return right.op === 'number'
      ? compared(left, `${operator}=`, asValue(right.value + (operator === '<' ? -1 : 1)))
      : not(compared(left, operator === '<' ? '>=' : '<=', right));
  }
  if (left.op !== 'number' || right.op !== 'number') return { op: 'compare', left, relation: operator, right };
  return left.value === right.value || operator === (left.value < right.value ? '<=' : '>=') ? ALWAYS : NEVER;
}
