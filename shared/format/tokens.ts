// Text as format 2's parser compares it.

import { ENGLISH, type Language } from '../messages/language.ts';
import type { Range } from './problems.ts';
import { plainApostrophes, smallWordsIn } from './small-words.ts';
import { COMPASS_ABBREVIATIONS, isJoiningWord } from './words.ts';

export interface Token extends Range {
  /** In lower case, without accents, and with a compass word or another small word in English. For an id, as it is typed, with its `#`. */
  word: string;
  /** With its accents. */
  exact: string;
  /** What follows it: the end of a sentence, a comma, or neither. */
  stop: '.' | ',' | '';
}

/** Each sign of these scripts is a word, since they are written without spaces. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー';
const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])`;
const NUMBER = `(?:(?<!\\S)-)?\\d+(?:(?:,\\d{3})+|\\.\\d+)?(?!${LETTER})`;
const TOKEN = new RegExp(
  `#\\S+|[${UNSPACED}]\\p{M}*|${NUMBER}|${LETTER}+(?:['’]${LETTER}+)*|[\\p{S}&.,;!?。、،؟]`,
  'gu',
);
const UNSPACED_SIGN = new RegExp(`^[${UNSPACED}]`, 'u');
const SPACE_BY_UNSPACED = new RegExp(`(?<=[${UNSPACED}]) | (?=[${UNSPACED}])`, 'gu');
const STOPS = new Map<string, Token['stop']>([
  ...[...'.;!?。؟'].map((sign) => [sign, '.'] as const),
  [',', ','],
  ['、', ','],
  ['،', ','],
]);
const LINKS = new Set(['and', 'but', 'from', 'then', 'into', 'at']);
/** Letters whose plain form Unicode doesn't give. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

export function folded(exact: string): string {
  return /^[a-z0-9]*$/.test(exact)
    ? exact
    : exact
        .normalize('NFD')
        .replace(/[\u0300-\u036f'’]/g, '')
        .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter]!)
        .normalize('NFC');
}

export function isUnspaced(word: string): boolean {
  return word > '\u0e00' && UNSPACED_SIGN.test(word);
}

export function isIdToken({ word }: Token): boolean {
  return word[0] === '#';
}

/** How much of what follows a `#` is the id. An id may hold a dot, and so may the end of a sentence. */
function idIn(typed: string, isId: (id: string) => boolean): string | undefined {
  for (let end = typed.length; end > 1; end--)
    if ((end === typed.length || STOPS.has(typed[end]!)) && isId(typed.slice(1, end))) return typed.slice(0, end);
  // "room #3"
  return /^#[\d\p{P}]*$/u.test(typed) ? undefined : typed.replace(/[.,;!?]+$/, '');
}

/** Parts of a line as one, with no space in a script that has none. */
export function joinedWords(parts: readonly string[]): string {
  return parts.join(' ').replace(SPACE_BY_UNSPACED, '');
}

/** Cuts lines into tokens, as one language's players mean them. */
export class Tokenizer {
  readonly articles: ReadonlySet<string>;
  readonly fillers: ReadonlySet<string>;
  /** Those of several tokens: "por favor". */
  private readonly longFillers: string[][];
  private readonly shortened: Map<string, string>;
  /** By the words of one or more tokens. */
  private readonly english = new Map<string, string>();
  private mostTokens = 0;

  constructor(readonly language: Language) {
    this.articles = new Set(language.choices('words.articles'));
    this.shortened = new Map([...language.pairs('words.shortened')].map(([from, to]) => [plainApostrophes(from), to]));
    for (const [written, english] of smallWordsIn(language)) {
      const tokens = this.cut(written.normalize('NFKC'));
      this.english.set(keyOf(tokens), english);
      this.mostTokens = Math.max(this.mostTokens, tokens.length);
    }
    const fillers = [...ENGLISH.choices('words.fillers'), ...language.choices('words.fillers')];
    this.fillers = new Set(fillers.map((filler) => keyOf(this.written(filler))));
    this.longFillers = [...this.fillers].map((filler) => filler.split(' ')).filter(({ length }) => length > 1);
  }

  /**
   * @param text In Unicode's form NFKC, which has no full-width letters.
   * @param isId Without it, a `#` is only punctuation.
   */
  tokensOf(text: string, isId?: (id: string) => boolean): Token[] {
    const tokens = this.cut(text, isId);
    const all = text.trim();
    if (tokens.length === 0 && all) return [{ word: all, exact: all, stop: '', start: 0, end: text.length }];
    // An article with no noun after it is a name: a choice labelled "a", say. In "donne-la" it is a pronoun.
    const telling = tokens.filter(
      ({ exact, stop, start }, i) =>
        !this.articles.has(exact) ||
        stop ||
        i === tokens.length - 1 ||
        (this.language.isEnglish
          ? isJoiningWord(tokens[i + 1]!.word) || LINKS.has(tokens[i + 1]!.word)
          : text[start - 1] === '-'),
    );
    return this.mostTokens > 0 ? this.withEnglishSmallWords(telling) : telling;
  }

  /** Of something that an author has written. */
  written(text: string): Token[] {
    return this.tokensOf(text.normalize('NFKC'));
  }

  withoutFillers(tokens: readonly Token[]): Token[] {
    const telling: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const long = this.longFillers.find((words) => words.every((word, i) => tokens[at + i]?.word === word));
      if (long) at += long.length - 1;
      else if (!this.fillers.has(tokens[at]!.word)) telling.push(tokens[at]!);
    }
    return telling;
  }

  /** For telling apart what has the same key: 2 if it is typed just as it is written, 1 if only the accents are. */
  closeness(typed: readonly Token[], line: string, written: string): number {
    const sign = /^[.!?。]*/.exec(line.slice(typed.at(-1)!.end))![0];
    const own = written.normalize('NFKC').trim();
    const words = this.written(own).flatMap(({ exact }) => [exact, ...exact.split("'")]);
    if (!typed.every(({ exact }) => words.includes(exact))) return 0;
    return /[.!?。]*$/.exec(own)![0] === sign ? 2 : 1;
  }

  private cut(text: string, isId?: (id: string) => boolean): Token[] {
    const tokens: Token[] = [];
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      const { 0: found, index: start } = match;
      const stop = STOPS.get(found);
      if (stop) {
        if (tokens.length && tokens.at(-1)!.stop !== '.') tokens.at(-1)!.stop = stop;
      } else if (found[0] === '#') {
        const id = isId && idIn(found, isId);
        TOKEN.lastIndex = start + (id?.length ?? 1);
        if (id) tokens.push({ word: id, exact: id, stop: '', start, end: start + id.length });
      } else {
        const typed = found === '&' ? 'and' : plainApostrophes(found.toLowerCase());
        // "l'épée" is two words.
        const elided = typed.slice(0, typed.indexOf("'") + 1);
        if (this.shortened.has(elided)) TOKEN.lastIndex = start + elided.length;
        const exact =
          this.shortened.get(elided) ?? this.shortened.get(typed) ?? COMPASS_ABBREVIATIONS.get(typed) ?? typed;
        tokens.push({ word: folded(exact), exact, stop: '', start, end: TOKEN.lastIndex });
      }
    }
    return tokens;
  }

  /** The longest first: "nord-est" is not "nord". */
  private withEnglishSmallWords(tokens: Token[]): Token[] {
    const read: Token[] = [];
    // The "to" of `give #coin to #ann` is English, though it may be a small word here too.
    const isByIds = tokens.some(isIdToken);
    for (let at = 0; at < tokens.length; ) {
      const span = tokens.slice(at, at + this.mostTokens);
      span.length = span.findIndex(({ stop }) => stop) + 1 || span.length;
      while (span.length > 1 && !this.english.has(keyOf(span))) span.pop();
      const word = isByIds && isJoiningWord(keyOf(span)) ? undefined : this.english.get(keyOf(span));
      read.push(word ? { ...span.at(-1)!, word, exact: word, start: span[0]!.start } : span[0]!);
      at += span.length;
    }
    return read;
  }
}

const tokenizers = new WeakMap<Language, Tokenizer>();

export function tokenizerOf(language: Language): Tokenizer {
  if (!tokenizers.has(language)) tokenizers.set(language, new Tokenizer(language));
  return tokenizers.get(language)!;
}

export function keyOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(' ');
}

const NUMBER_WORDS = ENGLISH.choices('words.numbers');

/** Undefined for what is no whole number of 32 bits. */
export function numberIn({ word }: Token): number | undefined {
  const number = NUMBER_WORDS.includes(word)
    ? NUMBER_WORDS.indexOf(word)
    : /^-?[\d,]+$/.test(word)
      ? Number(word.replaceAll(',', ''))
      : Number.NaN;
  return number === (number | 0) ? number | 0 : undefined;
}

/** A label or a topic's id, as it stands after a `#`. */
export function asId(label: string): string {
  return `#${label.trim().replace(/\s+/g, '_')}`;
}
