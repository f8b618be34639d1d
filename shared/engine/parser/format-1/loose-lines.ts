import { isJoiningWord, wordsOf } from '../../../format/words.ts';
import { message } from '../../../messages/message.ts';
import { NOT_HERE } from '../../../program/command.ts';
import { exitKey, isVerb, rewordings } from '../../../rules/verbs/main-verbs.ts';
import type { Machine } from '../../machine/machine.ts';
import { Match, Names } from '../../machine/names.ts';
import { NoTurn } from '../../machine/nouns.ts';
import { matchesPhrase } from '../../machine/phrases.ts';
import { thingsInReach } from '../../machine/reach.ts';
import { topicsOf } from '../../machine/topics.ts';
import type { LineNouns } from './line-nouns.ts';

const PUT_WORDS = new Map(Object.entries({ in: 'in', on: 'on', into: 'in', onto: 'on', inside: 'in' }));
/** Words that are read as part of a line's grammar, besides the verbs' joiners. */
export const LOOSE_WORDS = ['all', 'it', 'from', 'with', ...PUT_WORDS.keys()];
const LOOKING_WORDS = new Set([...PUT_WORDS.keys(), 'under', 'behind', 'through']);

/** In words. */
const LONGEST_NAME = 6;
const PRONOUNS = new Set(['it', 'him', 'her']);

const GOING = /^(?:go to|go into|go in|enter|climb|walk to|walk|head|go(?= (?:up|down)stairs)) (.+)$/;

/** The built-in commands that a line may stand for, whatever is in reach, each with the noun that must name something. */
export function rewordingsOf(words: string[]): [noun: string[], plain: string[]][] {
  const line = words.join(' ');
  const found: [string[], string[]][] = [];
  for (const { typed, verb } of rewordings) {
    const match = typed.exec(line);
    if (!match) continue;
    const [, noun, other] = match;
    const plain = other ? `${verb.name} ${noun} ${verb.second!.joiners[0]} ${other}` : `${verb.name} ${noun}`;
    found.push([noun!.split(' '), plain.split(' ')]);
  }
  return found;
}

/** What "enter the inn" or "climb down" names: an exit, or the room that one leads to. */
export function goalOf(words: string[]): string | undefined {
  return GOING.exec(words.join(' '))?.[1]?.replace(/(?<=^up|^down)stairs$/, '');
}

function isNamed(nouns: LineNouns, words: string[]): boolean {
  const found = nouns.find(words, 'anything');
  return typeof found === 'number' && found !== NOT_HERE;
}

function onlyNpc(machine: Machine, seat: number): number {
  const npcs = thingsInReach(machine, seat).filter((thing) => thing >= machine.world.items.length);
  return npcs.length === 1 ? npcs[0]! : NOT_HERE;
}

/** Whether a word belongs to the name of a thing in reach, or to a topic that ends the line: "Was it you?" */
function isInAName(machine: Machine, seat: number, words: string[], at: number, nouns: LineNouns): boolean {
  for (let start = Math.max(0, at - LONGEST_NAME); start <= at; start++)
    for (let end = at + 1; end <= Math.min(words.length, start + LONGEST_NAME + 1); end++)
      if (isNamed(nouns, words.slice(start, end))) return true;
  const [line, tail] = [words.join(' '), words.slice(at).join(' ')];
  const endsTheLine = (key: string): boolean => key.length >= tail.length && line.endsWith(` ${key}`);
  return thingsInReach(machine, seat).some((thing) =>
    topicsOf(machine.world, thing).some(({ keys }) => keys.some(endsTheLine)),
  );
}

function withoutPronouns(machine: Machine, seat: number, typed: string[], nouns: LineNouns, it: number): string[] {
  if (!typed.some((word) => PRONOUNS.has(word))) return typed;
  const meant = typed.map((word, i) => {
    // In "take her coat" it is no pronoun.
    const isPerson = (word === 'him' || word === 'her') && [undefined, 'about', 'for'].includes(typed[i + 1]);
    if ((!isPerson && word !== 'it') || isInAName(machine, seat, typed, i, nouns)) return NOT_HERE;
    return isPerson ? onlyNpc(machine, seat) : it;
  });
  return meant.every((thing) => thing === NOT_HERE)
    ? typed
    : meant.flatMap((thing, i) => (thing === NOT_HERE ? typed[i]! : wordsOf(machine.world.things[thing]!.id)));
}

function reworded(words: string[], nouns: LineNouns): string[] | undefined {
  // "take way out" may name a Way Out.
  if (isVerb(words[0]) && isNamed(nouns, words.slice(1))) return undefined;
  for (const [noun, plain] of rewordingsOf(words)) if (nouns.find(noun, 'anything') !== NOT_HERE) return plain;
  return undefined;
}

/** "give maud the letter" */
function withReceiverLast(machine: Machine, [verb, ...rest]: string[], nouns: LineNouns): string[] | undefined {
  if (verb !== 'give' || rest.includes('to')) return undefined;
  const isNpc = (noun: string[]): boolean => Number(nouns.find(noun, 'held')) >= machine.world.items.length;
  const cut = rest.findLastIndex((_, i) => i > 0 && isNpc(rest.slice(0, i)) && isNamed(nouns, rest.slice(i)));
  return cut < 0 || isNpc(rest.slice(cut)) ? undefined : [verb, ...rest.slice(cut), 'to', ...rest.slice(0, cut)];
}

/** "climb down" or "enter the inn", where just one exit of this room is that way or leads there. */
function byExit(machine: Machine, seat: number, words: string[]): string[] | undefined {
  const noun = goalOf(words);
  if (noun === undefined) return undefined;
  const { rooms, source } = machine.world;
  const { exits } = rooms[machine.roomOf(seat)]!;
  const isMeant = ({ to }: { to: number }): boolean =>
    to >= 0 && new Names(source.rooms[to]!).match(noun) !== Match.none;
  const keys = exits.has(noun) ? [noun] : [...exits].flatMap(([key, { ways }]) => (ways.some(isMeant) ? key : []));
  return keys.length === 1 ? ['go', ...keys[0]!.split(' ')] : undefined;
}

/**
 * The plain line that a looser one stands for, so that "take it" or "look lamp" is no way round an author's action.
 * A line that is plain already comes back as the same array.
 * @param it The thing that "it" stands for.
 */
export function plainer(machine: Machine, seat: number, typed: string[], nouns: LineNouns, it: number): string[] {
  const words = withoutPronouns(machine, seat, typed, nouns, it);
  const [verb, second] = words;
  if (verb === 'inv' && second === undefined) return ['inventory'];
  if (second === undefined) return words;
  const other = reworded(words, nouns) ?? withReceiverLast(machine, words, nouns) ?? byExit(machine, seat, words);
  // Another room's exit label is an unknown verb, whatever else it could mean here.
  if (other && !machine.world.rooms.some(({ exits }) => exits.has(exitKey(typed)))) return other;
  if (verb === 'look') {
    return second === 'around'
      ? ['look']
      : ['examine', ...words.slice(words.length > 2 && LOOKING_WORDS.has(second) ? 2 : 1)];
  }
  if (verb === 'put' && !words.includes('in') && !words.includes('on'))
    return words.map((word) => PUT_WORDS.get(word) ?? word);
  const from = verb === 'take' ? words.indexOf('from') : -1;
  return from > 1 && nouns.find(words.slice(1), 'loose') === NOT_HERE ? words.slice(0, from) : words;
}

/** The noun that keeps a line from being one of an action's phrases, by naming a thing that is out of reach. */
function nounOutOfReach({ world }: Machine, words: string[], nouns: LineNouns): string | undefined {
  for (const { pattern } of world.phrases.startingWith(words[0]!)) {
    const typed = new Map<number, string>();
    const names = (thing: number, noun: string): boolean => {
      const isItsName = world.things[thing]!.names.match(noun) !== Match.none;
      if (isItsName) typed.set(thing, noun);
      return isItsName;
    };
    if (!matchesPhrase(pattern, words, names)) continue;
    for (const noun of typed.values()) if (nouns.find(noun.split(' '), 'anything') === NOT_HERE) return noun;
  }
  return undefined;
}

/** The answer to a line with no built-in verb. Where it names something in reach, it says what can be done with that. */
export function unknownVerb(machine: Machine, words: string[], nouns: LineNouns): NoTurn {
  const verb = words[0]!;
  const missing = nounOutOfReach(machine, words, nouns);
  if (missing !== undefined) return new NoTurn('parser.outOfReach', { noun: missing });
  const isAnActionsVerb = machine.world.phrases.startingWith(verb).some(({ pattern }) => pattern[0] === verb);
  if (isAnActionsVerb && words.length === 1) return new NoTurn('parser.actionNeedsNoun', { verb });
  const refusal = isAnActionsVerb ? message('parser.actionNotHere', { verb }) : message('parser.unknownVerb');
  const noun = words.findLast((word) => !isJoiningWord(word) && isNamed(nouns, [word]));
  if (noun === undefined)
    return isAnActionsVerb ? new NoTurn(refusal.id, refusal.args) : new NoTurn('parser.tryHelp', { refusal });
  const item = machine.world.items[nouns.find([noun], 'anything') as number];
  return new NoTurn('parser.tryNoun', {
    refusal,
    noun,
    suits: !item ? 'npc' : item.type === 'readable' ? 'readable' : 'item',
  });
}
