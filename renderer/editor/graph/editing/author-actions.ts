import type { Point } from '../../../../shared/edits/edit.ts';
import { type EntryKey, type Kind, kindWord, splitKey } from '../../../../shared/format/kinds.ts';
import { isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import type { Line } from '../../../../shared/graph/lines.ts';
import type { Wire, WireEnd } from '../../../../shared/graph/wires.ts';
import { endAt, meaningsBetween } from '../../../../shared/graph/wiring/draw-wire.ts';
import { outwardFirst } from '../../../../shared/graph/wiring/exits.ts';
import { doorsOf } from '../../../../shared/graph/wiring/locked-door.ts';
import { freshEntry } from '../../../../shared/graph/wiring/new-node.ts';
import { reconnectMeanings } from '../../../../shared/graph/wiring/reconnect.ts';
import { isBuiltIn } from '../../../../shared/graph/world-graph.ts';
import { useSelection } from '../../document/selection.ts';
import { addEntry } from '../../entries/add-entry.ts';
import { deleteEntries } from '../../entries/delete-entries.tsx';
import { focusCanvas } from '../../session/graph/camera.ts';
import { foldRegions } from '../../session/graph/graph-layout.ts';
import { chosenLine, graph, linesOf, useGraph } from '../../session/graph/graph-view.ts';
import { chooseNode, currentEntry, currentNode, markPlace, menuPoint } from './choosing.ts';
import { edit, mayEdit } from './editing.ts';
import { pickTarget } from './target-picker.tsx';
import { reconnect } from './wire-drag.ts';
import { deleteWires, nameOf, placingNew, welcome, wireOnto, wireToNewNode } from './wiring.tsx';

/** Without a spot, it places itself. */
export async function addNode(kind: Kind, spot?: Point): Promise<void> {
  if (!mayEdit()) return;
  focusCanvas();
  if (!spot) {
    const key = await addEntry(kind);
    return welcome(key ? [key] : []);
  }
  const { key, id, data } = freshEntry(graph, kind);
  const created = await edit(`Add ${kindWord(kind)}`, [
    { do: 'add', kind, data: { ...data, id } },
    ...placingNew(key, spot),
  ]);
  welcome(created ?? []);
}

export function selectedEntries(): EntryKey[] {
  return chosenLine() ? [] : useSelection.getState().keys.filter((key) => graph.nodes.has(key) && !isBuiltIn(key));
}

export async function deleteChosen(): Promise<void> {
  const line = chosenLine();
  markPlace();
  if (line) await deleteWires(line.wires);
  else if (mayEdit()) await deleteEntries(selectedEntries());
}

/** Wiring by keyboard. */
export async function wireFrom(key: EntryKey, { oneWay = false } = {}): Promise<void> {
  if (!mayEdit()) return;
  const end = { key };
  const inward = splitKey(key).kind === 'ending';
  const fits = (other: WireEnd): boolean => {
    const [here, there] = [endAt(graph, end), endAt(graph, other)];
    return (
      !!here &&
      !!there &&
      (inward ? meaningsBetween(graph, there, here) : meaningsBetween(graph, here, there)).length > 0
    );
  };
  const title = `Wire the ${nameOf(key)} ${inward ? 'from' : 'to'}…`;
  const target = await pickTarget({ title, near: end, fits, offersNew: true });
  if (target === 'new') wireToNewNode(end, { inward, oneWay }, menuPoint());
  else if (target) wireOnto(end, [target], { inward, oneWay }, menuPoint());
}

export async function reconnectByKeys(line: Line, moved: 'from' | 'to'): Promise<void> {
  if (!mayEdit()) return;
  const target = await pickTarget({
    title: `In place of the ${nameOf(line[moved].key)}…`,
    near: line[moved],
    fits: (end) => !(line.sort === 'exit' && end.exit) && reconnectMeanings(graph, line, moved, end).length > 0,
  });
  if (target && target !== 'new') reconnect(line, moved, [target], menuPoint());
}

export function canLock(): boolean {
  const line = chosenLine();
  const key = currentEntry();
  return (line ? [line] : key ? linesOf(key) : []).some(({ sort }) => sort === 'exit');
}

/** Both sides of the chosen line, or else the selected room's doors. */
export function lockableExits(): Wire[] {
  const line = chosenLine();
  if (line) return line.sort === 'exit' ? outwardFirst(graph, line.wires) : [];
  const key = currentEntry();
  return key ? doorsOf(graph, key) : [];
}

export function currentRegion(): string | undefined {
  const { board } = useGraph.getState();
  const id = currentNode();
  if (!id || !board || board.view === 'logic') return undefined;
  return isEntryKey(id) ? board.regionAround(id) : id.slice('region:'.length);
}

export function toggleRegion(name: string): void {
  const fold = !useGraph.getState().folded.has(name);
  foldRegions([name], fold);
  const first = useGraph.getState().board?.regions.get(name)?.rooms[0];
  if (fold) chooseNode(`region:${name}`);
  else if (first && !currentNode()) chooseNode(first);
}
