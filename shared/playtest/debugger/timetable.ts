import type { EntryKey } from '../../format/kinds.ts';
import { entryKey } from '../../format/kinds.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Recording } from '../recording/recording.ts';

/** Where one person is, from each line at which that changes. An empty place is out of play. */
export interface Whereabouts {
  name: string;
  /** Null for a player. */
  entry: EntryKey | null;
  stays: { line: number; place: string }[];
}

const MOST_PEOPLE = 40;

/** The players, then the NPCs who move in this playthrough, then the others. */
export function timetableOf({ nameOf }: PlayableWorld, { view, changes, lines }: Recording): Whereabouts[] {
  const { layout, world, players } = view;
  const roomName = (room: number): string => nameOf('room', world.rooms[room]!.id);
  const placeName = (place: number): string => {
    const where = layout.describePlace(place);
    return where ? roomName(where.index) : '';
  };
  const people = [
    ...players.map((name, seat) => ({ name, entry: null, slot: layout.room.slot + seat, inWords: roomName })),
    ...layout
      .ofKind('npc')
      .map(({ id, slot }) => ({ name: nameOf('npc', id), entry: entryKey('npc', id), slot, inWords: placeName })),
  ];
  const values = new Map(people.map(({ slot }) => [slot, view.values[slot]!]));
  for (const { slot, from } of changes.toReversed()) if (values.has(slot)) values.set(slot, from);

  const rows = people.map(({ name, entry }): Whereabouts => ({ name, entry, stays: [] }));
  let next = 0;
  for (const [line, { end }] of lines.entries()) {
    for (; next < end; next++) if (values.has(changes[next]!.slot)) values.set(changes[next]!.slot, changes[next]!.to);
    for (const [i, { slot, inWords }] of people.entries()) {
      const [{ stays }, place] = [rows[i]!, inWords(values.get(slot)!)];
      if (stays.at(-1)?.place !== place) stays.push({ line, place });
    }
  }
  const rank = ({ entry, stays }: Whereabouts): number => (!entry ? 0 : stays.length > 1 ? 1 : 2);
  return rows.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_PEOPLE);
}
