// A story's expressions, whichever story format they are written in.

/** `null` is what a variable holds before it is set. */
export type Literal = boolean | number | string | null;

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type Operation =
  | Comparison
  | ('not' | 'and' | 'or' | 'if')
  | ('+' | '-' | '*' | '/' | '%' | 'min' | 'max' | 'abs' | 'round' | 'floor' | 'ceil')
  | ('random' | 'either')
  /** How often a passage has been shown: with this showing, and without. */
  | ('visits' | 'earlierVisits')
  /** Of the passage that the player is on. */
  | ('passage' | 'previous' | 'turns' | 'hasTag')
  /** These mean something only inside another operation. */
  | ('list' | 'record' | 'history' | 'tags' | 'aboutPassage');

export type Call = { is: 'call'; name: Operation; of: Code[] };
export type Code = { is: 'value'; value: Literal } | { is: 'variable'; name: string } | Call;

export const COMPARISONS: ReadonlySet<string> = new Set(['=', '!=', '<', '<=', '>', '>=']);

export function literal(value: Literal): Code {
  return { is: 'value', value };
}

export function variable(name: string): Code {
  return { is: 'variable', name };
}

export function call(name: Operation, ...of: Code[]): Code {
  return { is: 'call', name, of };
}

export const [YES, NO] = [literal(true), literal(false)] as [Code, Code];

export function isCall<Name extends Operation>(code: Code | undefined, name: Name): code is Call & { name: Name } {
  return code?.is === 'call' && code.name === name;
}

export function isLiteral(code: Code | undefined, value: Literal): boolean {
  return code?.is === 'value' && code.value === value;
}

export function stringOf(code: Code | undefined): string | undefined {
  return code?.is === 'value' && typeof code.value === 'string' ? code.value : undefined;
}

export function negation(code: Code): Code {
  if (code.is === 'value') return literal(!code.value);
  return isCall(code, 'not') ? code.of[0]! : call('not', code);
}

/** Of tests, and without those whose answer is known. */
export function junction(name: 'and' | 'or', tests: Code[]): Code {
  const decisive = name === 'or';
  const open = tests.flatMap((test) => (isCall(test, name) ? test.of : isLiteral(test, !decisive) ? [] : test));
  if (open.some((test) => isLiteral(test, decisive))) return literal(decisive);
  return open.length > 1 ? call(name, ...open) : (open[0] ?? literal(!decisive));
}

export function variablesIn(code: Code | undefined): string[] {
  return code?.is === 'call' ? code.of.flatMap(variablesIn) : code?.is === 'variable' ? [code.name] : [];
}

/** From the inside out. */
export function rewritten(code: Code, change: (part: Code) => Code): Code {
  return change(code.is === 'call' ? { ...code, of: code.of.map((part) => rewritten(part, change)) } : code);
}
