import type { Rule } from '../format/fields.ts';
import type { Format } from '../format/formats.ts';
import { displayName } from '../format/world/world.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import type { Edit, Rename } from './edit.ts';
import { freshId, isMadeUp } from './fresh-id.ts';

type Words = { id: string; name: string };

/** What the editor calls a new door and its key, after the room that they lead to. */
export function lockWords(room: { id: string; name: string }, format: Format): Record<'door' | 'key', Words> {
  const place = room.name.replace(/^the\s+/i, '');
  return {
    door: { id: `${room.id}_door`, name: `${place} door`.toLowerCase() },
    key: { id: `${room.id}_key`, name: format === 1 ? `${place} Key` : `${place} key`.toLowerCase() },
  };
}

/** A new room may be locked before it is named. Its door and key then follow it, in all that the author hasn't changed. */
export function lockFollowing({ index, declared }: LoadedWorld, { kind, id, to }: Rename): Edit[] {
  const room = kind === 'room' && isMadeUp(kind, id) ? index.find(kind, id) : undefined;
  if (!room) return [];
  const before = lockWords({ id, name: displayName({ id }) }, declared.format);
  const after = lockWords({ id: to, name: displayName({ ...room.data, id: to }) }, declared.format);
  return (['door', 'key'] as const).flatMap((part): Edit[] => {
    const item = index.find('item', before[part].id);
    if (!item) return [];
    const naming: Edit = { do: 'set', at: { kind: 'item', id: item.id, path: ['name'] }, value: after[part].name };
    return [
      ...((item.data as Rule).name === before[part].name ? [naming] : []),
      { do: 'rename', kind: 'item', id: item.id, to: freshId(after[part].id, (each) => !!index.find('item', each)) },
    ];
  });
}
