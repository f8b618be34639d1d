import { exitKey, isVerb, type Verb } from '../format/words.ts';
import { type Command, command, NOT_HERE } from './command.ts';
import { plainer, unknownVerb } from './loose-lines.ts';
import { type Machine, seatsOf } from './machine.ts';
import { nounKey } from './names.ts';
import { NoTurn, Nouns, type Suits } from './nouns.ts';
import { matchesPhrase } from './phrases.ts';

export type Parsed = Command | NoTurn;

const SUITS = {
  examine: 'anything',
  take: 'loose',
  drop: 'held',
  use: 'item',
  read: 'readable',
  talk: 'npc',
} as const satisfies Partial<Record<Verb, Suits>>;
export const SESSION_WORDS: ReadonlySet<string> = new Set(['undo', 'save', 'load', 'restart', 'quit']);
/** Longer lines are no command, and would only make the parser work. */
export const LONGEST_LINE = 1000;

/** The author's own meaning for a line, if it has one: an action, else an exit of this room. */
function parseAuthored(machine: Machine, seat: number, words: string[], nouns: Nouns): Command | undefined {
  const { actions, phrases, rooms } = machine.world;
  let blocked: Command | undefined;
  for (const { action, pattern } of phrases.startingWith(words[0]!)) {
    if (!matchesPhrase(pattern, words, (thing, noun) => nouns.fits(thing, noun))) continue;
    const named = pattern.find((part) => typeof part === 'number');
    if (actions[action]!.when(machine, seat)) return command('action', action, named);
    if (actions[action]!.blockedText !== undefined) blocked ??= command('blockedAction', action, named);
  }
  if (blocked) return blocked;
  const key = exitKey(words);
  return rooms[machine.roomOf(seat)]!.exits.has(key) ? command('go', NOT_HERE, NOT_HERE, key) : undefined;
}

type Halves = [first: string[], second: string[]];

/** The ways to cut words in two: at each joining word and, where none is needed, anywhere. */
function cuts(words: string[], isJoiner: (word: string) => boolean, anywhere: boolean): Halves[] {
  const joined = words.flatMap((word, i): Halves[] =>
    isJoiner(word) ? [[words.slice(0, i), words.slice(i + 1)]] : [],
  );
  const unjoined =
    anywhere && !isJoiner(words.at(-1)!) ? words.map((_, i): Halves => [words.slice(0, -i), words.slice(-i)]) : [];
  return [...joined, ...unjoined].filter(([first, second]) => first.length > 0 && second.length > 0);
}

/** Of the readings of a line, the one in which most nouns name something. */
function bestReading(readings: Parsed[]): Parsed | undefined {
  const understood = (reading: Parsed): number =>
    reading instanceof NoTurn
      ? 1.5
      : Number(reading.subject !== NOT_HERE) + Number(reading.target !== NOT_HERE || reading.receiver >= 0);
  return readings.reduce<Parsed | undefined>(
    (best, each) => (best && understood(best) >= understood(each) ? best : each),
    undefined,
  );
}

function parseTwoNouns(
  machine: Machine,
  seat: number,
  verb: 'put' | 'give' | 'ask',
  rest: string[],
  nouns: Nouns,
): Parsed {
  const firstSuits = verb === 'ask' ? 'npc' : 'held';
  const joiner = verb === 'give' ? 'to' : 'about';
  const isJoiner = (word: string): boolean => (verb === 'put' ? word === 'in' || word === 'on' : word === joiner);
  const read = ([first, second]: Halves): Parsed => {
    const subject = nouns.find(first, firstSuits);
    if (subject instanceof NoTurn) return subject;
    if (verb === 'ask') return command(verb, subject, NOT_HERE, second.join(' '));
    const target = nouns.find(second, verb === 'put' ? 'container' : 'npc');
    const others = verb === 'give' ? seatsOf(machine.seatsIn(machine.roomOf(seat)) & ~(1 << seat)) : [];
    const receiver = others.find((other) => nounKey(machine.players[other]!) === second.join(' '));
    const npcHasThatId =
      typeof target === 'number' &&
      target >= machine.world.items.length &&
      nounKey(machine.world.things[target]!.id) === second.join(' ');
    if (receiver !== undefined && !npcHasThatId) return command(verb, subject, NOT_HERE, '', receiver);
    return target instanceof NoTurn ? target : command(verb, subject, target);
  };
  if (isJoiner(rest[0]!)) return new NoTurn(`${verb}.missingNoun`);
  const best = bestReading(cuts(rest, isJoiner, verb !== 'put').map(read));
  const complete =
    best &&
    !(best instanceof NoTurn) &&
    (best.receiver >= 0 || best.target >= (verb === 'give' ? machine.world.items.length : 0));
  // "give bronze gong" is one noun with the other missing, not two of which one names nothing.
  return !best || (!complete && nouns.find(rest, firstSuits) !== NOT_HERE) ? new NoTurn(`${verb}.missingNoun`) : best;
}

function parseBuiltIn(machine: Machine, seat: number, words: string[], nouns: Nouns): Parsed {
  const [verb, ...rest] = words;
  if (!isVerb(verb)) return unknownVerb(machine, words, nouns);
  if (verb === 'look' || verb === 'inventory' || verb === 'wait')
    return rest.length === 0 ? command(verb) : unknownVerb(machine, words, nouns);
  if (rest.length === 0) return new NoTurn(`${verb}.missingNoun`);
  if (verb === 'go') return command(verb, NOT_HERE, NOT_HERE, exitKey(words));
  if (verb === 'put' || verb === 'give' || verb === 'ask') return parseTwoNouns(machine, seat, verb, rest, nouns);
  const thing = nouns.find(rest, SUITS[verb]);
  return thing instanceof NoTurn ? thing : command(verb, thing, NOT_HERE, thing === NOT_HERE ? rest.join(' ') : '');
}

function parseForParts(machine: Machine, seat: number, words: string[], nouns: Nouns): Parsed | undefined {
  for (const part of machine.world.parts) {
    const parsed = part.parse?.(machine, seat, words, nouns);
    if (parsed) return parsed;
  }
  return undefined;
}

function isShorthand([first, second, third]: string[]): boolean {
  if (second === undefined) return first === 'again' || SESSION_WORDS.has(first!);
  return second === 'all' && third === undefined && (first === 'take' || first === 'drop');
}

/**
 * What a line means in a turn that has been opened. Undefined for shorthand or a word such as `undo` that no action or exit claims.
 * @param words The line's words, with their main verb.
 * @param it The thing that "it" stands for.
 */
export function parseLine(
  machine: Machine,
  seat: number,
  line: string,
  words: string[],
  it = NOT_HERE,
): Parsed | undefined {
  const nouns = new Nouns(machine, seat, line);
  const authored = parseAuthored(machine, seat, words, nouns);
  if (authored || isShorthand(words)) return authored;
  const plain = plainer(machine, seat, words, nouns, it);
  return (
    (plain === words ? undefined : parseAuthored(machine, seat, plain, nouns)) ??
    parseForParts(machine, seat, plain, nouns) ??
    parseBuiltIn(machine, seat, plain, nouns)
  );
}
