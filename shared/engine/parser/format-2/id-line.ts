import { asId } from '../../../format/tokens.ts';
import type { Command } from '../../../program/command.ts';
import { choiceMadeBy, detailIn, isAction, NOT_HERE } from '../../../program/command.ts';
import type { Layout } from '../../../program/layout.ts';
import type { Slot } from '../../../rules/grammar/forms.ts';
import { verbOf } from '../../../rules/verbs/table.ts';
import type { Verb } from '../../../rules/verbs/verb.ts';
import { listOf } from '../../machine/choices.ts';
import type { Machine } from '../../machine/machine.ts';
import { topicsOf } from '../../machine/topics.ts';
import { NO_CHOICE } from './choosing.ts';

/** A verb's plainest line that has just these slots filled. Of a choice of words, `preferred` is taken if it is one. */
export function grammarLine({ grammar }: Verb, slots: Partial<Record<Slot, string>>, preferred = ''): string {
  const wanted = Object.keys(slots).filter((slot) => slots[slot as Slot] !== undefined);
  const slotsOf = (line: string): string[] => line.match(/[A-Z]+/g) ?? [];
  const fitting = grammar.find(
    (line) => slotsOf(line).length === wanted.length && slotsOf(line).every((slot) => wanted.includes(slot)),
  );
  // "put me" is a line too.
  const parts = (fitting ?? grammar[0]!.replace(/(?<=NOUN).*/, '')).split(' ');
  return parts
    .map((part) =>
      /^[A-Z]/.test(part) ? slots[part as Slot] : part.split('|').includes(preferred) ? preferred : part.split('|')[0],
    )
    .join(' ');
}

/** `#lamp`; or `#npc/cat`, where an item and an NPC have that id. */
export function idOfThing(layout: Layout, thing: number): string {
  const { kind, id: placed } = layout.placeOf(thing);
  const id = kind === 'copy' ? placed.slice(0, placed.indexOf(' ')) : placed;
  return asId(layout.find('item', id) && layout.find('npc', id) ? `${kind === 'npc' ? kind : 'item'}/${id}` : id);
}

/** What a line calls a command's things, its topic and its exit. */
export interface Namer {
  thing(thing: number): string;
  topic(npc: number, key: string): string;
}

/** The line for a command of a built-in verb that is not `go`. */
export function verbLine({ world, players }: Machine, given: Command, namer: Namer): string {
  const { subject, target, receiver, words } = given;
  const verb = verbOf(world.program, given)!;
  const detail = detailIn(words);
  const NOUN = subject !== NOT_HERE ? namer.thing(subject) : detail ? `#detail/${detail[1] + 1}` : words || undefined;
  const SECOND = target === NOT_HERE ? players[receiver] : namer.thing(target);
  const TOPIC = verb.second?.is === 'topic' && subject !== NOT_HERE ? namer.topic(subject, words) : undefined;
  const other = world.program.things[target];
  return grammarLine(verb, { NOUN, SECOND, TOPIC }, other?.kind === 'item' && other.surface ? 'on' : '');
}

/** The line that gives a command whatever the world's words are. */
export function idLineOf(machine: Machine, seat: number, given: Command, room = machine.roomOf(seat)): string {
  const { program, rooms } = machine.world;
  const { subject, target, words } = given;
  if (given.verb === 'choice') return asId(program.scenes!.choices[choiceMadeBy(given)]!.id);
  if (isAction(given)) return asId(program.actions[subject]!.id);
  const thing = (each: number): string => idOfThing(machine.layout, each);
  const { noun, own } = verbOf(program, given)!;
  if (noun === 'exit') return `go ${asId(rooms[room]!.exits.get(words)?.label ?? (words || 'no such way'))}`;
  if (own)
    return [
      asId(program.actions[own.action]!.id),
      ...[subject, target].filter((each) => each !== NOT_HERE).map(thing),
      words,
    ]
      .join(' ')
      .trim();
  const topic = (npc: number, key: string): string =>
    asId(topicsOf(machine.world, npc).find(({ keys }) => keys[0] === key)?.id ?? 'something else');
  return verbLine(machine, given, { thing, topic });
}

/** The same line, so that no choice on offer can be taken for it. */
export function pastTheChoices(machine: Machine, seat: number, line: string): string {
  return listOf(machine, seat) && !/ #/.test(line) ? NO_CHOICE + line : line;
}
