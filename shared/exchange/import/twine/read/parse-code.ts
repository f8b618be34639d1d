import { COMPARISONS, type Code, call, literal, type Operation, stringOf, variable } from './code.ts';
import { contains, functionCall, methodCall, property } from './functions.ts';

/** SugarCube's and Chapbook's code is JavaScript. Only Chapbook's variables go without a `$` or a `_`. */
export type Dialect = 'harlowe' | 'sugarcube' | 'chapbook';

export const STRING = /"(?:\\.|[^"\\])*"|(?<![\p{L}\p{N}_)])'(?:\\.|[^'\\])*'/su;
const WORDS =
  /is\s+not\s+in\b|is\s+in\b|is\s+not\b|does\s+not\s+contain\b|\d+(?:\.\d+)?(?![\p{L}\p{N}_])|[$\p{L}\p{N}_]+/u;
const JAVASCRIPT = new RegExp(
  `/\\*.*?\\*/|//[^\\n]*|${STRING.source}|${WORDS.source}|[=!]==?|[<>]=|&&|\\|\\||\\S`,
  'gsu',
);
const HARLOWE = new RegExp(
  `<!--.*?-->|\\([a-zA-Z][\\w-]*:|${STRING.source}|'s\\b|${WORDS.source}|[<>]=|\\.\\.\\.|\\S`,
  'gsu',
);
const MOST_TOKENS = 400;

const SPELLINGS = new Map<string, string>(
  Object.entries({
    or: ['||'],
    and: ['&&'],
    not: ['!'],
    '=': ['is', 'eq', '==', '==='],
    '!=': ['is not', 'isnot', 'neq', '!=='],
    '<': ['lt'],
    '<=': ['lte'],
    '>': ['gt'],
    '>=': ['gte'],
    // Where a test was meant, this sets the variable.
    to: ['='],
  }).flatMap(([sign, others]) => others.map((other) => [other, sign])),
);
const MEMBERSHIP = new Set(['contains', 'does not contain', 'is in', 'is not in']);
const PRECEDENCE = new Map<string, number>([
  ['?', 1],
  ['or', 2],
  ['and', 3],
  ...[...COMPARISONS, ...MEMBERSHIP].map((sign) => [sign, 4] as const),
  ...['+', '-'].map((sign) => [sign, 5] as const),
  ...['*', '/', '%'].map((sign) => [sign, 6] as const),
]);
const TIGHTEST = 7;
const CONSTANTS = new Map(Object.entries({ true: true, false: false, undefined: null, null: null }));
/** What is set outside the story's variables, by the page or by scripts. */
const OUTSIDE =
  /^(setup|settings|State|Story|window|Math|Date|browser|config|engine|now|passage|random|story|sound|trail)\b/;

class BeyondUs extends Error {}

function known(code: Code | undefined): Code {
  if (!code) throw new BeyondUs();
  return code;
}

class CodeParser {
  private next = 0;
  /** The latest comparison. Harlowe lets the next one leave out what is the same. */
  private compared: { left: Code; sign: string } | undefined;

  constructor(
    private readonly tokens: string[],
    private readonly dialect: Dialect,
    private readonly it: Code | undefined,
  ) {}

  whole(): Code {
    const code = this.above(0);
    return known(this.next === this.tokens.length ? code : undefined);
  }

  private takes(token: string): boolean {
    return this.tokens[this.next] === token && ++this.next > 0;
  }

  private expect(token: string): void {
    if (!this.takes(token)) throw new BeyondUs();
  }

  private above(precedence: number): Code {
    const isHarlowe = this.dialect === 'harlowe';
    const omitsLeft = isHarlowe && PRECEDENCE.get(this.tokens[this.next]!) === 4;
    let left = omitsLeft ? known(this.compared?.left) : this.postfixed(this.operand());
    for (;;) {
      const sign = this.tokens[this.next] ?? '';
      const own = PRECEDENCE.get(isHarlowe && sign === 'and' ? 'or' : sign) ?? 0;
      if (own <= precedence) return left;
      this.next++;
      if (sign === '?') {
        const yes = this.above(0);
        this.expect(':');
        return call('if', left, yes, this.above(0));
      }
      let right = this.above(own);
      // $colour is "red" or "blue"
      if (isHarlowe && own === 2 && this.compared && right.is === 'value' && typeof right.value !== 'boolean')
        right = binary(this.compared.sign, this.compared.left, right);
      if (own === 4) this.compared = { left, sign };
      left = binary(sign, left, right);
    }
  }

  private listUpTo(closer: string, one = (): Code[] => [this.above(0)]): Code[] {
    const list: Code[] = [];
    while (!this.takes(closer)) {
      list.push(...one());
      if (this.tokens[this.next] !== closer) this.expect(',');
    }
    return list;
  }

  private key(): string {
    const token = this.tokens[this.next++] ?? '';
    const key = /^["']./s.test(token) ? unquoted(token) : /^[\p{L}\p{N}_]+$/u.test(token) ? token : undefined;
    if (key === undefined) throw new BeyondUs();
    return key;
  }

  private postfixed(operand: Code): Code {
    for (let code = operand; ; ) {
      if (this.takes("'s") || this.takes('.')) {
        const key = this.key();
        code = known(this.takes('(') ? methodCall(code, key, this.listUpTo(')')) : property(code, key));
      } else if (this.dialect !== 'harlowe' && this.takes('[')) {
        code = known(property(code, this.key()));
        this.expect(']');
      } else return code.is === 'variable' && OUTSIDE.test(code.name) ? known(undefined) : code;
    }
  }

  private operand(): Code {
    const token = this.tokens[this.next++] ?? '';
    const isHarlowe = this.dialect === 'harlowe';
    if (/^\d+(\.\d+)?$/.test(token)) return literal(Number(token));
    if (/^["'].*["']$/s.test(token)) return literal(unquoted(token));
    if (CONSTANTS.has(token)) return literal(CONSTANTS.get(token)!);
    if (token === 'not') return call('not', this.above(TIGHTEST));
    if (token === 'def' || token === 'ndef')
      return call(token === 'def' ? '!=' : '=', this.above(TIGHTEST), literal(null));
    if (token === '-') return call('-', literal(0), this.above(TIGHTEST));
    if (token === '+') return this.above(TIGHTEST);
    if (token === '(') {
      const inner = this.above(0);
      this.expect(')');
      return inner;
    }
    if (token === '[') return call('list', ...this.listUpTo(']'));
    if (token === '{') return call('record', ...this.listUpTo('}', () => this.pair()));
    if (token[0] === '(') return known(functionCall(macroName(token.slice(1, -1)), this.listUpTo(')'), true));
    if (!/^[$_\p{L}]/u.test(token)) throw new BeyondUs();
    if (!isHarlowe && this.takes('(')) return known(functionCall(token, this.listUpTo(')'), false));
    if (/^[$_]/.test(token) || this.dialect === 'chapbook' || OUTSIDE.test(token)) return variable(token);
    return known(isHarlowe ? this.keyword(token) : undefined);
  }

  private pair(): Code[] {
    const key = literal(this.key());
    this.expect(':');
    return [key, this.above(0)];
  }

  private keyword(word: string): Code | undefined {
    if (word === 'it') return this.compared?.left ?? this.it;
    if (word === 'visits' || word === 'visit') return call('visits', call('passage'));
    if (word === 'turns' || word === 'turn') return call('turns');
    return this.takes('of') ? property(this.above(TIGHTEST), word) : undefined;
  }
}

function binary(sign: string, left: Code, right: Code): Code {
  if (!MEMBERSHIP.has(sign)) return call(sign as Operation, left, right);
  const holds = known(sign.endsWith(' in') ? contains(right, left) : contains(left, right));
  return sign.includes('not') ? call('not', holds) : holds;
}

function unquoted(token: string): string {
  return token.slice(1, -1).replace(/\\(.)/gs, (_, letter: string) => (letter === 'n' ? '\n' : letter));
}

/** Harlowe minds neither case nor dashes. */
export function macroName(written: string): string {
  return written.toLowerCase().replace(/[-_]/g, '');
}

/**
 * Undefined where the code is beyond us.
 * @param it What Harlowe's `it` stands for.
 */
export function parseCode(text: string, dialect: Dialect, it?: Code): Code | undefined {
  const tokens = (text.match(dialect === 'harlowe' ? HARLOWE : JAVASCRIPT) ?? [])
    .filter((token) => !/^(\/[/*]|<!--)/.test(token))
    .map((token) => (/^["']/.test(token) ? token : token.replace(/\s+/g, ' ')))
    .map((token) => SPELLINGS.get(token) ?? token);
  try {
    return tokens.length > MOST_TOKENS ? undefined : new CodeParser(tokens, dialect, it).whole();
  } catch (error) {
    if (error instanceof BeyondUs) return undefined;
    throw error;
  }
}

/** The text of a quoted string, if that is all there is. */
export function stringIn(text = ''): string | undefined {
  return stringOf(parseCode(text, 'sugarcube'));
}

const SEPARATORS = new RegExp(`/\\*.*?\\*/|${STRING.source}|[()[\\]{},;]`, 'gsu');

/** Splits at commas and semicolons that are outside quotes, comments and brackets. */
export function splitArguments(text: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: token, index } of text.matchAll(SEPARATORS)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (depth === 0 && token.length === 1) {
      parts.push(text.slice(from, index));
      from = index + 1;
    }
  }
  return [...parts, text.slice(from)].map((part) => part.replace(/^(\s*\/\*.*?\*\/)+/s, '').trim()).filter(Boolean);
}
