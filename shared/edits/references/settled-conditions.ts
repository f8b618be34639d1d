// A condition that names a deleted entry has one value for good. Taking only that condition out would make its rule
// hold when it never can, so the rule that it guards is settled with it.

import type { Rule } from '../../format/fields.ts';
import type { EntryKind, Path } from '../../format/kinds.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { allHold, type Settled } from '../../rules/lowering/definition.ts';
import { fieldAt, mappingShapeOf, type Shape, shapeAt, valueAt } from '../../shapes/shape.ts';

export type Settlement =
  /** The value is taken out: a condition that no longer counts, or the key that holds it. */
  | { path: Path; outcome: 'dropped' }
  /** The rule can never apply, and is taken out. With an empty path that is the whole entry. */
  | { path: Path; outcome: 'goes' }
  /** What these conditions guard stays, but they never hold. */
  | { path: Path; outcome: 'never'; value: unknown }
  /** A switch that is now always on. */
  | { path: Path; outcome: 'always' }
  /** An `if` gives way to the effects under this key of it. */
  | { path: Path; outcome: 'branch'; key: 'then' | 'else' };

/** A reference to a deleted entry, with that entry's data. */
export interface DeadReference {
  path: Path;
  target: Rule;
}

/** Entries that are nothing but a rule. */
const RULE_KINDS: readonly EntryKind[] = ['trigger', 'action'];
const NEVER = { any: [] };

export function isWithinPath(path: Path, outer: Path): boolean {
  return outer.length <= path.length && outer.every((step, i) => step === path[i]);
}

/** What becomes of the conditions in an entry that name deleted entries, and of the rules that they guard. */
export function settleConditions(kind: EntryKind, data: Rule, dead: readonly DeadReference[]): Settlement[] {
  const isCondition = (path: Path): boolean => shapeAt(kind, data, path)?.type === 'condition';
  const membersOf = (list: Path): Path[] => (valueAt(data, list) as Rule[]).map((_, i) => [...list, i]);

  /** While the whole is still open, its settled members make no difference to it. */
  function combine(members: Path[], decide: (values: Settled[]) => Settled): { value: Settled; dropped: Path[] } {
    const settled = members.map(settle);
    const dropped = settled.flatMap(({ value, dropped }, i) => (value === undefined ? dropped : [members[i]!]));
    return { value: decide(settled.map(({ value }) => value)), dropped };
  }

  function settle(path: Path): { value: Settled; dropped: Path[] } {
    const ref = dead.find((each) => isWithinPath(each.path, path));
    if (!ref) return { value: undefined, dropped: [] };
    const rule = valueAt(data, path) as Rule;
    const definition = ruleKinds.condition.of(rule)!;
    const inner = [...path, definition.key];
    // A list of things that a noun may be only gets shorter.
    const listed =
      typeof ref.path.at(-1) === 'number' &&
      ref.path.length === path.length + 2 &&
      (valueAt(data, ref.path.slice(0, -1)) as unknown[]);
    if (listed && dead.filter((each) => isWithinPath(each.path, path)).length < listed.length)
      return { value: undefined, dropped: [] };
    return isCondition([...inner, 0])
      ? combine(membersOf(inner), definition.combine ?? allHold)
      : { value: definition.holdsWithout?.(rule, ref.target) ?? false, dropped: [] };
  }

  function settleList(list: Path): Settlement[] {
    const { value, dropped } = combine(membersOf(list), allHold);
    if (value === undefined) return dropped.map((path) => ({ path, outcome: 'dropped' }));
    const owner = list.slice(0, -1);
    const ownerShape = shapeAt(kind, data, owner)!;
    if (ownerShape.type === 'effect' && hasBranches(ownerShape, valueAt(data, owner)))
      return [{ path: owner, outcome: 'branch', key: value ? 'then' : 'else' }];
    const field = fieldAt(kind, data, list)!;
    if (value) {
      if (field.shape.type === 'switch') return [{ path: list, outcome: 'always' }];
      const isVariant = shapeAt(kind, data, owner.slice(0, -1))?.type === 'story';
      const shadowed = isVariant ? membersOf(owner.slice(0, -1)).slice((owner.at(-1) as number) + 1) : [];
      return [
        ...membersOf(list).map((path): Settlement => ({ path, outcome: 'dropped' })),
        ...shadowed.map((path): Settlement => ({ path, outcome: 'goes' })),
      ];
    }
    // A choice holds too much writing to go with its condition.
    const isRule =
      owner.length === 0
        ? RULE_KINDS.includes(kind)
        : typeof owner.at(-1) === 'number' && !(kind === 'scene' && owner.at(-2) === 'choices');
    if (isRule && !field.neverIfAbsent) return [{ path: owner, outcome: 'goes' }];
    // The author's other conditions stay, for when they put something in this one's place.
    const others = membersOf(list).filter((path) => !dead.some((ref) => isWithinPath(ref.path, path)));
    const left = [...others.map((path) => valueAt(data, path)), NEVER];
    return [{ path: list, outcome: 'never', value: field.neverIfAbsent && others.length === 0 ? undefined : left }];
  }

  const lists = new Map<string, Path>();
  for (const { path } of dead) {
    const depth = path.findIndex((_, i) => isCondition(path.slice(0, i + 1)));
    if (depth >= 0) lists.set(JSON.stringify(path.slice(0, depth)), path.slice(0, depth));
  }
  return [...lists.values()].flatMap(settleList);
}

function hasBranches(shape: Shape, effect: unknown): boolean {
  return mappingShapeOf(shape, effect)?.byKey.has('then') ?? false;
}
