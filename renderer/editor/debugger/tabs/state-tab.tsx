import type { ReactElement } from 'react';
import { splitKey } from '../../../../shared/format/kinds.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import type { StateRow } from '../../../../shared/playtest/debugger/state-table.ts';
import { FilterInput } from '../../../ui/inputs.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { RuleLink } from '../../entries/rule-links.tsx';
import { session } from '../../session/session.ts';
import styles from './debugger.module.css';
import stateStyles from './state.module.css';
import { StateControl } from './state-controls.tsx';
import { BreakpointButton, Since } from './verdict-tree.tsx';
import verdictStyles from './verdicts.module.css';

function Row({ row, moment }: { row: StateRow; moment: Moment }): ReactElement {
  const owner = row.entry && splitKey(row.entry);
  return (
    <tr>
      <th scope="row" title={row.subject}>
        <KindIcon
          kind={owner?.kind ?? (row.kind === 'part' ? 'counter' : row.kind === 'scene' ? 'scene' : 'room')}
          size={13}
        />
        <RuleLink quiet address={owner && { ...owner, path: [] }}>
          {row.subject}
        </RuleLink>
      </th>
      <td>
        <StateControl row={row} moment={moment} />
      </td>
      <td className={stateStyles.since} title={row.since?.words}>
        {row.since && <Since cause={row.since} />}
      </td>
      <td className={verdictStyles.tools}>
        {row.entry && (
          <BreakpointButton point={{ on: 'entry', key: row.entry }} label={`Break when ${row.subject} changes`} />
        )}
      </td>
    </tr>
  );
}

export function StateTab({ moment }: { moment: Moment }): ReactElement {
  const filter = session.debugger.use((state) => state.stateFilter);
  const { rows = [], leftOut = 0 } = moment.state ?? {};
  return (
    <>
      <div className={styles.bar}>
        <FilterInput
          label="Filter the state"
          value={filter}
          onChange={(event) => session.debugger.set({ stateFilter: event.target.value })}
        />
      </div>
      <div className={styles.groups}>
        <table className={stateStyles.table} aria-label="State">
          <tbody>
            {rows.map((row) => (
              <Row key={`${row.kind} ${row.id}`} row={row} moment={moment} />
            ))}
          </tbody>
        </table>
        {leftOut > 0 && <p className={styles.note}>{`${leftOut} more: filter to find them.`}</p>}
        {moment.state && rows.length === 0 && <p className={styles.note}>Nothing matches the filter.</p>}
      </div>
    </>
  );
}
