import type { Address } from '../format/kinds.ts';
import { addressUnder } from '../format/kinds.ts';
import { ALWAYS, all, any, at, is, NEVER, not, refusal, reply, say } from '../program/build.ts';
import { type Command, command, isAction, NOT_HERE } from '../program/command.ts';
import type { Condition, Statement } from '../program/nodes.ts';
import type { Guard, Operator, Program, Replacement, Thing } from '../program/program.ts';
import { respond } from './verbs/answers.ts';
import { actionName, verbNamed, verbs } from './verbs/table.ts';
import type { Role, Verb } from './verbs/verb.ts';

const GAME: Address = { kind: 'game', id: 'game', path: [] };

function inReach(thing: number): Condition {
  return { op: 'inReach', thing };
}

function guard(holds: Condition, refused: Statement, because?: string): Guard {
  return { holds, refusal: [refusal(null, [refused])], because };
}

export function roleOf({ noun }: Verb): Role | undefined {
  return typeof noun === 'object' ? noun : undefined;
}

/** The role of a verb's second noun, where that is a thing. */
export function secondRoleOf({ second }: Verb): Role | undefined {
  return typeof second?.is === 'object' ? second.is : undefined;
}

/** What a noun's role asks. After a guard that never holds, there is nothing more to lower. */
function roleGuards(role: Role, thing: Thing, noun: number, which: string): Guard[] {
  if (!role.fits(thing)) return [guard(NEVER, reply(role.misfit, noun))];
  if (role.held === undefined) return [];
  return role.held
    ? [guard(at(noun, 'hands'), reply('thing.notHeld', noun), `only once the player holds ${which}`)]
    : [guard(not(at(noun, 'hands')), reply('take.alreadyHeld', noun), `the player holds ${which} already`)];
}

function lowerAction({ actions }: Program, given: Command): Operator {
  const action = actions[given.subject]!;
  const { address, when, phrases } = action;
  const isUnderstood = any(phrases.map(({ things }) => all(things.map(inReach))));
  const runs = given.verb === 'action';
  const body = runs
    ? respond(action, { id: 'action.done' })
    : [refusal(addressUnder(address, 'when'), [say(action.blockedText, { id: 'action.refused' })])];
  return { address, guards: [], body, command: given, room: -1, needs: all([isUnderstood, runs ? when : not(when)]) };
}

function lowerVerb(program: Program, verb: Verb, given: Command, room: number): Operator {
  const { layout, things, rooms } = program;
  const { subject, target, receiver, words } = given;
  const [role, second, thing] = [roleOf(verb), secondRoleOf(verb), things[subject]];
  const operator: Operator = { address: GAME, guards: [], body: [], command: given, room: -1, needs: ALWAYS };
  if (verb.noun === 'exit') {
    const { id, exits } = rooms[room]!;
    const label = exits.get(words)?.label;
    operator.address = { kind: 'room', id, path: label === undefined ? [] : ['exits', label] };
    [operator.room, operator.needs] = [room, is(layout.room, room)];
  } else if (role) {
    // The engine answers a noun that names nothing, since what it says depends on the words that were typed.
    if (!thing) return operator;
    operator.address = { kind: thing.kind, id: thing.id, path: [] };
    operator.needs = all([subject, target].filter((each) => each !== NOT_HERE).map(inReach));
    operator.guards = roleGuards(role, thing, subject, '{thing}');
    if (second && receiver < 0)
      operator.guards.push(
        ...(target === NOT_HERE
          ? [guard(NEVER, reply(verb.second!.absent ?? 'thing.notHere'))]
          : roleGuards(second, things[target]!, target, '{second}')),
      );
    if (operator.guards.some(({ holds }) => holds === NEVER)) return operator;
  }
  const variables = layout.variables.length;
  const { guards = [], body } = verb.lower({ subject, target, receiver, words, program, layout, thing: thing!, room });
  if (layout.variables.length > variables) throw new Error(`"${verb.name}" must make its variables in "declare".`);
  operator.guards.push(...guards.filter(({ holds }) => holds !== ALWAYS));
  operator.body = body;
  return operator;
}

/** What a command does, where no `instead` replaces it. Only an exit's depends on the room. */
export function operatorOf(program: Program, given: Command, room: number): Operator {
  return isAction(given) ? lowerAction(program, given) : lowerVerb(program, verbNamed(given.verb)!, given, room);
}

/** Whether an `instead` is for this command, whatever its `when`. */
export function covers({ only, except }: Replacement, { actions }: Program, given: Command): boolean {
  const { verb, subject, words } = given;
  const name = isAction(given) ? actionName(actions[subject]!.id) : verb === 'part' ? words : verb;
  const isIn = (names: string[]): boolean => names.includes(name) || (verb === 'go' && names.includes(`go ${words}`));
  return (!only || isIn(only)) && !isIn(except);
}

export function commandsAlone(): Command[] {
  return verbs.flatMap(({ name, noun }) => (noun ? [] : command(name)));
}

export function commandsIn({ rooms }: Program, room: number): Command[] {
  const commands: Command[] = [];
  for (const { name, noun } of verbs)
    if (noun === 'exit')
      for (const key of rooms[room]!.exits.keys()) commands.push(command(name, NOT_HERE, NOT_HERE, key));
  return commands;
}

/** Those whose one thing is this. */
export function commandsOn({ things }: Program, subject: number): Command[] {
  const thing = things[subject]!;
  const topics = thing.kind === 'npc' ? [...new Set(thing.topics.map(({ keys }) => keys[0]!))] : [];
  return verbs.flatMap((verb) => {
    if (secondRoleOf(verb) || !roleOf(verb)?.fits(thing)) return [];
    return verb.second ? topics.map((key) => command(verb.name, subject, NOT_HERE, key)) : command(verb.name, subject);
  });
}

export function canBeSecond({ things }: Program, target: number): boolean {
  return verbs.some((verb) => secondRoleOf(verb)?.fits(things[target]!));
}

export function commandsBetween({ things }: Program, subject: number, target: number): Command[] {
  return verbs.flatMap((verb) =>
    secondRoleOf(verb)?.fits(things[target]!) && roleOf(verb)!.fits(things[subject]!)
      ? command(verb.name, subject, target)
      : [],
  );
}

export function commandsToPlayer({ things }: Program, subject: number, receiver: number): Command[] {
  return verbs.flatMap((verb) =>
    verb.second?.orPlayer && roleOf(verb)!.fits(things[subject]!)
      ? command(verb.name, subject, NOT_HERE, '', receiver)
      : [],
  );
}

/**
 * Every operator of a world that has one thing or none. Those with two are as many as there are pairs, so they are asked for.
 * @param wanted Picks among the commands that take an exit.
 */
export function* simpleOperators(
  program: Program,
  wanted = (_given: Command, _room: number): boolean => true,
): Generator<Operator> {
  const { rooms, things, actions, layout } = program;
  for (const given of commandsAlone()) yield operatorOf(program, given, -1);
  for (const room of rooms.keys())
    for (const given of commandsIn(program, room)) if (wanted(given, room)) yield operatorOf(program, given, room);
  for (const thing of things.keys()) {
    for (const given of commandsOn(program, thing)) yield operatorOf(program, given, -1);
    for (let seat = 0; layout.seats > 1 && seat < layout.seats; seat++)
      for (const given of commandsToPlayer(program, thing, seat)) yield operatorOf(program, given, -1);
  }
  for (const action of actions.keys()) yield operatorOf(program, command('action', action), -1);
}

/** @param wanted Picks the verbs, by the role of their first noun. */
export function* operatorsBetween(
  program: Program,
  subjects: number[],
  targets: number[],
  wanted = (_: Role): boolean => true,
): Generator<Operator> {
  const { things } = program;
  for (const verb of verbs) {
    const [role, second] = [roleOf(verb), secondRoleOf(verb)];
    if (!role || !second || !wanted(role)) continue;
    for (const target of targets.filter((each) => second.fits(things[each]!)))
      for (const subject of subjects)
        if (role.fits(things[subject]!)) yield operatorOf(program, command(verb.name, subject, target), -1);
  }
}

export function needsItHeld({ command: given }: Operator): boolean {
  return !isAction(given) && roleOf(verbNamed(given.verb)!)?.held === true;
}
