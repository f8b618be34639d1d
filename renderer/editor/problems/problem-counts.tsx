import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import type { Problem } from '../../../shared/format/problems.ts';
import styles from './problems.module.css';

export interface ProblemCounts {
  error: number;
  warning: number;
}

export function countProblems(problems: readonly Problem[]): ProblemCounts {
  const error = problems.reduce((sum, { severity }) => sum + Number(severity === 'error'), 0);
  return { error, warning: problems.length - error };
}

export function countsInWords({ error, warning }: ProblemCounts): string {
  return [error > 0 && counted(error, 'error'), warning > 0 && counted(warning, 'warning')].filter(Boolean).join(', ');
}

export function SeverityIcon({ severity, size = 13 }: { severity: Problem['severity']; size?: number }): ReactElement {
  const Icon = severity === 'error' ? CircleX : TriangleAlert;
  return <Icon size={size} className={styles[severity]} />;
}

/** The number of problems, under the sign of the worst. */
export function ProblemBadge({ counts }: { counts: ProblemCounts | undefined }): ReactElement | null {
  if (!counts || counts.error + counts.warning === 0) return null;
  const total = counts.error + counts.warning;
  return (
    <span role="img" aria-label={countsInWords(counts)} title={countsInWords(counts)} className={styles.badge}>
      <SeverityIcon severity={counts.error > 0 ? 'error' : 'warning'} size={12} />
      {total > 99 ? '99+' : total}
    </span>
  );
}
