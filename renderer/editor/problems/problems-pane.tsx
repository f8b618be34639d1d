import { CircleCheck } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { errorsFirst, goToProblem } from './go-to-problem.ts';
import { SeverityIcon } from './problem-counts.tsx';
import styles from './problems.module.css';

export function ProblemsPane(): ReactElement {
  const problems = session.world.use((world) => world.problems);
  const rows = useMemo(() => errorsFirst(problems), [problems]);
  if (rows.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        The world is checked as you type.
      </EmptyState>
    );
  }
  return (
    <RowList
      label="Problems"
      rows={rows}
      rowHeight={62}
      rowClassName={styles.problem}
      onChoose={(problem, event) => (problem.code !== 'unread-file' || event.type === 'click') && goToProblem(problem)}
      onOpen={(problem) => goToProblem(problem).then(() => focusPane('source'))}
    >
      {({ severity, message, file, line, column }) => (
        <>
          <SeverityIcon severity={severity} />
          <span>
            <span className="visually-hidden">{severity}: </span>
            {message}
            <small>
              {file}:{line}:{column}
            </small>
          </span>
        </>
      )}
    </RowList>
  );
}
