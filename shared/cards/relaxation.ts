import type { CompiledWorld } from '../engine/machine/compiled.ts';
import type { PartRelaxation } from '../solver/relaxation/part-relaxation.ts';
import type { RelaxedGraph } from '../solver/relaxation/relaxed-graph.ts';
import type { RelaxedRules } from '../solver/relaxation/relaxed-rules.ts';
import { cardsOf } from './schemas/deck.ts';

/** Any card of a deck may be drawn, played or discarded at any time, and a pawn may take any open exit. */
export function relaxCards(graph: RelaxedGraph, rules: RelaxedRules, { source }: CompiledWorld): PartRelaxation {
  const inDecks = new Set(source.decks.flatMap(cardsOf));
  // A pawn that advances takes the exits of tiles that it never enters or visits.
  for (const room of source.rooms.keys())
    graph.feed(graph.all([graph.fact('advance'), rules.arrival(room)]), rules.inRoom(room));
  return {
    gateOf: ({ kind, id }) => (kind === 'card' && !inDecks.has(id) ? graph.never : undefined),
    mayFinish: graph.never,
    condition: () => undefined,
    effect(key, _rule, from) {
      if (key === 'advance') graph.feed(from, graph.fact('advance'));
    },
    seed() {},
  };
}
