import { Composer, CST, type Document, isScalar, Lexer, type ParsedNode, Parser } from 'yaml';
import { LIMITS } from '../../format/limits.ts';
import type { Fault, Range } from '../../format/problems.ts';
import { Brackets } from './brackets.ts';
import { diagnose, tagFault } from './diagnose.ts';

export interface Syntax {
  /** Null for a text with nothing but comments, and for one with `faults`. */
  root: ParsedNode | null;
  faults: (Fault & Range)[];
  hasAnchors: boolean;
}

export const TOO_DEEP: Fault = {
  code: 'nesting-too-deep',
  message: `This is nested more than ${LIMITS.nesting} deep, which is the limit.`,
};
export const TOO_MANY: Fault = {
  code: 'too-many-entries',
  message: `This world has more than ${LIMITS.entries.toLocaleString('en')} entries, which is the limit.`,
};

function isTooDeep(stack: CST.Token[]): boolean {
  return stack.length > LIMITS.nesting && stack.filter((token) => 'items' in token).length > LIMITS.nesting;
}

function isEmpty(node: ParsedNode | null): boolean {
  return node === null || (isScalar(node) && node.type === 'PLAIN' && node.source === '');
}

function holdsTooMany(stack: CST.Token[]): boolean {
  return stack.slice(1, 3).some((token) => 'items' in token && token.items.length > LIMITS.entries + 1);
}

/** Parses YAML with every scalar left as the text that was typed. Offsets are into `text`. */
export function parseYaml(text: string, { keepSourceTokens = false } = {}): Syntax {
  // A carriage return alone ends a line in YAML, but not for this parser.
  const source = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
  const parser = new Parser();
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, merge: false, keepSourceTokens });
  const documents: Document.Parsed[] = [];
  const tags: Syntax['faults'] = [];
  const brackets = new Brackets(source);
  let hasAnchors = false;
  let inScalar = false;
  let lexemes = 0;
  const compose = (tokens: Iterable<CST.Token>): void => {
    for (const token of tokens) documents.push(...composer.next(token));
  };

  for (const lexeme of new Lexer().lex(source)) {
    const start = parser.offset;
    if (!inScalar) {
      const first = lexeme[0];
      if (first === '&' || first === '*') hasAnchors = true;
      else if (first === '!' && lexeme[1] !== '!')
        tags.push({ ...tagFault(lexeme), start, end: start + lexeme.length });
    }
    brackets.read(lexeme, start, inScalar);
    inScalar = !inScalar && lexeme === CST.SCALAR;
    compose(parser.next(lexeme));
    const tooDeep = isTooDeep(parser.stack);
    if (tooDeep || (++lexemes % 4096 === 0 && holdsTooMany(parser.stack))) {
      return { root: null, hasAnchors, faults: [{ ...(tooDeep ? TOO_DEEP : TOO_MANY), start, end: start + 1 }] };
    }
  }
  compose(parser.end());
  documents.push(...composer.end(true, source.length));

  const faults = diagnose(
    source,
    documents.flatMap((document) => document.errors),
    tags,
    brackets.unclosed,
  );
  const [first, second] = documents.filter((document) => !isEmpty(document.contents));
  if (second && faults.length === 0) {
    const message = 'A second YAML document starts here. Remove the "---" line, or move what follows to another file.';
    faults.push({ code: 'yaml-syntax', message, start: second.range[0], end: second.range[0] + 3 });
  }
  return { root: faults.length ? null : (first?.contents ?? null), faults, hasAnchors };
}
