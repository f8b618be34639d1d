import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { ExtensionPoint } from '../../format/extension-point.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import type { RelaxedGraph } from './relaxed-graph.ts';
import type { RelaxedRules } from './relaxed-rules.ts';

/** What is known of one part, beyond that anything written in it may happen at any time. */
export interface PartRelaxation {
  /** The node without which nothing that is written in one of its entries happens. */
  gateOf(entry: Address): number | undefined;
  /** The node without which it finishes nobody by itself. */
  mayFinish: number;
  /** The node for "this may hold". */
  condition(key: string, rule: Rule): number | undefined;
  effect(key: string, rule: Rule, from: number): void;
  /** Gives the graph what holds in a state. */
  seed(machine: Machine): void;
}

type Relax = (graph: RelaxedGraph, rules: RelaxedRules, world: CompiledWorld) => PartRelaxation;

export const partRelaxations = new ExtensionPoint<Relax>('installForTools');
