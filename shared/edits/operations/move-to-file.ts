import { fileRole } from '../../format/file-names.ts';
import { kindWord, LIST_NAMES, type ListKind } from '../../format/kinds.ts';
import { Refusal } from '../refusal.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { moveToOtherFile } from './entry-lists.ts';
import { editValues, missing } from './values.ts';

const TRIED_IN_ORDER: readonly ListKind[] = ['action', 'quest', 'trigger', 'ending'];

/** Moves an entry to the end of another file. Files are read in order, so this guards what depends on that order. */
export function refile(world: WorkingWorld, kind: ListKind, id: string, path: string): void {
  const ids = (): string[] => world.loaded.index.ofKind(kind).map((each) => each.id);
  const entry = world.loaded.index.find(kind, id);
  if (!entry) throw missing(kind, id);
  const role = fileRole(path);
  if (role?.role !== 'list' || role.kind !== kind) throw new Refusal(`${path} is not a file of ${LIST_NAMES[kind]}.`);
  if (entry.file === path) return;
  const before = ids();
  const target = world.file(path);
  moveToOtherFile(entry, world.file(entry.file), target, target.entries.length);
  const after = ids();
  if (kind === 'room' && after[0] !== before[0] && world.loaded.world.game.startRoom === undefined) {
    editValues(world, [{ do: 'set', at: { kind: 'game', id: 'game', path: ['startRoom'] }, value: before[0] }]);
    world.notify(`Play starts in the first room, so ${before[0]} is now named as the start room.`);
  }
  if (TRIED_IN_ORDER.includes(kind) && after.indexOf(id) !== before.indexOf(id))
    world.notify(
      `Files are read in the order of their names, so ${kindWord(kind)} ${id} is now tried as number ${after.indexOf(id) + 1} of ${after.length}.`,
    );
}
