import type { EntryKey } from '../../format/kinds.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { Edit, Plan } from '../edit.ts';
import { phraseFollowing } from '../new-entry.ts';
import { lockFollowing } from '../new-lock.ts';
import { Refusal } from '../refusal.ts';
import type { ValueEdit } from '../revising/revision.ts';
import { WorkingWorld } from '../revising/working-world.ts';
import { actionToAnswers } from './action-to-answers.ts';
import { addEntries } from './add.ts';
import { paste } from './clipboard.ts';
import { deleteEntries } from './delete.ts';
import { reorder } from './entry-lists.ts';
import { refile } from './move-to-file.ts';
import { annotate, place } from './positions.ts';
import { rename } from './rename.ts';
import { isChoiceId, renameChoice } from './rename-choice.ts';
import { upgrade } from './upgrade.ts';
import { editValues } from './values.ts';

/** Edits in a row that are of one sort are made together, as each group costs a reload. */
function grouped(edits: readonly Edit[]): Edit[][] {
  const sortOf = (edit: Edit): string | undefined => ('at' in edit ? 'value' : edit.do === 'add' ? 'add' : undefined);
  const groups: Edit[][] = [];
  for (const edit of edits) {
    const last = groups.at(-1);
    if (last && sortOf(edit) && sortOf(edit) === sortOf(last[0]!)) last.push(edit);
    else groups.push([edit]);
  }
  return groups;
}

/** Setting an id is a rename, and removing a whole entry a delete: neither may leave references behind. */
function meant(edit: Edit): Edit {
  if (!('at' in edit) || edit.at.kind === 'game') return edit;
  const { kind, id, path } = edit.at;
  if (edit.do === 'set' && path.length === 1 && path[0] === 'id')
    return { do: 'rename', kind, id, to: String(edit.value) };
  if (edit.do === 'set' && isChoiceId(edit.at)) return { do: 'renameChoice', id: edit.at, to: String(edit.value) };
  return edit.do === 'remove' && path.length === 0 ? { do: 'delete', keys: [`${kind}:${id}`] } : edit;
}

function make(world: WorkingWorld, group: Edit[]): EntryKey[] {
  const edit = group[0]!;
  if (edit.do === 'add') return addEntries(world, group as (typeof edit)[]);
  if (edit.do === 'paste') return paste(world, edit.clipping, edit.offset);
  if (edit.do === 'reorder') reorder(world, edit.kind, edit.id, edit.before);
  else if (edit.do === 'refile') refile(world, edit.kind, edit.id, edit.file);
  else if (edit.do === 'delete') deleteEntries(world, edit.keys);
  else if (edit.do === 'rename') rename(world, edit.kind, edit.id, edit.to);
  else if (edit.do === 'renameChoice') renameChoice(world, edit.id, edit.to);
  else if (edit.do === 'actionToAnswers') actionToAnswers(world, edit.id, edit.dropsRest);
  else if (edit.do === 'upgrade') upgrade(world);
  else if (edit.do === 'place') place(world, edit.positions);
  else if (edit.do === 'annotate') annotate(world, edit.annotations);
  else editValues(world, group as ValueEdit[]);
  return [];
}

/** The changes to a world's texts that make these edits, one after another. It is all of them, or a refusal. */
export function planEdits(loaded: LoadedWorld, edits: readonly Edit[]): Plan {
  const world = new WorkingWorld(loaded);
  try {
    const wanted = edits
      .map(meant)
      .flatMap((edit) =>
        edit.do === 'rename' ? [edit, ...lockFollowing(loaded, edit), ...phraseFollowing(loaded, edit)] : edit,
      );
    const created = grouped(wanted).flatMap((group) => make(world, group));
    const renames = wanted.flatMap((edit) =>
      edit.do === 'rename' ? { kind: edit.kind, id: edit.id, to: edit.to.normalize('NFC') } : [],
    );
    return { changes: world.changes, created, renames, notices: world.notices };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
