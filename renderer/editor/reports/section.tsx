import { type ReactElement, type ReactNode, useState } from 'react';
import { entryKey } from '../../../shared/format/kinds.ts';
import { byPlace, type Where } from '../../../shared/reports/findings.ts';
import { Button } from '../../ui/button.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { session } from '../session/session.ts';
import styles from './reports.module.css';

const PAGE = 100;

interface SectionProps {
  title: string;
  count: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

export function Section({ title, count, startsOpen = true, children }: SectionProps): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details className={styles.section} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        <span className={styles.count}>{count}</span>
      </summary>
      {isOpen && children}
    </details>
  );
}

/** A list under the names of its rooms. Its first rows are the ones that matter most, and the rest wait to be asked for. */
export function ByPlace<Each extends { where: Where | null; count?: number }>({
  list,
  children: row,
}: {
  list: readonly Each[];
  children(each: Each): ReactElement;
}): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {byPlace(list.slice(0, shown)).map(([where, group]) => (
        <div key={where?.id ?? ''}>
          {where && (
            <h3>
              <button
                type="button"
                onClick={() =>
                  session.entries.exists(where.kind, where.id) &&
                  session.selection.select([entryKey(where.kind, where.id)], 'reports')
                }
              >
                <KindIcon kind={where.kind} />
                <bdi>{where.name}</bdi>
              </button>
            </h3>
          )}
          <ul>{group.map(row)}</ul>
        </div>
      ))}
      {list.length > shown && (
        <Button size="small" className={styles.more} onClick={() => setShown(shown + PAGE)}>
          Show More
        </Button>
      )}
    </>
  );
}
