import { percent, type Tally } from '../../../../shared/bots/simulation/tally.ts';
import { entryKey } from '../../../../shared/format/kinds.ts';
import type { Tint } from '../../session/bots/simulation.ts';

/** Each level's upper end, as a share of the highest room's figure. They halve, since one hub would leave all else pale. */
export const LEVEL_ENDS = [0, 1 / 8, 1 / 4, 1 / 2, 1];

function rounded(value: number): string {
  return String(value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
}

function visitTint(rooms: readonly string[], { visits, runs }: Tally): ReturnType<Tint['draw']> {
  let most = 0;
  for (const { arrivals } of visits.values()) most = Math.max(most, arrivals);
  const tints = rooms.map((room) => {
    const { arrivals = 0, runs: came = 0 } = visits.get(room) ?? {};
    const each = rounded(arrivals / runs);
    const tint = {
      level: LEVEL_ENDS.findIndex((end) => arrivals <= end * most),
      text: arrivals ? `${each}×` : 'never',
      description: arrivals ? `Visits per run: ${each}. Visited in ${percent(came, runs)} of runs` : 'No bot came here',
    };
    return [entryKey('room', room), tint] as const;
  });
  return {
    title: 'Visits per run',
    rooms: new Map(tints),
    steps: LEVEL_ENDS.map((end) => (end ? `≤ ${rounded((end * most) / runs)}` : 'never')),
  };
}

export const VISITS: Tint = { name: 'visits', draw: visitTint };
