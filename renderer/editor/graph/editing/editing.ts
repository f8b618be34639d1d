import type { Edit, Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { NodeId } from '../../../../shared/graph/drawing/board.ts';
import type { Rect } from '../../../../shared/graph/layout/rect.ts';
import { pinKey, pinKeysOf } from '../../../../shared/graph/layout/sheet.ts';
import { toast } from '../../../ui/toast.tsx';
import { session } from '../../session/session.ts';
import { showPane } from '../../window/panes.ts';

/** False, with the reason shown, while the graph is the last good one and not that of the text. */
export function mayEdit(): boolean {
  const { stale, problems } = session.world.state;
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
  const plan = await session.document.applyEdits(label, edits, { merge });
  return 'refusal' in plan ? null : plan.created;
}

/** Records positions on the sheet that is shown. */
export function placing(positions: [EntryKey, Point][]): Edit {
  const sheet = session.graphView.state.board?.sheet.name ?? 'world';
  return {
    do: 'place',
    positions: positions.map(([key, at]) => [pinKey(sheet, key), { x: Math.round(at.x), y: Math.round(at.y) }]),
  };
}

/** The selected entries that have a node of their own on the board. Around has no positions to change. */
export function selectedNodes(): EntryKey[] {
  const { board } = session.graphView.state;
  return session.selection.state.keys.filter((key) => !session.around.centre && board?.nodeFor(key) === key);
}

export function beginMove(keys: EntryKey[]): void {
  const { board, moving } = session.graphView.state;
  if (!board) return;

  const from = new Map<NodeId, Rect>();
  for (const key of keys.flatMap((mover) => [mover, ...board.sheet.followersOf(mover)])) {
    // The last move may not have reached `layout.json` yet.
    const last = moving?.from.get(key);
    const rect = last ? { ...last, x: last.x + moving!.by.x, y: last.y + moving!.by.y } : board.rectOf(key);
    if (rect && board.nodeFor(key) === key && !board.doors.has(key)) from.set(key, rect);
  }
  session.graphView.set({ moving: { keys, from, by: { x: 0, y: 0 } } });
}

export function moveBy(by: Point): void {
  session.graphView.set(({ moving }) => ({ moving: moving && { ...moving, by } }));
}

export async function endMove(merge?: string): Promise<void> {
  const { moving } = session.graphView.state;
  if (!moving) return;
  const { keys, from, by } = moving;
  const moved = keys.filter((key) => from.has(key));
  const positions = moved.map((key): [EntryKey, Point] => [
    key,
    { x: from.get(key)!.x + by.x, y: from.get(key)!.y + by.y },
  ]);
  const what = moved.length === 1 ? session.graph.nodes.get(moved[0]!)?.name : `${moved.length} nodes`;
  if (moved.length && (by.x || by.y)) await edit(`Move ${what}`, [placing(positions)], merge);
  if (session.graphView.state.moving === moving) session.graphView.set({ moving: null });
}

export function nudge(by: Point): void {
  const keys = selectedNodes();
  beginMove(keys);
  moveBy(by);
  void endMove(`nudge ${keys.join(' ')}`);
}

export function placedByAuthor(keys: Iterable<EntryKey> = session.graph.nodes.keys()): EntryKey[] {
  const { board } = session.graphView.state;
  return [...keys].filter((key) => board?.sheet.isPinned(key));
}

export async function forgetPositions(keys: EntryKey[]): Promise<boolean> {
  const sheet = session.graphView.state.board?.sheet.name ?? 'world';
  const names = keys.flatMap((key) => pinKeysOf(session.graph, sheet, key));
  const positions = names.map((name): [string, null] => [name, null]);
  return !keys.length || (await edit('Forget positions', [{ do: 'place', positions }])) !== null;
}

export async function tidyEverything(): Promise<void> {
  if (await forgetPositions(placedByAuthor())) await session.layout.layOut();
}

export async function tidy(): Promise<void> {
  await session.layout.layOut();
  const { length } = placedByAuthor();
  if (length === 0) return;
  toast(length === 1 ? 'The node that you placed stayed put.' : `The ${length} nodes that you placed stayed put.`, {
    id: 'graph-tidy',
    action: { label: 'Tidy Everything', run: () => void tidyEverything() },
  });
}
