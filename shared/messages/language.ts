import { GAME_MESSAGES } from './catalogue/game.ts';
import { PLAYER_MESSAGES } from './catalogue/player.ts';
import { TABLE_MESSAGES } from './catalogue/table.ts';
import { TERMINAL_MESSAGES } from './catalogue/terminal.ts';
import { TYPING_MESSAGES } from './catalogue/typing.ts';
import type { Argument, Arguments, ArgumentsOf, Message, MessageId } from './message.ts';
import { type ListStyle, type Pattern, type Placeholder, patternOf } from './pattern.ts';

/** Messages by id, each in ICU MessageFormat or parsed already. */
export type Messages = Readonly<Record<string, string | Pattern>>;

/** The two keys of `game.yaml` that choose a language. */
export interface LanguageChoice {
  language?: string;
  messages?: Messages;
}

export const DEFAULT_LANGUAGE = 'en';

const english: Record<string, string> = {
  ...GAME_MESSAGES,
  ...TYPING_MESSAGES,
  ...PLAYER_MESSAGES,
  ...TABLE_MESSAGES,
  ...TERMINAL_MESSAGES,
};
const stock = new Map<string, readonly Messages[]>();

/** English words for a reply's nouns would be worse than none. */
const WITHOUT_ARTICLES: Messages = {
  'name.definite': '{name}',
  'name.indefinite': '{name}',
  'name.several': '{name}',
};
const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa']);
const NO_ARGUMENTS: Arguments = {};

/** How an optional part's messages come in. */
export function addMessages(messages: Partial<Record<MessageId, string>>): void {
  Object.assign(english, messages);
}

/** In English. */
export function stockMessages(): Readonly<Record<string, string>> {
  return english;
}

/** Gives a language its stock messages. An exported page adds only those that it offers. */
export function addStockLanguage(tag: string, catalogues: readonly Messages[]): void {
  stock.set(tag, catalogues);
}

/** `pt` of `pt-BR`. */
export function baseOf(tag: string): string {
  return tag.split(/[-_]/)[0]!.toLowerCase();
}

export function stockLanguages(): string[] {
  return [DEFAULT_LANGUAGE, ...stock.keys()];
}

export function hasStockMessages(tag: string): boolean {
  return baseOf(tag) === DEFAULT_LANGUAGE || stock.has(baseOf(tag));
}

/** Those that stand in for the English ones. */
export function stockMessagesIn(tag: string): Messages {
  return baseOf(tag) === DEFAULT_LANGUAGE ? {} : Object.assign({}, WITHOUT_ARTICLES, ...(stock.get(baseOf(tag)) ?? []));
}

/** Puts messages into one language's words, with a world's own in place of the stock ones. */
export class Language {
  readonly isEnglish: boolean;
  private readonly own: Messages;
  private readonly patterns = new Map<string, Pattern>();
  private readonly contractions: Map<string, string> | undefined;
  private plurals: Intl.PluralRules | undefined;

  constructor(
    readonly tag: string,
    overrides: Messages = {},
  ) {
    this.isEnglish = baseOf(tag) === DEFAULT_LANGUAGE;
    this.own = { ...stockMessagesIn(tag), ...overrides };
    this.contractions = this.has('words.contractions') ? this.pairs('words.contractions') : undefined;
  }

  get direction(): 'ltr' | 'rtl' {
    return !this.isEnglish && RIGHT_TO_LEFT.has(new Intl.Locale(this.tag).maximize().script ?? '') ? 'rtl' : 'ltr';
  }

  /** Whether it has a message in other words than the stock English. */
  has(id: string): boolean {
    return Object.hasOwn(this.own, id);
  }

  /** The ids of all those. */
  get ownIds(): string[] {
    return Object.keys(this.own);
  }

  /** A message that is a list: `le|la|les`. */
  choices(id: MessageId, between = '|'): string[] {
    return this.word(id)
      .split(between)
      .flatMap((each) => each.trim() || []);
  }

  /** A message that is a list of pairs: `de le=du|à le=au`. */
  pairs(id: MessageId): Map<string, string> {
    return new Map(
      this.choices(id).flatMap((pair) => {
        const [from, to] = pair.split('=');
        return to === undefined ? [] : [[from!.trim(), to.trim()] as const];
      }),
    );
  }

  word<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string;
  word(id: MessageId, args = NO_ARGUMENTS): string {
    return this.filled(this.patternOf(id), args);
  }

  wordMessage({ id, args }: Message): string {
    return this.word(id, args);
  }

  /** A message in words, but for the messages within it, which a screen may want to set apart. */
  wordAround({ id, args = NO_ARGUMENTS }: Message): (string | Message)[] {
    const pieces: (string | Message)[] = [];
    this.addPieces(pieces, this.patternOf(id), args);
    return pieces;
  }

  /** With spaces between them, or run together where the language does that. */
  joined(words: readonly string[]): string {
    return this.contractions ? words.reduce((text, word) => this.contracted(`${text} `, word)) : words.join(' ');
  }

  private patternOf(id: MessageId): Pattern {
    let pattern = this.patterns.get(id);
    if (!pattern) {
      pattern = patternOf(this.has(id) ? this.own[id]! : english[id]!);
      this.patterns.set(id, pattern);
    }
    return pattern;
  }

  private plain(value: Argument): string {
    if (typeof value !== 'object') return String(value);
    return Array.isArray(value) ? this.listed(value, 'and') : this.wordMessage(value as Message);
  }

  private listed(values: readonly Argument[], style: ListStyle): string {
    if (values.length < 2) return this.plain(values[0] ?? '');
    const isJoined = style === 'and' || style === 'or';
    const between =
      style === 'lines'
        ? '\n'
        : this.word(style === 'semicolons' ? 'list.semicolons' : style === 'dots' ? 'list.dots' : 'list.commas');
    let text = this.plain(values[0]!);
    for (let i = 1; i < values.length - Number(isJoined); i++) text += between + this.plain(values[i]!);
    return isJoined ? this.word(`list.${style}`, { others: text, last: this.plain(values.at(-1)!) }) : text;
  }

  private pluralOf(value: Argument): string {
    if (this.isEnglish) return value === 1 ? 'one' : 'other';
    this.plurals ??= new Intl.PluralRules(this.tag);
    return this.plurals.select(Number(value));
  }

  private caseFor(value: Argument, format: 'select' | 'plural', cases: Record<string, Pattern>): Pattern {
    if (format === 'plural') return cases[`=${value}`] ?? cases[this.pluralOf(value)] ?? cases.other!;
    return cases[Object.hasOwn(cases, String(value)) ? String(value) : 'other']!;
  }

  private formatted(placeholder: Placeholder, args: Arguments): string {
    const value = args[placeholder[0]] ?? '';
    switch (placeholder[1]) {
      case undefined:
        return this.plain(value);
      case 'capitalised':
        return this.plain(value).replace(/^./s, (first) => first.toUpperCase());
      case 'number':
        // `toLocaleString` is slow, and a game's log counts at every turn.
        return (value as number) >= 1000 ? (value as number).toLocaleString(this.tag) : this.plain(value);
      case 'list':
        return this.listed(Array.isArray(value) ? value : [value], placeholder[2]);
      default:
        return this.filled(this.caseFor(value, placeholder[1], placeholder[2]), args);
    }
  }

  private filled(pattern: Pattern, args: Arguments): string {
    let text = '';
    for (const piece of pattern) {
      if (typeof piece === 'string') text += piece;
      else if (this.contractions) text = this.contracted(text, this.formatted(piece, args));
      else text += this.formatted(piece, args);
    }
    return text;
  }

  /** "à " and "le chat" make "au chat". */
  private contracted(before: string, after: string): string {
    const [last, first] = [/\p{L}+ $/u.exec(before)?.[0], /^\p{L}+ /u.exec(after)?.[0]];
    const joined = last && first && this.contractions!.get(`${last.toLowerCase()}${first.trim()}`);
    if (!joined) return before + after;
    const written = last === last.toLowerCase() ? joined : joined[0]!.toUpperCase() + joined.slice(1);
    return before.slice(0, -last.length) + written + after.slice(first.length - 1);
  }

  private addPieces(pieces: (string | Message)[], pattern: Pattern, args: Arguments): void {
    for (const piece of pattern) {
      if (typeof piece === 'string') pieces.push(piece);
      else if (piece[1] === 'select' || piece[1] === 'plural')
        this.addPieces(pieces, this.caseFor(args[piece[0]]!, piece[1], piece[2]), args);
      else if (piece[1] === undefined && (args[piece[0]] as Message | undefined)?.id)
        pieces.push(args[piece[0]] as Message);
      else pieces.push(this.formatted(piece, args));
    }
  }
}

export const ENGLISH = new Language(DEFAULT_LANGUAGE);

const plainLanguages = new Map([[DEFAULT_LANGUAGE, ENGLISH]]);
const overriding = new WeakMap<Messages, Language>();

/** The language of a world that has no errors. */
export function languageOf({ language: tag = DEFAULT_LANGUAGE, messages }: LanguageChoice): Language {
  const known = messages ? overriding.get(messages) : plainLanguages.get(tag);
  if (known?.tag === tag) return known;
  const language = new Language(tag, messages);
  if (messages) overriding.set(messages, language);
  else plainLanguages.set(tag, language);
  return language;
}
