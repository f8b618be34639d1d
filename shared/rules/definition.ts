import type { z } from 'zod';
import type { Run, Test } from '../engine/compiled.ts';
import type { Machine } from '../engine/machine.ts';
import type { RuleCompiler } from '../engine/rule-compiler.ts';
import type { Rule } from '../format/fields.ts';
import type { PartName } from '../format/parts.ts';
import type { NameOf } from './describe.ts';

/**
 * One kind of condition or effect, whole. The loader, hints, forms, wires, rename and the debugger all work from this.
 * What a rule reads and writes is what `compile` asks the compiler for, so the two can't drift apart.
 */
interface Definition<Data, Compiled> {
  /** The key that marks a rule as this kind. */
  key: string;
  /** Its name in a menu of kinds. */
  title: string;
  /** The optional part that it belongs to. */
  part?: PartName;
  schema: z.ZodType<Data>;
  /** How it reads. `{key}` stands for that key's value; a part in `[ ]` is left out where its key is absent. */
  sentence: string;
  /** Another sentence for this very rule, where the general one would read badly. */
  rephrase?(rule: Data): string | undefined;
  /** How a list in it reads, where that is a list of neither conditions nor effects. */
  listInWords?(list: unknown, nameOf: NameOf): string;
  compile(rule: Data, compiler: RuleCompiler): Compiled;
}

export interface ConditionKind<Data = Rule> extends Definition<Data, Test> {
  /** Its inner conditions are tested for each player still playing, not for "the player". */
  eachPlayer?: boolean;
  /** It holds when its inner conditions don't. */
  negates?: boolean;
  /** How far its one value is from where it holds, for a kind that effects bring about a step at a time. */
  distance?(rule: Data, value: number): number;
  /** How things stand, for a kind whose result is not plain from the values that it reads. */
  explain?(rule: Data, machine: Machine, seat: number, compiler: RuleCompiler): string;
}

export type EffectKind<Data = Rule> = Definition<Data, Run>;

export function defineCondition<Data extends Rule>(kind: ConditionKind<Data>): ConditionKind {
  return kind as ConditionKind;
}

export function defineEffect<Data extends Rule>(kind: EffectKind<Data>): EffectKind {
  return kind as EffectKind;
}
