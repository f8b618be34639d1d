import type { Edit } from '../../edits/edit.ts';
import { laterFirst } from '../../edits/references/in-entries.ts';
import type { EntryKey, Path } from '../../format/kinds.ts';
import { fieldAt, shapeAt, valueAt } from '../../shapes/shape.ts';
import type { GraphEntry, Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { addressIn } from './sockets.ts';

/** The list element that a wire stands for: its condition, effect, exit or placed id. Outside any list, its key. */
export function elementPath({ path, via }: Wire): Path {
  // An exit stays when its door goes, and a choice when its `goto` does.
  if (via === 'door' || via === 'goto') return path;
  return path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1 || undefined);
}

function isInside(path: Path, outer: Path): boolean {
  return path.length > outer.length && outer.every((step, i) => step === path[i]);
}

/** What goes in place of a list or a record that is left empty. Undefined where it stays. */
function whenEmptied({ kind, data }: GraphEntry, path: Path): Path | undefined {
  // The loader flags a trigger's empty `when`; an absent one would fire on turn 0 unremarked.
  if (kind === 'trigger' && path.length === 1 && path[0] === 'when') return undefined;
  const holder = path.slice(0, -1);
  const holderType = shapeAt(kind, data, holder)?.type;
  if (holderType === 'condition' || fieldAt(kind, data, path)?.defining) return holder;
  // An `if` keeps its branches.
  return holderType === 'effect' && path.at(-1) === 'if' ? undefined : path;
}

function removals(entry: GraphEntry, elements: Path[]): Path[] {
  const gone = new Map(elements.map((path) => [JSON.stringify(path), path]));
  for (const path of gone.values()) {
    const parent = path.slice(0, -1);
    const shape = shapeAt(entry.kind, entry.data, parent);
    if (!shape || !('of' in shape || 'list' in shape)) continue;
    const value = valueAt(entry.data, parent) as object;
    const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
    const outer = steps.every((step) => gone.has(JSON.stringify([...parent, step]))) && whenEmptied(entry, parent);
    if (outer) gone.set(JSON.stringify(outer), outer);
  }
  const all = [...gone.values()];
  return all.filter((path) => !all.some((outer) => isInside(path, outer))).sort(laterFirst);
}

/** Removes the lines that these wires stand for, and the lists that are left with nothing in them. */
export function cutWires(graph: WorldGraph, wires: readonly Wire[]): Edit[] {
  const byOwner = new Map<EntryKey, Path[]>();
  for (const wire of wires) byOwner.set(wire.owner, [...(byOwner.get(wire.owner) ?? []), elementPath(wire)]);
  return [...byOwner].flatMap(([owner, elements]) => {
    const entry = graph.entries.get(owner)!;
    return removals(entry, elements).map((path): Edit => ({ do: 'remove', at: addressIn(entry, path) }));
  });
}
