import type { Rule } from '../format/fields.ts';
import { type EntryKey, type EntryKind, entryKey, LIST_KINDS } from '../format/kinds.ts';
import type { Ref } from '../load/read/reading.ts';

/** An entry as the loader or the editor has it. */
export interface ScriptEntry {
  key: EntryKey;
  kind: EntryKind;
  id: string;
  data: Rule;
  refs: readonly Pick<Ref, 'kind' | 'id' | 'use' | 'via' | 'orScene'>[];
}

export interface Met {
  entry: ScriptEntry;
  /** The room that it is first met in. For a room, itself. */
  room?: ScriptEntry;
}

/** The kinds that come at the end, whatever names them. */
const LAST: readonly EntryKind[] = ['action', 'trigger', 'quest', 'ending'];
/** The kinds that are met with the first entry that names them. */
const MET_WHERE_NAMED: readonly EntryKind[] = ['scene', 'encounter', 'monster'];

/**
 * A world's entries as a player would meet them: the rooms from the start outward, each followed by its things, people
 * and scenes; then whatever no room brings; then actions, triggers, quests and endings.
 */
export function inReadingOrder(entries: Iterable<ScriptEntry>): Met[] {
  const byKey = new Map<EntryKey, ScriptEntry>();
  const byKind = new Map<EntryKind, ScriptEntry[]>(LIST_KINDS.map((kind) => [kind, []]));
  const scenery = new Map<string, ScriptEntry[]>();
  for (const entry of entries) {
    byKey.set(entry.key, entry);
    byKind.get(entry.kind)?.push(entry);
    for (const room of (entry.data.foundIn ?? []) as string[]) scenery.set(room, [...(scenery.get(room) ?? []), entry]);
  }

  const order: Met[] = [];
  const seen = new Set<ScriptEntry>();
  const roomsAhead: ScriptEntry[] = [];
  const isNew = (entry: ScriptEntry): boolean => !seen.has(entry) && !!seen.add(entry);

  const meet = (first: ScriptEntry, room: ScriptEntry | undefined): void => {
    const pending = [first];
    for (let entry = pending.pop(); entry; entry = pending.pop()) {
      // Scenes lead on to scenes, nearest first, and the whole conversation stays with whoever starts it.
      const chain = [entry];
      const brought: ScriptEntry[] = [];
      for (const link of chain) {
        order.push({ entry: link, room });
        for (const { kind, id, use, via, orScene } of link.refs) {
          const isBrought = use === 'places' || via === 'door' || (use !== 'reads' && MET_WHERE_NAMED.includes(kind));
          if (!isBrought && !(kind === 'room' && use === 'leads')) continue;
          const target = byKey.get(entryKey(kind, id)) ?? (orScene ? byKey.get(entryKey('scene', id)) : undefined);
          if (!target || !isNew(target)) continue;
          const isSequel = link.kind === 'scene' && target.kind === 'scene';
          (target.kind === 'room' ? roomsAhead : isSequel ? chain : brought).push(target);
        }
      }
      if (entry.kind === 'room') brought.push(...(scenery.get(entry.id) ?? []).filter(isNew));
      for (const each of brought.reverse()) pending.push(each);
    }
  };
  const meetRoomsAhead = (): void => {
    for (const room of roomsAhead) meet(room, room);
    roomsAhead.length = 0;
  };

  const game = byKey.get('game:game');
  const start = byKey.get(entryKey('room', String(game?.data.startRoom))) ?? byKind.get('room')![0];
  if (start && isNew(start)) roomsAhead.push(start);
  if (game) meet(game, undefined);
  meetRoomsAhead();
  const others = LIST_KINDS.filter((kind) => !LAST.includes(kind));
  for (const kind of [...others, ...LAST]) {
    for (const entry of byKind.get(kind)!) {
      if (!isNew(entry)) continue;
      meet(entry, kind === 'room' ? entry : undefined);
      meetRoomsAhead();
    }
  }
  return order;
}
