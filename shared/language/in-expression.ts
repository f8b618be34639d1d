import type { RefInfo } from '../format/fields.ts';
import type { Feature } from '../format/parts.ts';
import { isOffered } from '../format/parts.ts';
import { callableConditions, FUNCTIONS } from '../load/read/check-expression.ts';

const NAME = '[\\p{L}\\p{M}\\p{N}_.-]';
const TYPED = new RegExp(`\\$?(?:(?!-)${NAME}${NAME}*)?$`, 'u');
const CALL = /(\w+)\(\s*$/;
const COMPARED = new RegExp(`(${NAME}+)\\s*(?:=|!=|[<>]=?)\\s*$`, 'u');

/**
 * Where the name begins that is being typed at the end of some of an expression, and what it must be, if that is known:
 * one of some values, or an id of one kind.
 * @param counter The one that the expression is meant for.
 */
export function wantedAt(
  before: string,
  counters: ReadonlyMap<string, string[] | undefined>,
  counter?: unknown,
): { start: number; wants?: string[] | RefInfo } {
  const start = TYPED.exec(before)!.index;
  const earlier = before.slice(0, start);
  const call = CALL.exec(earlier)?.[1] ?? '';
  const compared = earlier.trim() === '' ? counter : COMPARED.exec(earlier)?.[1];
  return {
    start,
    wants:
      call === 'visits'
        ? { kind: 'room', use: 'reads', orScene: true }
        : (callableConditions().get(call)?.ref ?? counters.get(compared as string)),
  };
}

/** What an expression may call, in a world with these features. */
export function callsFor(features: readonly Feature[]): string[] {
  const conditions = [...callableConditions()].flatMap(([key, { kind }]) => (isOffered(kind, features) ? key : []));
  return [...FUNCTIONS.keys(), ...conditions];
}

/** What may follow a `{` in format 2 to begin, part or end some branches. After one that `leadsOn` comes an expression. */
export const BRANCH_MARKS: { label: string; detail: string; leadsOn?: true }[] = [
  { label: 'if ', detail: 'only while something holds', leadsOn: true },
  { label: 'else if ', detail: 'another branch', leadsOn: true },
  { label: 'else', detail: 'where no branch holds' },
  { label: 'sequence', detail: 'the next piece each time, then the last' },
  { label: 'cycle', detail: 'the next piece each time, round and round' },
  { label: 'once', detail: 'the next piece each time, then nothing' },
  { label: 'shuffle', detail: 'the pieces in a new order each round' },
  { label: 'or', detail: 'the next piece' },
  { label: 'end', detail: 'closes the branches' },
];
