import { Check, CircleCheck, CircleDot, CircleX, History } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { counted } from '../../../shared/common/wording.ts';
import type { DiskSync } from '../document/disk-sync.ts';
import { HostingStatus } from '../hosting/hosting-status.tsx';
import { EngineStatus } from '../playtest/engine-status.tsx';
import { openPlaytest } from '../playtest/saved/saved-playtests.ts';
import { goToProblem } from '../problems/go-to-problem.ts';
import { countProblems, countsInWords, SeverityIcon } from '../problems/problem-counts.tsx';
import { session } from '../session/session.ts';
import { SolverStatus } from '../solver/solver-status.tsx';
import { CrashGuard } from '../window/pane-frame.tsx';
import { focusPane } from '../window/panes.ts';
import styles from './bars.module.css';

function SaveState({ disk }: { disk: DiskSync }): ReactElement {
  const unsaved = session.document.use(useShallow((state) => state.unsavedPaths));
  const { saving, failures } = disk.status.use();
  const failed = failures.length > 0 && !saving;
  const Icon = failed ? CircleX : saving || unsaved.length > 0 ? CircleDot : Check;
  const words = saving
    ? 'Saving…'
    : failed
      ? 'Not saved'
      : unsaved.length > 0
        ? `Unsaved changes in ${counted(unsaved.length, 'file')}`
        : 'Saved';
  return (
    <span role="status" aria-label="Save state" className={styles.fact} data-failed={failed} title={unsaved.join('\n')}>
      <Icon size={12} />
      {words}
    </span>
  );
}

/** Says that what the graph and the outline show is older than the text, and leads to the cause. */
function StaleMark(): ReactElement | null {
  const stale = session.world.use((world) => world.stale);
  if (!stale) return null;
  const showCause = (): void => {
    const errors = session.world.state.problems.filter(({ severity }) => severity === 'error');
    const cause = errors.find(({ entry }) => !entry) ?? errors[0];
    if (cause) void goToProblem(cause).then(() => focusPane('source'));
  };
  return (
    <button type="button" className={styles.fact} data-stale onClick={showCause}>
      <History size={12} />
      Stale until the YAML is mended
    </button>
  );
}

/** The outline lists playtests last, so a failure there is mostly out of sight. */
function FailingPlaytests(): ReactElement | null {
  const failing = session.savedPlaytests.use(
    useShallow(({ playtests }) => playtests.filter(({ result }) => result?.passed === false)),
  );
  if (failing.length === 0) return null;
  return (
    <button type="button" className={styles.fact} data-failed onClick={() => openPlaytest(failing[0]!)}>
      <CircleX size={12} />
      {counted(failing.length, 'failing playtest')}
    </button>
  );
}

export function StatusBar({ folder, disk }: { folder: string; disk: DiskSync }): ReactElement {
  const counts = session.world.use(useShallow((world) => countProblems(world.problems)));
  const ready = session.world.use((world) => world.revision >= 0);
  const words = countsInWords(counts);
  return (
    <footer className={styles.statusBar}>
      <button type="button" className={styles.fact} onClick={() => focusPane('problems')}>
        {words ? (
          <SeverityIcon severity={counts.error > 0 ? 'error' : 'warning'} size={12} />
        ) : (
          <CircleCheck size={12} />
        )}
        {ready ? words || 'No problems' : 'Checking…'}
      </button>
      <StaleMark />
      <SaveState disk={disk} />
      <span className={styles.fact}>
        <CrashGuard compact>
          <EngineStatus />
        </CrashGuard>
      </span>
      <CrashGuard compact>
        <SolverStatus factClass={styles.fact} />
      </CrashGuard>
      <FailingPlaytests />
      <HostingStatus className={styles.fact} />
      <span className={styles.folder} title={folder}>
        <bdi>{folder}</bdi>
      </span>
    </footer>
  );
}
