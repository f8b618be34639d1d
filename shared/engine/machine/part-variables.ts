import type { EntryKey } from '../../format/kinds.ts';
import type { Layout } from '../../program/layout.ts';
import type { Declaration, Variable } from '../../program/variable.ts';
import type { Machine } from './machine.ts';
/** How one of a part's values reads in the debugger. `index` is the seat, or the position in a block. */
export interface Wording {
  owner?: EntryKey;
  subject(machine: Machine, index: number): string;
  /** What follows "is". By default the number. */
  value?(machine: Machine, value: number): string;
  /** Names an index and its value by ids, where either is a position that an edit can move. */
  key?(index: number, value: number): string;
}

export type PartDeclaration = Declaration & { wording?: Wording };

// Beside the variables and not in them, which are plain data.
const wordings = new WeakMap<Variable, Wording>();

export function declareForPart(layout: Layout, id: string, declaration: PartDeclaration): Variable {
  const variable = layout.declare('part', id, declaration);
  if (declaration.wording) wordings.set(variable, declaration.wording);
  return variable;
}

/** Undefined for the core's variables, and for a part's own bookkeeping. */
export function wordingOf(variable: Variable): Wording | undefined {
  return variable.kind === 'part' ? wordings.get(variable) : undefined;
}
