import { stepOf } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Operator, Program } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';

const OF_A_THING = ['held', 'had', 'reach', 'near', 'inside'] as const;

/** What a fact of a relaxed world stands for. */
export type Fact =
  | { is: (typeof OF_A_THING)[number] | 'moved' | 'gone'; thing: number }
  | { is: 'placed'; thing: number; place: number }
  | { is: 'value'; variable: Variable; value: number }
  | { is: 'bound'; variable: Variable; side: 1 | -1; bound: number }
  | { is: 'arrival' | 'lit'; room: number }
  | { is: 'completion'; quest: number }
  | { is: 'light' };

const known = new WeakMap<RelaxedWorld, Map<number, Fact>>();

/** By their nodes. Only a reason asks, so the relaxed world is built without them. */
export function factsOf(relaxed: RelaxedWorld): ReadonlyMap<number, Fact> {
  if (known.has(relaxed)) return known.get(relaxed)!;
  const { graph, rules } = relaxed;
  const { things, rooms, quests } = relaxed.world.program;
  const facts = new Map<number, Fact>();
  const note = (node: number | undefined, fact: Fact): void => {
    if (node !== undefined && !facts.has(node)) facts.set(node, fact);
  };
  for (const thing of things.keys()) for (const is of OF_A_THING) note(rules.of(thing, is), { is, thing });
  for (const [thing, places] of rules.places)
    for (const [place, node] of places) note(node, { is: 'placed', thing, place });
  for (const [node, { thing, isThere }] of rules.departures) note(node, { is: isThere ? 'gone' : 'moved', thing });
  for (const [node, { npc }] of rules.partings) note(node, { is: 'moved', thing: npc });
  for (const [variable, values] of rules.values)
    for (const [value, node] of values) note(node, { is: 'value', variable, value });
  for (const [variable, thresholds] of rules.thresholds)
    for (const { node, side, bound } of thresholds) note(node, { is: 'bound', variable, side, bound });
  for (const room of rooms.keys()) {
    note(rules.arrival(room), { is: 'arrival', room });
    note(rules.lit(room), { is: 'lit', room });
  }
  for (const quest of quests.keys()) note(graph.find(`call ${quest}`), { is: 'completion', quest });
  note(graph.find('light'), { is: 'light' });
  known.set(relaxed, facts);
  return facts;
}

/** The room that a player must get to for it. */
export function roomOf(fact: Fact | undefined, layout: Layout): number | undefined {
  if (!fact || !('variable' in fact)) return fact && 'room' in fact ? fact.room : undefined;
  const { kind, id } = fact.variable;
  if (fact.is === 'value' && kind === 'room') return fact.value;
  const isVisit = ['visited', 'entered', 'visits'].includes(kind) && (fact.is === 'value' ? fact.value : fact.side) > 0;
  return isVisit ? layout.indexOf('room', id) : undefined;
}

/** The command that a node is a step of. */
export function operatorAt({ graph, operators }: RelaxedWorld, node: number): Operator | undefined {
  let at: number | undefined = node;
  while (at !== undefined && graph.needsAll[at] && !operators.has(at)) at = graph.inputs[at]![0];
  return operators.get(at ?? -1);
}

/** Whether a statement may make a fact true. */
export function bringsAbout(statement: Statement, fact: Fact, { things, layout }: Program): boolean {
  switch (statement.op) {
    case 'move':
    case 'walk': {
      const moved = things[statement.thing]!;
      if (!('thing' in fact) || moved !== things[fact.thing]) return false;
      if (statement.op === 'walk') return fact.is !== 'gone';
      const { to } = statement;
      if (fact.is === 'placed') return to === fact.place || (to === 'here' && layout.containerAt(fact.place) < 0);
      if (fact.is === 'held') return to === 'hands';
      return fact.is === 'moved' || (fact.is === 'gone') === (to === NOWHERE);
    }
    case 'set': {
      const { variable, to } = statement;
      if (!('variable' in fact) || variable !== fact.variable) return false;
      if (to.op !== 'number') return fact.is === 'value' || (stepOf(statement) ?? fact.side) * fact.side > 0;
      return fact.is === 'value' ? to.value === fact.value : (to.value - fact.bound) * fact.side >= 0;
    }
    case 'arrive':
      return fact.is === 'arrival' && statement.room === fact.room;
    case 'call':
      return fact.is === 'completion' && statement.routine === fact.quest;
    default:
      return false;
  }
}
