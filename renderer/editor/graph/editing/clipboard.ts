import { counted } from '../../../../shared/common/wording.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { hull, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { isBuiltIn } from '../../../../shared/graph/world-graph.ts';
import { toast } from '../../../ui/toast.tsx';
import { deleteEntries } from '../../entries/delete-entries.tsx';
import { session } from '../../session/session.ts';
import { edit, mayEdit } from './editing.ts';
import { selectCreated } from './wiring.tsx';

interface Clipping {
  text: string;
  /** Round the nodes as they lay. Without it they place themselves. */
  bounds?: Rect;
}

/** Stands in where the system's clipboard is refused to the page. */
let lastCopied: Clipping | undefined;

function withoutLayout(text: string): string {
  return text.replace(/^layout:[\s\S]*/m, '');
}

/** With the positions that are on screen: `layout.json` knows only of the nodes that the author placed. */
async function clip(keys: EntryKey[]): Promise<Clipping | undefined> {
  await session.document.editsSettled();
  const entries = keys.filter((key) => !isBuiltIn(key));
  const text = withoutLayout(await session.world.ask('copyEntries', entries));
  const sheet = session.graphView.state.board?.sheet;
  if (!text) return undefined;
  if (sheet?.name !== 'world') return { text };
  const placed = entries.filter((key) => sheet.rectOf(key));
  const lines = placed.map((key) => `  ${JSON.stringify(key)}: [${sheet.rectOf(key)!.x}, ${sheet.rectOf(key)!.y}]\n`);
  return { text: `${text}layout:\n${lines.join('')}`, bounds: hull(placed.map((key) => sheet.rectOf(key)!)) };
}

async function insert(label: string, { text, bounds }: Clipping): Promise<void> {
  const sheet = session.graphView.state.board?.sheet;
  const spot = bounds && sheet?.name === 'world' ? sheet.space.freeSpot(bounds, 24) : undefined;
  const offset = spot && bounds ? { x: spot.x - bounds.x, y: spot.y - bounds.y } : { x: 0, y: 0 };
  selectCreated((await edit(label, [{ do: 'paste', clipping: spot ? text : withoutLayout(text), offset }])) ?? []);
}

let copying: Promise<unknown> = Promise.resolve();

export function copy(keys: EntryKey[]): Promise<boolean> {
  const copied = (async (): Promise<boolean> => {
    const clipping = mayEdit() ? await clip(keys) : undefined;
    if (!clipping) return false;
    lastCopied = clipping;
    await navigator.clipboard?.writeText(clipping.text).catch(() => {});
    toast(`Copied ${counted(keys.length, 'entry', 'entries')}.`, { id: 'graph-copy', brief: true });
    return true;
  })();
  copying = copied.catch(() => {});
  return copied;
}

export async function cut(keys: EntryKey[]): Promise<void> {
  if (await copy(keys)) await deleteEntries(keys);
}

export async function paste(): Promise<void> {
  await copying;
  const text = (await navigator.clipboard?.readText().catch(() => undefined))?.replaceAll('\r\n', '\n');
  const isOurs = text === undefined || text === lastCopied?.text;
  await insert('Paste', (isOurs && lastCopied) || { text: text ?? '' });
}

export async function duplicate(keys: EntryKey[]): Promise<void> {
  const clipping = mayEdit() ? await clip(keys) : undefined;
  if (clipping) await insert('Duplicate', clipping);
}
