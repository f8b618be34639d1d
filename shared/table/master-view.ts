import { type Moment, momentOf } from '../playtest/debugger/moment.ts';
import type { Recording } from '../playtest/recording/recording.ts';
import type { TablePlay } from './play.ts';

/** What a coach or the host sees of a game beyond its story: all of its state, and how each ending stands. */
export type MasterView = Pick<Moment, 'seat' | 'seats' | 'scenes' | 'endings' | 'state' | 'quests'> & {
  /** What a change may name. */
  places: { rooms: { id: string; name: string }[]; containers: { id: string; name: string }[] };
};

const recordings = new WeakMap<TablePlay, Recording>();

/** Explanations need a traced replay, which is made only once someone asks and then kept up to date. */
export function masterView(play: TablePlay, seat: number, filter: string): MasterView {
  const { playable, inputs } = play;
  const recording = recordings.get(play) ?? playable.record(play.script);
  recordings.set(play, recording);
  for (const input of inputs.slice(recording.lines.length - 1)) recording.play(input);
  const interest = { seat, focus: null, marked: [], watches: [], steps: false, stateFilter: filter };
  const moment = momentOf(playable, recording, { line: inputs.length, step: null }, interest);
  const { rooms, items } = playable.loaded.world;
  const places = {
    rooms: rooms.map(({ id }) => ({ id, name: playable.nameOf('room', id) })),
    containers: items.flatMap(({ id, type }) =>
      type === 'container' ? { id, name: playable.nameOf('item', id) } : [],
    ),
  };
  const { seats, scenes, endings, state, quests } = moment;
  return { seat: moment.seat, seats, scenes, endings, state, quests, places };
}
