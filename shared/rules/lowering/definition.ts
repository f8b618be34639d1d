import type { z } from 'zod';
import type { Rule } from '../../format/fields.ts';
import type { NameOf } from '../../format/kinds.ts';
import type { Needs } from '../../format/parts.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Lowering } from './lowering.ts';

/** How one kind of condition or effect is written and read. The loader, hints, forms, wires and rename work from this. */
export interface Syntax<Data> extends Needs {
  /** The key that marks a rule as this kind. */
  key: string;
  /** Its name in a menu of kinds. */
  title: string;
  schema: z.ZodType<Data>;
  /** How it reads. `{key}` stands for that key's value; a part in `[ ]` is left out where its key is absent. */
  sentence: string;
  /** Another sentence for this very rule, where the general one would read badly. */
  rephrase?(rule: Data): string | undefined;
  /** How a list in it reads, where that is a list of neither conditions nor effects. */
  listInWords?(list: unknown, nameOf: NameOf): string;
}

/** Whether a condition holds for good, fails for good, or (undefined) still depends on the game. */
export type Settled = boolean | undefined;

export function allHold(values: Settled[]): Settled {
  return values.includes(false) ? false : values.includes(undefined) ? undefined : true;
}

export function opposite(value: Settled): Settled {
  return value === undefined ? value : !value;
}

/** What it means is what it lowers to: the engine, the watchers, the debugger and the solver know nothing else of it. */
export interface ConditionKind<Data = Rule> extends Syntax<Data> {
  lower(rule: Data, lowering: Lowering): Condition;
  /** Whether it holds once the entry that it names is deleted. By default it does not. */
  holdsWithout?(rule: Data, deleted: Rule): boolean;
  /** For a group of conditions: what is settled of it, from what is settled of them. By default all must hold. */
  combine?(values: Settled[]): Settled;
}

export interface EffectKind<Data = Rule> extends Syntax<Data> {
  lower(rule: Data, lowering: Lowering): Statement | Statement[];
}

export function defineCondition<Data extends Rule>(kind: ConditionKind<Data>): ConditionKind {
  return kind as ConditionKind;
}

export function defineEffect<Data extends Rule>(kind: EffectKind<Data>): EffectKind {
  return kind as EffectKind;
}
