import { numberIn } from '../../../format/tokens.ts';
import { wordsOf } from '../../../format/words.ts';
import { message } from '../../../messages/message.ts';
import type { Command } from '../../../program/command.ts';
import { command, NOT_HERE } from '../../../program/command.ts';
import type { Phrase } from '../../../program/program.ts';
import { nounsAnswers } from '../../../rules/answering.ts';
import type { LineReading } from '../../../rules/grammar/forms.ts';
import { spanOfSlot } from '../../../rules/grammar/forms.ts';
import { back, go } from '../../../rules/verbs/going.ts';
import { hasAHandFree } from '../../../rules/verbs/handling.ts';
import { withMainVerb } from '../../../rules/verbs/main-verbs.ts';
import { actionName } from '../../../rules/verbs/own.ts';
import { ask } from '../../../rules/verbs/people.ts';
import type { Verb } from '../../../rules/verbs/verb.ts';
import { ROLES } from '../../../rules/verbs/verb.ts';
import type { CompiledOperator } from '../../machine/compiled.ts';
import { copyInReach } from '../../machine/copies.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Parsed } from '../../machine/nouns.ts';
import { NoTurn, NotThePartsLine } from '../../machine/nouns.ts';
import { inReach, isDark } from '../../machine/reach.ts';
import type { Meaning } from '../common/lines.ts';
import { FreeCommand, GAME_WORDS, parseForParts, Several } from '../common/lines.ts';
import { askingAbout } from './asking-about.ts';
import { idLineOf } from './id-line.ts';
import type { Pronouns } from './noun-finder.ts';
import { NounFinder } from './noun-finder.ts';
import { withOtherNoun } from './other-noun.ts';
import type { Asking, Commands } from './readings.ts';
import { commandsFor, Miss, meritOf, unfitSpan } from './readings.ts';
import { refusalOf } from './refusals.ts';
import type { Sentence } from './sentence.ts';
import { exitLabelled, wayBack } from './ways.ts';
import { wayMeant } from './ways-meant.ts';

function operatorFor({ machine, seat }: Asking, given: Command): CompiledOperator {
  return machine.world.operators.of(given, machine.roomOf(seat))!;
}

function isGiven(asking: Asking, given: Command): boolean {
  return operatorFor(asking, given).given?.(asking.machine, asking.seat) ?? true;
}

/** The action or exit that gets a command, however it was typed. */
function takerOf(asking: Asking, given: Command): Command | undefined {
  for (const { command, holds } of operatorFor(asking, given).takers)
    if (holds(asking.machine, asking.seat)) return command;
  return undefined;
}

/** Of some fixed phrases that fit, the first whose action runs, else the first whose action refuses. */
function actionAmong({ machine, seat }: Asking, phrases: Phrase[]): Command | undefined {
  const { actions } = machine.world;
  const runs = phrases.find(({ action }) => actions[action]!.when(machine, seat));
  const phrase = runs ?? phrases.find(({ action }) => actions[action]!.refuses);
  return phrase && command(runs ? 'action' : 'blockedAction', phrase.action, phrase.things[0]);
}

/** `#polish #boot` */
function actionById(asking: Asking, action: number): Parsed {
  const { machine, seat, sentence, nouns } = asking;
  const { id, isOpen, phrases } = machine.world.program.actions[action]!;
  const isNear = ({ things }: Phrase): boolean => things.every((thing) => copyInReach(machine, seat, thing) >= 0);
  const rest = sentence.tokens.slice(1);
  const number = rest.map(numberIn).find((each) => each !== undefined);
  const things = rest.flatMap((token) => (numberIn(token) === undefined ? nouns.one([token], ROLES.anything) : []));
  if (!phrases.some(isNear) || things.some((thing) => thing instanceof NoTurn || thing === NOT_HERE))
    return new NoTurn('thing.notHere');
  if (isOpen) {
    const given = command(actionName(id), things[0] as number, things[1] as number, String(number ?? ''));
    return takerOf(asking, given) ?? (isGiven(asking, given) ? given : new NoTurn('action.refused'));
  }
  const { grammar } = sentence.vocabulary;
  const typed = phrases.filter(isNear).flatMap(
    (phrase) =>
      actionAmong(
        asking,
        [phrase, ...grammar.twinsOf(phrase)].sort((a, b) => a.action - b.action),
      ) ?? [],
  );
  return typed.find(({ subject }) => subject === action) ?? typed[0] ?? new NoTurn('action.refused');
}

/** One line for each thing. "take all" ends once the hands are full. */
function* linesFor({ machine, seat }: Asking, verb: Verb, { commands, list }: Commands): Generator<string> {
  const { program, closures } = machine.world;
  const fills = list!.isAll && !verb.all!.held && closures.test(hasAHandFree(program));
  for (const given of commands) {
    const wasFull = fills && !fills(machine, seat);
    if (!list!.isAll || inReach(machine, seat, given.subject) || machine.layout.hasCopies)
      yield idLineOf(machine, seat, given);
    if (wasFull) return;
  }
}

/** A line of several things. The parser keeps them for "them". */
export class SeveralThings extends Several {
  constructor(
    asking: Asking,
    verb: Verb,
    readonly found: Commands,
  ) {
    super(linesFor(asking, verb, found), !found.list!.isAll);
  }
}

function meaningOfCommands(asking: Asking, reading: LineReading, found: Commands): Command | Several | NoTurn {
  const { machine, seat } = asking;
  const verb = reading.form.verb!;
  const [given] = found.commands;
  if (!given) return new NoTurn(!verb.all!.held && isDark(machine, seat) ? 'room.dark' : verb.all!.nothing);
  if (found.list) return new SeveralThings(asking, verb, found);
  const topic = spanOfSlot(reading, 'TOPIC');
  const asked =
    topic &&
    given.subject >= machine.world.items.length &&
    !takerOf(asking, given) &&
    askingAbout(asking, given, topic);
  if (asked) return asked;
  const completed = withOtherNoun(asking, verb, given);
  if (completed && !takerOf(asking, given) && isGiven(asking, completed)) return completed;
  const isAnsweredHere = (): boolean =>
    machine.world.program.rooms[machine.roomOf(seat)]!.on.some(({ verbs }) => verbs.includes(verb.name));
  const going = verb === back && !takerOf(asking, given) && !isAnsweredHere() && wayBack(machine, seat);
  const taker = takerOf(asking, going || given);
  return taker?.verb === go.name ? (takerOf(asking, taker) ?? taker) : (taker ?? (going || given));
}

/** "ann, open the door" is to ask her about that. */
function orderIn({ machine, sentence, nouns }: Asking): Command | undefined {
  const { tokens, vocabulary } = sentence;
  const end = tokens.findIndex(({ stop }) => stop === ',') + 1;
  const npc = end > 0 && end < tokens.length ? nouns.one(tokens.slice(0, end), ROLES.npc) : NOT_HERE;
  if (typeof npc !== 'number' || npc < machine.world.items.length) return undefined;
  return command(ask.name, npc, NOT_HERE, vocabulary.grammar.topicNamed(npc, tokens.slice(end)) ?? '');
}

function byVerbs(asking: Asking): Parsed | Several {
  const { machine, seat, sentence, nouns } = asking;
  const misses: Miss[] = [];
  let best: { reading: LineReading; found: Commands; merit: number } | undefined;
  for (const reading of sentence.verbs) {
    const found = commandsFor(asking, reading);
    if (found instanceof Miss) misses.push(found);
    else if (reading.form.verb!.own) {
      const meaning = meaningOfCommands(asking, reading, found);
      if (meaning !== found.commands[0] || isGiven(asking, meaning)) return meaning;
      misses.push(new Miss(reading, new NoTurn('action.refused'), 2));
    } else {
      const merit = sentence.verbs.length === 1 ? 0 : meritOf(asking, reading, found);
      if (!best || merit > best.merit) best = { reading, found, merit };
    }
  }
  if (machine.world.parts.length > 0) {
    const words = withMainVerb(wordsOf(sentence.english.replace(/(?<!\S)#/g, '')));
    const parsed = parseForParts(machine, seat, words, nouns);
    // In French, one word is both to cast and to throw.
    const isOtherVerb =
      best && !machine.layout.language.isEnglish && best.reading.form.verb!.name.split(' ')[0] !== words[0];
    const yields =
      parsed instanceof NotThePartsLine
        ? best || misses.some(({ why }) => why instanceof NoTurn)
        : parsed instanceof NoTurn && isOtherVerb && best!.found.commands[0]?.subject !== NOT_HERE;
    if (parsed && !yields)
      return parsed instanceof NoTurn || parsed.verb === 'part' ? parsed : (takerOf(asking, parsed) ?? parsed);
  }
  const meaning = best && meaningOfCommands(asking, best.reading, best.found);
  const isIdle =
    !best ||
    (meaning === best.found.commands[0] &&
      best.reading.form.verb!.leadsOut &&
      nounsAnswers(machine.world.program, meaning!).length === 0);
  const meant = isIdle && (wayMeant(asking) ?? orderIn(asking));
  return meant ? (takerOf(asking, meant) ?? meant) : (meaning ?? refusalOf(asking, misses));
}

function wayIn({ machine, seat, sentence }: Asking): Command | null {
  const room = machine.roomOf(seat);
  let going = sentence.ways.get(room);
  if (going === undefined) {
    going = exitLabelled(machine, seat, sentence, sentence.tokens) ?? null;
    sentence.ways.set(room, going);
  }
  return going;
}

function commandIn(asking: Asking): Parsed | Several | undefined {
  const { sentence } = asking;
  const { tokens, key, phrases, vocabulary } = sentence;
  const first = tokens[0]?.word;
  if (first === undefined) return new NoTurn('parser.tryHelp', { refusal: message('parser.unknownVerb') });
  const byId =
    first[0] === '#' ? (vocabulary.actions.get(first) ?? vocabulary.actions.get(first.toLowerCase())) : undefined;
  if (byId !== undefined) return actionById(asking, byId);
  const action =
    phrases.length > 0 &&
    actionAmong(
      asking,
      phrases.flatMap((reading) => (unfitSpan(asking, reading) ? [] : reading.form.phrase!)),
    );
  if (action) return action;
  const going = wayIn(asking);
  if (going) return takerOf(asking, going) ?? going;
  return GAME_WORDS.has(key) ? undefined : byVerbs(asking);
}

/** What one sentence means, in a turn that has been opened. */
export function meaningOf(machine: Machine, seat: number, sentence: Sentence, pronouns: Pronouns): Meaning {
  const asking = { machine, seat, sentence, nouns: new NounFinder(machine, seat, sentence, pronouns) };
  const meaning = commandIn(asking);
  if (!meaning || meaning instanceof NoTurn || meaning instanceof Several || meaning.verb === 'part') return meaning;
  const { costsTurn, run } = operatorFor(asking, meaning);
  return costsTurn?.(machine, seat) === false ? new FreeCommand(meaning, run) : meaning;
}
