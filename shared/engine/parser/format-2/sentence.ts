import type { Token, Tokenizer } from '../../../format/tokens.ts';
import { asId, keyOf } from '../../../format/tokens.ts';
import { COMPASS, wordings } from '../../../format/words.ts';
import { ENGLISH } from '../../../messages/language.ts';
import type { Command } from '../../../program/command.ts';
import { firstCopyOf } from '../../../rules/answering.ts';
import { type LineReading, spanOfSlot } from '../../../rules/grammar/forms.ts';
import { type Grammar, grammarOf, playersGrammarOf } from '../../../rules/grammar/grammar.ts';
import type { Called } from '../../../rules/grammar/lexicon.ts';
import { Rank } from '../../../rules/grammar/lexicon.ts';
import { verbTranslationOf } from '../../../rules/grammar/translated-verbs.ts';
import type { CompiledWorld } from '../../machine/compiled.ts';
import { GAME_WORDS, OUTRIGHT_WORDS } from '../common/lines.ts';
import { idOfThing } from './id-line.ts';
import { endsInAVerb, inPlainOrder, nounForParts } from './other-languages.ts';

const MOST_KEPT = 10_000;
const DETAIL_ID = /^detail\/\d+$/;
const TITLES = ['mr', 'mrs', 'ms', 'dr', 'st', 'prof'];

/** Other orders of words, each with the one that the grammar has. */
const REWORDINGS: [RegExp, string][] = [
  [/^(\S+ (?:all|everything)) ((?:in|into|on|from|out of) .+?),? (?:except(?: for)?|but) (.+)$/i, '$1 but $3 $2'],
  [/^(\S+ (?:all|everything)),? except for /i, '$1 but '],
  [/^full ?score\W*$/i, 'score'],
];

/** A world's words, besides its grammar: its ids, and what tells where one command ends. */
export class Vocabulary {
  readonly grammar: Grammar;
  readonly tokenizer: Tokenizer;
  readonly sentences = new Map<string, Sentence>();
  /** Each by `#id`, as it is written and in lower case. A thing is its first copy; an item and an NPC may share an id. */
  readonly things = new Map<string, number[]>();
  readonly actions = new Map<string, number>();
  /** The words after which a full stop may stand inside a name, and "then" if some name has it. */
  readonly joining = new Set(TITLES);
  /** The words that an exit's label begins with. */
  readonly exitWords = new Set<string>(COMPASS);
  private readonly labels = new Set<string>();
  private readonly sourceGrammar: Grammar;

  constructor(readonly world: CompiledWorld) {
    const { program, source } = world;
    this.grammar = playersGrammarOf(program);
    this.sourceGrammar = grammarOf(program);
    const { tokenizer } = this.grammar;
    this.tokenizer = tokenizer;
    for (const spell of [(id: string) => id.toLowerCase(), (id: string) => id]) {
      const things = new Map<string, number[]>();
      for (const [thing, { id }] of program.things.entries()) {
        const key = spell(asId(id.normalize('NFKC')));
        if (firstCopyOf(program, thing) !== thing) continue;
        if (things.has(key))
          for (const each of [...things.get(key)!, thing])
            things.set(spell(idOfThing(program.layout, each).normalize('NFKC')), [each]);
        things.set(key, [...(things.get(key) ?? []), thing]);
      }
      for (const [key, each] of things) this.things.set(key, each);
      for (const [action, { id }] of program.actions.entries())
        this.actions.set(spell(asId(id.normalize('NFKC'))), action);
    }
    const labels = [...new Set(source.rooms.flatMap(({ exits = {} }) => Object.keys(exits)))];
    const topics = source.npcs.flatMap(({ topics = [] }) => topics);
    for (const label of [...labels, ...topics.map(({ id }) => id)]) this.labels.add(asId(label.normalize('NFKC')));
    const exits = new Set(
      program.rooms.flatMap(({ exits }) => [...exits.values()].flatMap(({ label, name }) => [label, name])),
    );
    for (const exit of exits) this.exitWords.add(tokenizer.written(exit)[0]!.word);
    const texts = [
      ...exits,
      ...[...source.items, ...source.npcs].flatMap(({ name, aliases = [] }) => [...wordings(name), ...aliases]),
      ...topics.flatMap(({ id, prompt, aliases = [] }) => [id, ...wordings(prompt), ...aliases]),
      ...program.actions.flatMap(({ typed }) => typed.map(({ written }) => written)),
      ...source.rooms.flatMap(({ details = [] }) => details.flatMap(({ words }) => words)),
    ];
    for (const text of texts.filter((each) => /[.;!?。！？]|then/i.test(each) || !tokenizer.language.isEnglish))
      for (const [i, { word, stop }] of tokenizer.written(text).entries())
        if (word === 'then' || (stop === '.' && i < tokenizer.written(text).length - 1)) this.joining.add(word);
  }

  /** A stored line is read as in the source language, whatever phrases a translator has come up with. */
  grammarFor(text: string): Grammar {
    const { grammar, sourceGrammar } = this;
    if (grammar === sourceGrammar || !text.includes('#')) return grammar;
    const tokens = sourceGrammar.tokenizer.tokensOf(text, this.isId);
    return sourceGrammar.verbs.readingsOf(tokens).some(({ form }) => !form.isLoose) ? sourceGrammar : grammar;
  }

  readonly isId = (id: string): boolean =>
    this.things.has(`#${id}`) || this.actions.has(`#${id}`) || this.labels.has(`#${id}`) || DETAIL_ID.test(id);
}

const vocabularies = new WeakMap<CompiledWorld, Vocabulary>();

export function vocabularyOf(world: CompiledWorld): Vocabulary {
  let vocabulary = vocabularies.get(world);
  if (!vocabulary) {
    vocabulary = new Vocabulary(world);
    vocabularies.set(world, vocabulary);
  }
  return vocabulary;
}

/** Of phrases that differ only in accents or their last sign, those that are nearest to what was typed. */
function nearest(tokenizer: Tokenizer, readings: LineReading[], text: string): LineReading[] {
  if (readings.length < 2) return readings;
  const scored = readings.map((reading) => {
    const { form, spans } = reading;
    const typed = spans.filter((_, i) => 'words' in form.parts[i]!).flat();
    return {
      reading,
      kind: JSON.stringify(form.parts),
      near: typed.length ? tokenizer.closeness(typed, text, form.phrase!.written) : 0,
    };
  });
  return scored.flatMap(({ reading, kind, near }) =>
    scored.some((other) => other.kind === kind && other.near > near) ? [] : reading,
  );
}

/** All that some typed text may mean, whatever the state of the game. Players and bots say the same few things again and again. */
export class Sentence {
  readonly text: string;
  readonly tokens: Token[];
  readonly key: string;
  /** Nothing in it could part two commands. */
  readonly isSingle: boolean;
  /** By room: the exit that the whole of it is the label of, or null. */
  readonly ways = new Map<number, Command | null>();
  readonly grammar: Grammar;
  private reworded: Sentence | undefined;
  private inEnglish: string | undefined;
  private readings: { phrases: LineReading[]; verbs: LineReading[] } | undefined;
  private readonly candidates = new Map<number, Called[]>();

  constructor(
    readonly vocabulary: Vocabulary,
    typed: string,
  ) {
    this.text = typed.normalize('NFKC');
    this.grammar = vocabulary.grammarFor(this.text);
    this.tokens = this.grammar.tokenizer.tokensOf(this.text, vocabulary.isId);
    this.key = keyOf(this.tokens);
    this.isSingle = this.tokens.every(
      ({ word, stop }, i, { length }) =>
        word !== 'then' && word !== 'and' && (i === length - 1 || (!stop && !this.mayEndAt(i + 1))),
    );
  }

  /** Where verbs come last, one may end a command with no sign after it: "鍵を取って北へ行く". */
  mayEndAt(end: number): boolean {
    return !this.grammar.tokenizer.language.isEnglish && endsInAVerb(this, end);
  }

  /** The same in the grammar's order of words, unless it is a phrase of the author's as it stands. */
  get plain(): Sentence {
    if (!this.reworded) {
      const own = this.grammar.tokenizer.language.isEnglish ? this.text : inPlainOrder(this);
      const text = REWORDINGS.reduce((sofar, [pattern, plain]) => sofar.replace(pattern, plain), own);
      this.reworded = text === this.text || this.phrases.length > 0 ? this : new Sentence(this.vocabulary, text);
    }
    return this.reworded;
  }

  /** With English verbs and small words, for the game's own commands and the optional parts', which know no others. */
  get english(): string {
    const { language } = this.vocabulary.tokenizer;
    if (language === ENGLISH) return this.text;
    const { source, parts } = this.vocabulary.world;
    const textOf = (span: Token[]): string => nounForParts(this, source, span);
    const isOn = (part: string): boolean => parts.some(({ name }) => name === part);
    this.inEnglish ??=
      this.tokens.length === 1 && (GAME_WORDS.has(this.key) || OUTRIGHT_WORDS.has(this.key) || COMPASS.has(this.key))
        ? this.key
        : (verbTranslationOf(language)?.inEnglish(this.tokens, textOf, isOn) ?? this.text);
    return this.inEnglish;
  }

  /** The fixed phrases that it may be. */
  get phrases(): LineReading[] {
    return this.read().phrases;
  }

  get verbs(): LineReading[] {
    return this.read().verbs;
  }

  /** The things that some of its words may name, wherever those are. */
  thingsCalled(span: readonly Token[]): Called[] {
    const key = span[0]!.start * 2 ** 16 + span.at(-1)!.end;
    let found = this.candidates.get(key);
    if (!found) {
      const { things, grammar } = this.vocabulary;
      const { word } = span[0]!;
      const byId = span.length === 1 && word[0] === '#' && (things.get(word) ?? things.get(word.toLowerCase()) ?? []);
      found = byId ? byId.map((index) => ({ index, rank: Rank.name })) : grammar.things.called(span, this.text);
      this.candidates.set(key, found);
    }
    return found;
  }

  /** As it was typed, from one token to another. */
  textOf(span: readonly Token[]): string {
    return this.text.slice(span[0]!.start, span.at(-1)!.end);
  }

  private mayBeAnswered(reading: LineReading): boolean {
    const { things } = this.vocabulary.world.program;
    return [spanOfSlot(reading, 'NOUN'), spanOfSlot(reading, 'SECOND')]
      .flatMap((span) => (span ? this.thingsCalled(span) : []))
      .some(({ index }) => things[index]!.on.some(({ verbs }) => verbs.includes(reading.form.verb!.name)));
  }

  private read(): NonNullable<Sentence['readings']> {
    if (this.readings) return this.readings;
    const { tokens, grammar } = this;
    const first = tokens[0]?.word ?? '';
    const forms = grammar.verbs.startingWith(first);
    // A word that the author has a use for keeps to that, but for the things that have an answer to it.
    const isAuthors =
      (grammar.phrases.startingWith(first).length > 0 || forms.some(({ phrase }) => phrase)) &&
      forms.every(({ phrase, isLoose }) => phrase || isLoose);
    const verbs = grammar.verbs
      .readingsOf(tokens)
      .filter((reading) => !reading.form.isLoose || !isAuthors || this.mayBeAnswered(reading));
    const phrases = nearest(grammar.tokenizer, grammar.phrases.readingsOf(tokens), this.text);
    const alike = verbs
      .flatMap((reading) => grammar.phrasesLike(reading))
      .filter((phrase) => !grammar.phrases.readingsOf(tokens).some(({ form }) => form.phrase === phrase));
    this.readings = {
      verbs,
      phrases: [...phrases, ...alike.map((phrase) => ({ form: { parts: [], phrase }, spans: [] }))],
    };
    return this.readings;
  }
}

export function sentenceOf(world: CompiledWorld, typed: string): Sentence {
  const vocabulary = vocabularyOf(world);
  const { sentences } = vocabulary;
  let sentence = sentences.get(typed);
  if (!sentence) {
    if (sentences.size === MOST_KEPT) sentences.clear();
    sentence = new Sentence(vocabulary, typed);
    sentences.set(typed, sentence);
  }
  return sentence;
}
