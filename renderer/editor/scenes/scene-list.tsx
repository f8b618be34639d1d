import type { ReactElement, ReactNode } from 'react';
import { useDeferredValue, useState } from 'react';
import { capitalised } from '../../../shared/common/wording.ts';
import { kindPlural } from '../../../shared/format/kinds.ts';
import { FilterInput } from '../../ui/inputs.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { session } from '../session/session.ts';
import styles from './scene.module.css';

const MOST_LISTED = 60;

/** The world's scenes to open, and its endings. A choice that is dropped on either leads there. */
export function SceneList({ current }: { current: string }): ReactElement {
  const entries = useDeferredValue(session.world.use((world) => world.entries));
  const playing = session.played.use(({ moment }) => moment?.seats[moment.seat]?.scene);
  const [filter, setFilter] = useState('');
  const listed = (kind: 'scene' | 'ending'): ReactNode => {
    const wanted = filter.trim().toLowerCase();
    const all = [...entries.values()].filter(
      (entry) => entry.kind === kind && `${entry.id} ${entry.name}`.toLowerCase().includes(wanted),
    );
    // Of very many, those around the one in view.
    const first = Math.max(
      0,
      Math.min(all.length - MOST_LISTED, all.findIndex(({ key }) => key === `scene:${current}`) - MOST_LISTED / 2),
    );
    if (all.length === 0) return null;
    return (
      <>
        <h2>{capitalised(kindPlural(kind))}</h2>
        {all.slice(first, first + MOST_LISTED).map(({ key, id, name }) => {
          const isCurrent = kind === 'scene' && id === current;
          return (
            <button
              key={key}
              ref={isCurrent ? showOnce : undefined}
              type="button"
              title={name}
              aria-current={isCurrent}
              data-leads-to={key}
              onClick={() => session.selection.select([key], 'link')}
            >
              <KindIcon kind={kind} size={13} />
              <span>{name}</span>
              {kind === 'scene' && id === playing && <i role="img" aria-label="The player is here" />}
            </button>
          );
        })}
        {all.length > MOST_LISTED && <p>{`${all.length - MOST_LISTED} more: filter to find them.`}</p>}
      </>
    );
  };
  return (
    <nav className={styles.list} aria-label="Scenes and endings">
      <FilterInput label="Filter" value={filter} onChange={({ target }) => setFilter(target.value)} />
      <div>
        {listed('scene')}
        {listed('ending')}
      </div>
    </nav>
  );
}

function showOnce(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'nearest' });
}
