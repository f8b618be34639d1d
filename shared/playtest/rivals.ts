import type { Machine } from '../engine/machine.ts';
import { RuleCompiler } from '../engine/rule-compiler.ts';
import { actionCommand } from '../engine/turn.ts';
import type { Rule } from '../format/fields.ts';
import type { Address } from '../format/kinds.ts';
import { quoted } from '../format/problems.ts';
import { exitKey, withMainVerb, wordsOf } from '../format/words.ts';
import { dataAt, sourceInWords } from './source-words.ts';
import type { Stage } from './stage.ts';

/** A rule that would be taken now in place of another. */
export interface Rival {
  words: string;
  /** It has no conditions, so the other never gets its turn. */
  always: boolean;
}

export function holdsNow(machine: Machine, rules: unknown, seat: number): boolean {
  return new RuleCompiler(machine.world.source, machine.layout).test({ rules: (rules ?? []) as Rule[] }, 'rules')(
    machine,
    seat,
  );
}

function isUnconditional({ when }: { when?: unknown }): boolean {
  return !Array.isArray(when) || when.length === 0;
}

/** In a list of which the first that holds is taken. The address is that of one member. */
export function rivalInList(stage: Stage, machine: Machine, address: Address, seat: number): Rival | undefined {
  const { path } = address;
  if (path.length === 0 || (path.length === 2 && path[0] === 'stages')) return undefined;
  const own = dataAt(stage, address) as Rule;
  const earlier = (dataAt(stage, { ...address, path: path.slice(0, -1) }) as Rule[]).slice(0, Number(path.at(-1)));
  const covers = (rival: Rule): boolean =>
    (!rival.only && !rival.except) ||
    JSON.stringify([rival.only, rival.except]) === JSON.stringify([own.only, own.except]);
  const rivals = earlier.filter(
    (rival) => rival.id === own.id && rival.item === own.item && covers(rival) && holdsNow(machine, rival.when, seat),
  );
  const rival = rivals.find(isUnconditional) ?? rivals[0];
  return rival && { words: `number ${earlier.indexOf(rival) + 1} of its list`, always: isUnconditional(rival) };
}

function phraseKey(phrase: string): string {
  return withMainVerb(wordsOf(phrase)).join(' ');
}

/** For each of an action's phrases, the earlier action that takes it, if one does. */
export function rivalsOfAction(stage: Stage, machine: Machine, id: string, seat: number): (Rival | undefined)[] {
  const { actions } = stage.loaded.world;
  const index = actions.findIndex((action) => action.id === id);
  const earlier = actions.slice(0, index).filter((_, i) => machine.world.actions[i]!.when(machine, seat));
  return actions[index]!.phrases.map((phrase) => {
    const key = phraseKey(phrase);
    const rivals = earlier.filter(({ phrases }) => phrases.some((other) => phraseKey(other) === key));
    const rival = rivals.find(isUnconditional) ?? rivals[0];
    return rival && { words: `action ${rival.id} for ${quoted(phrase)}`, always: isUnconditional(rival) };
  });
}

/** The `instead` rule that would replace an exit, in its room, or an action, where the player stands. */
export function replacedBy(stage: Stage, machine: Machine, address: Address, seat: number): string | undefined {
  const { kind, id, path } = address;
  const isExit = kind === 'room' && path[0] === 'exits';
  if (!isExit && kind !== 'action') return undefined;
  const room = machine.world.rooms[isExit ? machine.layout.indexOf('room', id) : machine.roomOf(seat)]!;
  const names = isExit ? ['go', `go ${exitKey(wordsOf(String(path[1])))}`] : [actionCommand(id)];
  const listed = (commands: Set<string>): boolean => names.some((name) => commands.has(name));
  const index = room.instead.findIndex(
    ({ only, except, when }) => (!only || listed(only)) && !listed(except) && when(machine, seat),
  );
  return index < 0 ? undefined : sourceInWords(stage, { kind: 'room', id: room.id, path: ['instead', index] });
}
