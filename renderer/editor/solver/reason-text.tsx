import type { ReactNode } from 'react';
import { splitAtCode } from '../session/solver/verdicts.ts';
import styles from './solver.module.css';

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
