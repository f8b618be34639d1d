import type { RefInfo, Rule } from '../../format/fields.ts';
import type { Path } from '../../format/kinds.ts';
import type { PartName } from '../../format/parts.ts';
import type { Complaint, Fault } from '../../format/problems.ts';
import type { Field, Shape } from '../../shapes/shape.ts';
import { type Span, spanOf, type Written } from '../yaml/nodes.ts';

/** One place where an entry names another. */
export interface Ref extends RefInfo {
  id: string;
  path: Path;
  /** The key that it is written under: `hasItem`, `to`, `items`, `phrases`. */
  via: string;
  /** The mapping that holds that key: the condition, the effect, the exit, the entry. */
  owner: Rule;
  /**
   * Set when it is not a whole value. A `slot` is `<id>` in a phrase, and names an NPC if no item has that id.
   * A `placeholder` is `{counter:id}`. A `command` is an entry of `only` or `except`, and names an action only if one has that id.
   */
  form?: 'slot' | 'placeholder' | 'command';
  /** The whole scalar, or for a slot or a placeholder the id inside it. */
  span: Span;
}

/** Where a value is written. */
export interface Mark {
  path: Path;
  shape: Shape;
  field?: Field;
  key?: Span;
  value: Span;
  /** The alias in the entry's own text through which it is reached. */
  alias?: Span;
}

export interface PartUse {
  part: PartName;
  key: string;
  span: Span;
}

export function partOffFault({ part, key }: PartUse): Fault {
  const message = `"${key}" belongs to ${part}, which this world has not turned on. Add "${part}: {}" to game.yaml.`;
  return { code: 'part-off', message, part };
}

/** What reading one entry finds besides its data. */
export class Reading {
  readonly refs: Ref[] = [];
  readonly ids: { id: string; path: Path; span: Span; whole: Span }[] = [];
  readonly faults: (Fault & { span: Span })[] = [];
  /** Text that YAML drops. Unlike a fault, that leaves its value read, and so excuses no other finding. */
  readonly losses: (Fault & { span: Span })[] = [];
  /** Faults known only by their path. They are rare, so their place is looked up afterwards. */
  readonly complaints: Complaint[] = [];
  /** The keys and rules that belong to an optional part. Most entries have none. */
  partUses: PartUse[] | undefined;
  readonly path: (string | number)[] = [];

  /** @param marks Filled with the place of every value, when given. */
  constructor(readonly marks?: Mark[]) {}

  usesPart(part: PartName | undefined, key: string, at: Written): void {
    if (!part) return;
    this.partUses ??= [];
    this.partUses.push({ part, key, span: spanOf(at) });
  }

  fault(at: Written, fault: Fault): undefined {
    this.faults.push({ ...fault, span: spanOf(at) });
    return undefined;
  }
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, i) => step === path[i]);
}

/** The mark of the value at a path, or else of the nearest value around it. */
export function nearestMark<M extends { path: Path }>(marks: readonly M[], path: Path): M | undefined {
  let best: M | undefined;
  for (const mark of marks) {
    if (startsWith(path, mark.path) && mark.path.length > (best?.path.length ?? -1)) best = mark;
  }
  return best;
}
