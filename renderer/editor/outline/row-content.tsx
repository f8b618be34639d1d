import { ChevronRight, Plus } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { drawIcon } from '../../ui/icon.tsx';
import { ProblemBadge, type ProblemCounts } from '../problems/problem-counts.tsx';
import styles from './outline.module.css';
import type { OutlineRow } from './outline-rows.ts';

interface RowContentProps {
  row: OutlineRow;
  /** By entry, and by kind for the sections. */
  counts: ReadonlyMap<string, ProblemCounts>;
  onToggle(): void;
}

function problemsUnder({ key, heading }: OutlineRow, counts: RowContentProps['counts']): ProblemCounts | undefined {
  const found = counts.size === 0 ? [] : [{ key }, ...heading!.items].flatMap((each) => counts.get(each.key) ?? []);
  return found.reduce((sum, { error, warning }) => ({ error: sum.error + error, warning: sum.warning + warning }), {
    error: 0,
    warning: 0,
  });
}

export function RowContent({ row, counts, onToggle }: RowContentProps): ReactElement {
  const { item, heading, section, open } = row;
  const chevron = open !== undefined && <ChevronRight size={13} className={styles.chevron} data-open={open} />;
  const alone = (act: () => unknown) => (event: MouseEvent) => {
    event.stopPropagation();
    if (event.type === 'click') act();
  };
  if (item) {
    return (
      <>
        {row.level > 1 && (
          <span
            aria-hidden
            className={styles.twisty}
            {...(chevron && { onClick: alone(onToggle), onDoubleClick: alone(onToggle) })}
          >
            {chevron}
          </span>
        )}
        {drawIcon(item.icon ?? section.icon)}
        <span className={styles.words} title={item.id === item.name ? item.id : `${item.name} (${item.id})`}>
          <span className={styles.name}>{item.name}</span>{' '}
          <span className={styles.id}>{item.id === item.name ? '' : item.id}</span>
        </span>
        <ProblemBadge counts={counts.get(item.key)} />
      </>
    );
  }
  const { title, count, add } = heading!;
  return (
    <>
      <span className={styles.twisty}>{chevron}</span>
      <span className={styles.name}>{title}</span> <span className={styles.count}>{count.toLocaleString('en')}</span>
      {!open && <ProblemBadge counts={problemsUnder(row, counts)} />}
      {add && (
        <IconButton
          size="small"
          icon={Plus}
          label={add.label}
          tabIndex={-1}
          className={styles.add}
          onClick={(event) => alone(() => event.detail < 2 && add.run())(event)}
        />
      )}
    </>
  );
}
