import type { Edit } from '../../edits/edit.ts';
import { lockWords } from '../../edits/new-lock.ts';
import type { Path } from '../../format/kinds.ts';
import { type EntryKey, splitKey } from '../../format/kinds.ts';
import { valueAt } from '../../shapes/shape.ts';
import type { GraphEntry, Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { elementPath } from './cut-wires.ts';
import { outwardFirst } from './exits.ts';
import { doorOn, linesAt } from './lines.ts';
import type { Meaning } from './meaning.ts';
import { freshEntry } from './new-node.ts';
import { addressIn } from './sockets.ts';
import { lockingWith } from './things.ts';

/** A room's doors, each from the side that a player comes to first: locking the way back would bar nothing. */
export function doorwaysAt(graph: WorldGraph, room: EntryKey): Wire[] {
  const doors = linesAt(graph, room).filter(({ sort }) => sort === 'exit');
  const exits = doors.map(({ wires }) => (wires.length > 1 ? outwardFirst(graph, wires) : wires)[0]!);
  return [...exits.filter(({ owner }) => owner !== room), ...exits.filter(({ owner }) => owner === room)];
}

function keyAsCondition(room: GraphEntry, exit: Path, key: string): Edit[] {
  const isSilent = valueAt(room.data, [...exit, 'blockedText']) === undefined;
  return [
    { do: 'insert', at: addressIn(room, [...exit, 'when']), value: { hasItem: key } },
    ...(isSilent
      ? [{ do: 'set', at: addressIn(room, [...exit, 'blockedText']), value: 'The door is locked.' } as const]
      : []),
  ];
}

/** A door on the exit and on its way back. One that is there already gets the lock. */
function doorWithKey(graph: WorldGraph, exit: Wire, door: { id: string; name: string }, key: string): Edit[] {
  const { wires = [exit] } = linesAt(graph, exit.owner).find((line) => line.wires.includes(exit)) ?? {};
  const known = doorOn(graph, wires);
  const id = known?.id ?? freshEntry(graph, 'item', door.id).id;
  return [
    ...(known
      ? lockingWith(known, key)
      : [{ do: 'add', kind: 'item', data: { ...door, id, locked: true, key } } as const]),
    ...wires.map(
      (wire): Edit => ({
        do: 'set',
        at: addressIn(graph.nodes.get(wire.owner)!, [...elementPath(wire), 'door']),
        value: id,
      }),
    ),
  ];
}

/** Locks an exit, and leaves its key on the near side of it, where the player can get it. */
export function lockedDoor(graph: WorldGraph, exit: Wire): Meaning {
  const room = graph.nodes.get(exit.owner)!;
  const beyond = graph.nodes.get(exit.named)?.name ?? splitKey(exit.named).id;
  const words = lockWords({ id: splitKey(exit.named).id, name: beyond }, graph.format);
  const key = freshEntry(graph, 'item', words.key.id);
  const path = elementPath(exit);
  const edits: Edit[] = [
    { do: 'add', kind: 'item', data: { ...words.key, id: key.id } },
    ...(graph.format === 1 ? keyAsCondition(room, path, key.id) : doorWithKey(graph, exit, words.door, key.id)),
    { do: 'insert', at: addressIn(room, ['items']), value: key.id },
  ];
  return {
    place: `Lock the way from ${room.name}`,
    words: `${exit.exit!.label}, to ${beyond}`,
    edits,
    creates: key.key,
  };
}
