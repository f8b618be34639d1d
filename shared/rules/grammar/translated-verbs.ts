// A verb's lines in another language are a message: `typed.take` is `prendre|prends NOUN; ramasser NOUN`.

import { joinedWords, type Token, tokenizerOf } from '../../format/tokens.ts';
import { ENGLISH, type Language, stockMessages } from '../../messages/language.ts';
import type { MessageId } from '../../messages/message.ts';
import { builtInVerbs } from '../verbs/table.ts';
import type { Verb } from '../verbs/verb.ts';
import type { FormPart, LineForm, LineReading, Slot } from './forms.ts';
import { Forms, formsOf, literalsIn, SLOT_MARK } from './forms.ts';

export const SLOT_NAME = /\b(?:NOUN|SECOND|SOURCE|TOPIC|EXIT|TEXT|NUMBER)\b/g;
/** An optional part's command, whose English message is the line that the part reads. */
const PART_LINE = /^\w+\.typed\./;
/** Choices multiply, and a world's messages are someone else's data. */
const MOST_WORDINGS = 400;

export function typedIdOf({ name }: Verb): string {
  return `typed.${name.replace(/ (.)/g, (_, letter: string) => letter.toUpperCase())}`;
}

/** The English that a translator starts from, by message id. */
export function typedMessages(): Record<string, string> {
  return Object.fromEntries(builtInVerbs(2).rows.map((verb) => [typedIdOf(verb), verb.grammar.join('; ')]));
}

export function isTypedLine(id: string): boolean {
  return id.startsWith('typed.') || PART_LINE.test(id);
}

export function slotsIn(line: string): string {
  return String(line.match(SLOT_NAME)?.toSorted() ?? '');
}

function linesOf(language: Language, id: string): string[] {
  return language.has(id) ? language.choices(id as MessageId, ';') : [];
}

/** Each wording of a line. In a script without spaces, one choice is several tokens. */
function formsOfLine(language: Language, line: string): FormPart[][] {
  const wordings = line
    .normalize('NFKC')
    .split(/\s+/)
    .reduce(
      (sofar, part) =>
        sofar.flatMap((start) => part.split('|').map((word) => `${start} ${word}`)).slice(0, MOST_WORDINGS),
      [''],
    );
  return wordings.map((wording) => {
    const slots = wording.match(SLOT_NAME) as Slot[];
    const text = wording.replace(SLOT_NAME, ` ${SLOT_MARK} `);
    return tokenizerOf(language)
      .tokensOf(text, () => true)
      .map(({ word, start, end }) =>
        word === SLOT_MARK ? { slot: slots.shift()! } : { words: [word], written: text.slice(start, end) },
      );
  });
}

/** The first choice of each of a line's words, with its slots filled. */
function filledLine(language: Language, line: string, fill: (slot: Slot) => string): string {
  const parts = line.split(/\s+/).map((part) => part.split('|')[0]!.replace(SLOT_NAME, (slot) => fill(slot as Slot)));
  return joinedWords([language.joined(parts)]);
}

function spanIn({ form, spans }: LineReading, slot: Slot): Token[] {
  return spans[form.parts.findIndex((part) => 'slot' in part && part.slot === slot)]!;
}

function slotsOfForm({ parts }: LineForm): string {
  return String(parts.flatMap((part) => ('slot' in part ? part.slot : [])).sort());
}

/** The same command in English and in one language. */
class VerbTranslation {
  private readonly ofVerbs = new Map<string, FormPart[][]>();
  /** For each way to type something in the language, the English line. */
  private readonly english = new Map<LineForm, string>();
  /** For those of an optional part, its name. */
  private readonly parts = new Map<LineForm, string>();
  /** For each English form, the language's first line with the same slots. */
  private readonly own = new Map<LineForm, string | undefined>();
  private readonly ownForms: Forms;
  private readonly englishForms: Forms;

  constructor(private readonly language: Language) {
    const add = (lines: string[], english: (slots: string) => string | undefined, part?: string): FormPart[][] =>
      lines.flatMap((line) => {
        const [forms, meant] = [formsOfLine(language, line), english(slotsIn(line))];
        for (const form of meant ? forms.map((parts) => ({ parts })) : []) {
          this.english.set(form, meant!);
          if (part) this.parts.set(form, part);
        }
        return forms;
      });
    for (const [id, line] of Object.keys(stockMessages()).flatMap((id) =>
      PART_LINE.test(id) ? [[id, ENGLISH.word(id as MessageId)] as const] : [],
    )) {
      add(linesOf(language, id), () => line, id.split('.')[0]);
      this.own.set({ parts: formsOfLine(ENGLISH, line)[0]! }, linesOf(language, id)[0]);
    }
    for (const verb of builtInVerbs(2).rows) {
      const lines = linesOf(language, typedIdOf(verb));
      this.ofVerbs.set(
        verb.name,
        add(lines, (slots) => verb.grammar.find((line) => slotsIn(line) === slots)),
      );
      for (const form of formsOf(verb)) if (!form.isLoose) this.own.set(form, this.likest(lines, form));
    }
    this.ownForms = new Forms([...this.english.keys()]);
    this.englishForms = new Forms([...this.own.keys()]);
  }

  formsOf(verb: Verb): LineForm[] {
    const forms = this.ofVerbs.get(verb.name) ?? [];
    // A verb may have been given a tool by an `on`.
    const tools = verb.second && !builtInVerbs(2).named(verb.name)?.second ? this.withATool(verb) : [];
    return [...forms, ...tools].map((parts) => ({ verb, parts }));
  }

  /** @param isOn Whether the world has the optional part of this name. */
  inEnglish(tokens: Token[], textOf: (span: Token[]) => string, isOn: (part: string) => boolean): string | undefined {
    const [reading] = this.ownForms
      .readingsOf(tokens)
      .filter(({ form }) => !this.parts.has(form) || isOn(this.parts.get(form)!))
      .sort((a, b) => literalsIn(b) - literalsIn(a));
    return (
      reading &&
      this.english
        .get(reading.form)!
        .split(' ')
        .map((part) => (/^[A-Z]/.test(part) ? textOf(spanIn(reading, part as Slot)) : part.split('|')[0]))
        .join(' ')
    );
  }

  /** Whether one of its lines begins with a word, those of the optional parts too. */
  beginsWith(word: string): boolean {
    return this.ownForms.startingWith(word).length > 0;
  }

  /** Whether a line is one of the language's own, whatever it names. */
  reads(line: string): boolean {
    return this.ownForms.readingsOf(tokenizerOf(this.language).written(line)).length > 0;
  }

  fromEnglish(line: string, fill: (typed: string, slot: Slot) => string): string | undefined {
    const [reading] = this.englishForms
      .readingsOf(tokenizerOf(ENGLISH).tokensOf(line, () => true))
      .sort((a, b) => literalsIn(b) - literalsIn(a));
    const own = reading && this.own.get(reading.form);
    return (
      own &&
      filledLine(this.language, own, (slot) => {
        const span = spanIn(reading, slot);
        const said = fill(line.slice(span[0]!.start, span.at(-1)!.end), slot);
        return (slot === 'EXIT' && this.language.pairs('words.ways').get(said)) || said;
      })
    );
  }

  private likest(lines: string[], form: LineForm): string | undefined {
    const slots = slotsOfForm(form);
    return (
      lines.find((line) => slotsIn(line) === slots) ?? (slots === 'NOUN,SECOND' ? this.toolLines(lines)[0] : undefined)
    );
  }

  private toolLines(lines: string[]): string[] {
    const tools = this.language.choices('words.tool', ';');
    return lines.flatMap((line) => (slotsIn(line) === 'NOUN' ? tools.map((tool) => tool.replace('LINE', line)) : []));
  }

  private withATool(verb: Verb): FormPart[][] {
    return this.toolLines(linesOf(this.language, typedIdOf(verb))).flatMap((line) => formsOfLine(this.language, line));
  }
}

const translations = new WeakMap<Language, VerbTranslation | undefined>();

/** Undefined for a language that has only the English verbs. */
export function verbTranslationOf(language: Language): VerbTranslation | undefined {
  if (!translations.has(language))
    translations.set(language, language.ownIds.some(isTypedLine) ? new VerbTranslation(language) : undefined);
  return translations.get(language);
}

/** As `help` lists it. */
export function verbInWords(language: Language, verb: Verb): string {
  const [line] = linesOf(language, typedIdOf(verb));
  if (!line) return verb.name;
  const words = line.split(/\s+/).map((part) => part.split('|')[0]!);
  // The particle after a noun goes with the noun.
  return joinedWords(slotsIn(words[0]!) ? words.slice(-1) : words.slice(0, words.findIndex(slotsIn) >>> 0));
}
