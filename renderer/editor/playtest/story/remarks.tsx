import { Check, MessageSquareText, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Remark } from '../../../../shared/reports/findings.ts';
import styles from '../styles/remarks.module.css';

const ICONS = { note: MessageSquareText, mended: Check, stopped: TriangleAlert };

/** What a tester's report has to add after a line of its replay. */
export function Remarks({ remarks }: { remarks: readonly Remark[] }): ReactElement[] {
  return remarks.map(({ kind, text }, position) => {
    const Icon = ICONS[kind];
    return (
      <p key={String(position)} className={styles.remark} data-kind={kind} role="note">
        <Icon size={13} />
        <span dir="auto">
          {kind === 'mended' ? `“${text}” is understood now. It wasn't then, so it is not played.` : text}
        </span>
      </p>
    );
  });
}
