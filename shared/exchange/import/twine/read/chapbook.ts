import { type Code, isCall, junction, literal, NO, negation, stringOf, YES } from './code.ts';
import { parseCode, splitArguments } from './parse-code.ts';
import type { PieceOf } from './pieces.ts';
import {
  cycling,
  LINK,
  linkBack,
  linkParts,
  linkTo,
  lost,
  lostMacro,
  type Piece,
  restart,
  setsOf,
  styling,
  typedInto,
  type Written,
} from './pieces.ts';
import { paired, proseOf } from './prose.ts';

export const VARIABLES_SECTION = /^\s*(?:[\w$.]+ *(?:\(.*\))? *:.*\n+)+--(?:\n|$)/;
const INSERTS = new RegExp(`${LINK.source}|(?<!\\\\)\\{([^{}\\n]+)\\}`, 'g');
const LINKS = new RegExp(LINK, 'g');

function codeIn(text: string): Code | undefined {
  return parseCode(text, 'chapbook');
}

function wordsOf(text: string, { at, source }: Written): Piece[] {
  return paired(proseOf(` ${text}`, 1, text.length + 1, at + Math.max(0, source.indexOf(text)) - 1, 'chapbook'));
}

/** `{reveal link: 'Look', text: 'Dust.'}`, or a variable's name. */
function insertPieces(insert: string, written: Written): Piece[] {
  if (/^[\w$.]+$/.test(insert)) return [{ type: 'print', value: codeIn(insert), unset: written.source, ...written }];
  const pairs = splitArguments(insert).map((part) => /^([^:]*?)\s*(?::(.*))?$/s.exec(part)!);
  const name = pairs[0]?.[1]?.toLowerCase().replace(/ for$/, '');
  const [first, ...others] = pairs.map(
    ([, key, value]) => [key!, value === undefined ? undefined : codeIn(value)] as const,
  );
  const [subject, named] = [first?.[1], new Map(others)];
  const shown = (value: Code | undefined): Piece[] | undefined => {
    const words = stringOf(value);
    return words === undefined ? value && [{ type: 'print', value, unset: '', ...written }] : wordsOf(words, written);
  };
  const label = shown(named.get('label'));
  const embedded = (code: Code | undefined): Piece[] => [{ type: 'include', target: { code }, ...written }];
  if (name === 'back link') return [linkBack(label ?? ['Back'], false, written)];
  if (name === 'restart link') return [restart(written)];
  if (name === 'embed passage' || name === 'embed passage named') return embedded(subject);
  if (name === 'link to' && subject) return [linkTo(label ?? shown(subject)!, { code: subject }, written)];
  if (name === 'reveal link' && subject)
    return [
      {
        type: 'link',
        label: shown(subject)!,
        body: shown(named.get('text')) ?? embedded(named.get('passage')),
        ...written,
      },
    ];
  const [variable, choices] = [stringOf(subject), named.get('choices')];
  if ((name === 'cycling link' || name === 'dropdown menu') && isCall(choices, 'list'))
    return cycling(
      variable,
      choices.of.map((value) => ({ label: value.is === 'value' ? String(value.value) : '…', value })),
      written,
    );
  return [name === 'text input' && variable ? typedInto(variable, literal(''), written) : lostMacro(written)];
}

function textBetween(whole: string, start: number, end: number, tokens: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let from = start;
  for (const { 0: source, 1: link, 2: insert, index } of whole.slice(start, end).matchAll(tokens)) {
    const written = { at: start + index, source };
    pieces.push(...proseOf(whole, from, written.at, 0, 'chapbook'));
    from = written.at + source.length;
    const { label, target } = linkParts(link ?? '');
    pieces.push(
      ...(link ? [linkTo(wordsOf(label, written), { name: target }, written)] : insertPieces(insert!.trim(), written)),
    );
  }
  return paired([...pieces, ...proseOf(whole, from, end, 0, 'chapbook')]);
}

/** Markdown and links, and no story format's code. */
export function readPlain(text: string): Piece[] {
  return textBetween(text, 0, text.length, LINKS);
}

function variablesOf(section: string): Piece[] {
  return [...section.matchAll(/^ *([\w$.]+) *(?:\((.*?)\))? *:(.*)$/gm)].flatMap(
    ({ 0: source, 1: name, 2: when, 3: value, index: at }): Piece[] => {
      const written = { at, source };
      if (/^(config|sound)\./.test(name!)) return [lost('detail', 'This setting of the page is left out.', written)];
      const sets = setsOf(name!, codeIn(value!), written);
      return when === undefined ? sets : [{ type: 'if', test: codeIn(when), yes: sets, no: [], ...written }];
    },
  );
}

export function readChapbook(text: string): Piece[] {
  const section = VARIABLES_SECTION.exec(text)?.[0] ?? '';
  const modifiers = [...text.matchAll(/^\[([^[\]\n]+)\] *$/gm)].filter(({ index }) => index >= section.length);
  const pieces = [
    ...variablesOf(section),
    ...textBetween(text, section.length, modifiers[0]?.index ?? text.length, INSERTS),
  ];
  let latest: PieceOf<'if'> | undefined;
  for (const [i, { 0: line, 1: inner, index: at }] of modifiers.entries()) {
    const end = modifiers[i + 1]?.index ?? text.length;
    const [whole, own] = [
      { at, source: text.slice(at, end) },
      { at, source: line },
    ];
    let body = textBetween(text, at + line.length, end, INSERTS);
    const tests: (Code | undefined)[] = [];
    let into = pieces;
    for (const modifier of inner!.split(';')) {
      const [, word = '', rest = ''] = /^\s*(\S*)(.*)$/.exec(modifier)!;
      const name = word.toLowerCase();
      const test = name === 'ifalways' ? YES : name === 'ifnever' ? NO : codeIn(rest);
      if (/^(if|ifalways|ifnever|unless)$/.test(name)) tests.push(name === 'unless' ? test && negation(test) : test);
      else if (name === 'else' && latest) {
        into = latest.no;
        latest.source = text.slice(latest.at, end);
      } else if (/^(note|n\.?b\.?|todo|fixme)$/.test(name))
        body = [lost('comment', 'This note is no part of the text.', whole)];
      else if (name === 'javascript' || name === 'css') body = [lostMacro(whole)];
      else if (name === 'after') body = [{ type: 'timed', body, ...own }];
      else if (name === 'align' || name === 'append') body = [styling(own), ...body];
      else if (!/^cont(inued?|'d)?$/.test(name)) body = [lostMacro(own, body)];
    }
    if (tests.length) {
      const test = tests.includes(undefined) ? undefined : junction('and', tests as Code[]);
      latest = { type: 'if', test, yes: body, no: [], ...whole };
    }
    // Each block is a paragraph of its own.
    into.push(...(into === pieces ? ['\n'] : []), ...(tests.length ? [latest!] : body));
  }
  return pieces;
}
