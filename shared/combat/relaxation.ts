import type { CompiledWorld } from '../engine/machine/compiled.ts';
import { ruleKinds } from '../rules/kinds/catalogue.ts';
import { type Bounds, isWithin, orAtLeastOne } from '../rules/kinds/conditions/bounds.ts';
import { Lowering } from '../rules/lowering/lowering.ts';
import type { PartRelaxation } from '../solver/relaxation/part-relaxation.ts';
import type { RelaxedGraph } from '../solver/relaxation/relaxed-graph.ts';
import type { RelaxedRules } from '../solver/relaxation/relaxed-rules.ts';
import { allMonstersIn } from './state/fighter.ts';
import { CombatSlots, NONE } from './state/slots.ts';

/** Any fight may be won or lost, but only against a monster that can be met. */
export function relaxCombat(graph: RelaxedGraph, rules: RelaxedRules, world: CompiledWorld): PartRelaxation {
  const { game, rooms, monsters, encounters, abilities } = world.source;
  const slots = world.layout.extension(CombatSlots);
  const met = (kind: string, id: string): number => graph.fact(`${kind} ${id}`);
  const lowering = new Lowering(ruleKinds, world.layout);
  const harm = graph.fact('harm');

  const lairs = rooms.map(({ id, encounters: lines = [] }, room) =>
    lines.map(({ encounter, chance, when }, i) => {
      lowering.enter('room', id);
      const address = { kind: 'room' as const, id, path: ['encounters', i] };
      const holds = rules.condition(
        lowering.at('encounters', () => lowering.at(i, () => lowering.when({ when }, 'when'))),
      );
      const node = graph.all([rules.inRoom(room), holds], 1, { address });
      if (chance !== 0) graph.feed(node, graph.fact(`encounter ${encounter}`));
      return node;
    }),
  );
  for (const { encounter } of game.combat?.wandering?.table ?? [])
    graph.feed(graph.always, graph.fact(`encounter ${encounter}`));
  for (const { id, monsters: members = [], extras = [] } of encounters) {
    for (const { monster } of [...members, ...extras])
      graph.feed(met('encounter', id), graph.fact(`monster ${monster}`));
    graph.feed(graph.all([met('encounter', id)], 1), graph.fact(`cleared ${id}`));
  }
  for (const { id } of monsters) {
    graph.feed(graph.all([met('monster', id)], 1), graph.fact(`defeated ${id}`));
    graph.feed(met('monster', id), graph.fact('fight'));
  }
  graph.feed(graph.all([graph.fact('fight')], 1), graph.fact('harm'));
  if (abilities.length > 0) graph.feed(graph.all([graph.always], 100), graph.fact('harm'));

  return {
    gateOf: ({ kind, id }) => (kind === 'monster' || kind === 'encounter' ? met(kind, id) : undefined),
    mayFinish: harm,
    condition(key, rule) {
      const id = String(rule[key]);
      if (key === 'defeated' || key === 'cleared')
        return isWithin(orAtLeastOne(rule as Bounds), 0) ? undefined : graph.fact(`${key} ${id}`);
      if (key === 'equipped') return graph.all([rules.of(world.layout.thing(id), 'held')], 1);
      if (key === 'carries') return isWithin(rule as Bounds, 0) ? undefined : rules.of(world.layout.thing(id), 'held');
      return key === 'inCombat' && rule.inCombat ? graph.fact('fight') : undefined;
    },
    effect(key, rule, from) {
      if (key === 'spawn') graph.feed(from, graph.fact(`monster ${rule.spawn}`));
      else if (key === 'spawnEncounter') graph.feed(from, graph.fact(`encounter ${rule.spawnEncounter}`));
      else if (key === 'damage' || key === 'giveStatus') graph.feed(from, graph.fact('harm'));
    },
    seed(machine) {
      const { values } = machine;
      for (const [i, { id }] of monsters.entries())
        if (machine.get(slots.defeated[i]!)) graph.give(graph.find(`defeated ${id}`));
      for (const [i, { id }] of encounters.entries())
        if (machine.get(slots.cleared[i]!)) graph.give(graph.find(`cleared ${id}`));
      if (slots.statuses.some((status) => machine.players.some((_, seat) => machine.get(status, seat))))
        graph.give(harm);
      for (const room of rooms.keys()) {
        for (const [i, node] of lairs[room]!.entries())
          if ((values[slots.tried.slot + room]! >> i) & 1) graph.forbid(node);
        for (const monster of allMonstersIn(machine, room)) {
          const [there, encounter] = [rules.inRoom(room), monster.at(slots.encounter)];
          graph.link(there, met('monster', monster.template.id));
          if (encounter !== NONE) graph.link(there, met('encounter', encounters[encounter]!.id));
        }
      }
    },
  };
}
