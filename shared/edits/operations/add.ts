import type { Rule } from '../../format/fields.ts';
import { WORLD_FORMAT } from '../../format/formats.ts';
import {
  DECLARATION_KEYS,
  type DeclaredKind,
  type EntryKey,
  entryKey,
  KINDS,
  type Kind,
  type ListKind,
} from '../../format/kinds.ts';
import { entryShape } from '../../shapes/shape.ts';
import { idFault } from '../fresh-id.ts';
import { Refusal } from '../refusal.ts';
import { type ValueEdit, writtenOut } from '../revising/revision.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import type { Form } from '../text/form.ts';
import { appendEntries } from './entry-lists.ts';
import { editValues } from './values.ts';

export function addEntries(world: WorkingWorld, added: readonly { kind: Kind; data: Rule; form?: Form }[]): EntryKey[] {
  const { index } = world.loaded;
  const keys = new Set<EntryKey>();
  const entries = added.map(({ kind, data: given, form }) => {
    const data = writtenOut(given, entryShape(kind)) as Rule;
    const id = String(data.id ?? '');
    const fault = idFault(kind, id, () => !!index.find(kind, id) || keys.has(entryKey(kind, id)));
    if (fault) throw new Refusal(fault);
    keys.add(entryKey(kind, id));
    return { kind, data, form };
  });
  for (const kind of KINDS) {
    const ofKind = entries.filter((entry) => entry.kind === kind);
    if (ofKind.length === 0) continue;
    if (kind in DECLARATION_KEYS) {
      const at = { kind: 'game', id: 'game', path: [DECLARATION_KEYS[kind as DeclaredKind]] } as const;
      editValues(
        world,
        ofKind.map(({ data: value }): ValueEdit => ({ do: 'insert', at, value })),
      );
    } else appendEntries(world, kind as ListKind, ofKind);
  }
  // An empty folder becomes a world with its first room.
  if (entries.some(({ kind }) => kind === 'room') && !world.paths.includes(world.spelling('game.yaml')))
    editValues(world, [{ do: 'set', at: { kind: 'game', id: 'game', path: ['format'] }, value: WORLD_FORMAT }]);
  // A game of choices starts with its first scene, as any other does with its first room.
  const scene = entries.find(({ kind }) => kind === 'scene');
  const hasStart = index.idsOf('room').length > 0 || entries.some(({ kind }) => kind === 'room');
  if (scene && !hasStart && index.find('game', 'game') && !index.find('game', 'game')!.data.startScene)
    editValues(world, [{ do: 'set', at: { kind: 'game', id: 'game', path: ['startScene'] }, value: scene.data.id }]);
  return [...keys];
}
