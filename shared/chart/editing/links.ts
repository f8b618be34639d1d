import type { Edit } from '../../edits/edit.ts';
import { idFromName } from '../../edits/fresh-id.ts';
import type { Rule } from '../../format/fields.ts';
import { entryKey, splitKey } from '../../format/kinds.ts';
import type { Wire } from '../../graph/wires.ts';
import { lockedDoor } from '../../graph/wiring/locked-door.ts';
import { freshEntry } from '../../graph/wiring/new-node.ts';
import type { WorldGraph } from '../../graph/world-graph.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { type Chart, inQuotes, isGoal, type Step, stepsAfter, stepsBefore } from '../model/chart.ts';
import { exitToLock } from './doors.ts';
import { forEach, running, stepsToGate, waitingFor } from './plugs.ts';

export type LinkKind = 'flag' | 'item' | 'door';

/** One way to make a step need another. */
export type Link = { kind: LinkKind | 'result'; words: string } & (
  | {
      /** @param name Of the new item, for a link by an item. */
      edits(name: string): Edit[];
    }
  | { obstacle: string }
);

/** What the earlier step can be made to do. Undefined where it has no place for an effect. */
export type Giver = (effect: Rule) => Edit[] | undefined;

const NO_EFFECTS = 'the first step has no place for an effect';
const NO_CONDITIONS = 'the second step has no place for a condition';

/** A flag needs no declaring, so an id is also taken by being used. */
export function freshFlag(graph: WorldGraph, words: string): string {
  return freshEntry(graph, 'flag', `${idFromName(words).slice(0, 40) || 'step'}_done`).id;
}

export function newItem(graph: WorldGraph, name: string): { id: string; name: string } {
  return { id: freshEntry(graph, 'item', idFromName(name) || 'new_item').id, name };
}

/** The edits that lock an exit and add its key, which lies nowhere yet. */
export function locking(graph: WorldGraph, exit: Wire): { edits: Edit[]; key: string; words: string } {
  const { edits, creates } = lockedDoor(graph, exit);
  const nameOf = (room: Wire['to']): string => graph.nodes.get(room)?.name ?? splitKey(room).id;
  return {
    edits: edits.filter((edit) => edit.do !== 'insert' || edit.at.path[0] !== 'items'),
    key: splitKey(creates!).id,
    words: `from ${nameOf(exit.from)} to ${nameOf(exit.to)}`,
  };
}

/** The exit to lock so that some steps wait, and nothing that they need does. */
export function doorBefore(
  graph: WorldGraph,
  chart: Chart,
  later: Step[],
  earlier: Step[],
  rooms: string[] = [],
): Wire | undefined {
  const [room, ...others] = new Set(later.map((step) => step.room));
  const before = new Set(earlier.flatMap(({ id }) => [id, ...stepsBefore(chart, id)]));
  const free = [...rooms, ...chart.steps.flatMap((step) => (before.has(step.id) && step.room) || [])];
  return room && others.length === 0 ? exitToLock(graph, room, free) : undefined;
}

/** Why no arrow can be drawn between two cards. */
export function objectionTo(chart: Chart, earlier: Step[], later: Step[]): string | undefined {
  const [first, second] = [earlier[0]!, later[0]!];
  if (first.kind === 'ending') return 'Nothing comes after an ending.';
  if ([first, second].some(({ kind }) => kind === 'missing' || kind === 'state')) return 'An arrow joins two steps.';
  if (first === second) return "A step can't need itself.";
  if (stepsAfter(chart, second.id).has(first.id))
    return `${inQuotes(first.text)} needs ${inQuotes(second.text)}, so neither could ever be done.`;
  return undefined;
}

/** The ways to make the steps of one card need those of another, the likeliest first. */
export function linksBetween(graph: WorldGraph, chart: Chart, earlier: Step[], chosen: Step[]): Link[] {
  const later = stepsToGate(graph, chart, chosen);
  const give: Giver = (effect) => forEach(earlier, (step) => running(graph, step, effect));
  const wait = (condition: Rule): Edit[] | undefined => forEach(later, (step) => waitingFor(graph, step, condition));
  const [canGive, canWait] = [!!give({}), !!wait({})];
  const link = (kind: Link['kind'], words: string, obstacle: string | false, edits: (name: string) => Edit[]): Link =>
    obstacle ? { kind, words, obstacle } : { kind, words, edits };
  const obstacle = (!canGive && NO_EFFECTS) || (!canWait && NO_CONDITIONS);

  const [first] = earlier as [Step];
  const own = isGoal(first) ? [{ quest: first.address.id, is: 'completed' }] : first.rules.results;
  const results = own.filter((rule) =>
    earlier.every(
      (step) => isGoal(step) || step.rules.results.some((other) => JSON.stringify(other) === JSON.stringify(rule)),
    ),
  );
  const nameOf = (kind: Step['address']['kind'], id: string): string =>
    graph.entries.get(entryKey(kind, id))?.name ?? id;
  const flag = freshFlag(graph, first.text);
  const exit = doorBefore(graph, chart, chosen, earlier);
  const door = exit && locking(graph, exit);
  return [
    ...results.map((rule) =>
      link(
        'result',
        `Only when ${describeRule('condition', rule, { nameOf })}`,
        !canWait && NO_CONDITIONS,
        () => wait(rule)!,
      ),
    ),
    link('flag', 'A new flag, which one sets and the other needs', obstacle, () => [
      ...give({ setFlag: flag })!,
      ...wait({ flag })!,
    ]),
    link('item', 'A new item, which one gives and the other needs', obstacle, (name) => {
      const data = newItem(graph, name);
      return [{ do: 'add', kind: 'item', data }, ...give({ giveItem: data.id })!, ...wait({ hasItem: data.id })!];
    }),
    link(
      'door',
      door ? `A locked door ${door.words}, and its key` : 'A locked door, and its key',
      (!canGive && NO_EFFECTS) || (!door && 'no one exit lies between the two'),
      () => [...door!.edits, ...give({ giveItem: door!.key })!],
    ),
  ];
}
