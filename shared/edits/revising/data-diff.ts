import { isMapping } from '../../common/plain-data.ts';
import type { Rule } from '../../format/fields.ts';
import type { Path } from '../../format/kinds.ts';
import { looseKey } from '../../format/kinds.ts';
import { wordsOf } from '../../format/words.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { type MappingShape, mappingShapeOf, type Shape, valueAt } from '../../shapes/shape.ts';

/** The smallest changes to an entry's data. Each is made in the text by itself. */
export type Step =
  | { do: 'put'; path: Path; value: unknown }
  | { do: 'drop'; path: Path }
  /** `path` ends with the position that the new element gets. */
  | { do: 'insert'; path: Path; value: unknown }
  | { do: 'move'; path: Path; to: number }
  | { do: 'relabel'; path: Path; to: string };

/** The shape of a file that is no part of the world's data, for the loader's reader. */
export function mappingOf(shapes: Record<string, Shape>): MappingShape {
  const fields = Object.entries(shapes).map(([key, shape]) => ({ key, shape, description: '', required: false }));
  return { type: 'mapping', fields, byKey: new Map(fields.map((field) => [looseKey(field.key), field])) };
}

export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameData(valueAt(a, [key]), valueAt(b, [key])));
}

/** Whether the loader takes two keys of a mapping for the same one. */
export function sameKey(shape: Shape, a: string, b: string): boolean {
  if (shape.type === 'free') return a === b;
  return shape.type === 'record' ? exitKey(wordsOf(a)) === exitKey(wordsOf(b)) : looseKey(a) === looseKey(b);
}

/** The shape of what lies one step inside a value. */
export function innerShape(shape: Shape, value: unknown, step: string | number): Shape | undefined {
  const outer = 'list' in shape ? shape.list : shape;
  if (outer.type === 'free') return outer;
  if ('of' in outer) return (outer.type === 'list') === (typeof step === 'number') ? outer.of : undefined;
  const field = mappingShapeOf(outer, value)?.byKey.get(looseKey(String(step)));
  return field?.key === step ? field.shape : undefined;
}

function changedAt(value: unknown, path: Path, change: (inner: unknown) => unknown): unknown {
  const [step, ...rest] = path;
  if (step === undefined) return change(value);
  const inner = changedAt(valueAt(value, [step]), rest, change);
  if (typeof step === 'number') return (Array.isArray(value) ? value : []).toSpliced(step, 1, inner);
  return { ...(isMapping(value) ? value : {}), [step]: inner };
}

/** The data after a step. What was given is left as it is. */
export function afterStep<Data>(data: Data, step: Step): Data {
  if (step.do === 'put') return changedAt(data, step.path, () => step.value) as Data;
  const last = step.path.at(-1);
  return changedAt(data, step.path.slice(0, -1), (outer = []) => {
    if (Array.isArray(outer)) {
      const index = last as number;
      if (step.do === 'insert') return outer.toSpliced(index, 0, step.value);
      const without = outer.toSpliced(index, 1);
      return step.do === 'move' ? without.toSpliced(step.to, 0, outer[index]) : without;
    }
    const pairs = Object.entries(outer as Rule);
    if (step.do === 'relabel')
      return Object.fromEntries(pairs.map(([key, each]) => [key === last ? step.to : key, each]));
    return Object.fromEntries(pairs.filter(([key]) => key !== last));
  }) as Data;
}

function listSteps(old: unknown[], wanted: unknown[], of: Shape, path: Path): Step[] {
  const most = Math.min(old.length, wanted.length);
  let head = 0;
  while (head < most && sameData(old[head], wanted[head])) head++;
  let tail = 0;
  while (head + tail < most && sameData(old.at(-tail - 1), wanted.at(-tail - 1))) tail++;
  const steps: Step[] = [];
  for (let i = head; i < wanted.length - tail; i++) {
    if (i < old.length - tail) steps.push(...stepsBetween(old[i], wanted[i], of, [...path, i]));
    else steps.push({ do: 'insert', path: [...path, i], value: wanted[i] });
  }
  for (let i = old.length - tail - 1; i >= wanted.length - tail; i--) steps.push({ do: 'drop', path: [...path, i] });
  return steps;
}

/** Steps that turn one value into another, and leave alone what the two share. */
export function stepsBetween(old: unknown, wanted: unknown, shape: Shape, path: Path): Step[] {
  if (sameData(old, wanted)) return [];
  if (Array.isArray(old) && Array.isArray(wanted))
    return listSteps(old, wanted, innerShape(shape, old, 0) ?? shape, path);
  if (!isMapping(old) || !isMapping(wanted) || mappingShapeOf(shape, old) !== mappingShapeOf(shape, wanted))
    return [{ do: 'put', path, value: wanted }];
  return [
    ...Object.entries(wanted).flatMap(([key, each]) =>
      stepsBetween(valueAt(old, [key]), each, innerShape(shape, wanted, key) ?? shape, [...path, key]),
    ),
    ...Object.keys(old)
      .filter((key) => !Object.hasOwn(wanted, key))
      .map((key): Step => ({ do: 'drop', path: [...path, key] })),
  ];
}
