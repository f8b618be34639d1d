import { Fragment, type ReactElement, type ReactNode } from 'react';
import { withCount } from '../../../../shared/engine/machine/copies.ts';
import { word } from '../../../../shared/messages/word.ts';
import type { MasterView } from '../../../../shared/table/master-view.ts';
import { tabletopOf } from '../../parts.ts';
import styles from './master.module.css';

const listed = (items: string[]): string => word('items', { items }) || word('table.master.nothing');

function factsOf({ scenes, seats }: MasterView, seat: number): [label: string, value: string][] {
  const scene = scenes[seat]!;
  const { room, things } = scene;
  const { outcome } = seats[seat]!;
  const held = things.filter((thing) => thing.held).map(({ name, count = 1 }) => withCount(name, count));
  const holdings = tabletopOf(scene)?.holdings(scene, seat);
  const facts: [string, string][] = [[word('table.master.in'), room.name]];
  if (outcome) facts.push([word('table.master.finished'), word(`outcome.${outcome}`)]);
  if (held.length > 0 || !holdings) facts.push([word('table.master.holds'), listed(held)]);
  for (const place of holdings ?? []) facts.push([place.name, listed(place.held)]);
  return facts;
}

interface PlayersProps {
  master: MasterView;
  toolsFor(seat: number): ReactNode;
}

/** Where each player is and what they hold, closed hands too. */
export function Players({ master, toolsFor }: PlayersProps): ReactElement {
  return (
    <ul className={styles.cards}>
      {master.seats.map(({ name }, seat) => (
        <li key={name} aria-label={name}>
          <div className={styles.who}>
            <h2>{name}</h2>
            {toolsFor(seat)}
          </div>
          <dl>
            {factsOf(master, seat).map(([label, value], i) => (
              <Fragment key={String(i)}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  );
}
