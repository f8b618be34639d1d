// Where an effect or a condition is written, so that a step runs it or waits for it.

import type { Edit } from '../../edits/edit.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, addressUnder, entryKey } from '../../format/kinds.ts';
import type { WorldGraph } from '../../graph/world-graph.ts';
import { go } from '../../rules/verbs/going.ts';
import { shapeAt, valueAt } from '../../shapes/shape.ts';
import { type Chart, isGoal, type Step } from '../model/chart.ts';

const NOT_YET = "You can't do that yet.";
/** An item's reactions to the verbs that have their own. */
const REACTIONS: Record<string, string> = { take: 'onTake', drop: 'onDrop', put: 'onDrop' };

function dataAt(graph: WorldGraph, { kind, id, path }: Address): unknown {
  return valueAt(graph.entries.get(entryKey(kind, id))?.data, path);
}

const entryOf = ({ address }: Step): Address => ({ ...address, path: [] });

/** The rules of all the ways of an exit that lead somewhere. */
function waysOfExit(graph: WorldGraph, { address }: Step): Address[] {
  const exit = { ...address, path: address.path.slice(0, 2) };
  return ((dataAt(graph, exit) ?? []) as Rule[]).flatMap(({ to }, i) =>
    to === undefined ? [] : addressUnder(exit, i),
  );
}

function reactionsOf(step: Step): Address | undefined {
  const key = step.address.kind === 'item' && step.address.path[0] !== 'on' && REACTIONS[step.rules.verb ?? ''];
  return key ? addressUnder(entryOf(step), key) : undefined;
}

/** Undefined where the format has no place for it. */
export function running(graph: WorldGraph, step: Step, effect: Rule): Edit[] | undefined {
  const insert = (at: Address, value: unknown = effect): Edit => ({ do: 'insert', at, value });
  const { effects, verb } = step.rules;
  if (effects) return [insert(effects)];
  if (verb === go.name) return waysOfExit(graph, step).map((way) => insert(addressUnder(way, 'effects')));
  if (step.address.path[0] === 'onEnter') return [insert(addressUnder(entryOf(step), 'onEnter'))];
  // Dropping and putting share their reactions, so an effect there would come of either.
  const reactions = verb === 'take' && reactionsOf(step);
  if (!reactions) return undefined;
  // Only the first reaction that holds runs.
  const known = (dataAt(graph, reactions) ?? []) as Rule[];
  return [
    ...known.flatMap(({ block }, i) => (block ? [] : insert(addressUnder(reactions, i, 'effects')))),
    ...(known.some(({ when, block }) => !when && !block) ? [] : [insert(reactions, { effects: [effect] })]),
  ];
}

function gating(graph: WorldGraph, rule: Address, condition: Rule): Edit[] {
  const refusal = addressUnder(rule, 'blockedText');
  const canRefuse =
    shapeAt(rule.kind, dataAt(graph, { ...rule, path: [] }), refusal.path) && dataAt(graph, refusal) === undefined;
  return [
    { do: 'insert', at: addressUnder(rule, 'when'), value: condition },
    ...(canRefuse ? [{ do: 'set', at: refusal, value: NOT_YET } as const] : []),
  ];
}

/** Undefined where the format has no place for it. */
export function waitingFor(graph: WorldGraph, step: Step, condition: Rule): Edit[] | undefined {
  const { gate, verb, second } = step.rules;
  const unless = Array.isArray(condition.not) ? condition.not : [{ not: [condition] }];
  const reactions = reactionsOf(step);
  if (reactions)
    return [{ do: 'insert', at: reactions, index: 0, value: { when: unless, text: NOT_YET, block: true } }];
  if (verb === go.name && !gate) return waysOfExit(graph, step).flatMap((way) => gating(graph, way, condition));
  if (gate) return gating(graph, gate, condition);
  if (!verb || graph.format === 1 || (step.address.kind !== 'item' && step.address.kind !== 'npc')) return undefined;
  const value = { verb: [verb], ...(second && { with: second }), when: unless, text: NOT_YET };
  return [{ do: 'insert', at: addressUnder(entryOf(step), 'on'), index: 0, value }];
}

/** A goal that only effects bring about has no conditions of its own, so its last steps stand for it. */
export function stepsToGate(graph: WorldGraph, { steps }: Chart, chosen: Step[]): Step[] {
  return chosen.flatMap((step) => {
    const hasOwn = step.rules.gate && dataAt(graph, addressUnder(step.rules.gate, 'when')) !== undefined;
    const last = isGoal(step) && !hasOwn ? step.needs.at(-1) : undefined;
    return last ? steps.filter(({ id }) => last.ways.includes(id)) : step;
  });
}

/** The edits for all of some steps, or undefined if one of them has no place. */
export function forEach(steps: Step[], editsFor: (step: Step) => Edit[] | undefined): Edit[] | undefined {
  const all = steps.map(editsFor);
  return all.every((edits) => edits?.length)
    ? [...new Map(all.flat().map((edit) => [JSON.stringify(edit), edit!])).values()]
    : undefined;
}
