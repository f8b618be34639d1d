import { type EntryKey, entryKey } from '../../format/kinds.ts';
import type { Wire } from '../../graph/wires.ts';
import { elementPath } from '../../graph/wiring/cut-wires.ts';
import type { WorldGraph } from '../../graph/world-graph.ts';
import { valueAt } from '../../shapes/shape.ts';

/** Each costs a walk over the whole map. */
const MOST_EXITS_TRIED = 40;

/** For each room that can be walked to, the exit that it is first come to by. */
function walk(graph: WorldGraph, shut?: Wire): Map<EntryKey, Wire | undefined> {
  const cameBy = new Map<EntryKey, Wire | undefined>([[graph.start!, undefined]]);
  for (const room of cameBy.keys())
    for (const wire of graph.wiresIn(room))
      if (wire.sort === 'exit' && wire !== shut && !cameBy.has(wire.to)) cameBy.set(wire.to, wire);
  return cameBy;
}

/** The nearest exit with no lock yet whose locking keeps the player out of one room, and out of none of the others. */
export function exitToLock(graph: WorldGraph, barred: string, free: readonly string[]): Wire | undefined {
  if (!graph.start) return undefined;
  const [target, cameBy] = [entryKey('room', barred), walk(graph)];
  let tries = 0;
  for (let exit = cameBy.get(target); exit && tries++ < MOST_EXITS_TRIED; exit = cameBy.get(exit.from)) {
    const { door } = valueAt(graph.nodes.get(exit.owner)!.data, elementPath(exit)) as { door?: string };
    if (door !== undefined && graph.nodes.get(entryKey('item', door))?.data.key !== undefined) continue;
    const left = walk(graph, exit);
    if (
      !left.has(target) &&
      free.every((room) => left.has(entryKey('room', room)) || !cameBy.has(entryKey('room', room)))
    )
      return exit;
  }
  return undefined;
}
