import type { EntryKey } from '../format/kinds.ts';
import { isCausal } from './wires.ts';
import type { WorldGraph } from './world-graph.ts';

/**
 * A node, all that leads to it and all that follows from it. Exits count for one step only, or every room would be in;
 * a thing that matters brings the room that it lies in.
 */
export function focusOn(graph: WorldGraph, key: EntryKey): Set<EntryKey> {
  const lit = new Set([key]);
  for (const [near, far] of [['to', 'from'] as const, ['from', 'to'] as const]) {
    const reached = new Set([key]);
    for (const node of reached) {
      for (const wire of graph.wiresAt(node)) if (isCausal(wire) && wire[near] === node) reached.add(wire[far]);
    }
    for (const node of reached) lit.add(node);
  }
  for (const node of lit) for (const { owner } of graph.placementsOf(node)) lit.add(owner);
  for (const { from, to } of graph.wiresAt(key)) lit.add(from).add(to);
  return lit;
}
