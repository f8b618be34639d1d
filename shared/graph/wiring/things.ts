// What it means, in format 2, to draw one thing to another: a key to its lock, or a tool to what it works on.

import type { Edit } from '../../edits/edit.ts';
import { type EntryKey, entryKey } from '../../format/kinds.ts';
import { needsDoor } from '../../format/schemas/item-requirements.ts';
import type { On } from '../../format/schemas/on.ts';
import { valueAt } from '../../shapes/shape.ts';
import type { ExitPart, GraphEntry, Wire } from '../wires.ts';
import { isThing } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { elementPath } from './cut-wires.ts';
import { doorOn, linesAt } from './lines.ts';
import type { Meaning } from './meaning.ts';
import { addressIn } from './sockets.ts';

export function lockingWith(lock: GraphEntry, key: string): Edit[] {
  return [
    { do: 'set', at: addressIn(lock, ['locked']), value: true },
    { do: 'set', at: addressIn(lock, ['key']), value: key },
    ...(lock.data.open ? [{ do: 'remove', at: addressIn(lock, ['open']) } as const] : []),
  ];
}

/** Gives the way back the door that an exit is about to get, unless it has another of its own. Undefined removes it. */
export function doorOnWayBack(graph: WorldGraph, room: EntryKey, exit: ExitPart, door: string | undefined): Edit[] {
  const isIt = (wire: Wire): boolean =>
    wire.owner === room && wire.exit?.label === exit.label && wire.exit.index === exit.index;
  const { wires = [] } = linesAt(graph, room).find((line) => line.sort === 'exit' && line.wires.some(isIt)) ?? {};
  const before = doorOn(graph, wires.filter(isIt));
  return wires
    .filter((wire) => wire.owner !== room && doorOn(graph, [wire]) === before)
    .map((wire): Edit => {
      const at = addressIn(graph.nodes.get(wire.owner)!, [...elementPath(wire), 'door']);
      return door === undefined ? { do: 'remove', at } : { do: 'set', at, value: door };
    });
}

function keyMeanings(key: GraphEntry, lock: GraphEntry | undefined): Meaning[] {
  if (!lock || lock.data.key === key.id || lock.key === key.key || lock.data.surface || lock.data.openWhen) return [];
  return [
    {
      place: 'Lock and key',
      words: `${lock.name} is locked, and ${key.name} is its key`,
      edits: lockingWith(lock, key.id),
    },
  ];
}

function answerMeaning(tool: GraphEntry, thing: GraphEntry, verb: string, words: string): Meaning[] {
  const known = (thing.data.on ?? []) as On[];
  if (known.some((entry) => entry.with === tool.id && entry.verb?.includes(verb))) return [];
  const value = { verb: [verb], with: tool.id, text: `You ${words}.` };
  return [{ place: 'Answer a verb', words, edits: [{ do: 'insert', at: addressIn(thing, ['on']), value }] }];
}

export function thingMeanings(
  graph: WorldGraph,
  source: GraphEntry,
  { entry: target, exit }: { entry: GraphEntry; exit?: ExitPart },
): Meaning[] {
  if (graph.format === 1 || source.kind !== 'item') return [];
  if (exit) {
    const path = ['exits', exit.label, exit.index, 'door'];
    const door = valueAt(target.data, path);
    if (typeof door === 'string')
      return graph.isDoor(source.id) ? [] : keyMeanings(source, graph.nodes.get(entryKey('item', door)));
    const canBeDoor = !needsDoor(source.data) && (source.data.scenery || graph.placementsOf(source.key).length === 0);
    return canBeDoor
      ? [
          {
            place: 'Door',
            words: `${source.name} stands in the way`,
            edits: [
              { do: 'set', at: addressIn(target, path), value: source.id },
              ...doorOnWayBack(graph, target.key, exit, source.id),
            ],
          },
        ]
      : [];
  }
  if (!isThing(target.kind)) return [];
  const isLock = target.kind === 'item' && (target.data.type === 'container' || graph.isDoor(target.id));
  return [
    ...(isLock && !graph.isDoor(source.id) ? keyMeanings(source, target) : []),
    ...(target.kind === 'npc' ? answerMeaning(source, target, 'show', `show ${source.name} to ${target.name}`) : []),
    ...answerMeaning(source, target, 'use', `use ${source.name} on ${target.name}`),
  ];
}
