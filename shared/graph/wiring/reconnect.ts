import type { Edit } from '../../edits/edit.ts';
import type { Rule } from '../../format/fields.ts';
import type { EntryKey } from '../../format/kinds.ts';
import { shapeAt, valueAt } from '../../shapes/shape.ts';
import type { GraphEntry, Wire, WireEnd } from '../wires.ts';
import { isBuiltIn, type WorldGraph } from '../world-graph.ts';
import { cutWires, elementPath } from './cut-wires.ts';
import { endAt, meaningsOfWire, plugMeanings } from './draw-wire.ts';
import { exitCalled, setExit } from './exits.ts';
import type { Line } from './lines.ts';
import type { Meaning } from './meaning.ts';
import { addressIn } from './sockets.ts';

function repoint(graph: WorldGraph, wire: Wire, target: GraphEntry): Edit {
  return { do: 'set', at: addressIn(graph.nodes.get(wire.owner)!, wire.path), value: target.id };
}

function elementOf(graph: WorldGraph, wire: Wire): Rule {
  return valueAt(graph.nodes.get(wire.owner)!.data, elementPath(wire)) as Rule;
}

/** Exits keep their labels, conditions and texts: one is pointed at the new room, and the other moves into it. */
function moveExits(graph: WorldGraph, { wires }: Line, left: EntryKey, room: GraphEntry): Meaning[] {
  const leaving = wires.filter(({ owner, named }) => owner === left && named !== left);
  const taken = leaving.find(({ exit }) => exitCalled(room, exit!.label));
  if (taken && wires.length === 1) return [];
  const edits = [
    ...wires.filter(({ named }) => named === left).map((wire) => repoint(graph, wire, room)),
    ...cutWires(graph, leaving),
    ...(taken ? [] : leaving.map((wire) => setExit(room, wire.exit!.label, elementOf(graph, wire)))),
  ];
  const notice = taken && `${room.name} has an exit "${taken.exit!.label}" already, so this one is now one way.`;
  return [{ place: 'Exit', words: `to ${room.name}`, edits, notice }];
}

function canName(graph: WorldGraph, wire: Wire, target: GraphEntry): boolean {
  const { kind, data } = graph.nodes.get(wire.owner)!;
  const shape = shapeAt(kind, data, wire.path);
  if (shape?.type !== 'ref' || (shape.kind !== target.kind && !(shape.orNpc && target.kind === 'npc'))) return false;
  return (
    !(shape.use === 'writes' && isBuiltIn(target.key)) && !shape.misfit?.(target.data, elementOf(graph, wire), graph)
  );
}

/** Whether an edit counts positions in a list that the cut takes an element from. */
function isShiftedBy(cut: readonly Edit[], edit: Edit): boolean {
  return cut.some((removal) => {
    if (!('at' in removal && 'at' in edit) || removal.at.kind !== edit.at.kind || removal.at.id !== edit.at.id)
      return false;
    const { path } = removal.at;
    const list = typeof path.at(-1) === 'number' ? path.slice(0, -1) : path;
    return edit.at.path.length > list.length && list.every((step, i) => step === edit.at.path[i]);
  });
}

/** What dropping one end of a line somewhere else could mean. As much of its rule is kept as still fits. */
export function reconnectMeanings(graph: WorldGraph, line: Line, moved: 'from' | 'to', onto: WireEnd): Meaning[] {
  const target = endAt(graph, onto);
  const [left, kept] = [line[moved], line[moved === 'from' ? 'to' : 'from']];
  const samePart = left.stage === onto.stage && left.exit?.label === onto.exit?.label && !onto.part;
  if (!target || onto.key === kept.key || (onto.key === left.key && (samePart || line.sort === 'exit'))) return [];
  if (line.sort === 'exit') return target.entry.kind === 'room' ? moveExits(graph, line, left.key, target.entry) : [];

  const { wires } = line;
  const first = wires[0]!;
  const cut = cutWires(graph, wires);
  const afterCut = (meaning: Meaning): Meaning => ({ ...meaning, edits: [...cut, ...meaning.edits] });
  const drawnAfresh = (): Meaning[] =>
    (moved === 'from' ? meaningsOfWire(graph, onto, kept) : meaningsOfWire(graph, kept, onto)).filter(
      ({ edits, creates }) => !creates && !edits.some((edit) => isShiftedBy(cut, edit)),
    );

  if (line.sort === 'placement') {
    const placings = drawnAfresh().filter(({ place }) => place === 'At the start');
    // It is this placement that moves, whichever one a new wire would take the thing from.
    const arrival = (meaning: Meaning): Meaning => ({ ...meaning, edits: meaning.edits.slice(-1) });
    return (moved === 'to' ? placings.map(arrival) : placings).map(afterCut);
  }
  if (left.key === first.named) {
    if (!wires.every((wire) => canName(graph, wire, target.entry))) return drawnAfresh().map(afterCut);
    return [{ place: 'Instead', words: target.entry.name, edits: wires.map((w) => repoint(graph, w, target.entry)) }];
  }
  const family = line.sort === 'effect' ? 'effect' : 'condition';
  const { kind, data } = graph.nodes.get(first.owner)!;
  if (!wires.every((wire) => shapeAt(kind, data, elementPath(wire))?.type === family)) {
    // A line of a table keeps its count or its chance in the same table of another entry.
    const list = String(elementPath(first).slice(0, -1));
    const carried = (edit: Edit): Edit =>
      edit.do === 'insert' && edit.at.kind === kind && String(edit.at.path) === list
        ? { ...edit, value: elementOf(graph, first) }
        : edit;
    return drawnAfresh().map((meaning) => afterCut({ ...meaning, edits: meaning.edits.map(carried) }));
  }
  const rules = new Map(wires.map((wire) => [JSON.stringify(elementOf(graph, wire)), elementOf(graph, wire)]));
  return plugMeanings(graph, family, target, [...rules.values()]).map(afterCut);
}
