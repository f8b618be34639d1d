import type { ReactNode } from 'react';
import styles from './solver.module.css';
import { splitAtCode } from './verdicts.ts';

export function ReasonText({ reason }: { reason: string }): ReactNode {
  return splitAtCode(reason).map((piece, position) =>
    position % 2 ? (
      <code key={String(position)} className={styles.code}>
        {piece}
      </code>
    ) : (
      piece
    ),
  );
}
