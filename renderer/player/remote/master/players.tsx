import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { ZoneView } from '../../../../shared/cards/output/view.ts';
import { withCount } from '../../../../shared/engine/copies.ts';
import { word } from '../../../../shared/messages/word.ts';
import type { MasterView } from '../../../../shared/table/master-view.ts';
import styles from './master.module.css';

function zoneFact({ name, cards }: ZoneView): [string, string] {
  return [name, word('items', { items: cards?.map((card) => card.name) ?? [] }) || word('table.master.nothing')];
}

function factsOf({ scenes, seats }: MasterView, seat: number): [label: string, value: string][] {
  const { room, things, cards } = scenes[seat]!;
  const { outcome } = seats[seat]!;
  const held = things.filter((thing) => thing.held).map(({ name, count = 1 }) => withCount(name, count));
  const table = cards?.revealed;
  const workspace = table?.workspaces.find((each) => each.seats.includes(seat));
  const facts: [string, string][] = [[word('table.master.in'), room.name]];
  if (outcome) facts.push([word('table.master.finished'), word(`outcome.${outcome}`)]);
  if (held.length > 0 || !table)
    facts.push([word('table.master.holds'), word('items', { items: held }) || word('table.master.nothing')]);
  return [...facts, ...[...(table?.players[seat]?.zones ?? []), ...(workspace?.zones ?? [])].map(zoneFact)];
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
