import { parse, type Token } from '@messageformat/parser';

/** A message, parsed. It is plain JSON, so that a page can be built with its patterns and without the parser. */
export type Pattern = readonly (string | Placeholder)[];

export type Placeholder =
  | readonly [name: string, format?: 'number' | 'capitalised']
  | readonly [name: string, format: 'list', style: ListStyle]
  | readonly [name: string, format: 'select' | 'plural', cases: Record<string, Pattern>];

const LIST_STYLES = ['and', 'or', 'commas', 'semicolons', 'dots', 'lines'] as const;
export type ListStyle = (typeof LIST_STYLES)[number];

/** @param counted The argument that `#` stands for. */
function pieceOf(token: Token, counted: string): Pattern[number] {
  switch (token.type) {
    case 'content':
      return token.value;
    case 'argument':
      return [token.arg];
    case 'octothorpe':
      return [counted, 'number'];
    case 'function': {
      const written = token.param?.[0]?.ctx.text.trim();
      const style = LIST_STYLES.find((each) => each === (written ?? 'and'));
      if (token.key === 'list' && style) return [token.arg, 'list', style];
      if ((token.key === 'number' || token.key === 'capitalised') && !written) return [token.arg, token.key];
      break;
    }
    default: {
      const { type, arg, cases, pluralOffset } = token;
      if (type === 'selectordinal' || pluralOffset) break;
      if (!cases.some(({ key }) => key === 'other')) throw new Error(`"${arg}" needs a case called "other".`);
      const inner = type === 'plural' ? arg : counted;
      const patterns = cases.map(({ key, tokens }) => [key, tokens.map((each) => pieceOf(each, inner))]);
      return [arg, type, Object.fromEntries(patterns)];
    }
  }
  throw new Error(`"${token.arg}" has a format that messages don't support.`);
}

/** Throws for a source that is not ICU MessageFormat, or uses more of it than `word` knows. */
export function parsePattern(source: string): Pattern {
  return parse(source).map((token) => pieceOf(token, ''));
}

export function patternOf(message: string | Pattern): Pattern {
  return typeof message === 'string' ? parsePattern(message) : message;
}
