import type { Machine } from '../../engine/machine/machine.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { wilsonInterval } from './wilson-interval.ts';

/** How a game went for its seats, which are counted from 0. */
export interface Seating {
  first: number;
  winners: number[];
}

export interface WinRate {
  wins: number;
  /** At 95% confidence, the true share of games won lies in this range. */
  interval: [number, number];
}

export function seatingOf(machine: Machine, first: number): Seating {
  const { layout, players } = machine;
  return {
    first,
    winners: [...players.keys()].filter((seat) => OUTCOMES[machine.get(layout.outcome, seat)] === 'won'),
  };
}

/** 0 for whoever began. */
export function placeOf(seat: number, { first }: Seating, seats: number): number {
  return (seat - first + seats) % seats;
}

export function winRates(
  games: readonly [Seating, number][],
  seats: number,
): Record<'bySeat' | 'byTurnOrder', WinRate[]> {
  const all = games.reduce((sum, [, runs]) => sum + runs, 0);
  const by = (indexOf: (seat: number, seating: Seating) => number): WinRate[] => {
    const wins = new Array<number>(seats).fill(0);
    for (const [seating, runs] of games) for (const seat of seating.winners) wins[indexOf(seat, seating)]! += runs;
    return wins.map((count) => ({ wins: count, interval: wilsonInterval(count, all) }));
  };
  return { bySeat: by((seat) => seat), byTurnOrder: by((seat, seating) => placeOf(seat, seating, seats)) };
}

/** "plays first", "plays 2nd". */
export function placeInWords(place: number): string {
  return `plays ${['first', '2nd', '3rd'][place] ?? `${place + 1}th`}`;
}

/** "14.2–19.0%". */
export function intervalInWords({ interval }: WinRate): string {
  return `${interval.map((share) => (100 * share).toFixed(1)).join('–')}%`;
}
