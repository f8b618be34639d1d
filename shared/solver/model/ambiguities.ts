import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import { Match } from '../../engine/machine/names.ts';
import { matchesPhrase } from '../../engine/machine/phrases.ts';
import { isAnsweredOutright, SESSION_WORDS } from '../../engine/parser/common/lines.ts';
import { LOOSE_WORDS } from '../../engine/parser/format-1/loose-lines.ts';
import { ARTICLES, nounKey } from '../../format/words.ts';
import type { Phrase } from '../../program/program.ts';
import { FORMAT_1_VERBS, isVerb } from '../../rules/verbs/main-verbs.ts';

/**
 * Where a line may not mean what it seems to: an action's phrase starts like a built-in verb or another phrase, or two things
 * share an id. Such commands are put to the parser in every state. All the others are known to be there without it.
 */
export class Ambiguities {
  readonly verbs = new Set<string>();
  /** By `exitKey`. */
  readonly exits = new Set<string>();
  readonly actions = new Set<number>();
  readonly things = new Set<number>();
  private exitKeys = new Set<string>();

  constructor({ phrases, rooms, things, layout }: CompiledWorld, players: readonly string[]) {
    // Lines by id mean what they say, and each operator has what may take its line as a condition.
    if (layout.options.writesIds) return;
    const keys = new Set(rooms.flatMap(({ exits }) => [...exits.keys()]));
    this.exitKeys = keys;
    const firstWords = new Set([...keys].map((key) => key.split(' ')[0]!));
    const ids = new Set(things.map(({ id }) => nounKey(id)));
    // "take a nap" leaves every thing its line, as long as none has the id nap.
    const mayNameAThing = ({ pattern }: Phrase): boolean =>
      pattern.length === 1 || pattern.some((part) => typeof part === 'number' || ids.has(part));
    const isClaimed = (verb: string): boolean =>
      phrases.startingWith(verb).some((phrase) => verb === 'go' || mayNameAThing(phrase));
    for (const { name: verb } of FORMAT_1_VERBS) if (isClaimed(verb) || firstWords.has(verb)) this.verbs.add(verb);
    for (const key of keys) if (isClaimed('go') || key.startsWith('go ') || key.length > 900) this.exits.add(key);

    const overlapping = thatMayOverlap(phrases.all);
    for (const phrase of phrases.all) {
      const { action, pattern, written } = phrase;
      const [first] = pattern;
      const plain =
        typeof first === 'string' &&
        written.length < 500 &&
        !/[:<>]/.test(written.replace(/<[^<>]*>/g, '')) &&
        !isAnsweredOutright(first, [first]) &&
        !isVerb(first) &&
        !firstWords.has(first) &&
        !overlapping.has(phrase);
      if (!plain) this.actions.add(action);
    }

    const grammar = new Set([
      ...ARTICLES,
      ...LOOSE_WORDS,
      ...FORMAT_1_VERBS.flatMap(({ second }) => second?.joiners ?? []),
    ]);
    const owners = new Map<string, number>(players.map((name) => [nounKey(name), -1]));
    for (const [thing, { id }] of things.entries()) {
      const noun = nounKey(id);
      const other = owners.get(noun);
      if (other !== undefined && other >= 0) this.things.add(other);
      if (other !== undefined || grammar.has(noun) || SESSION_WORDS.has(noun) || noun.length > 400)
        this.things.add(thing);
      owners.set(noun, thing);
    }
  }

  /** Whether some room has an exit with this key. */
  isExit(key: string): boolean {
    return this.exitKeys.has(key);
  }

  get any(): boolean {
    return this.verbs.size + this.exits.size + this.actions.size + this.things.size > 0;
  }
}

/** The phrases that some words may match, wherever their things are. */
export function phrasesMatching({ phrases, things }: CompiledWorld, words: string[]): Phrase[] {
  const isCalled = (thing: number, noun: string): boolean => things[thing]!.names.match(noun) !== Match.none;
  return phrases.startingWith(words[0] ?? '').filter(({ pattern }) => matchesPhrase(pattern, words, isCalled));
}

/** The phrases that another action's may share a line with. Two can't where they differ in a word before either has a slot. */
function thatMayOverlap(phrases: readonly Phrase[]): Set<Phrase> {
  const SEVERAL = -1;
  // Whose phrases begin with some words, have just those before a slot or their end, and have a slot after them.
  const [beginning, having, slotted] = [
    new Map<string, number>(),
    new Map<string, number>(),
    new Map<string, number>(),
  ];
  const read = phrases.map((phrase) => {
    const { pattern, action } = phrase;
    const slot = pattern.findIndex((part) => typeof part === 'number');
    const starts = pattern.slice(0, slot < 0 ? undefined : slot).map((_, i) => pattern.slice(0, i + 1).join(' '));
    const own = starts.at(-1) ?? '';
    const claim = (owners: Map<string, number>, words: string): void =>
      void owners.set(words, (owners.get(words) ?? action) === action ? action : SEVERAL);
    for (const start of starts) claim(beginning, start);
    claim(having, own);
    if (slot >= 0) claim(slotted, own);
    return { phrase, starts, own, hasSlot: slot >= 0 };
  });
  const overlapping = read.filter(({ phrase: { action }, starts, own, hasSlot }) => {
    const isAnothers = (owners: Map<string, number>, words: string): boolean =>
      (owners.get(words) ?? action) !== action;
    return isAnothers(hasSlot ? beginning : having, own) || starts.some((start) => isAnothers(slotted, start));
  });
  return new Set(overlapping.map(({ phrase }) => phrase));
}
