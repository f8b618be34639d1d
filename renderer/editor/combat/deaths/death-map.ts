import { percent, type Tally } from '../../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../../shared/common/wording.ts';
import { entryKey } from '../../../../shared/format/kinds.ts';
import { toast } from '../../../ui/toast.tsx';
import { LEVEL_ENDS } from '../../bots/charts/visit-tint.ts';
import type { Tint } from '../../session/bots/simulation.ts';
import { session } from '../../session/session.ts';
import { adventurersPlan } from '../adventurers/plan.ts';

function deathTint(rooms: readonly string[], { deaths, visits, runs }: Tally): ReturnType<Tint['draw']> {
  const most = [...deaths.rooms.values()].reduce((a, b) => Math.max(a, b), 0);
  const ends: number[] = [];
  for (const end of LEVEL_ENDS) ends.push(Math.max(Math.ceil(end * most), ends.length));
  const tints = rooms.map((room) => {
    const died = deaths.rooms.get(room) ?? 0;
    const came = `${counted(visits.get(room)?.runs ?? 0, 'run')} came here`;
    const tint = {
      level: ends.findIndex((end) => died <= end),
      text: died ? `${died.toLocaleString('en')} died` : '0',
      description: died
        ? `${counted(died, 'death')}, ${percent(died, deaths.players)} of all. ${came}`
        : `No deaths. ${came}`,
    };
    return [entryKey('room', room), tint] as const;
  });
  return {
    title: `Deaths in ${counted(runs, 'run')}`,
    rooms: new Map(tints),
    steps: ends.map((end) => (end ? `≤ ${end.toLocaleString('en')}` : 'none')),
  };
}

const RUNS_FOR_DEATHS = 500;

/** Simulates first, unless there are results for the world as it is. */
export async function mapDeaths(): Promise<void> {
  const { findings, outdated } = session.simulation.state;
  session.simulation.set({ tint: DEATHS });
  session.layout.showView('map');
  if (findings && !outdated) return;
  toast(`The adventurers are playing ${counted(RUNS_FOR_DEATHS, 'run')}…`, { id: 'bots' });
  await session.simulation.run({ ...adventurersPlan(), runs: RUNS_FOR_DEATHS });
}

export const DEATHS: Tint = { name: 'deaths', draw: deathTint };
