import { create } from 'zustand';
import type { Edit } from '../../../shared/edits/edit.ts';
import { Refusal } from '../../../shared/edits/refusal.ts';
import { makeEdit, Revision } from '../../../shared/edits/revision.ts';
import type { Rule } from '../../../shared/format/fields.ts';
import { type EntryKey, type EntryKind, entryKey, type Kind } from '../../../shared/format/kinds.ts';
import { toast } from '../../ui/toast.tsx';
import { applyEdits, onEditsWanted } from '../document/document.ts';
import { useWorld } from '../document/world.ts';
import { renameTo } from '../entries/rename-entry.tsx';

/** What the forms show ahead of the world, while the worker catches up with their edits. */
interface Ahead {
  data: ReadonlyMap<EntryKey, Rule>;
  renamed: ReadonlyMap<EntryKey, EntryKey>;
}

const LEVEL: Ahead = { data: new Map(), renamed: new Map() };
export const useAhead = create<Ahead>(() => LEVEL);

let underWay = 0;
/** The latest keystroke, while an earlier one is under way. A later one in the same field replaces it. */
let waiting: { label: string; edits: Edit[]; merge: string } | undefined;
const holders = new Set<() => void>();

function track(work: Promise<unknown>): void {
  underWay++;
  void work.finally(() => {
    if (--underWay > 0) return;
    if (waiting) sendWaiting();
    else useAhead.setState(LEVEL);
  });
}

function sendWaiting(): void {
  if (!waiting) return;
  const { label, edits, merge } = waiting;
  waiting = undefined;
  track(applyEdits(label, edits, { merge, origin: 'inspector' }));
}

onEditsWanted(() => {
  for (const submit of [...holders]) submit();
  sendWaiting();
});

/** For a field that holds text back: `submit` is called before a save, an undo or closing. */
export function holdTyping(submit: () => void): () => void {
  holders.add(submit);
  return () => void holders.delete(submit);
}

export function dataOf(key: EntryKey, ahead = useAhead.getState()): Rule | undefined {
  return ahead.data.get(key) ?? useWorld.getState().entries.get(key)?.data;
}

export function isEditOf(key: EntryKey, edit: Edit): edit is Extract<Edit, { at: unknown }> {
  return 'at' in edit && entryKey(edit.at.kind, edit.at.id) === key;
}

/** An entry's data after those of the edits that are its own. Undefined if one is refused, which the author is told. */
export function dataAfter(kind: EntryKind, id: string, data: Rule, edits: readonly Edit[]): Rule | undefined {
  const revision = new Revision({ kind, file: '', data });
  try {
    for (const edit of edits) if (isEditOf(entryKey(kind, id), edit)) makeEdit(revision, edit.at.path, edit);
    return revision.data;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { tone: 'error' });
    return undefined;
  }
}

/** Shows edits to an entry at once, and has them written. Those with one `merge` key must each set the whole value. */
export function sendEdits(kind: EntryKind, id: string, label: string, edits: Edit[], merge?: string): boolean {
  const key = entryKey(kind, id);
  const before = dataOf(key) ?? (kind === 'game' ? {} : undefined);
  const after = before && dataAfter(kind, id, before, edits);
  if (!after) return false;
  useAhead.setState(({ data }) => ({ data: new Map(data).set(key, after) }));
  const replaces = merge !== undefined && edits.every((edit) => edit.do === 'set');
  if (!replaces || waiting?.merge !== merge) sendWaiting();
  if (replaces && underWay > 0) waiting = { label, edits, merge };
  else track(applyEdits(label, edits, { merge, origin: 'inspector' }));
  return true;
}

const formNames = new Map<EntryKey, string>();
let renames = 0;

/** Tells forms apart for React. It follows a rename, so that the field being typed in stays. */
export function formName(key: EntryKey): string {
  return formNames.get(key) ?? key;
}

export function sendRename(kind: Kind, id: string, to: string): void {
  const [key, newKey] = [entryKey(kind, id), entryKey(kind, to)];
  const before = dataOf(key);
  if (!before) return;
  sendWaiting();
  formNames.set(newKey, formName(key)).set(key, `${key} ${++renames}`);
  useAhead.setState(({ data, renamed }) => ({
    data: new Map(data).set(newKey, { ...before, id: to }),
    renamed: new Map([...renamed].filter(([from]) => from !== newKey)).set(key, newKey),
  }));
  track(renameTo(kind, id, to, 'inspector'));
}
