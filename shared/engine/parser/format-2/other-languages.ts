// What other languages do with words, and English doesn't.

import { folded, keyOf, numberIn, type Token } from '../../../format/tokens.ts';
import { COMPASS, wordings } from '../../../format/words.ts';
import type { World } from '../../../format/world/world.ts';
import type { LineForm } from '../../../rules/grammar/forms.ts';
import type { Grammar } from '../../../rules/grammar/grammar.ts';
import { partsEntriesOf } from '../../../rules/grammar/id-lines.ts';
import { verbTranslationOf } from '../../../rules/grammar/translated-verbs.ts';
import type { Sentence } from './sentence.ts';

const WORD = /\p{L}+/gu;
/** "vela" is a candle, and not "ve" with a pronoun. */
const SHORTEST_STEM = 3;

function isVerb({ verbs, phrases, tokenizer }: Grammar, word: string): boolean {
  const isOwn = verbs.startingWith(word).length + phrases.startingWith(word).length > 0;
  return isOwn || !!verbTranslationOf(tokenizer.language)?.beginsWith(word);
}

/** One command's words with its pronoun after the verb, where the grammar has a noun: "l’ouvrir", "ábrelo". */
function withPronounApart(grammar: Grammar, command: string): string {
  const { tokenizer, things } = grammar;
  const { language } = tokenizer;
  const keyFor = (typed: string): string => keyOf(tokenizer.written(typed));
  const [, first = '', second = '', rest = ''] = /^(\p{L}+['’]?) *(\p{L}*)(.*)$/su.exec(command) ?? [];
  const pronoun = language.pairs('words.pronounsBefore').get(first.toLowerCase().replace("'", '’'));
  // "la porte" is a door, though "porte" is a verb too.
  if (pronoun && isVerb(grammar, keyFor(second)) && !things.knows(keyFor(second))) return `${second}-${pronoun}${rest}`;
  if (isVerb(grammar, keyFor(first)) || things.knows(keyFor(first))) return command;
  const ending = language.choices('words.pronounsAfter').find((each) => first.toLowerCase().endsWith(each)) ?? '';
  const stem = first.slice(0, -ending.length);
  return stem.length >= SHORTEST_STEM && isVerb(grammar, keyFor(stem))
    ? `${stem}-${command.slice(stem.length)}`
    : command;
}

/** A line in the order of words that the grammar has, and without a closing "please". */
export function inPlainOrder({ text, tokens, grammar }: Sentence): string {
  const last = grammar.tokenizer.withoutFillers(tokens).at(-1);
  const isPolite = last && tokens.length - tokens.indexOf(last) > 2;
  // An article is no token, so a command begins where the one before it ends.
  const starts = tokens.flatMap(({ word, stop, end }) => (stop || word === 'and' || word === 'then' ? end : []));
  return [0, ...starts].reduceRight(
    (sofar, end) => {
      const start = end + /^[\s\p{P}]*/u.exec(sofar.slice(end))![0].length;
      return sofar.slice(0, start) + withPronounApart(grammar, sofar.slice(start));
    },
    isPolite ? text.slice(0, last.end) : text,
  );
}

/** The words that a form ends in, after its last slot. */
function tailOf({ parts }: LineForm): string[] {
  return parts
    .slice(parts.findLastIndex((part) => !('words' in part)) + 1)
    .flatMap((part) => ('words' in part ? part.words[0]! : []));
}

/** Whether the tokens before `end` finish a command, in a language whose verbs come last. */
export function endsInAVerb({ tokens, grammar }: Sentence, end: number): boolean {
  const { word } = tokens[end - 1]!;
  return [...grammar.verbs.endingWith(word), ...grammar.phrases.endingWith(word)].some((form) => {
    const tail = tailOf(form);
    return tail.length < end && tail.every((each, i) => tokens[end - tail.length + i]!.word === each);
  });
}

/** "鍵以外を全部" is "all but 鍵". */
export function withAllFirst(span: Token[]): Token[] {
  const cut = span.findIndex(({ word }) => word === 'but');
  const rest = span.slice(cut + 1);
  const isLast = cut > 0 && span[0]!.word !== 'all' && (rest.length === 0 || rest.at(-1)!.word === 'all');
  return isLast ? [{ ...span[cut]!, word: 'all' }, span[cut]!, ...span.slice(0, cut)] : span;
}

const accents = new WeakMap<World, Map<string, string>>();

/** A noun as an optional part reads it. Those go by whole words, with their accents. */
export function nounForParts(sentence: Sentence, world: World, span: Token[]): string {
  const telling = sentence.vocabulary.tokenizer.withoutFillers(span);
  const key = keyOf(telling);
  if (COMPASS.has(key) || key === 'me' || (telling.length === 1 && numberIn(telling[0]!) !== undefined)) return key;
  if (!accents.has(world)) {
    const words = partsEntriesOf(world).flatMap(({ name }) => wordings(name).join(' ').toLowerCase().match(WORD) ?? []);
    accents.set(world, new Map(words.map((word) => [folded(word), word])));
  }
  // Spanish has "a" before somebody.
  const named = span[0]!.word === 'a' && span.length > 1 ? span.slice(1) : span;
  return sentence
    .textOf(named)
    .replace(WORD, (word) => accents.get(world)!.get(word.toLowerCase()) ?? word)
    .replace(/(?<=[^\0-\u024f])(?=\d+$)/, ' ');
}
