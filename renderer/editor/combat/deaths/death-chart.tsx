import type { ReactElement } from 'react';
import { percent } from '../../../../shared/bots/tally.ts';
import { entryKey } from '../../../../shared/format/kinds.ts';
import { counted } from '../../../../shared/wording.ts';
import styles from '../../bots/charts/bots.module.css';
import { isListed, toggleFilter } from '../../bots/charts/run-filter.ts';
import type { Findings } from '../../session/bots/simulation.ts';
import { session } from '../../session/session.ts';

export function DeathChart({ findings: { tally } }: { findings: Findings }): ReactElement {
  const chosen = session.simulation.use((state) => state.filter);
  const entries = session.world.use((world) => world.entries);
  const all = tally.deaths.players;
  return (
    <ul className={styles.endings} aria-label="Deaths by room">
      {tally.deadliest().map(([id, deaths]) => {
        const name = entries.get(entryKey('room', id))?.name ?? id;
        const filter = { by: 'death', id, title: `Died in ${name}` } as const;
        return (
          <li key={id}>
            <button
              type="button"
              aria-label={`${name}: ${counted(deaths, 'death')}, ${percent(deaths, all)} of all`}
              aria-pressed={isListed(chosen, filter)}
              onClick={() => toggleFilter(filter)}
            >
              <span className={styles.endingTitle}>{name}</span>
              <small>{deaths.toLocaleString('en')}</small>
              <svg height="12" aria-hidden="true">
                <rect className={styles.track} width="100%" height="12" rx="3" />
                <rect data-outcome="lost" width={`${Math.max(1, (100 * deaths) / all)}%`} height="12" rx="3" />
              </svg>
              <span className={styles.share}>{percent(deaths, all)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
