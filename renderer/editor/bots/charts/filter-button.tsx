import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { RunFilter } from '../../session/bots/simulation.ts';
import { session } from '../../session/session.ts';
import styles from './bots.module.css';

type ButtonProps = ComponentProps<'button'> & { filter: RunFilter };

/** Each bar is a button that lists its runs, so that it can be chosen by keyboard and is read out with its figures. */
export function FilterButton({ filter, ...rest }: ButtonProps): ReactElement {
  const isChosen = session.simulation.use((state) => state.filter?.id === filter.id);
  return (
    <button type="button" aria-pressed={isChosen} onClick={() => session.simulation.toggleFilter(filter)} {...rest} />
  );
}

type RowProps = ButtonProps & { name: string; note?: ReactNode; outcome?: string; percent: number; share: string };

/** A row of a chart of shares. `percent` is the bar's length, and its children are drawn over it. */
export function ShareRow({ name, note, outcome, percent, share, children, ...rest }: RowProps): ReactElement {
  return (
    <li>
      <FilterButton {...rest}>
        <span className={styles.endingTitle}>{name}</span>
        {note !== undefined && <small>{note}</small>}
        <svg height="12" aria-hidden="true">
          <rect className={styles.track} width="100%" height="12" rx="3" />
          {percent > 0 && <rect data-outcome={outcome} width={`${percent}%`} height="12" rx="3" />}
          {children}
        </svg>
        <span className={styles.share}>{share}</span>
      </FilterButton>
    </li>
  );
}
