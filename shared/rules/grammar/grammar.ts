import type { Token, Tokenizer } from '../../format/tokens.ts';
import { asId, folded, isIdToken, keyOf, numberIn, tokenizerOf } from '../../format/tokens.ts';
import { COMPASS, wordsOf } from '../../format/words.ts';
import { sourceOf, type World } from '../../format/world/world.ts';
import { languageOf } from '../../messages/language.ts';
import { ONESELF } from '../../program/command.ts';
import type { Phrase, Program } from '../../program/program.ts';
import { go } from '../verbs/going.ts';
import { exitKey } from '../verbs/main-verbs.ts';
import { actionName } from '../verbs/own.ts';
import { verbOf, verbsOf } from '../verbs/table.ts';
import type { Verb } from '../verbs/verb.ts';
import type { LineReading, Slot } from './forms.ts';
import { append, Forms, formsOf, phraseAsLine, spanOfSlot } from './forms.ts';
import { Lexicon, namedLike } from './lexicon.ts';
import { verbTranslationOf } from './translated-verbs.ts';

/** An action's phrase or an exit's label that reads as a verb's command, and so stands for it however that is typed. */
export interface Claim {
  /** The things that its noun and its second may be. For a phrase that takes any, which of its own nouns that is. */
  nouns: [ClaimedNoun, ClaimedNoun];
  words: string;
  by: { phrase: Phrase } | { room: number; exit: string };
}

type ClaimedNoun = number[] | 'NOUN' | 'SECOND' | undefined;

/** A line as the claims see it: `parts` tells which of its tokens are slots. */
type ClaimingLine = ReturnType<typeof phraseAsLine>;

/** In words, for a topic that is named within a longer question. */
const LONGEST_TOPIC = 3;
export const SELF_WORDS = new Set(['me', 'myself', 'self']);

/** All that may be typed in one world of format 2. Nothing here depends on a game's state. */
export class Grammar {
  readonly tokenizer: Tokenizer;
  readonly things: Lexicon;
  /** The phrases of the actions that take no open slot. */
  readonly phrases: Forms;
  /** The world's own verbs, then the built-in ones. */
  readonly verbs: Forms;
  private readonly claims = new Map<string, Claim[]>();
  /** By a verb and its nouns' words: the phrases without a slot that say so. */
  private readonly sayings = new Map<string, Phrase[]>();
  private readonly alike = new Map<string, Phrase[]>();
  private readonly patterns = new Map<Phrase, string>();

  /** @param world The program's, or the one that it is a translation of. */
  constructor(
    private readonly program: Program,
    world: World,
  ) {
    const { actions, rooms, things, layout } = program;
    const { items, npcs } = world;
    const language = languageOf(world.game);
    const tokenizer = tokenizerOf(language);
    this.tokenizer = tokenizer;
    const firstNpc = things.length - npcs.length;
    const unnamed = { names: [], aliases: [] };
    this.things = new Lexicon(
      things.map((_, thing) =>
        (items[thing] ?? npcs[thing - firstNpc]) ? namedLike(items[thing] ?? npcs[thing - firstNpc]!) : unnamed,
      ),
      tokenizer,
    );
    const lines = actions.flatMap(({ phrases, typed }) =>
      (world === layout.world ? typed : phrases).map((phrase) => ({ phrase, ...phraseAsLine(tokenizer, phrase) })),
    );
    const { rows } = verbsOf(program);
    const forms = lines.map(({ phrase, parts }) => ({
      phrase,
      parts,
      verb: verbOf(program, { verb: actionName(actions[phrase.action]!.id) }),
    }));
    const translated = rows.flatMap((verb) => verbTranslationOf(language)?.formsOf(verb) ?? []);
    this.phrases = new Forms(forms.filter(({ verb }) => !verb));
    this.verbs = new Forms([...forms.filter(({ verb }) => verb), ...translated, ...rows.flatMap(formsOf)]);
    for (const { phrase, ...line } of lines) {
      const { isOpen } = actions[phrase.action]!;
      this.noteClaims(line, { phrase }, (verb) => !isOpen || !verb.own);
      const pattern = JSON.stringify([line.parts, line.tokens.map(({ exact }) => exact)], (key, value) =>
        key === 'isPerson' ? undefined : value,
      );
      this.patterns.set(phrase, pattern);
      append(this.alike, pattern, phrase);
      if (!isOpen && phrase.things.length === 0)
        append(this.claims, go.name, {
          nouns: [undefined, undefined],
          words: exitKey(wordsOf(phrase.written)),
          by: { phrase },
        });
    }
    for (const [room, { exits }] of rooms.entries()) {
      for (const [exit, { label }] of exits) {
        if (COMPASS.has(exit)) continue;
        const line = phraseAsLine(tokenizer, {
          action: -1,
          pattern: [],
          things: [],
          written: label.replace(/[<>]/g, ' '),
        });
        this.noteClaims(line, { room, exit }, () => true);
      }
    }
  }

  claimsOn(verb: string): readonly Claim[] {
    return this.claims.get(verb) ?? [];
  }

  /** The phrases of other actions that are just the same, but that one may ask for a person where the other takes any thing. */
  twinsOf(phrase: Phrase): Phrase[] {
    return (this.alike.get(this.patterns.get(phrase)!) ?? []).filter(({ action }) => action !== phrase.action);
  }

  /** The fixed phrases that say the same with a synonym, though their nouns may name no thing: "x sky" for "look at sky". */
  phrasesLike(reading: LineReading): readonly Phrase[] {
    return this.sayings.get(sayingOf(reading)) ?? [];
  }

  /** The key of the topic that some words name: by its id, a prompt or an alias, else by the last of those within them. */
  topicNamed(npc: number, tokens: Token[]): string | undefined {
    const thing = this.program.things[npc];
    const topics = thing?.kind === 'npc' ? thing.topics : [];
    if (tokens.length === 1 && isIdToken(tokens[0]!))
      return topics.find(({ id }) => asId(id.normalize('NFKC')) === tokens[0]!.word)?.keys[0];
    const keysOf = topics.map(({ keys }) => keys.map((key) => keyOf(this.tokenizer.written(key))));
    const named = (key: string): string | undefined =>
      (topics[keysOf.findIndex(([id]) => id === key)] ?? topics[keysOf.findIndex((keys) => keys.includes(key))])
        ?.keys[0];
    const words = tokens.map(({ exact }) => folded(exact.replace(/'s$/, '')));
    let found = named(keyOf(tokens));
    for (let end = words.length; end > 0 && found === undefined; end--)
      for (let start = Math.max(0, end - LONGEST_TOPIC); start < end; start++)
        found ??= named(words.slice(start, end).join(' '));
    return found;
  }

  private noteClaims({ line, tokens, parts }: ClaimingLine, by: Claim['by'], wanted: (verb: Verb) => boolean): void {
    const nounIn = (span: Token[] | undefined): ClaimedNoun => {
      if (!span) return undefined;
      const part = parts[tokens.indexOf(span[0]!)]!;
      if (span.length > 1 || 'words' in part) return this.things.called(span, line).map(({ index }) => index);
      return 'thing' in part ? [part.thing] : part.slot === 'NOUN' || part.slot === 'SECOND' ? part.slot : [];
    };
    for (const reading of this.verbs.readingsOf(tokens)) {
      const { verb, isLoose } = reading.form;
      const span = (slot: Slot): Token[] | undefined => spanOfSlot(reading, slot);
      if (isLoose || !wanted(verb!) || span('EXIT') || span('TEXT') || span('SOURCE')) continue;
      if (
        reading.form.parts.some(
          (part, i) => 'thing' in part && !(nounIn(reading.spans[i]) as number[]).includes(part.thing),
        )
      )
        continue;
      if ('phrase' in by && parts.every((part) => 'words' in part) && !this.program.actions[by.phrase.action]!.isOpen)
        append(this.sayings, sayingOf(reading), by.phrase);
      const isOneself = SELF_WORDS.has(keyOf(span('NOUN') ?? []));
      const nouns: Claim['nouns'] = [isOneself ? undefined : nounIn(span('NOUN')), nounIn(span('SECOND'))];
      const [topic, number] = [span('TOPIC'), span('NUMBER')];
      const words = isOneself
        ? ONESELF
        : number
          ? String(numberIn(number[0]!))
          : topic
            ? this.topicNamed((nouns[0] as number[])[0]!, topic)
            : '';
      if (words !== undefined && nouns.every((noun) => noun?.length !== 0))
        append(this.claims, verb!.name, { nouns, words, by });
    }
  }
}

function sayingOf(reading: LineReading): string {
  const slots: Slot[] = ['NOUN', 'SECOND', 'SOURCE', 'TOPIC', 'EXIT', 'TEXT', 'NUMBER'];
  return [reading.form.verb!.name, ...slots.map((slot) => keyOf(spanOfSlot(reading, slot) ?? []))].join('\n');
}

// By the actions, which a program shares with its slices.
const grammars = new WeakMap<Program['actions'], Grammar>();
const translatedGrammars = new WeakMap<Program['actions'], Grammar>();

/** The one that the rules go by. A translation changes nothing in it. */
export function grammarOf(program: Program): Grammar {
  if (!grammars.has(program.actions))
    grammars.set(program.actions, new Grammar(program, sourceOf(program.layout.world)));
  return grammars.get(program.actions)!;
}

/** The one that reads what players type. */
export function playersGrammarOf(program: Program): Grammar {
  const { actions, layout } = program;
  if (!layout.world.game.translated) return grammarOf(program);
  if (!translatedGrammars.has(actions)) translatedGrammars.set(actions, new Grammar(program, layout.world));
  return translatedGrammars.get(actions)!;
}
