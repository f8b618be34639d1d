// The syntax of expressions. What their names mean is for the loader to check, and for the lowering to use.

import { LIMITS } from './limits.ts';
import type { Fault, Range } from './problems.ts';
import { quoted } from './problems.ts';

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type BinaryOperator = 'or' | 'and' | Comparison | Arithmetic;

/** Each node has its place in the expression's text. */
export type Expression = Range &
  (
    | { is: 'number'; value: number }
    | { is: 'truth'; value: boolean }
    | { is: 'name'; name: string }
    | { is: 'call'; name: string; of: Expression[] }
    | { is: 'unary'; operator: '-' | 'not'; of: Expression }
    | { is: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
  );

/** What is wrong with an expression, and where in its text. */
export class ExpressionFault extends Error {
  readonly fault: Fault & Range;

  constructor({ start, end }: Range, fault: string | Fault) {
    super(typeof fault === 'string' ? fault : fault.message);
    this.fault = {
      ...(typeof fault === 'string' ? { code: 'invalid-expression', message: fault } : fault),
      start,
      end,
    };
  }
}

interface Token extends Range {
  text: string;
}

const NOT_PRECEDENCE = 3;
const SIGN_PRECEDENCE = 7;
const PRECEDENCE = new Map<string, number>([
  ['or', 1],
  ['and', 2],
  ...['=', '!=', '<', '<=', '>', '>='].map((operator) => [operator, 4] as const),
  ...['+', '-'].map((operator) => [operator, 5] as const),
  ...['*', '/', '%'].map((operator) => [operator, 6] as const),
]);
const KEYWORDS = new Set(['and', 'or', 'not', 'true', 'false']);
/** As other languages and word processors write them. */
const MEANT = new Map(
  Object.entries({
    '==': '=',
    '===': '=',
    '!==': '!=',
    '<>': '!=',
    '=>': '>=',
    '=<': '<=',
    '&&': 'and',
    '&': 'and',
    '||': 'or',
    '|': 'or',
    '!': 'not ',
    is: '=',
    AND: 'and',
    OR: 'or',
    NOT: 'not',
    '≥': '>=',
    '≤': '<=',
    '≠': '!=',
    '×': '*',
    '÷': '/',
    '−': '-',
    '–': '-',
  }),
);
const NAME = /^\$?[\p{L}\p{M}\p{N}_.][\p{L}\p{M}\p{N}_.-]*$/u;
const TOKEN = /\$?[\p{L}\p{M}\p{N}_.][\p{L}\p{M}\p{N}_.-]*|[=!]==?|<[=>]|>=|=[<>]|&&|\|\||\S/gu;

/** Whether an id can stand in an expression by itself. */
export function canBeNamed(id: string): boolean {
  return NAME.test(id) && !KEYWORDS.has(id) && !/^[\d.]+$/.test(id);
}

export function isComparison(operator: BinaryOperator): operator is Comparison {
  return PRECEDENCE.get(operator) === 4;
}

class Parser {
  private readonly tokens: Token[] = [];
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    for (const { 0: found, index } of text.matchAll(TOKEN)) {
      const token = { text: found, start: index, end: index + found.length };
      if (this.tokens.push(token) > LIMITS.expressionTokens)
        throw new ExpressionFault(
          token,
          `An expression may have ${LIMITS.expressionTokens} names, numbers and signs at most. Keep a part of it in a counter.`,
        );
    }
  }

  whole(): Expression {
    const expression = this.above(0);
    if (this.at < this.tokens.length) throw this.unexpected('an operator, such as + or "and"');
    return expression;
  }

  /** All up to the next operator that binds no more tightly than this. */
  private above(precedence: number): Expression {
    let left = this.operand();
    for (;;) {
      const operator = this.tokens[this.at]?.text ?? '';
      const own = PRECEDENCE.get(operator) ?? 0;
      if (own <= precedence) return left;
      this.at++;
      const right = this.above(own);
      left = { is: 'binary', operator: operator as BinaryOperator, left, right, start: left.start, end: right.end };
    }
  }

  private operand(): Expression {
    const token = this.tokens[this.at];
    const text = token?.text ?? '';
    const opens = text === '(' || text === '-' || text === 'not';
    if (!token || !(opens || (NAME.test(text) && !PRECEDENCE.has(text)))) throw this.unexpected('a name or a number');
    const { start, end } = token;
    this.at++;
    if (text === '(') {
      const inner = this.inside(token, 0);
      this.close(token);
      return inner;
    }
    if (text === '-' || text === 'not') {
      const of = this.inside(token, text === '-' ? SIGN_PRECEDENCE : NOT_PRECEDENCE);
      return { is: 'unary', operator: text, of, start, end: of.end };
    }
    if (text === 'true' || text === 'false') return { is: 'truth', value: text === 'true', start, end };
    if (/^\d+$/.test(text)) return { is: 'number', value: Number(text), start, end };
    const bracket = this.tokens[this.at];
    if (bracket?.text !== '(') return { is: 'name', name: text.normalize('NFC'), start, end };
    this.at++;
    const of: Expression[] = [];
    if (this.tokens[this.at]?.text !== ')') {
      do of.push(this.inside(bracket, 0));
      while (this.takes(','));
    }
    return { is: 'call', name: text, of, start, end: this.close(bracket) };
  }

  private inside(opening: Token, precedence: number): Expression {
    if (++this.depth > LIMITS.expressionDepth)
      throw new ExpressionFault(
        opening,
        `An expression may be ${LIMITS.expressionDepth} levels deep at most. Keep a part of it in a counter or a flag.`,
      );
    const inner = this.above(precedence);
    this.depth--;
    return inner;
  }

  private takes(text: string): boolean {
    const isNext = this.tokens[this.at]?.text === text;
    if (isNext) this.at++;
    return isNext;
  }

  private close(opening: Token): number {
    if (this.takes(')')) return this.tokens[this.at - 1]!.end;
    throw this.at < this.tokens.length
      ? this.unexpected('")"')
      : new ExpressionFault(opening, 'This "(" is never closed.');
  }

  private unexpected(wanted: string): ExpressionFault {
    const [token, last] = [this.tokens[this.at], this.tokens[this.at - 1]];
    if (!token) {
      const message = last ? `After ${quoted(last.text)} there must be ${wanted}.` : 'This expression is empty.';
      return new ExpressionFault(last ?? { start: 0, end: this.text.length }, message);
    }
    const slip = [token, last].find((each) => each && MEANT.has(each.text));
    if (slip) {
      const replacement = MEANT.get(slip.text)!;
      const message = `An expression has no ${quoted(slip.text)}. Did you mean "${replacement.trim()}"?`;
      return new ExpressionFault(slip, { code: 'invalid-expression', message, replacement });
    }
    if (token.text === ')' && this.depth === 0) return new ExpressionFault(token, 'This ")" has no "(" before it.');
    const advice = /["'“‘]/.test(token.text) ? ' Names are written without quotes.' : '';
    return new ExpressionFault(token, `Here must be ${wanted}, not ${quoted(token.text)}.${advice}`);
  }
}

/** Throws an `ExpressionFault`. */
export function parseExpression(text: string): Expression {
  return new Parser(text).whole();
}

export function partsOfExpression(expression: Expression): Expression[] {
  if (expression.is === 'binary') return [expression.left, expression.right];
  return expression.is === 'call' || expression.is === 'unary' ? [expression.of].flat() : [];
}

/** The parts that an expression's outermost `and` or `or` joins, as they are written; or else the whole. */
export function operandsOf(text: string): string[] {
  const whole = parseExpression(text);
  if (whole.is !== 'binary' || (whole.operator !== 'and' && whole.operator !== 'or')) return [text];
  const partsOf = (part: Expression): Expression[] =>
    part.is === 'binary' && part.operator === whole.operator ? [part.left, part.right].flatMap(partsOf) : [part];
  return partsOf(whole).map(({ start, end }) => {
    // A part's range leaves out the brackets at its ends.
    let [open, unopened] = [0, 0];
    for (const sign of text.slice(start, end)) {
      if (sign === '(') open++;
      else if (sign === ')' && open > 0) open--;
      else if (sign === ')') unopened++;
    }
    return '('.repeat(unopened) + text.slice(start, end) + ')'.repeat(open);
  });
}
