import type { Edit, Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { NodeId } from '../../../../shared/graph/drawing/board.ts';
import type { Rect } from '../../../../shared/graph/layout/rect.ts';
import { pinKey } from '../../../../shared/graph/layout/sheet.ts';
import { toast } from '../../../ui/toast.tsx';
import { applyEdits } from '../../document/document.ts';
import { useSelection } from '../../document/selection.ts';
import { useWorld } from '../../document/world.ts';
import { layOut } from '../../session/graph/graph-layout.ts';
import { graph, useGraph } from '../../session/graph/graph-view.ts';
import { showPane } from '../../window/panes.ts';

/** False, with the reason shown, while the graph is the last good one and not that of the text. */
export function mayEdit(): boolean {
  const { stale, problems } = useWorld.getState();
  if (!stale) return true;
  const first = problems.find(({ severity }) => severity === 'error');
  const where = first ? ` (${first.file}, line ${first.line})` : '';
  toast(`The graph can't be edited while the YAML is broken${where}. Mend that first.`, {
    tone: 'warning',
    id: 'graph-stale',
    action: { label: 'Show Problems', run: () => showPane('problems') },
  });
  return false;
}

/** Applies edits as one undo step, and gives the keys of what they created. Null if they were refused. */
export async function edit(label: string, edits: Edit[], merge?: string): Promise<EntryKey[] | null> {
  if (!mayEdit()) return null;
  const plan = await applyEdits(label, edits, { merge });
  return 'refusal' in plan ? null : plan.created;
}

/** Records positions on the sheet that is shown. Null forgets one. */
export function placing(positions: [EntryKey, Point | null][]): Edit {
  const sheet = useGraph.getState().board?.sheet.name ?? 'world';
  return {
    do: 'place',
    positions: positions.map(([key, at]) => [pinKey(sheet, key), at && { x: Math.round(at.x), y: Math.round(at.y) }]),
  };
}

/** The selected entries that have a node of their own in this view. */
export function selectedNodes(): EntryKey[] {
  const { board } = useGraph.getState();
  return useSelection.getState().keys.filter((key) => board?.nodeFor(key) === key);
}

let movers: EntryKey[] = [];

export function beginMove(keys: EntryKey[]): void {
  const { board, moving } = useGraph.getState();
  if (!board) return;
  movers = keys;
  const from = new Map<NodeId, Rect>();
  for (const key of keys.flatMap((mover) => [mover, ...board.sheet.followersOf(mover)])) {
    // The last move may not have reached `layout.json` yet.
    const last = moving?.from.get(key);
    const rect = last ? { ...last, x: last.x + moving!.by.x, y: last.y + moving!.by.y } : board.rectOf(key);
    if (rect && board.nodeFor(key) === key) from.set(key, rect);
  }
  useGraph.setState({ moving: { from, by: { x: 0, y: 0 } } });
}

export function moveBy(by: Point): void {
  useGraph.setState(({ moving }) => ({ moving: moving && { from: moving.from, by } }));
}

export async function endMove(merge?: string): Promise<void> {
  const { moving } = useGraph.getState();
  if (!moving) return;
  const { from, by } = moving;
  const moved = movers.filter((key) => from.has(key));
  const positions = moved.map((key): [EntryKey, Point] => [
    key,
    { x: from.get(key)!.x + by.x, y: from.get(key)!.y + by.y },
  ]);
  const what = moved.length === 1 ? graph.nodes.get(moved[0]!)?.name : `${moved.length} nodes`;
  if (moved.length && (by.x || by.y)) await edit(`Move ${what}`, [placing(positions)], merge);
  if (useGraph.getState().moving === moving) useGraph.setState({ moving: null });
}

export function nudge(by: Point): void {
  const keys = selectedNodes();
  beginMove(keys);
  moveBy(by);
  void endMove(`nudge ${keys.join(' ')}`);
}

export function placedByAuthor(keys: Iterable<EntryKey> = graph.nodes.keys()): EntryKey[] {
  const { board } = useGraph.getState();
  return [...keys].filter((key) => board?.sheet.isPinned(key));
}

export async function forgetPositions(keys: EntryKey[]): Promise<boolean> {
  return !keys.length || (await edit('Forget positions', [placing(keys.map((key) => [key, null]))])) !== null;
}

export async function tidyEverything(): Promise<void> {
  if (await forgetPositions(placedByAuthor())) await layOut();
}

export async function tidy(): Promise<void> {
  await layOut();
  const { length } = placedByAuthor();
  if (length === 0) return;
  toast(length === 1 ? 'The node that you placed stayed put.' : `The ${length} nodes that you placed stayed put.`, {
    id: 'graph-tidy',
    action: { label: 'Tidy Everything', run: () => void tidyEverything() },
  });
}
