import { openSlotOf } from '../../format/nouns.ts';
import type { Token, Tokenizer } from '../../format/tokens.ts';
import { numberIn } from '../../format/tokens.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import type { Phrase } from '../../program/program.ts';
import type { Verb } from '../verbs/verb.ts';

export type Slot = 'NOUN' | 'SECOND' | 'SOURCE' | 'TOPIC' | 'EXIT' | 'TEXT' | 'NUMBER';

/** One of some words, where `written` is the first with its accents; any name of one thing; or a slot. */
export type FormPart = { words: string[]; written?: string } | { thing: number } | { slot: Slot; isPerson?: boolean };

/** One way to type something: a line of a verb's grammar, or an action's phrase. */
export interface LineForm {
  parts: FormPart[];
  /** Absent for a fixed phrase. */
  verb?: Verb;
  phrase?: Phrase;
  isLoose?: boolean;
}

/** A form, and for each of its parts that a line gets to, the line's words. */
export interface LineReading {
  form: LineForm;
  spans: Token[][];
}

/** In words, for a slot that more follows. It bounds the ways to cut a line. */
const LONGEST_SPAN = 60;
export const SLOT_MARK = '#\u0001';

export function formsOf(verb: Verb): LineForm[] {
  const formOf = (line: string, isLoose: boolean): LineForm => ({
    verb,
    isLoose,
    parts: line.split(' ').map((part) => (/^[A-Z]/.test(part) ? { slot: part as Slot } : { words: part.split('|') })),
  });
  return [
    ...verb.grammar.map((line) => formOf(line, false)),
    ...(verb.loosely ?? []).map((line) => formOf(line, true)),
  ];
}

/**
 * A phrase as a line, in which each slot is a token that `parts` has the meaning of.
 * @param toShow The parts have its words as they are written.
 */
export function phraseAsLine(
  tokenizer: Tokenizer,
  { written, things }: Phrase,
  toShow = false,
): { line: string; tokens: Token[]; parts: FormPart[] } {
  const slots: FormPart[] = [];
  let [fixed, nouns] = [0, 0];
  const line = written
    .normalize('NFKC')
    .replaceAll('#', ' ')
    .replace(PHRASE_SLOT, (_, inside: string) => {
      const open = openSlotOf(inside);
      slots.push(
        !open
          ? { thing: things[fixed++]! }
          : open === 'number'
            ? { slot: 'NUMBER' }
            : { slot: nouns++ ? 'SECOND' : 'NOUN', isPerson: open === 'person' },
      );
      return ` ${SLOT_MARK} `;
    });
  const tokens = tokenizer.tokensOf(line, () => true);
  return {
    line,
    tokens,
    parts: tokens.map(({ word, start, end }) =>
      word === SLOT_MARK ? slots.shift()! : { words: [toShow ? line.slice(start, end) : word] },
    ),
  };
}

export function spanOfSlot({ form, spans }: LineReading, slot: Slot): Token[] | undefined {
  return spans[form.parts.findIndex((part) => 'slot' in part && part.slot === slot)];
}

export function literalsIn({ form, spans }: LineReading): number {
  return spans.filter((_, i) => 'words' in form.parts[i]!).length;
}

export function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** Some forms, and the ways in which a line fits them. */
export class Forms {
  private readonly byFirstWord = new Map<string, LineForm[]>();
  private readonly slotFirst: LineForm[] = [];
  /** Those of `slotFirst` that end in a word, as all do in a language whose verbs come last. */
  private readonly byLastWord = new Map<string, LineForm[]>();
  private readonly slotLast: LineForm[] = [];
  private readonly order = new Map<LineForm, number>();
  /** Every word that any of them has. */
  readonly words = new Set<string>();

  constructor(forms: readonly LineForm[]) {
    for (const [i, form] of forms.entries()) {
      const [first] = form.parts;
      this.order.set(form, i);
      for (const part of form.parts) if ('words' in part) for (const word of part.words) this.words.add(word);
      const last = form.parts.at(-1);
      if (first && 'words' in first) for (const word of first.words) append(this.byFirstWord, word, form);
      else {
        this.slotFirst.push(form);
        if (last && 'words' in last) for (const word of last.words) append(this.byLastWord, word, form);
        else this.slotLast.push(form);
      }
    }
  }

  /** Those that begin with a slot, and end in this word. */
  endingWith(word: string): readonly LineForm[] {
    return this.byLastWord.get(word) ?? [];
  }

  startingWith(word: string): readonly LineForm[] {
    return this.byFirstWord.get(word) ?? [];
  }

  /** @param cutShort Gives the readings in which the line ends before a slot does, and not those in which it fits whole. */
  readingsOf(tokens: Token[], cutShort = false): LineReading[] {
    const readings: LineReading[] = [];
    const slotFirst = cutShort ? this.slotFirst : [...this.endingWith(tokens.at(-1)?.word ?? ''), ...this.slotLast];
    const forms = [...this.startingWith(tokens[0]?.word ?? ''), ...slotFirst].sort(
      (a, b) => this.order.get(a)! - this.order.get(b)!,
    );
    for (const form of forms) {
      const read = (spans: Token[][], at: number): void => {
        const part = form.parts[spans.length];
        if (at === tokens.length) {
          const lacksSlot = form.parts.slice(spans.length).some((rest) => !('words' in rest));
          if (cutShort ? lacksSlot : !part) readings.push({ form, spans });
        } else if (part && ('words' in part || ('slot' in part && part.slot === 'NUMBER'))) {
          const fits = 'words' in part ? part.words.includes(tokens[at]!.word) : numberIn(tokens[at]!) !== undefined;
          if (fits) read([...spans, [tokens[at]!]], at + 1);
        } else if (part) {
          const next = form.parts[spans.length + 1];
          for (let end = tokens.length; end > at; end--) {
            const goesOn =
              end === tokens.length || (next && (!('words' in next) || next.words.includes(tokens[end]!.word)));
            if (goesOn && (end - at <= LONGEST_SPAN || !next)) read([...spans, tokens.slice(at, end)], end);
          }
        }
      };
      read([], 0);
    }
    return readings;
  }
}
