import type { Point } from '../../../../shared/edits/edit.ts';
import { type EntryKey, type Kind, kindWord, splitKey } from '../../../../shared/format/kinds.ts';
import { isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import type { Wire } from '../../../../shared/graph/wires.ts';
import { outwardFirst } from '../../../../shared/graph/wiring/exits.ts';
import type { Line } from '../../../../shared/graph/wiring/lines.ts';
import { doorwaysAt } from '../../../../shared/graph/wiring/locked-door.ts';
import { freshEntry } from '../../../../shared/graph/wiring/new-node.ts';
import { reconnectMeanings } from '../../../../shared/graph/wiring/reconnect.ts';
import { isBuiltIn } from '../../../../shared/graph/world-graph.ts';
import { deleteEntries } from '../../entries/delete-entries.tsx';
import { session } from '../../session/session.ts';
import { chooseNode, currentEntry, currentNode, markPlace, menuPoint } from './choosing.ts';
import { edit, mayEdit } from './editing.ts';
import { pickTarget } from './target-picker.tsx';
import { reconnect } from './wire-drag.ts';
import { deleteWires, nameOf, placingNew, selectToName, wireByName } from './wiring.tsx';

/** Without a spot, it places itself. */
export async function addNode(kind: Kind, spot?: Point): Promise<void> {
  if (!mayEdit()) return;
  session.camera.focusCanvas();
  if (!spot) {
    const key = await session.entries.add(kind);
    return selectToName(key ? [key] : []);
  }
  const { key, id, data } = freshEntry(session.graph, kind);
  const created = await edit(`Add ${kindWord(kind)}`, [
    { do: 'add', kind, data: { ...data, id } },
    ...placingNew(key, spot),
  ]);
  selectToName(created ?? []);
}

export function selectedEntries(): EntryKey[] {
  return session.graphView.chosenLine()
    ? []
    : session.selection.state.keys.filter((key) => session.graph.nodes.has(key) && !isBuiltIn(key));
}

export async function deleteChosen(): Promise<void> {
  const line = session.graphView.chosenLine();
  markPlace();
  if (line) await deleteWires(line.wires);
  else if (mayEdit()) await deleteEntries(selectedEntries());
}

/** Wiring by keyboard. */
export async function wireFrom(key: EntryKey, { oneWay = false } = {}): Promise<void> {
  if (mayEdit()) await wireByName({ key }, { inward: splitKey(key).kind === 'ending', oneWay }, menuPoint, true);
}

export async function reconnectByKeys(line: Line, moved: 'from' | 'to'): Promise<void> {
  if (!mayEdit()) return;
  const target = await pickTarget({
    title: `In place of the ${nameOf(line[moved].key)}…`,
    near: line[moved],
    fits: (end) => !(line.sort === 'exit' && end.exit) && reconnectMeanings(session.graph, line, moved, end).length > 0,
  });
  if (target && target !== 'new') reconnect(line, moved, [target], menuPoint());
}

export function canLock(): boolean {
  const line = session.graphView.chosenLine();
  const key = currentEntry();
  return (line ? [line] : key ? session.graphView.linesOf(key) : []).some(({ sort }) => sort === 'exit');
}

/** Both sides of the chosen line, or else the selected room's doors. */
export function lockableExits(): Wire[] {
  const line = session.graphView.chosenLine();
  if (line) return line.sort === 'exit' ? outwardFirst(session.graph, line.wires) : [];
  const key = currentEntry();
  return key ? doorwaysAt(session.graph, key) : [];
}

export function currentRegion(): string | undefined {
  const { board } = session.graphView.state;
  const id = currentNode();
  if (!id || !board || session.around.centre) return undefined;
  return isEntryKey(id) ? board.regionAround(id) : id.slice('region:'.length);
}

export function toggleRegion(name: string): void {
  const fold = !session.graphView.state.board?.folded.has(name);
  session.layout.foldRegions([name], fold);
  const first = session.graphView.state.board?.regions.get(name)?.rooms[0];
  if (fold) chooseNode(`region:${name}`);
  else if (first && !currentNode()) chooseNode(first);
}
