import { entryKey, type Kind, splitKey } from '../format/kinds.ts';
import { partOfKind } from '../format/parts.ts';
import { partBadgeOf, summaryOf } from '../load/part-authoring.ts';
import type { GraphEntry } from './wires.ts';
import { GAME, type WorldGraph } from './world-graph.ts';

/** The line under the name of a part's entry. Other nodes have no room for one. */
export function nodeSummary(graph: WorldGraph, { kind, data }: GraphEntry): string {
  return partOfKind(kind) ? summaryOf(kind, data, (of, id) => graph.nodes.get(entryKey(of, id))?.name ?? id) : '';
}

/** The word that a part puts on a node: "boss", "way out". */
export function partBadge(graph: WorldGraph, { kind, data }: GraphEntry): string {
  return graph.parts.length ? partBadgeOf(kind, data, graph.entries.get(GAME)?.data ?? {}) : '';
}

/** What a room lists besides its things, such as its encounters: their names, by kind. */
export function roomMembers(graph: WorldGraph, { key, kind }: GraphEntry): [Kind, string[]][] {
  const found = new Map<Kind, string[]>();
  for (const { sort, named } of kind === 'room' ? graph.wiresIn(key) : []) {
    if (sort !== 'member') continue;
    const member = splitKey(named);
    const of = member.kind as Kind;
    found.set(of, [...(found.get(of) ?? []), graph.nodes.get(named)?.name ?? member.id]);
  }
  return [...found];
}
