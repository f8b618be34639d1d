// Kinds of rule that are code and not data, for what is too intricate to lower: a blow, a shuffle.

import type { Rule } from '../../format/fields.ts';
import type { World } from '../../format/world/world.ts';
import { draws, variablesIn } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Native } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import type { ConditionKind, EffectKind, Syntax } from '../../rules/lowering/definition.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import type { Compiler, Reading, Run, Test } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';

/** What a native rule says that it reads and writes, as it is compiled. */
export class Footprint {
  readonly read = new Set<Variable>();
  readonly written = new Set<Variable>();
  /** More has a say than what it reads. */
  volatile = false;

  /** @param closures Without them, only the footprint is wanted. */
  constructor(
    readonly layout: Layout,
    private readonly closures?: Compiler,
  ) {}

  get world(): World {
    return this.layout.world;
  }

  reads(variable: Variable): Variable {
    this.read.add(variable);
    return variable;
  }

  /** An expression's value. */
  reckoning(expression: string): Reading {
    const value = new Lowering(ruleKinds, this.layout).value(expression);
    for (const variable of variablesIn(value)) this.reads(variable);
    if (draws(value)) this.writes(this.layout.random);
    return this.closures?.value(value) ?? (() => 0);
  }

  writes(variable: Variable): Variable {
    this.written.add(variable);
    return variable;
  }
}

interface NativeKind<Data, Compiled> extends Syntax<Data> {
  compile(rule: Data, footprint: Footprint): Compiled;
}

/** What the debugger can't see for itself. */
export interface NativeCondition<Data = Rule>
  extends NativeKind<Data, Test>,
    Pick<ConditionKind<Data>, 'holdsWithout'> {
  /** How far its one value is from where it holds, for a kind that effects bring about a step at a time. */
  distance?(rule: Data, value: number): number;
  /** How things stand, where its result is not plain from the values that it reads. */
  explain?(rule: Data, machine: Machine, seat: number): string;
}

function withLowering<Data extends Rule>(kind: NativeKind<Data, unknown>): ConditionKind & EffectKind {
  const lower = (rule: Data, { layout }: { layout: Layout }): Native => {
    const footprint = new Footprint(layout);
    kind.compile(rule, footprint);
    return {
      op: 'native',
      rule,
      reads: [...footprint.read],
      writes: [...footprint.written],
      volatile: footprint.volatile,
    };
  };
  return { ...kind, lower } as ConditionKind & EffectKind;
}

export function defineNativeCondition<Data extends Rule>(kind: NativeCondition<Data>): ConditionKind {
  return withLowering(kind);
}

export function defineNativeEffect<Data extends Rule>(kind: NativeKind<Data, Run>): EffectKind {
  return withLowering(kind);
}

export function nativeCondition({ rule }: Native): NativeCondition {
  return ruleKinds.condition.of(rule) as unknown as NativeCondition;
}

export function nativeTest(node: Native, layout: Layout, closures: Compiler): Test {
  return nativeCondition(node).compile(node.rule, new Footprint(layout, closures));
}

export function nativeRun({ rule }: Native, layout: Layout, closures: Compiler): Run {
  return (ruleKinds.effect.of(rule) as unknown as NativeKind<Rule, Run>).compile(rule, new Footprint(layout, closures));
}
