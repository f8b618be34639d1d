import { lazy, type ReactElement, type ReactNode, Suspense } from 'react';
import { CrashGuard } from '../window/pane-frame.tsx';
import { useReading } from './reading.ts';
import styles from './with-manual.module.css';

const ManualView = lazy(async () => ({ default: (await import('./manual-view.tsx')).ManualView }));

/** Leaves room beside a page for the manual, whose code and text are loaded when it is first asked for. */
export function WithManual({ children }: { children: ReactNode }): ReactElement {
  const shown = useReading((reading) => reading.shown);
  return (
    <div className={styles.row}>
      <div className={styles.page}>{children}</div>
      {shown && (
        <CrashGuard>
          <Suspense>
            <ManualView beside={shown === 'beside'} />
          </Suspense>
        </CrashGuard>
      )}
    </div>
  );
}
