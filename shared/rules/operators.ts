import type { Address } from '../format/kinds.ts';
import { addressUnder } from '../format/kinds.ts';
import {
  ALWAYS,
  all,
  any,
  at,
  block,
  branch,
  first,
  has,
  inReach,
  is,
  NEVER,
  not,
  refusal,
  reply,
  replyOnBoth,
  say,
  statementsOf,
} from '../program/build.ts';
import { type Command, choiceMadeBy, command, detailIn, isAction, NOT_HERE, ONESELF } from '../program/command.ts';
import type { Condition, Statement } from '../program/nodes.ts';
import type { Guard, Operator, Phrase, Program, Replacement, Routine, Thing } from '../program/program.ts';
import { answersTo, firstCopyOf, nounsAnswers } from './answering.ts';
import { grammarOf } from './grammar/grammar.ts';
import { bound, respond } from './verbs/answers.ts';
import { go } from './verbs/going.ts';
import { actionName, phrasesFor } from './verbs/own.ts';
import { verbOf } from './verbs/table.ts';
import type { Role, Use, Verb } from './verbs/verb.ts';
import { guard, ROLES, roleOf, secondRoleOf } from './verbs/verb.ts';

const GAME: Address = { kind: 'game', id: 'game', path: [] };

/** What a noun's role asks. After a guard that never holds, there is nothing more to lower. */
function roleGuards({ layout, things }: Program, role: Role, noun: number, which: string): Guard[] {
  const thing = things[noun]!;
  if (!role.fits(thing)) return [guard(NEVER, reply(role.misfit, noun))];
  if (role.held === undefined) return [];
  return role.held
    ? [guard(has(layout, noun), reply('thing.notHeld', noun), `only once the player holds ${which}`)]
    : [guard(not(at(noun, 'hands')), reply('take.alreadyHeld', noun), `the player holds ${which} already`)];
}

/** A command that the parser gives in another's place while something holds. */
export interface Taker {
  command: Command;
  holds: Condition;
}

function blank(given: Command): Operator {
  return {
    address: GAME,
    guards: [],
    body: [],
    command: given,
    room: -1,
    needs: ALWAYS,
    given: ALWAYS,
    free: NEVER,
    needsHeld: false,
  };
}

/** That a phrase's things are in reach, and that no other action which has the same phrase gets the line first. */
function isReadAs(program: Program, phrase: Phrase, runs: boolean): Condition {
  const twins = program.layout.format === 1 ? [] : grammarOf(program).twinsOf(phrase);
  const rivals = twins.flatMap(({ action }) => {
    const { when, blockedText } = program.actions[action]!;
    if (action > phrase.action) return runs ? [] : when;
    return !runs && blockedText !== undefined ? ALWAYS : when;
  });
  return all([...phrase.things.map(inReach), ...rivals.map(not)]);
}

/** The same for a phrase that takes any thing or number. */
function isReadWith(program: Program, phrase: Phrase, given: Command): Condition {
  const rivals = grammarOf(program)
    .twinsOf(phrase)
    .flatMap((twin) => {
      const action = program.actions[twin.action]!;
      const comesFirst = twin.action < phrase.action && phrasesFor(program, action, given).includes(twin);
      return comesFirst ? operatorOf(program, { ...given, verb: actionName(action.id) }, -1).given : [];
    });
  return all([...phrase.things.map(inReach), ...rivals.map(not)]);
}

function lowerAction(program: Program, given: Command): Operator {
  const action = program.actions[given.subject]!;
  const { address, when, phrases, free } = action;
  const runs = given.verb === 'action';
  const isUnderstood = any(phrases.map((phrase) => isReadAs(program, phrase, runs)));
  const body = runs
    ? respond(action, { id: 'action.done' })
    : [refusal(addressUnder(address, 'when'), [say(action.blockedText, { id: 'action.refused' })])];
  const needs = all([isUnderstood, runs ? when : not(when)]);
  const hasTwins = program.layout.format > 1 && phrases.some((phrase) => grammarOf(program).twinsOf(phrase).length);
  return {
    ...blank(given),
    address,
    body,
    needs,
    given: hasTwins ? needs : runs ? when : not(when),
    free: free ? ALWAYS : NEVER,
  };
}

/** The exits that a verb takes by itself, such as "in" for `enter`. */
function waysTakenBy(program: Program, given: Command): Taker[] {
  const { rooms, layout } = program;
  const { leadsOut } = verbOf(program, given)!;
  if (!leadsOut || given.words || nounsAnswers(program, given).length > 0) return [];
  const isAnswered = (room: number): boolean => rooms[room]!.on.some(({ verbs }) => verbs.includes(given.verb));
  const among =
    given.subject === NOT_HERE
      ? [...rooms.keys()]
      : leadsOut.includes('door')
        ? (layout.spread.get(given.subject) ?? [])
        : [];
  return among.flatMap((room) => {
    const { exits } = rooms[room]!;
    const key =
      given.subject === NOT_HERE
        ? leadsOut.find((label) => label !== 'door' && exits.has(label))
        : [...exits].find(([, { ways }]) => ways.some(({ door }) => door === given.subject))?.[0];
    return key === undefined || isAnswered(room)
      ? []
      : { command: command(go.name, NOT_HERE, NOT_HERE, key), holds: is(layout.room, room) };
  });
}

/**
 * In format 2, the actions and exits whose words say the same as a verb's command, in the order in which they get it.
 * So no synonym, pronoun or id is a way round them.
 */
export function takersOf(program: Program, given: Command): Taker[] {
  const { actions, layout } = program;
  if (layout.format === 1 || isAction(given) || given.verb === 'choice' || given.receiver >= 0) return [];
  const named = [given.subject, given.target];
  const [running, blocked, exits, open]: Taker[][] = [[], [], [], []];
  for (const { nouns, words, by } of grammarOf(program).claimsOn(given.verb)) {
    const fits = nouns.every((noun, i) =>
      Array.isArray(noun) ? noun.includes(firstCopyOf(program, named[i]!)) : !noun === (named[i] === NOT_HERE),
    );
    if (!fits || words !== given.words) continue;
    if ('exit' in by) {
      exits!.push({ command: command(go.name, NOT_HERE, NOT_HERE, by.exit), holds: is(layout.room, by.room) });
      continue;
    }
    const { action, things } = by.phrase;
    const { id, isOpen, when, blockedText } = actions[action]!;
    const isNear = things.filter((thing) => !named.includes(thing)).map(inReach);
    if (isOpen) {
      const own = command(actionName(id), named[nouns.indexOf('NOUN')], named[nouns.indexOf('SECOND')]);
      open!.push({ command: own, holds: all([...isNear, operatorOf(program, own, -1).given]) });
      continue;
    }
    running!.push({ command: command('action', action, things[0]), holds: all([...isNear, when]) });
    if (blockedText !== undefined)
      blocked!.push({ command: command('blockedAction', action, things[0]), holds: all(isNear) });
  }
  return [...running!, ...blocked!, ...exits!, ...open!, ...waysTakenBy(program, given)];
}

/** One verb done in the course of another. What would have had its line has a say here too. */
function implied(program: Program, given: Command): Statement[] {
  const { rooms, layout } = program;
  const replacements = rooms.flatMap(({ instead }, room) =>
    instead.flatMap((rule) =>
      rule.only && covers(rule, program, given)
        ? { when: all([is(layout.room, room), rule.when]), body: rule.body, address: rule.address }
        : [],
    ),
  );
  const actions = takersOf(program, given).flatMap(({ command, holds }) =>
    command.verb === go.name ? [] : { when: holds, body: statementsOf(operatorOf(program, command, -1)) },
  );
  return first([...replacements, ...actions], statementsOf(operatorOf(program, given, -1)));
}

/** What a verb does where its noun is no thing: nobody, the player, or a room's detail. */
function withoutThing({ rooms }: Program, verb: Verb, { words }: Command): Statement[] {
  const detail = detailIn(words);
  if (!detail) return [reply(words === ONESELF || !verb.alone ? (verb.oneself ?? 'verb.oneself') : verb.alone)];
  const [room, index] = detail;
  const address: Address = { kind: 'room', id: rooms[room]!.id, path: ['details', index] };
  return verb.showsDetails
    ? [block({ as: 'response', address }, [say(rooms[room]!.details[index]!.text)])]
    : [reply('verb.detail')];
}

/** The verb's own guards and body. */
function usualResult(program: Program, verb: Verb, given: Command, room: number): Pick<Routine, 'guards' | 'body'> {
  const { layout, things } = program;
  const { subject, target, receiver, words } = given;
  const [role, second, thing, other] = [roleOf(verb), secondRoleOf(verb), things[subject], things[target]];
  const guards: Guard[] = [];
  if (role && !thing && !verb.own) return { guards, body: withoutThing(program, verb, given) };
  if (role && thing) {
    const { optional, absent = 'thing.notHere' } = verb.second ?? {};
    if (optional && other && !optional.matters?.({ thing, other, subject, target }))
      return {
        guards,
        body: [refusal(null, [replyOnBoth((role.fits(thing) && optional.useless) || 'verb.pair', subject, target)])],
      };
    guards.push(...roleGuards(program, role, subject, '{thing}'));
    if (second && other) guards.push(...roleGuards(program, second, target, '{second}'));
    else if (second && receiver < 0 && !optional) guards.push(guard(NEVER, reply(absent)));
    if (guards.some(({ holds }) => holds === NEVER)) return { guards, body: [] };
  }
  const variables = layout.variables.length;
  const imply: Use<Thing>['implied'] = (name, noun) => implied(program, command(name, noun));
  const own = verb.lower({ subject, target, receiver, words, program, layout, thing: thing!, room, implied: imply });
  if (layout.variables.length > variables) throw new Error(`"${verb.name}" must make its variables in "declare".`);
  return { guards: [...guards, ...(own.guards ?? []).filter(({ holds }) => holds !== ALWAYS)], body: own.body };
}

/** Puts the entries of `on` before an operator's usual result. */
function answer(program: Program, verb: Verb, operator: Operator): Condition[] {
  const { command: given, needs } = operator;
  const answers = answersTo(program, given, operator.room);
  if (answers.length === 0) return [];
  // An entry's effects may have taken its things away.
  const usual = branch(needs, statementsOf(operator));
  const entries = answers.map(
    ({ continues, ...own }): Guard => ({
      holds: not(own.when),
      refusal: continues ? [say(own.text), ...own.effects, ...usual] : respond(own, { id: 'action.done' }),
      answer: own,
    }),
  );
  const isHad =
    verb.mustHave && given.subject !== NOT_HERE ? roleGuards(program, ROLES.held, given.subject, '{thing}') : [];
  operator.guards = [...isHad, ...entries, ...operator.guards];
  operator.needsHeld &&= isHad.length > 0;
  return answers.map(({ when }) => when);
}

function lowerVerb(program: Program, verb: Verb, given: Command, room: number): Operator {
  const { layout, things, rooms, actions } = program;
  const { subject, target, words } = given;
  const [operator, thing] = [blank(given), things[subject]];
  if (verb.noun === 'exit') {
    const { id, exits } = rooms[room]!;
    const label = exits.get(words)?.label;
    operator.address = { kind: 'room', id, path: label === undefined ? [] : ['exits', label] };
    [operator.room, operator.needs] = [room, is(layout.room, room)];
  } else if (thing) {
    operator.address = { kind: thing.kind, id: thing.id, path: [] };
    operator.needs = all([subject, target].filter((each) => each !== NOT_HERE).map(inReach));
    operator.needsHeld = roleOf(verb)?.held === true;
    // In format 1 the engine answers a noun that names nothing, since what it says depends on the words that were typed.
  } else if (verb.noun && layout.format === 1) return operator;
  Object.assign(operator, usualResult(program, verb, given, room));
  if (layout.format === 1) return operator;
  const answered = answer(program, verb, operator);
  const conditions = takersOf(program, given).map(({ holds }) => not(holds));
  const [detailed] = detailIn(words) ?? [];
  if (detailed !== undefined) conditions.push(is(layout.room, detailed));
  if (verb.own) {
    const action = actions[verb.own.action]!;
    const isMet = action.blockedText === undefined ? any([...answered, bound(program, action, given).when]) : ALWAYS;
    conditions.push(any(phrasesFor(program, action, given).map((phrase) => isReadWith(program, phrase, given))), isMet);
    [operator.address, operator.free] = [action.address, action.free ? not(any(answered)) : NEVER];
  }
  operator.given = all(conditions.filter((condition) => condition !== ALWAYS));
  if (operator.given !== ALWAYS) operator.needs = all([operator.needs, operator.given]);
  return operator;
}

function lowerChoice({ scenes, layout }: Program, given: Command): Operator {
  const { address, body, list, isOffered } = scenes!.choices[choiceMadeBy(given)]!;
  return { ...blank(given), address, body, needs: all([is(layout.scenes!.list, list), isOffered]) };
}

/** What a command does, where no `instead` replaces it. Only an exit's depends on the room. */
export function operatorOf(program: Program, given: Command, room: number): Operator {
  if (given.verb === 'choice') return lowerChoice(program, given);
  return isAction(given) ? lowerAction(program, given) : lowerVerb(program, verbOf(program, given)!, given, room);
}

/** Whether an `instead` is for this command, whatever its `when`. */
export function covers({ only, except }: Replacement, { actions }: Program, given: Command): boolean {
  const { verb, subject, words } = given;
  const name = isAction(given) ? actionName(actions[subject]!.id) : verb === 'part' ? words : verb;
  const isIn = (names: string[]): boolean => names.includes(name) || (verb === 'go' && names.includes(`go ${words}`));
  return verb !== 'choice' && (!only || isIn(only)) && !isIn(except);
}
