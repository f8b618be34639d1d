import { Layout, type Variable } from '../engine/layout.ts';
import { Footprint, RuleCompiler } from '../engine/rule-compiler.ts';
import type { Rule } from '../format/fields.ts';
import { type EntryKind, LIST_KINDS, LIST_NAMES } from '../format/kinds.ts';
import { partsOf } from '../format/parts.ts';
import type { World } from '../format/world.ts';
import { entryShape, mappingShapeOf, type Shape } from '../load/shape.ts';
import { type RuleFamily, ruleKinds } from '../rules/catalogue.ts';

/** Names a variable across compilations, whose slots differ: `flag:lit`, `item:lamp`. */
export type Key = string;

export function keyOf({ kind, id }: Pick<Variable, 'kind' | 'id'>): Key {
  return `${kind}:${id}`;
}

/** Stands for all that decides what is in reach. */
export const REACH: Key = 'reach:';

/**
 * The kinds that the reductions were written for. A world with any other is searched whole, so a new kind is safe until
 * it is added here, and to `./relaxed-world.ts`.
 */
const UNDERSTOOD: Record<RuleFamily, ReadonlySet<string>> = {
  condition: new Set(
    'flag notFlag counter quest hasItem inReach itemIn itemOn npcIn inRoom visited entered isActor all any not everyone anyone'.split(
      ' ',
    ),
  ),
  effect: new Set(
    'setFlag clearFlag addCounter setCounter startQuest completeQuest failQuest giveItem removeItem moveItem switchOn switchOff moveNpc removeNpc moveTo say if chance type'.split(
      ' ',
    ),
  ),
};

export function fieldShape(shape: Shape, value: unknown, key: string): Shape | undefined {
  return shape.type === 'record'
    ? shape.of
    : mappingShapeOf(shape, value)?.fields.find((field) => field.key === key)?.shape;
}

/** Calls back for each condition and effect in a value, outer before inner. Those that only choose a text are left out. */
export function forEachRule(shape: Shape, value: unknown, visit: (family: RuleFamily, rule: Rule) => void): void {
  if (typeof value !== 'object' || value === null || shape.type === 'story') return;
  const outer = shape.type === 'switch' ? shape.list : shape;
  if ('of' in outer) {
    for (const inner of Object.values(value)) forEachRule(outer.of, inner, visit);
    return;
  }
  if (outer.type === 'condition' || outer.type === 'effect') visit(outer.type, value as Rule);
  for (const key in value) {
    const inner = (value as Rule)[key];
    const field = typeof inner === 'object' ? fieldShape(outer, value, key) : undefined;
    if (field) forEachRule(field, inner, visit);
  }
}

export function forEachRuleOf(
  world: World,
  visit: (family: RuleFamily, rule: Rule, kind: EntryKind, id: string) => void,
): void {
  forEachRule(entryShape('game'), world.game, (family, rule) => visit(family, rule, 'game', 'game'));
  for (const kind of LIST_KINDS) {
    const shape = entryShape(kind);
    for (const data of world[LIST_NAMES[kind]])
      forEachRule(shape, data, (family, rule) => visit(family, rule, kind, data.id));
  }
}

/** What each rule of a world reads and writes, as its own definition says by compiling. */
export class RuleFacts {
  /** No search of states knows an optional part's commands and draws, or copies of items. */
  readonly needsPlay: boolean;
  /** Every rule is understood, or is an optional part's. */
  readonly canBeRelaxed: boolean;
  readonly understood: boolean;
  /** Every variable that some effect may change. */
  readonly written = new Set<Key>();
  private readonly compiler: RuleCompiler;
  private readonly footprints = new Map<Rule, Key[]>();

  constructor(
    readonly world: World,
    readonly players: readonly string[],
  ) {
    this.compiler = new RuleCompiler(world, new Layout(world, players.length));
    let understood = true;
    forEachRuleOf(world, (family, rule) => {
      const { key: kind, part } = ruleKinds[family].of(rule)!;
      understood &&= part !== undefined || UNDERSTOOD[family].has(kind);
      if (family === 'effect') for (const key of this.writes(rule)) this.written.add(key);
    });
    this.needsPlay = partsOf(world).length > 0 || this.compiler.layout.hasCopies;
    this.canBeRelaxed = understood;
    this.understood = understood && !this.needsPlay;
  }

  reads(condition: Rule): Key[] {
    return this.keys(condition, (footprint) => {
      this.compiler.condition(condition);
      return [
        ...[...footprint.reads].map(keyOf),
        ...(footprint.facts.has(this.compiler.layout.reachFact) ? [REACH] : []),
      ];
    });
  }

  /** Those of the effects inside it too. */
  writes(effect: Rule): Key[] {
    return this.keys(effect, (footprint) => {
      this.compiler.effect(effect);
      return [...footprint.writes].map(keyOf);
    });
  }

  private keys(rule: Rule, compile: (footprint: Footprint) => Key[]): Key[] {
    let keys = this.footprints.get(rule);
    if (!keys) {
      const footprint = new Footprint();
      keys = this.compiler.noting(footprint, () => compile(footprint));
      this.footprints.set(rule, keys);
    }
    return keys;
  }
}

/** For each counter, the least and the greatest number that a condition compares it with. */
export function counterBounds(facts: RuleFacts, world: World): Map<string, { low: number; high: number }> {
  const bounds = new Map<string, { low: number; high: number }>();
  forEachRuleOf(world, (family, rule) => {
    const { key } = ruleKinds[family].of(rule)!;
    if (UNDERSTOOD[family].has(key) && key !== 'counter') return;
    const numbers =
      key === 'counter'
        ? ([rule.atLeast, rule.atMost, rule.equals].filter((bound) => bound !== undefined) as number[])
        : [-Infinity, Infinity];
    // Of a kind that isn't understood, nothing is known: it may tell any two turns apart.
    for (const id of key === 'counter'
      ? [String(rule.counter)]
      : ['turns', ...(facts.world.game.counters ?? []).map((counter) => counter.id)]) {
      const { low, high } = bounds.get(id) ?? { low: Infinity, high: -Infinity };
      bounds.set(id, { low: Math.min(low, ...numbers), high: Math.max(high, ...numbers) });
    }
  });
  return bounds;
}
