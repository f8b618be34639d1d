import type { Machine } from '../../engine/machine/machine.ts';
import { NoTurn } from '../../engine/machine/nouns.ts';
import { lineForPhrase, Spelling } from '../../engine/parser/spelling.ts';
import { replacementFor } from '../../engine/turn/turn.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, addressKey } from '../../format/kinds.ts';
import { quoted } from '../../format/problems.ts';
import { ALWAYS, all, statementsOf } from '../../program/build.ts';
import { type Command, command, isAction } from '../../program/command.ts';
import { forEachStatement } from '../../program/footprint.ts';
import type { Case, Condition } from '../../program/nodes.ts';
import type { Operator } from '../../program/program.ts';
import { commandsIn, commandsOn, operatorsBetween } from '../../rules/commands.ts';
import { lineInWords } from '../../rules/grammar/id-lines.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import { operatorOf } from '../../rules/operators.ts';
import { verbOf } from '../../rules/verbs/table.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { dataAt, sourceInWords } from './source-words.ts';

/** A rule that would be taken now in place of another. */
export interface Rival {
  words: string;
  /** It has no conditions, so the other never gets its turn. */
  always: boolean;
}

export function holds(machine: Machine, condition: Condition, seat: number): boolean {
  return machine.world.closures.test(condition)(machine, seat);
}

/** For conditions that are in no routine, such as a watch's or a text's. */
export function lowered({ layout }: Machine, rules: unknown): Condition {
  const lowering = new Lowering(ruleKinds, layout);
  return all(((rules ?? []) as Rule[]).map((rule) => lowering.condition(rule)));
}

/** Of the cases before one, the one that is taken. */
export function rivalAmong(
  machine: Machine,
  earlier: readonly Omit<Case, 'body'>[],
  seat: number,
): (Rival & { index: number }) | undefined {
  const always = earlier.findIndex(({ when }) => when === ALWAYS);
  const index = always >= 0 ? always : earlier.findIndex(({ when }) => holds(machine, when, seat));
  const position = Number(earlier[index]?.address?.path.at(-1) ?? index);
  return index < 0 ? undefined : { words: `number ${position + 1} of its list`, always: always >= 0, index };
}

/** An earlier `instead` that is for all the commands that this one is for. */
export function rivalInstead(machine: Machine, { id, path }: Address, seat: number): Rival | undefined {
  const { instead } = machine.world.program.rooms[machine.layout.indexOf('room', id)]!;
  const listsOf = (i: number): string => JSON.stringify([instead[i]!.only, instead[i]!.except]);
  const earlier = instead
    .slice(0, Number(path[1]))
    .filter(({ only, except }, i) => (!only && except.length === 0) || listsOf(i) === listsOf(Number(path[1])));
  return rivalAmong(machine, earlier, seat);
}

/** An earlier entry of the same `on` that is for all the lines that this one is for. */
function rivalAnswer(machine: Machine, { kind, id, path }: Address, seat: number): Rival | undefined {
  const { layout, program } = machine.world;
  const { on } =
    kind === 'room'
      ? program.rooms[layout.indexOf(kind, id)]!
      : program.things[layout.thing(id, kind as 'item' | 'npc')]!;
  const own = on[Number(path[1])]!;
  const builtIn = own.verbs.filter((name) => verbOf(program, { verb: name }));
  const earlier = on
    .slice(0, Number(path[1]))
    .filter(({ verbs, other }) => other === own.other && builtIn.every((name) => verbs.includes(name)));
  return rivalAmong(machine, earlier, seat);
}

function operatorsOf({ world: { program }, layout }: Machine, { kind, id }: Address): Operator[] {
  const room = layout.indexOf('room', id);
  if (kind === 'room') return commandsIn(program, room).map((each) => operatorOf(program, each, room));
  if (kind !== 'item' && kind !== 'npc') return [];
  const thing = layout.thing(id, kind);
  const own = commandsOn(program, thing).map((each) => operatorOf(program, each, -1));
  return [...own, ...operatorsBetween(program, [...program.things.keys()], [thing])];
}

/** In a list of which the first that holds is taken. The address is that of one member. */
export function rivalInList(
  playable: PlayableWorld,
  machine: Machine,
  address: Address,
  seat: number,
): Rival | undefined {
  const { path } = address;
  if (path.length === 0 || (path.length === 2 && path[0] === 'stages')) return undefined;
  if (path.length === 2 && path[0] === 'moves') {
    const moves = dataAt(playable, { ...address, path: ['moves'] }) as Rule[];
    return rivalAmong(
      machine,
      moves.slice(0, Number(path[1])).map(({ when }) => ({ when: lowered(machine, when) })),
      seat,
    );
  }
  if (path.length === 2 && path[0] === 'on') return rivalAnswer(machine, address, seat);
  if (path.length === 2 && path[0] === 'instead') return rivalInstead(machine, address, seat);
  let earlier: Omit<Case, 'body'>[] | undefined;
  for (const operator of operatorsOf(machine, address))
    forEachStatement(statementsOf(operator), (statement) => {
      const cases = statement.op === 'first' ? statement.cases : [];
      const index = cases.findIndex((each) => each.address && addressKey(each.address) === addressKey(address));
      if (index >= 0) earlier ??= cases.slice(0, index);
    });
  // No operator has it, so it is a variant of a text.
  earlier ??= (dataAt(playable, { ...address, path: path.slice(0, -1) }) as Rule[])
    .slice(0, Number(path.at(-1)))
    .map(({ when }) => ({ when: lowered(machine, when) }));
  return rivalAmong(machine, earlier, seat);
}

function rivalTaking(
  machine: Machine,
  spelling: Spelling,
  line: string,
  meant: Command,
  seat: number,
): Rival | undefined {
  const given = spelling.parse(seat, line);
  if (!given || given instanceof NoTurn) return undefined;
  if (!isAction(given))
    return given.verb === 'go' && meant.verb !== 'go' && !isAction(meant)
      ? { words: `the exit ${quoted(lineInWords(machine.world.source, line))}`, always: false }
      : undefined;
  if (isAction(meant) && (given.verb !== 'action' || given.subject >= meant.subject)) return undefined;
  const { id, when, blockedText } = machine.world.program.actions[given.subject]!;
  return {
    words: `action ${id} for ${quoted(lineInWords(machine.world.source, line))}`,
    always: when === ALWAYS || (!isAction(meant) && blockedText !== undefined),
  };
}

/** What the parser makes of a command's lines in its place. It is there always only if it is for each of them. */
export function rivalForLine(machine: Machine, spelling: Spelling, meant: Command, seat: number): Rival | undefined {
  const rivals = [...spelling.candidates(seat, meant)].map((line) => rivalTaking(machine, spelling, line, meant, seat));
  const rival = rivals.find((each) => each && !each.always) ?? rivals.find(Boolean);
  return rival && { ...rival, always: rivals.every((each) => each?.always) };
}

/** For each of an action's phrases, the earlier action that takes it, if one does. */
export function rivalsOfAction(machine: Machine, action: number, seat: number): (Rival | undefined)[] {
  const { program, things } = machine.world;
  const spelling = new Spelling(machine);
  const { phrases, isOpen } = program.actions[action]!;
  return (isOpen ? [] : phrases).map((phrase) =>
    rivalTaking(
      machine,
      spelling,
      lineForPhrase(phrase, (thing) => (machine.layout.options.writesIds ? '#' : '') + things[thing]!.id),
      command('action', action),
      seat,
    ),
  );
}

/** The `instead` rule that would replace a command, in this room or else where the player stands. */
export function replacedBy(
  playable: PlayableWorld,
  machine: Machine,
  given: Command,
  seat: number,
  room = machine.roomOf(seat),
): string | undefined {
  const replacement = replacementFor(machine, seat, given, room);
  return replacement && sourceInWords(playable, replacement.rule.address);
}
