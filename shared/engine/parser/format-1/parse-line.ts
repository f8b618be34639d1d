import { nounKey } from '../../../format/words.ts';
import { type Command, command, NOT_HERE } from '../../../program/command.ts';
import { exitKey, mainVerb } from '../../../rules/verbs/main-verbs.ts';
import type { Verb } from '../../../rules/verbs/verb.ts';
import { roleOf } from '../../../rules/verbs/verb.ts';
import { type Machine, seatsOf } from '../../machine/machine.ts';
import { NoTurn, type Parsed } from '../../machine/nouns.ts';
import { matchesPhrase } from '../../machine/phrases.ts';
import { topicNamed, topicsOf } from '../../machine/topics.ts';
import { parseForParts, SESSION_WORDS } from '../common/lines.ts';
import { LineNouns } from './line-nouns.ts';
import { plainer, unknownVerb } from './loose-lines.ts';

function missingNoun({ name, question }: Verb): NoTurn {
  return question ? new NoTurn(question) : new NoTurn('parser.actionNeedsNoun', { verb: name });
}

/** The author's own meaning for a line, if it has one: an action, else an exit of this room. */
function parseAuthored(machine: Machine, seat: number, words: string[], nouns: LineNouns): Command | undefined {
  const { actions, phrases, rooms } = machine.world;
  let blocked: Command | undefined;
  for (const { action, pattern, things } of phrases.startingWith(words[0]!)) {
    if (!matchesPhrase(pattern, words, (thing, noun) => nouns.fits(thing, noun))) continue;
    const [named] = things;
    if (actions[action]!.when(machine, seat)) return command('action', action, named);
    if (actions[action]!.refuses) blocked ??= command('blockedAction', action, named);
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

function parseTwoNouns(machine: Machine, seat: number, verb: Verb, rest: string[], nouns: LineNouns): Parsed {
  const { name } = verb;
  const [role, { joiners, needsNoJoiner = false, is, orPlayer }] = [roleOf(verb)!, verb.second!];
  const { program, things } = machine.world;
  const isJoiner = (word: string): boolean => joiners.includes(word);
  const others = orPlayer ? seatsOf(machine.seatsIn(machine.roomOf(seat)) & ~(1 << seat)) : [];
  const isNpc = (thing: number | NoTurn): thing is number =>
    typeof thing === 'number' && program.things[thing]?.kind === 'npc';

  const read = ([first, second]: Halves): Parsed => {
    const noun = second.join(' ');
    const subject = nouns.find(first, role);
    if (subject instanceof NoTurn) return subject;
    if (is === 'topic')
      return command(name, subject, NOT_HERE, topicNamed(topicsOf(machine.world, subject), noun) ?? '');
    const target = nouns.find(second, is);
    const receiver = others.find((other) => nounKey(machine.players[other]!) === noun);
    const npcHasThatId = isNpc(target) && nounKey(things[target]!.id) === noun;
    if (receiver !== undefined && !npcHasThatId) return command(name, subject, NOT_HERE, '', receiver);
    return target instanceof NoTurn ? target : command(name, subject, target);
  };

  if (isJoiner(rest[0]!)) return missingNoun(verb);
  const best = bestReading(cuts(rest, isJoiner, needsNoJoiner).map(read));
  const complete =
    best && !(best instanceof NoTurn) && (best.receiver >= 0 || (orPlayer ? isNpc(best.target) : best.target >= 0));
  // "give bronze gong" is one noun with the other missing, not two of which one names nothing.
  return !best || (!complete && nouns.find(rest, role) !== NOT_HERE) ? missingNoun(verb) : best;
}

function parseBuiltIn(machine: Machine, seat: number, words: string[], nouns: LineNouns): Parsed {
  const verb = mainVerb(words[0]);
  if (!verb || (!verb.noun && words.length > 1)) return unknownVerb(machine, words, nouns);
  if (!verb.noun) return command(verb.name);
  if (words.length === 1) return missingNoun(verb);
  if (verb.noun === 'exit') return command(verb.name, NOT_HERE, NOT_HERE, exitKey(words));
  const rest = words.slice(1);
  if (verb.second) return parseTwoNouns(machine, seat, verb, rest, nouns);
  const thing = nouns.find(rest, verb.noun);
  return thing instanceof NoTurn
    ? thing
    : command(verb.name, thing, NOT_HERE, thing === NOT_HERE ? rest.join(' ') : '');
}

function isShorthand([first, second, third]: string[]): boolean {
  if (second === undefined) return first === 'again' || SESSION_WORDS.has(first!);
  return second === 'all' && third === undefined && mainVerb(first)?.all !== undefined;
}

/**
 * What a line means in a turn that has been opened. Undefined for shorthand or a word such as `undo` that no action or exit claims.
 * @param words The line's words, with their main verb.
 * @param it The thing that "it" stands for.
 */
export function parseFormat1(
  machine: Machine,
  seat: number,
  line: string,
  words: string[],
  it = NOT_HERE,
): Parsed | undefined {
  const nouns = new LineNouns(machine, seat, line);
  const authored = parseAuthored(machine, seat, words, nouns);
  if (authored || isShorthand(words)) return authored;
  const plain = plainer(machine, seat, words, nouns, it);
  return (
    (plain === words ? undefined : parseAuthored(machine, seat, plain, nouns)) ??
    parseForParts(machine, seat, plain, nouns) ??
    parseBuiltIn(machine, seat, plain, nouns)
  );
}
