// What a player is told of a sentence that gives no command.

import type { Token } from '../../../format/tokens.ts';
import { isIdToken, isUnspaced, joinedWords } from '../../../format/tokens.ts';
import { nounKey } from '../../../format/words.ts';
import { message } from '../../../messages/message.ts';
import type { Command } from '../../../program/command.ts';
import { command, detailIn, NOT_HERE, ONESELF } from '../../../program/command.ts';
import type { FormPart, LineForm, LineReading, Slot } from '../../../rules/grammar/forms.ts';
import { Forms, literalsIn, spanOfSlot } from '../../../rules/grammar/forms.ts';
import { showTo } from '../../../rules/verbs/people.ts';
import { ROLES, roleOf, secondRoleOf } from '../../../rules/verbs/verb.ts';
import { nameWithArticle } from '../../machine/names.ts';
import type { Parsed } from '../../machine/nouns.ts';
import { NoTurn } from '../../machine/nouns.ts';
import { thingsInReach } from '../../machine/reach.ts';
import { whyNotFound } from '../common/not-found.ts';
import { Gap } from './noun-finder.ts';
import type { Asking } from './readings.ts';
import { commandsFor, Miss, meritOf, tellsOf, textsAround, unfitSpan } from './readings.ts';

function slotOf(part: FormPart | undefined): Slot | undefined {
  return part && 'slot' in part ? part.slot : undefined;
}

function isHidden({ machine, seat }: Asking, { phrase }: LineForm): boolean {
  return !!phrase && machine.world.actions[phrase.action]!.hidden(machine, seat);
}

/** For words that name nothing in reach. It never tells whether the world has such a thing elsewhere. */
function notFound(asking: Asking, { form }: LineReading, span: Token[]): NoTurn {
  const { machine, seat, sentence, nouns } = asking;
  const { grammar } = sentence.vocabulary;
  const slip = span.find(({ word }) => !grammar.things.knows(word)) ?? span.at(-1)!;
  if (form.verb?.noun === 'exit') return new Gap('go.unknownWay').at(sentence, slip, 'oops');
  const { id, args } = whyNotFound(
    machine,
    seat,
    command(form.verb?.name ?? '', NOT_HERE, NOT_HERE, nounKey(sentence.textOf(span))),
  );
  // A thing of the world that a text mentions may well be elsewhere.
  const isMentioned =
    id === 'thing.notHere' &&
    sentence.thingsCalled(span).length === 0 &&
    textsAround(asking).some((text) => tellsOf(asking, text, span));
  if (isMentioned) return new NoTurn(form.verb?.showsDetails ? 'examine.onlyDescribed' : 'thing.onlyDescribed');
  // "take lamp quickly", but not "take lamp oil".
  const known = span.slice(0, span.indexOf(slip));
  const goesOn =
    id === 'thing.notHere' &&
    (grammar.verbs.words.has(slip.word) || slip.word.endsWith('ly')) &&
    known.length > 0 &&
    !isUnspaced(slip.word) &&
    nouns.one(known, ROLES.anything) !== NOT_HERE;
  const gap = goesOn
    ? new Gap('parser.understoodSoFar', { words: sentence.textOf([sentence.tokens[0]!, ...known]) })
    : new Gap(id, args);
  return gap.at(sentence, slip, 'oops');
}

/** "What do you want to put the coin in?" */
function question(
  { machine, seat, sentence }: Asking,
  { form, spans }: LineReading,
  given: Command | undefined,
): NoTurn {
  const rest = form.parts.slice(spans.length);
  const at = rest.findIndex((part) => !('words' in part));
  const [wanted, joiners] = [
    rest[at]!,
    rest.slice(0, at).flatMap((part) => ('words' in part ? (part.written ?? part.words[0]!) : [])),
  ];
  const [slot, { verb }] = [slotOf(wanted), form];
  const said = spans.map((span, i) => {
    const thing =
      slotOf(form.parts[i]) === 'NOUN'
        ? given?.subject
        : slotOf(form.parts[i]) === 'SECOND'
          ? given?.target
          : undefined;
    if (thing !== undefined && thing !== NOT_HERE) return nameWithArticle(machine, seat, thing);
    // "au" has the article that the next name is given.
    const part = form.parts[i]!;
    if (i > 0 && 'words' in part && part.written && spans[i + 1]) return part.written;
    return span[0]!.word.length === 1 && verb && machine.layout.language.isEnglish
      ? (verb.written ?? verb.name)
      : sentence.textOf(span).toLowerCase();
  });
  const role = verb && (slot === 'NOUN' ? roleOf(verb) : slot === 'SECOND' ? secondRoleOf(verb) : undefined);
  const person = role?.kind === 'npc' || ('thing' in wanted && wanted.thing >= machine.world.items.length);
  const gap =
    slot === 'EXIT'
      ? new Gap('go.missingNoun')
      : slot === 'NUMBER'
        ? new Gap('parser.whichNumber')
        : new Gap('parser.what', { person, words: machine.layout.language.joined([...said, ...joiners]) });
  gap.before = [sentence.textOf(sentence.tokens), ...joiners, ''].join(' ');
  return gap;
}

/** A line that lacks its first noun, in a language where the verb comes last: "取る", "鍵を渡す". */
function questionBefore(asking: Asking, mayNameOne: boolean): NoTurn | undefined {
  const { sentence, nouns } = asking;
  const { tokens, vocabulary } = sentence;
  for (const form of vocabulary.grammar.verbs.endingWith(tokens.at(-1)!.word)) {
    const [wanted, particle, ...rest] = form.parts;
    if (form.isLoose || !particle || !('words' in particle) || rest.length === 0) continue;
    const [reading] = new Forms([{ parts: rest }]).readingsOf(tokens);
    const isFound = (span: Token[], i: number): boolean =>
      'words' in rest[i]! || (mayNameOne && Number(nouns.one(span, ROLES.anything)) >= 0);
    if (!reading?.spans.every(isFound)) continue;
    const words = joinedWords([particle.written ?? '', sentence.textOf(tokens)]);
    const person = (slotOf(wanted) === 'SECOND' ? secondRoleOf : roleOf)(form.verb!)?.kind === 'npc';
    const gap = slotOf(wanted) === 'EXIT' ? new Gap('go.missingNoun') : new Gap('parser.what', { person, words });
    gap.after = words;
    return gap;
  }
  return undefined;
}

/** A line that fits a form of nothing but slots may have been meant as anything. */
function isTelling({ parts, phrase, isLoose }: LineForm, isEnglish: boolean): boolean {
  return 'words' in parts[0]! || (!isLoose && (!phrase || !isEnglish) && 'words' in parts.at(-1)!);
}

function unknownVerb(asking: Asking): NoTurn {
  const { machine, sentence, nouns } = asking;
  const {
    tokens,
    vocabulary: { grammar },
  } = sentence;
  const first = tokens[0]!;
  const verb = sentence.textOf([first]).toLowerCase();
  const forms = [...grammar.phrases.startingWith(first.word), ...grammar.verbs.startingWith(first.word)].filter(
    (form) => !isHidden(asking, form),
  );
  const takesNumber = ({ parts }: LineForm): boolean =>
    parts.length === tokens.length &&
    parts.every((part, i) => !('words' in part) || part.words.includes(tokens[i]!.word)) &&
    slotOf(parts.at(-1)) === 'NUMBER';
  if (forms.some(takesNumber)) return new Gap('parser.badNumber').at(sentence, tokens.at(-1)!, 'oops');
  if (forms.some(({ phrase }) => phrase))
    return new Gap('parser.actionNotHere', { verb }).at(sentence, tokens.at(-1)!, 'oops');
  if (forms.length > 0 && tokens.length > 1)
    return new Gap('parser.understoodSoFar', { words: verb }).at(sentence, tokens[1]!, 'oops');
  const refusal = message('parser.unknownVerb');
  const named = tokens.findLast(
    (token) => !grammar.verbs.words.has(token.word) && Number(nouns.one([token], ROLES.anything)) >= 0,
  );
  if (!named || isIdToken(named)) return new Gap('parser.tryHelp', { refusal }).at(sentence, first, 'oops');
  const item = machine.world.items[nouns.one([named], ROLES.anything) as number];
  const suits = !item ? 'npc' : item.type === 'readable' ? 'readable' : 'item';
  return new Gap('parser.tryNoun', { refusal, noun: sentence.textOf([named]), suits }).at(sentence, first, 'oops');
}

/** "show pass" needs no more words where there is one person to see it. Unlike giving, it costs nothing if that was not meant. */
function shownToOnlyOne({ machine, seat }: Asking, given: Command | undefined): Command | undefined {
  if (given?.verb !== showTo.name || given.subject === NOT_HERE || machine.layout.seats > 1) return undefined;
  const { items } = machine.world;
  const [person, another] = thingsInReach(machine, seat).filter((thing) => thing >= items.length);
  const isClear = given.subject < items.length && person !== undefined && another === undefined;
  return isClear ? command(showTo.name, given.subject, person) : undefined;
}

/** Of the readings that are cut short, the plainest in which all that is there is found. */
function shortReading(asking: Asking, misses: Miss[]): Parsed | undefined {
  const {
    tokens,
    vocabulary: { grammar },
  } = asking.sentence;
  let best: { reading: LineReading; given?: Command; merit: number } | undefined;
  for (const reading of [...grammar.verbs.readingsOf(tokens, true), ...grammar.phrases.readingsOf(tokens, true)]) {
    const { form, spans } = reading;
    if (isHidden(asking, form) || !('words' in form.parts[0]!) || spanOfSlot(reading, 'TOPIC')) continue;
    const found = form.verb ? commandsFor(asking, reading) : unfitSpan(asking, reading) ? undefined : { commands: [] };
    if (found instanceof Miss) misses.push(found);
    if (!found || found instanceof Miss) continue;
    const toAdd = form.parts.slice(spans.length).findIndex((part) => !('words' in part));
    // "donne-la-lui" has no word before its person, which a question needs.
    const lacksJoiner = slotOf(form.parts[spans.length]) === 'SECOND' && !!slotOf(form.parts[spans.length - 1]);
    const effort = lacksJoiner ? 2 : toAdd;
    const merit = (form.verb ? meritOf(asking, reading, found) % 4 : 2.5) * 10 + literalsIn(reading) * 3 - effort;
    if (!best || merit > best.merit) best = { reading, given: found.commands[0], merit };
  }
  const isOfNoThing = best?.given && (best.given.words === ONESELF || detailIn(best.given.words));
  return (
    best &&
    (isOfNoThing ? best.given : (shownToOnlyOne(asking, best.given) ?? question(asking, best.reading, best.given)))
  );
}

/** @param misses The readings of the whole sentence that have been tried. */
export function refusalOf(asking: Asking, misses: Miss[]): Parsed {
  const byMerit = (a: Miss, b: Miss): number =>
    b.found - a.found ||
    Number(b.why instanceof NoTurn) - Number(a.why instanceof NoTurn) ||
    literalsIn(b.reading) - literalsIn(a.reading);
  const whole = misses.find(({ why }) => why instanceof Gap);
  if (whole) return whole.why as Gap;
  const short = misses.some(({ why }) => why instanceof NoTurn) ? undefined : shortReading(asking, misses);
  if (short) return short;
  const asked =
    !asking.machine.layout.language.isEnglish &&
    questionBefore(asking, !misses.some(({ why }) => why instanceof NoTurn));
  if (asked) return asked;
  for (const reading of asking.sentence.phrases) {
    const span = !isHidden(asking, reading.form) && unfitSpan(asking, reading);
    // With another thing's name in it, the line was not meant as this phrase.
    if (span && asking.nouns.one(span, ROLES.anything) === NOT_HERE) misses.push(new Miss(reading, span, 0));
  }
  const [best] = misses
    .filter(
      ({ reading }) =>
        isTelling(reading.form, asking.machine.layout.language.isEnglish) && !isHidden(asking, reading.form),
    )
    .sort(byMerit);
  if (!best) return unknownVerb(asking);
  return best.why instanceof NoTurn ? best.why : notFound(asking, best.reading, best.why);
}
