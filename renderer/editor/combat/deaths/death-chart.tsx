import type { ReactElement } from 'react';
import { percent } from '../../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../../shared/common/wording.ts';
import { entryKey } from '../../../../shared/format/kinds.ts';
import styles from '../../bots/charts/bots.module.css';
import { ShareRow } from '../../bots/charts/filter-button.tsx';
import type { Findings, RunFilter } from '../../session/bots/simulation.ts';
import { session } from '../../session/session.ts';

function Rooms({ findings: { tally } }: { findings: Findings }): ReactElement {
  const entries = session.world.use((world) => world.entries);
  const all = tally.deaths.players;
  return (
    <ul className={styles.endings} aria-label="Deaths by room">
      {tally.deadliest().map(([id, deaths]) => {
        const name = entries.get(entryKey('room', id))?.name ?? id;
        const filter: RunFilter = {
          id: `death ${id}`,
          title: `Died in ${name}`,
          passes: (run) => !!run.deaths?.includes(id),
        };
        return (
          <ShareRow
            key={id}
            filter={filter}
            aria-label={`${name}: ${counted(deaths, 'death')}, ${percent(deaths, all)} of all`}
            name={name}
            note={deaths.toLocaleString('en')}
            outcome="lost"
            percent={Math.max(1, (100 * deaths) / all)}
            share={percent(deaths, all)}
          />
        );
      })}
    </ul>
  );
}

export function DeathChart({ findings }: { findings: Findings }): ReactElement | null {
  const { deaths, runs } = findings.tally;
  if (deaths.runs === 0) return null;
  return (
    <section>
      <h3>
        Deaths
        <small>{`in ${percent(deaths.runs, runs)} of the runs`}</small>
      </h3>
      <Rooms findings={findings} />
    </section>
  );
}
