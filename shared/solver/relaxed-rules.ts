import type { CompiledWorld } from '../engine/compiled.ts';
import { QUEST_STATES } from '../engine/layout.ts';
import type { Rule } from '../format/fields.ts';
import { type Address, addressUnder } from '../format/kinds.ts';
import { ruleKinds } from '../rules/catalogue.ts';
import { TERMINAL_OUTCOMES, type TerminalType } from '../rules/effects/endings.ts';
import { goalOfEffect } from './goals.ts';
import type { RelaxedGraph } from './relaxed-graph.ts';
import { RelaxedParts } from './relaxed-parts.ts';

export interface Threshold {
  node: number;
  /** 1: the counter is at least `bound`. -1: at most. */
  side: 1 | -1;
  bound: number;
}

/**
 * Conditions and effects as nodes of a relaxed graph, for any player at any time. Where in doubt a condition may hold,
 * so a node that is never reached stands for something that can never happen.
 */
export class RelaxedRules {
  readonly thresholds = new Map<string, Threshold[]>();
  readonly parts: RelaxedParts;
  /** For each counter, what changes it: by a step, or to a value. */
  private readonly changes = new Map<string, { from: number; by?: number; to?: number }[]>();

  constructor(
    private readonly graph: RelaxedGraph,
    private readonly world: CompiledWorld,
  ) {
    this.parts = new RelaxedParts(graph, this, world);
  }

  /** The node for "all of these may hold", or with `holds` false "one may fail". */
  when(rules: readonly Rule[] | undefined, address: Address, holds = true): number {
    const nodes = (rules ?? []).map((rule, i) => this.condition(rule, addressUnder(address, i), holds));
    return holds ? this.graph.all(nodes) : this.graph.any(nodes);
  }

  private condition(rule: Rule, address: Address, holds: boolean): number {
    const { graph } = this;
    const { key, part } = ruleKinds.condition.of(rule)!;
    const list = rule[key] as Rule[];
    // Somebody is playing whenever a rule is tested, so "everyone" and "anyone" both come down to some player.
    if (key === 'all' || key === 'everyone' || key === 'anyone')
      return this.when(list, addressUnder(address, key), holds);
    if (key === 'not') return this.when(list, addressUnder(address, key), !holds);
    if (key !== 'any') {
      const leaf = part ? this.parts.condition(part, key, rule, holds) : this.leaf(key, rule, holds);
      return graph.all([leaf], 0, { address, condition: { rule, holds } });
    }
    const nodes = list.map((each, i) => this.condition(each, addressUnder(address, key, i), holds));
    return holds ? graph.any(nodes) : graph.all(nodes);
  }

  private leaf(key: string, rule: Rule, holds: boolean): number {
    const { graph } = this;
    const id = String(rule[key]);
    const only = (fact: string): number => (holds ? graph.fact(fact) : graph.always);
    switch (key) {
      case 'flag':
      case 'notFlag':
        return graph.fact(`flag ${id} ${Number(holds === (key === 'flag'))}`);
      case 'itemOn':
        return graph.fact(`switch ${id} ${Number(holds)}`);
      case 'visited':
        return graph.fact(`visited ${id} ${Number(holds)}`);
      case 'quest':
        return graph.any(
          QUEST_STATES.filter((state) => (state === (rule.is ?? 'completed')) === holds).map((state) =>
            graph.fact(`quest ${id} ${state}`),
          ),
        );
      case 'counter':
        return this.counter(id, rule, holds);
      case 'inRoom':
        return only(`room ${id}`);
      case 'entered':
        return only(`arrive ${id}`);
      case 'hasItem':
        return only(`held ${id}`);
      case 'inReach':
        return only(`reach ${id}`);
      case 'npcIn':
        return only(
          rule.room === undefined ? `meet ${id}` : `npc ${id} ${this.world.layout.placeNamed(String(rule.room))}`,
        );
      case 'itemIn': {
        if (!holds) return graph.always;
        const place = this.world.layout.placeNamed(
          rule.room as string | undefined,
          rule.container as string | undefined,
        );
        const there = graph.fact(rule.room === undefined ? `inside ${rule.container}` : `room ${rule.room}`);
        graph.feed(graph.all([graph.fact(`held ${id}`), there], 1), `item ${id} ${place}`);
        return graph.fact(`item ${id} ${place}`);
      }
      default:
        return graph.always;
    }
  }

  private counter(id: string, { atLeast, atMost, equals }: Rule, holds: boolean): number {
    const { graph } = this;
    const low = Math.max(Number(atLeast ?? -Infinity), Number(equals ?? -Infinity));
    const high = Math.min(Number(atMost ?? Infinity), Number(equals ?? Infinity));
    const { min, max } = this.world.layout.counter(id);
    const threshold = (side: 1 | -1, bound: number): number => {
      if (side > 0 ? bound <= min : bound >= max) return graph.always;
      if (side > 0 ? bound > max : bound < min) return graph.never;
      const known = graph.find(`counter ${id} ${side} ${bound}`);
      const node = graph.fact(`counter ${id} ${side} ${bound}`);
      if (known === undefined) this.thresholds.set(id, [...(this.thresholds.get(id) ?? []), { node, side, bound }]);
      return node;
    };
    if (low > high) return holds ? graph.never : graph.always;
    return holds
      ? graph.all([threshold(1, low), threshold(-1, high)])
      : graph.any([threshold(-1, low - 1), threshold(1, high + 1)]);
  }

  changeCounter(id: string, change: { from: number; by?: number; to?: number }): void {
    if (!this.changes.get(id)?.push(change)) this.changes.set(id, [change]);
  }

  /** Ties each counter's thresholds to what changes it, once all of both are known. */
  finish(): void {
    for (const [id, thresholds] of this.thresholds) {
      const { min, max } = this.world.layout.counter(id);
      for (const { node, side, bound } of thresholds) {
        const helps = ({ by, to }: { by?: number; to?: number }): boolean =>
          to === undefined ? by! * side > 0 : (Math.max(min, Math.min(max, to)) - bound) * side >= 0;
        for (const change of this.changes.get(id) ?? []) if (helps(change)) this.graph.inputs[node]!.push(change.from);
      }
    }
  }

  /** A player finishes: `goal`, `win` and `over` are the facts for that. */
  finishing(from: number, goal: string, outcome: string, othersOutcome: unknown): void {
    const { graph } = this;
    graph.feed(from, `goal ${goal}`);
    graph.feed(from, 'over');
    if (outcome === 'won' || (othersOutcome === 'won' && this.world.layout.seats > 1)) graph.feed(from, 'win');
    this.changeCounter('playersLeft', { from, by: -1 });
  }

  placeItem(from: number, id: string, room: string | undefined, container?: string): void {
    const { graph } = this;
    graph.feed(from, `item ${id} ${this.world.layout.placeNamed(room, container)}`);
    for (const [needs, gives] of this.findingOf(id, room, container))
      graph.feed(graph.all([from, graph.fact(needs)]), gives);
  }

  /** For an item that lies somewhere: what brings it into reach, and what brings a player near it, lit or not. */
  findingOf(id: string, room: string | undefined, container?: string): [needs: string, gives: string][] {
    const [seen, near] =
      room === undefined ? [`inside ${container}`, `near ${container}`] : [`lit ${room}`, `room ${room}`];
    return [
      [seen, `reach ${id}`],
      [near, `near ${id}`],
    ];
  }

  run(effects: readonly Rule[] | undefined, from: number, address: Address): void {
    for (const [i, effect] of (effects ?? []).entries()) this.effect(effect, from, addressUnder(address, i));
  }

  private effect(rule: Rule, from: number, address: Address): void {
    const { graph, world } = this;
    const { key, part } = ruleKinds.effect.of(rule)!;
    const id = String(rule[key]);
    const to = rule.to as string | undefined;
    const whileOpen = (...states: string[]): number =>
      graph.all([from, graph.any(states.map((state) => graph.fact(`quest ${id} ${state}`)))]);
    if (part) this.parts.effect(part, key, rule, from, address);
    else if (key === 'setFlag' || key === 'clearFlag') graph.feed(from, `flag ${id} ${Number(key === 'setFlag')}`);
    else if (key === 'switchOn' || key === 'switchOff') graph.feed(from, `switch ${id} ${Number(key === 'switchOn')}`);
    else if (key === 'addCounter') this.changeCounter(id, { from, by: Number(rule.by ?? 1) });
    else if (key === 'setCounter') this.changeCounter(id, { from, to: Number(to) });
    else if (key === 'giveItem') graph.feed(from, `held ${id}`);
    else if (key === 'moveTo') graph.feed(from, `arrive ${id}`);
    else if (key === 'startQuest') graph.feed(whileOpen('inactive'), `quest ${id} active`);
    else if (key === 'failQuest') graph.feed(whileOpen('inactive', 'active'), `quest ${id} failed`);
    else if (key === 'completeQuest') graph.feed(whileOpen('inactive', 'active'), `completes ${id}`);
    else if (key === 'moveItem') this.placeItem(from, id, to, rule.into as string | undefined);
    else if (key === 'moveNpc') {
      graph.feed(from, `npc ${id} ${world.layout.placeNamed(to)}`);
      graph.feed(graph.all([from, graph.fact(`room ${to}`)]), `meet ${id}`);
    } else if (key === 'if' || key === 'chance') {
      for (const branch of ['then', 'else'] as const) {
        const taken = branch === 'then';
        const gate =
          key === 'if'
            ? this.when(rule.if as Rule[], addressUnder(address, 'if'), taken)
            : rule.chance === (taken ? 0 : 100)
              ? graph.never
              : graph.always;
        if (rule[branch])
          this.run(rule[branch] as Rule[], graph.all([from, gate], 0, { address }), addressUnder(address, branch));
      }
    } else if (key === 'type') {
      const lent = world.source.endings[world.layout.indexOf('ending', String(rule.ending))];
      const othersOutcome = rule.othersOutcome ?? (rule.ending === undefined ? undefined : lent?.othersOutcome);
      this.finishing(
        from,
        goalOfEffect(address.kind, address.id, rule),
        TERMINAL_OUTCOMES[rule.type as TerminalType],
        othersOutcome,
      );
    }
  }
}
