import { Play, TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import type { Findings, GameFindings } from '../../../shared/reports/findings.ts';
import { IconButton } from '../../ui/button.tsx';
import { reporting, toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import { replay } from './actions.ts';
import styles from './reports.module.css';

const MOST_GAMES_LISTED = 50;

async function remove(id: string): Promise<void> {
  const report = session.reports.state.reports.find((each) => each.id === id);
  if (!report) return;
  await session.reports.remove([id]);
  toast(`“${report.name}” is removed.`, { action: { label: 'Bring Back', run: () => session.reports.add(report) } });
}

function Warning({ children }: { children: string }): ReactElement {
  return (
    <p className={styles.warning}>
      <TriangleAlert size={13} />
      {children}
    </p>
  );
}

/** Each report with its games. A click replays one. */
export function ReportList({ findings }: { findings: Findings }): ReactElement {
  const gist = ({ lines, endings }: GameFindings): string =>
    [counted(lines, 'line'), ...endings.map((id) => findings.endings.find((each) => each.id === id)!.title)].join(
      ' · ',
    );
  return (
    <ul>
      {findings.reports.map(({ id, name, language, fit, warnings, games }, report) => (
        <li key={id} className={styles.report}>
          <header>
            <bdi title={name}>{name}</bdi>
            {language && <small>{language}</small>}
            <IconButton size="small" label={`Remove “${name}”`} icon={X} onClick={reporting(() => remove(id))} />
          </header>
          {/* After the first mend, every report is from another version. */}
          {fit === 'other-world' ? (
            <Warning>{warnings.join(' ')}</Warning>
          ) : (
            <p className={styles.aside}>{warnings.join(' ')}</p>
          )}
          {games.map(
            (each, game) =>
              game >= games.length - MOST_GAMES_LISTED && (
                <div key={String(game)}>
                  <button
                    type="button"
                    className={styles.row}
                    title="Replay it"
                    onClick={() => replay(findings, { report, game, at: null })}
                  >
                    <Play size={11} />
                    <span>{games.length > 1 ? `Game ${game + 1}: ${gist(each)}` : gist(each)}</span>
                  </button>
                  {each.stopped && <Warning>{each.stopped}</Warning>}
                </div>
              ),
          )}
        </li>
      ))}
    </ul>
  );
}
