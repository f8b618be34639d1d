// Short ways to write nodes.

import type { Address } from '../format/kinds.ts';
import type { MessageId } from '../messages/message.ts';
import type { Layout } from './layout.ts';
import type {
  Case,
  Condition,
  Copy,
  Framing,
  Narration,
  Place,
  Prose,
  Relation,
  Statement,
  Stock,
  Value,
} from './nodes.ts';
import type { Routine } from './program.ts';
import type { Variable } from './variable.ts';

export const ALWAYS: Condition = { op: 'all', of: [] };
export const NEVER: Condition = { op: 'any', of: [] };

export function asValue(value: Value | number): Value {
  return typeof value === 'number' ? { op: 'number', value } : value;
}

export function compare(variable: Variable, relation: Relation, right: Value | number): Condition {
  return { op: 'compare', left: { op: 'variable', variable }, relation, right: asValue(right) };
}

export function is(variable: Variable, value: Value | number): Condition {
  return compare(variable, '=', value);
}

export function at(thing: number, place: Place, anyCopy = false): Condition {
  return { op: 'at', thing, place, anyCopy };
}

/** The player holds it, or carries it in open containers. */
export function has({ carriesContainers }: Layout, thing: number, anyCopy = false): Condition {
  return { op: carriesContainers ? 'within' : 'at', thing, place: 'hands', anyCopy };
}

export function all(of: Condition[]): Condition {
  return of.length > 1 ? { op: 'all', of } : (of[0] ?? ALWAYS);
}

export function any(of: Condition[]): Condition {
  return of.length > 1 ? { op: 'any', of } : (of[0] ?? NEVER);
}

export function not(of: Condition): Condition {
  return of === ALWAYS ? NEVER : of === NEVER ? ALWAYS : { op: 'not', of };
}

export function set(variable: Variable, to: Value | number): Statement {
  return { op: 'set', variable, to: asValue(to) };
}

export function add(variable: Variable, by: Value | number): Statement {
  return set(variable, { op: 'sum', of: [{ op: 'variable', variable }, asValue(by)] });
}

export function move(thing: number, to: Place, copy: Copy = 'this'): Statement {
  return { op: 'move', thing, to, copy };
}

/** Moves an item or an NPC. What is worn comes off, unless it stays in the same hands. */
export function moveOff(layout: Layout, thing: number, to: Place, copy: Copy = 'this'): Statement[] {
  const worn = layout.propertyOf(thing, 'worn');
  const takenOff = !worn ? [] : to === 'hands' ? branch(not(at(thing, to)), [set(worn, 0)]) : [set(worn, 0)];
  return [...takenOff, move(thing, to, copy)];
}

/** The first case that holds. */
export function first(cases: Case[], otherwise: Statement[] = []): Statement[] {
  return cases.length ? [{ op: 'first', cases, otherwise }] : otherwise;
}

export function branch(when: Condition, then: Statement[], otherwise: Statement[] = []): Statement[] {
  return first([{ when, body: then }], otherwise);
}

export function show(narration: Narration): Statement {
  return { op: 'show', narration };
}

/** The author's text for the player, or else the game's own. */
export function say(text: Prose, otherwise?: Stock): Statement {
  return show({ shows: 'text', text, toAll: false, otherwise });
}

/** A reply about two things. */
export function replyOnBoth(id: MessageId, thing: number, second: number): Statement {
  return show({ shows: 'reply', message: { id, thing, second } });
}

export function reply(id: MessageId, thing?: number, receiver?: number): Statement {
  return show({ shows: 'reply', message: { id, thing, receiver } });
}

/** For the others in the player's room. */
export function witness(id: MessageId, thing?: number, receiver?: number): Statement {
  return show({ shows: 'witness', message: { id, thing, receiver } });
}

export function block(framing: Framing, body: Statement[]): Statement {
  return { op: 'block', framing, body };
}

export function refusal(address: Address | null, body: Statement[]): Statement {
  return block({ as: 'refusal', address }, body);
}

/** A routine's guards and body as one. */
export function statementsOf({ guards, body }: Pick<Routine, 'guards' | 'body'>): Statement[] {
  return first(
    guards.map((guard) => ({ when: not(guard.holds), body: guard.refusal, address: guard.answer?.address })),
    body,
  );
}

export function inReach(thing: number): Condition {
  return { op: 'inReach', thing };
}
