import type { Edit, Point } from '../../../shared/edits/edit.ts';
import { freshId } from '../../../shared/edits/fresh-id.ts';
import { newEntryData } from '../../../shared/edits/new-entry.ts';
import { type EntryKey, entryKey, type Kind, kindWord } from '../../../shared/format/kinds.ts';
import { applyEdits, editsSettled } from '../document/document.ts';
import { select } from '../document/selection.ts';
import { useWorld, worldCaughtUp } from '../document/world.ts';
import { pathSelector } from '../inspector/form/form.ts';
import { focusPane, isShown } from '../window/panes.ts';

export function entryExists(kind: Kind, id: string): boolean {
  return useWorld.getState().entries.has(entryKey(kind, id));
}

let lastAdded: Promise<unknown> = Promise.resolve();

async function add(kind: Kind, position: Point | undefined): Promise<EntryKey | null> {
  await editsSettled();
  await worldCaughtUp();
  const id = freshId(`new_${kind}`, (each) => entryExists(kind, each));
  const key = entryKey(kind, id);
  const edits: Edit[] = [{ do: 'add', kind, data: newEntryData(kind, id) }];
  if (position) edits.push({ do: 'place', positions: [[key, position]] });
  if ('refusal' in (await applyEdits(`Add ${kindWord(kind)}`, edits))) return null;
  select([key], 'entries');
  return key;
}

/** Adds an entry under a fresh id, and selects it. Null when it was refused. */
export function addEntry(kind: Kind, position?: Point): Promise<EntryKey | null> {
  // One at a time, or two quick presses would choose the same id.
  const added = lastAdded.then(() => add(kind, position));
  lastAdded = added.catch(() => {});
  return added;
}

const NAME_FIELD = ['name', 'title'].map((key) => `${pathSelector([key])} :is(input, textarea)`).join();

/** Adds an entry, and leaves the keyboard where its name can be typed or, with no form in view, on its row in the outline. */
export async function addAndName(kind: Kind): Promise<void> {
  if (!(await addEntry(kind))) return;
  await worldCaughtUp();
  requestAnimationFrame(() => {
    const form = document.querySelector('[data-pane=inspector] fieldset');
    const field = form?.querySelector<HTMLInputElement>(NAME_FIELD) ?? form?.querySelector('input');
    if (!isShown('inspector') || !field) return focusPane('outline');
    field.focus();
    field.select();
  });
}
