// Cuts a line into its commands.

import { isUnspaced, type Token } from '../../../format/tokens.ts';
import type { Machine } from '../../machine/machine.ts';
import { GAME_WORDS } from '../common/lines.ts';
import type { Sentence } from './sentence.ts';

/** Where one command may end and the next begin, as positions among a line's tokens. */
export interface Break {
  end: number;
  next: number;
  /** No name or phrase of this world runs across it. */
  isSure: boolean;
}

function mayBegin({ world }: Machine, { vocabulary }: Sentence, token: Token | undefined): boolean {
  if (!token) return false;
  const { grammar, exitWords, actions } = vocabulary;
  const { word } = token;
  // Where words have no spaces between them, "and" may be the first sign of a verb.
  if (isUnspaced(word)) return false;
  const isKnown = grammar.verbs.startingWith(word).length + grammar.phrases.startingWith(word).length > 0;
  return (
    isKnown ||
    exitWords.has(word) ||
    actions.has(word) ||
    GAME_WORDS.has(word) ||
    (world.parts.length > 0 && !grammar.things.knows(word) && word[0] !== '#')
  );
}

export function breaksIn(machine: Machine, line: Sentence): Break[] {
  const {
    tokens,
    vocabulary: { joining },
  } = line;
  const breaks: Break[] = [];
  for (let end = 1; end < tokens.length; end++) {
    const { word, stop } = tokens[end - 1]!;
    let next = end;
    if (tokens[next]!.word === 'and') next++;
    const hasThen = tokens[next]?.word === 'then';
    if (hasThen) next++;
    const followsVerb = line.mayEndAt(end);
    if (!stop && next === end && !followsVerb) continue;
    const isSure = (stop === '.' && !joining.has(word)) || (hasThen && !joining.has('then'));
    if (isSure || stop === '.' || hasThen || followsVerb || mayBegin(machine, line, tokens[next]))
      breaks.push({ end, next, isSure });
    end = next;
  }
  return breaks;
}

/**
 * A line's commands. "and" and a comma part things as well as commands, so the longest stretch that means something is taken.
 * @param isUnderstood Asked only once the commands before have been played.
 */
export function* commandsOf(
  line: Sentence,
  breaks: Break[],
  isUnderstood: (text: string) => boolean,
): Generator<string> {
  const { tokens, text } = line;
  const all = [...breaks, { end: tokens.length, next: tokens.length, isSure: true }];
  for (let start = 0; start < tokens.length; ) {
    const ahead = all.filter(({ end }) => end > start);
    const possible = ahead.slice(0, ahead.findIndex(({ isSure }) => isSure) + 1);
    const textTo = ({ end }: Break): string =>
      text.slice(tokens[start]!.start, end === tokens.length ? undefined : tokens[end - 1]!.end);
    const taken = (possible.length > 1 && possible.findLast((each) => isUnderstood(textTo(each)))) || possible[0]!;
    yield textTo(taken);
    start = taken.next;
  }
}
