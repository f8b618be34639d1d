import { ChevronRight, CircleCheck, CircleDashed, CircleMinus, CircleX, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Check, Finding, Tone } from './checks.ts';
import styles from './export.module.css';

const ICONS = { good: CircleCheck, warning: TriangleAlert, error: CircleX, neutral: CircleMinus, busy: CircleDashed };
const SHOWN_AT_FIRST = 4;
const MORE_AT_A_TIME = 50;

function ToneIcon({ tone, size }: { tone: Tone; size: number }): ReactElement {
  const Icon = ICONS[tone];
  return <Icon aria-hidden size={size} className={styles.tone} data-tone={tone} />;
}

export function CheckView({
  title,
  check,
  onFollow,
}: {
  title: string;
  check: Check;
  onFollow(finding: Finding): void;
}): ReactElement {
  const { tone, summary, progress, findings } = check;
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  return (
    <section aria-label={title} className={styles.check}>
      <div className={styles.heading}>
        <ToneIcon tone={tone} size={15} />
        <h3>{title}</h3>
        <span role="status">{summary}</span>
        {progress !== undefined && <progress aria-label={`${title}: progress`} value={progress} />}
      </div>
      {findings.slice(0, most).map((finding, position) => (
        <button type="button" key={String(position)} className={styles.finding} onClick={() => onFollow(finding)}>
          <ToneIcon tone={finding.tone} size={13} />
          <span>
            <b>{finding.name}</b> {finding.detail}
          </span>
          <ChevronRight aria-hidden size={13} />
        </button>
      ))}
      {findings.length > most && (
        <button type="button" className={styles.more} onClick={() => setMost(most + MORE_AT_A_TIME)}>
          {(findings.length - most).toLocaleString('en')} more
        </button>
      )}
    </section>
  );
}
