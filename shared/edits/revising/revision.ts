import { isMapping } from '../../common/plain-data.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address, EntryKind, Path } from '../../format/kinds.ts';
import { partAt } from '../../format/parts.ts';
import { quoted } from '../../format/problems.ts';
import type { Entry } from '../../load/entries/entry.ts';
import { entryShape, mappingShapeOf, type Shape, shapeAt, valueAt } from '../../shapes/shape.ts';
import type { Edit } from '../edit.ts';
import { Refusal } from '../refusal.ts';
import { afterStep, innerShape, type Step, sameKey, stepsBetween } from './data-diff.ts';

/** What is to change in one entry. Flags and counters change as parts of the game's entry. */
export class Revision {
  readonly steps: Step[] = [];
  data: Rule;

  constructor(
    readonly entry: Pick<Entry, 'kind' | 'file'> & { data: Rule },
    readonly shape: Shape = entryShape(entry.kind),
  ) {
    this.data = entry.data;
  }

  take(...steps: Step[]): void {
    for (const step of steps) {
      this.data = afterStep(this.data, step);
      this.steps.push(step);
    }
  }

  /** A change that needs no writing, since it comes of a step that is taken at an anchor. */
  follow(step: Step): void {
    this.data = afterStep(this.data, step);
  }
}

export type ValueEdit = Extract<Edit, { at: Address }>;

/** A value as the loader would give it: short forms written out, and no key without a value. */
export function writtenOut(value: unknown, shape: Shape): unknown {
  if ('list' in shape) return writtenOut(value, typeof value === 'object' ? shape.list : shape.scalar);
  if (shape.type === 'list') return (Array.isArray(value) ? value : [value]).map((item) => writtenOut(item, shape.of));
  if (!isMapping(value)) {
    const key = shape.type === 'effect' ? 'type' : shape.type === 'mapping' ? shape.shorthand : undefined;
    if (key) return writtenOut({ [key]: value }, shape);
    return ['ref', 'id', 'command', 'verb'].includes(shape.type) ? String(value).normalize('NFC') : value;
  }
  const pairs = Object.entries(value).filter(([, each]) => each !== undefined && each !== null);
  return Object.fromEntries(
    pairs.map(([key, each]) => {
      const inner = innerShape(shape, Object.fromEntries(pairs), key);
      if (!inner) throw new Refusal(`${quoted(key)} is not a key that can stand there.`);
      return [key, writtenOut(each, inner)];
    }),
  );
}

/** Whether the list or mapping at a path has no purpose once it is empty, and if so what goes with it. */
function leftEmpty(kind: EntryKind, data: Rule, path: Path): Path | undefined {
  const key = path.at(-1);
  if (typeof key !== 'string') return undefined;
  // Without `when` a trigger fires at once, unremarked. With an empty one it is flagged.
  if (kind === 'trigger' && path.length === 1 && key === 'when') return undefined;
  // Even empty, it is what keeps its part on.
  if (partAt(kind, path)) return undefined;
  const ownerPath = path.slice(0, -1);
  const owner = shapeAt(kind, data, ownerPath)!;
  const field = mappingShapeOf(owner, valueAt(data, ownerPath))?.fields.find((each) => each.key === key);
  // An empty list says "none", where a missing one would bring what the author never asked for.
  if (field?.staysEmpty) return undefined;
  if (!field?.required) return path;
  // `all: []` would hold from turn 0.
  return owner.type === 'condition' ? ownerPath : undefined;
}

/** Removes a value, and the lists and mappings around it that held nothing else. */
export function removeValue(revision: Revision, path: Path): void {
  const { data, entry } = revision;
  if (valueAt(data, path) === undefined) return;
  const outerPath = path.slice(0, -1);
  const isLast = Object.keys(valueAt(data, outerPath) as object).length === 1;
  const outer = isLast ? leftEmpty(entry.kind, data, outerPath) : undefined;
  if (outer) removeValue(revision, outer);
  else revision.take({ do: 'drop', path });
}

export function setValue(revision: Revision, path: Path, value: unknown): void {
  const { data, entry } = revision;
  // What is absent around it is written together with it.
  const known = path.findIndex((_, i) => typeof valueAt(data, path.slice(0, i + 1)) !== 'object');
  const at = known < 0 ? path : path.slice(0, known + 1);
  const wrapped = path.slice(at.length).reduceRight((inner, step) => {
    if (typeof step === 'number' && step !== 0) throw gone();
    return typeof step === 'number' ? [inner] : { [step]: inner };
  }, value);
  const shape = shapeAt(entry.kind, data, at);
  if (!shape) throw gone();
  const wanted = writtenOut(wrapped, shape);
  const [outer, last] = [valueAt(data, at.slice(0, -1)), at.at(-1)];
  if (typeof last === 'string' && valueAt(data, at) === undefined) checkLabel(revision, at, last);
  if (typeof last === 'number' && valueAt(data, at) === undefined) {
    if (!Array.isArray(outer) || last !== outer.length) throw gone();
    revision.take({ do: 'insert', path: at, value: wanted });
  } else revision.take(...stepsBetween(valueAt(data, at), wanted, shape, at));
}

function gone(): Refusal {
  return new Refusal('That part of the entry is no longer there.');
}

/** Refuses a label that reads as one that the mapping has already. */
function checkLabel({ data, entry }: Revision, path: Path, label: string): void {
  const shape = shapeAt(entry.kind, data, path.slice(0, -1));
  if (shape?.type !== 'record') return;
  if (label.trim() === '') throw new Refusal('An exit needs a label.');
  const others = Object.keys(valueAt(data, path.slice(0, -1)) ?? {}).filter((key) => key !== path.at(-1));
  const taken = others.find((key) => sameKey(shape, key, label));
  if (taken !== undefined) throw new Refusal(`There is already an exit ${quoted(taken)} here.`);
}

/** @param path The edit's path, from the entry that is revised. */
export function makeEdit(revision: Revision, path: Path, edit: ValueEdit): void {
  const old = valueAt(revision.data, path);
  if (edit.do === 'remove' || (edit.do === 'set' && (edit.value ?? undefined) === undefined))
    removeValue(revision, path);
  else if (edit.do === 'set') setValue(revision, path, edit.value);
  else if (edit.do === 'insert') {
    // One text becomes the first of its variants.
    const list = Array.isArray(old) ? old : typeof old === 'string' ? [old] : [];
    const index = Math.max(0, Math.min(edit.index ?? list.length, list.length));
    const shape = shapeAt(revision.entry.kind, revision.data, [...path, index]);
    if (list !== old || !shape) setValue(revision, path, list.toSpliced(index, 0, edit.value));
    else revision.take({ do: 'insert', path: [...path, index], value: writtenOut(edit.value, shape) });
  } else if (edit.do === 'move') {
    if (!Array.isArray(old) || !(edit.from in old) || !(edit.to in old)) throw gone();
    if (edit.from !== edit.to) revision.take({ do: 'move', path: [...path, edit.from], to: edit.to });
  } else {
    if (old === undefined) throw gone();
    checkLabel(revision, path, edit.to);
    if (edit.to !== path.at(-1)) revision.take({ do: 'relabel', path, to: edit.to });
  }
}
