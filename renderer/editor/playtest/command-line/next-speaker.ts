import { splitSpeaker } from '../../../../shared/engine/roster.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';

type Seating = Pick<Moment, 'seats' | 'seat' | 'nextSeat'>;

/** Whose command a typed line would be. */
export function speakerOf({ seats, nextSeat }: Seating, viewer: number | null, typed: string): number {
  const named = splitSpeaker(
    seats.map(({ name }) => name),
    typed,
  ).seat;
  if (named >= 0) return named;
  return Math.min(
    seats.length - 1,
    viewer ??
      nextSeat ??
      Math.max(
        0,
        seats.findIndex(({ outcome }) => !outcome),
      ),
  );
}

/** Whose exits and things to offer: where nothing else decides, those of the player last followed, while they play. */
export function clickerOf(seating: Seating, viewer: number | null): number {
  const { seats, seat, nextSeat } = seating;
  return viewer === null && nextSeat === null && !seats[seat]!.outcome ? seat : speakerOf(seating, viewer, '');
}
