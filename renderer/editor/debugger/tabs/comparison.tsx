import { type ReactElement, useEffect, useState } from 'react';
import { splitKey } from '../../../../shared/format/kinds.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import type { ValueChange } from '../../../../shared/playtest/debugger/steps.ts';
import type { Cursor, Script } from '../../../../shared/playtest/recording/protocol.ts';
import { RuleLink } from '../../entries/rule-links.tsx';
import type { DebuggerState } from '../../session/playtest/debugger.ts';
import { type Branch, endOf, scriptOf } from '../../session/playtest/timeline.ts';
import { session } from '../../session/session.ts';
import paneStyles from './debugger.module.css';
import styles from './state.module.css';

const MOST_ROWS = 300;

export function momentInWords(branch: Branch, { turns, cursor }: Moment): string {
  return `${branch.name}, turn ${turns}${cursor.step === null ? '' : `, step ${cursor.step + 1}`}`;
}

function pausedAt(branch: Branch, { line, step }: Cursor): Script & Pick<Cursor, 'step'> {
  return { ...scriptOf(branch, line), step };
}

/** What differs between a moment that the author has pinned and the one in view. */
export function Comparison({ pinned }: { pinned: NonNullable<DebuggerState['comparedWith']> }): ReactElement {
  const { branch, moment } = session.played.use();
  const [rows, setRows] = useState<ValueChange[] | string>('Comparing…');
  useEffect(() => {
    let wanted = true;
    session.engine
      .ask('compare', {
        before: pausedAt(pinned.branch, pinned.cursor),
        after: pausedAt(branch, moment?.cursor ?? endOf(branch)),
      })
      .catch((error: Error) => error.message)
      .then(
        (answer) =>
          wanted && setRows(answer.length ? answer : 'The two states are the same. Choose another turn or line.'),
      );
    return () => {
      wanted = false;
    };
  }, [pinned, branch, moment]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section className={styles.comparison} aria-label="Comparison" tabIndex={0}>
      {typeof rows === 'string' ? (
        <p className={paneStyles.note}>{rows}</p>
      ) : (
        <table className={styles.table}>
          <thead>
            <tr>
              <td />
              <th scope="col">{pinned.label}</th>
              <th scope="col">{moment && momentInWords(branch, moment)}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MOST_ROWS).map(({ subject, from, to, entry }) => (
              <tr key={`${entry} ${subject} ${from}`}>
                <th scope="row">
                  <RuleLink quiet address={entry && { ...splitKey(entry), path: [] }}>
                    {subject}
                  </RuleLink>
                </th>
                <td>{from}</td>
                <td>{to}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
