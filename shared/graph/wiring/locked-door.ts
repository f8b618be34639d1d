import type { Edit } from '../../edits/edit.ts';
import { type EntryKey, splitKey } from '../../format/kinds.ts';
import { valueAt } from '../../shapes/shape.ts';
import type { Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { elementPath } from './cut-wires.ts';
import { outwardFirst } from './exits.ts';
import { linesAt } from './lines.ts';
import type { Meaning } from './meaning.ts';
import { freshEntry } from './new-node.ts';
import { addressIn } from './sockets.ts';

/** A room's doors, each from the side that a player comes to first: locking the way back would bar nothing. */
export function doorsOf(graph: WorldGraph, room: EntryKey): Wire[] {
  const doors = linesAt(graph, room).filter(({ sort }) => sort === 'exit');
  const exits = doors.map(({ wires }) => (wires.length > 1 ? outwardFirst(graph, wires) : wires)[0]!);
  return [...exits.filter(({ owner }) => owner !== room), ...exits.filter(({ owner }) => owner === room)];
}

/** Locks an exit, and leaves its key on the near side of it, where the player can get it. */
export function lockedDoor(graph: WorldGraph, exit: Wire): Meaning {
  const room = graph.nodes.get(exit.owner)!;
  const beyond = graph.nodes.get(exit.named)?.name ?? splitKey(exit.named).id;
  const key = freshEntry(graph, 'item', `${splitKey(exit.named).id}_key`);
  const name = `${beyond.replace(/^the\s+/i, '')} Key`;
  const path = elementPath(exit);
  const edits: Edit[] = [
    { do: 'add', kind: 'item', data: { id: key.id, name, description: `It opens the way to ${beyond}.` } },
    { do: 'insert', at: addressIn(room, ['items']), value: key.id },
    { do: 'insert', at: addressIn(room, [...path, 'when']), value: { hasItem: key.id } },
  ];
  if (valueAt(room.data, [...path, 'blockedText']) === undefined) {
    edits.push({ do: 'set', at: addressIn(room, [...path, 'blockedText']), value: 'The door is locked.' });
  }
  return {
    place: `Lock the way from ${room.name}`,
    words: `${exit.exit!.label}, to ${beyond}`,
    edits,
    creates: key.key,
  };
}
