import { Ellipsis, FolderOpen, History, MessagesSquare, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { counted, shortened } from '../../../shared/common/wording.ts';
import { type Findings, type Moment, stallInWords, type Wording } from '../../../shared/reports/findings.ts';
import { IconButton } from '../../ui/button.tsx';
import { confirm } from '../../ui/dialog.tsx';
import { Menu } from '../../ui/menu.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { reporting } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import { replay, wordingKey } from './actions.ts';
import { chooseReports } from './open-reports.ts';
import { ReportList } from './report-list.tsx';
import styles from './reports.module.css';
import { ByPlace, Section } from './section.tsx';
import { WordingRow } from './wording-row.tsx';

async function removeAll(): Promise<void> {
  const { reports } = session.reports.state;
  const message = 'The editor forgets them. The files that you opened stay where they are.';
  if (
    await confirm({
      title: `Remove ${counted(reports.length, 'report')}?`,
      message,
      confirmLabel: 'Remove',
      danger: true,
    })
  )
    await session.reports.remove(reports.map(({ id }) => id));
}

const Sections = memo(function Sections({
  findings,
  hidesMended,
}: {
  findings: Findings;
  hidesMended: boolean;
}): ReactElement {
  const { reports, wordings, stalls, stops, endings, notes } = findings;
  const stock = wordings.filter(({ status }) => status === 'stock');
  const missed = wordings.filter(({ status }) => status !== 'stock' && !(hidesMended && status === 'mended'));
  const misfits = reports.filter(
    ({ fit, games }) => fit === 'other-world' || games.some(({ stopped }) => stopped),
  ).length;
  const wordingRow = (wording: Wording): ReactElement => (
    <WordingRow key={wordingKey(wording)} {...{ findings, wording }} />
  );
  const momentRow = (moment: Moment, words: ReactNode): ReactElement => (
    <li key={`${moment.report} ${moment.game} ${moment.line}`}>
      <button type="button" className={styles.row} onClick={() => replay(findings, moment)}>
        <span>
          {words} <small>{reports[moment.report]!.name}</small>
        </span>
      </button>
    </li>
  );
  const reportCount = (
    <>
      {misfits > 0 && (
        <TriangleAlert size={12} role="img" aria-label={`${misfits} of them can't be replayed to the end.`} />
      )}
      {reports.length}
    </>
  );
  return (
    <>
      <Section title="Testers" count={reportCount} startsOpen={reports.length <= 2 || misfits > 0} key={misfits}>
        <ReportList findings={findings} />
      </Section>
      <Section title="Not understood" count={missed.filter(({ status }) => status !== 'mended').length}>
        <ByPlace list={missed}>{wordingRow}</ByPlace>
      </Section>
      {stock.length > 0 && (
        <Section title="Only a stock reply" count={stock.length} startsOpen={false}>
          <ByPlace list={stock}>{wordingRow}</ByPlace>
        </Section>
      )}
      {notes.length > 0 && (
        <Section title="Notes" count={notes.length}>
          <ByPlace list={notes}>
            {({ moment, text }) => momentRow(moment, <q dir="auto">{shortened(text, 300)}</q>)}
          </ByPlace>
        </Section>
      )}
      {stalls.length > 0 && (
        <Section title="Stalled" count={stalls.length}>
          <ByPlace list={stalls}>{(stall) => momentRow(stall.from, stallInWords(stall))}</ByPlace>
        </Section>
      )}
      {stops.length > 0 && (
        <Section title="Stopped before an ending" count={stops.length}>
          <ByPlace list={stops}>
            {({ moment, startedAgain, last }) =>
              momentRow(moment, startedAgain ? 'Started again' : `Gave up after “${shortened(last, 40)}”`)
            }
          </ByPlace>
        </Section>
      )}
      {endings.length > 0 && (
        <Section title="Endings" count={`${endings.filter(({ first }) => first).length} of ${endings.length}`}>
          <ul>
            {endings.map(({ id, title, testers, first }) => (
              <li key={id}>
                <button type="button" className={styles.row} disabled={!first} onClick={() => replay(findings, first!)}>
                  <span>{title}</span>
                  <span className={styles.count}>{first ? counted(testers, 'report') : 'nobody'}</span>
                </button>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
});

/** What the testers' reports show together. */
export function ReportsPane(): ReactElement {
  const { findings, fault } = session.reports.use();
  const [hidesMended, hideMended] = useState(false);
  useEffect(() => session.reports.watch(), []);
  const options = [
    { label: 'Hide What Is Understood Now', checked: hidesMended, run: () => hideMended(!hidesMended) },
    { label: 'Remove All Reports…', run: reporting(removeAll) },
  ];
  return (
    <section className={styles.pane} aria-label="Reports">
      <div className={styles.bar}>
        <h2>Reports</h2>
        <IconButton size="small" label="Open reports…" icon={FolderOpen} onClick={chooseReports} />
        <Menu items={options}>
          <IconButton size="small" label="Options for reports" icon={Ellipsis} />
        </Menu>
      </div>
      {findings ? (
        <div className={styles.scroller}>
          <Sections {...{ findings, hidesMended }} />
        </div>
      ) : (
        <EmptyState icon={MessagesSquare} title={fault ? 'Not replayed' : 'Replaying…'}>
          {fault}
        </EmptyState>
      )}
      {findings && fault && (
        <p className={styles.notice} role="status">
          <History size={14} />
          {fault}
        </p>
      )}
    </section>
  );
}
