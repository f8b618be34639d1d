import type { ReactElement } from 'react';
import { excerptOf, wordDiff } from '../../../../shared/playtest/approved/word-diff.ts';
import { classes } from '../../../ui/classes.ts';
import styles from './script.module.css';

interface DifferenceProps {
  from: string;
  to: string;
  /** Only the changes, with a few words around each. */
  isExcerpt?: boolean;
  className?: string;
}

export function Difference({ from, to, isExcerpt, className }: DifferenceProps): ReactElement {
  const pieces = wordDiff({ was: { command: '', text: from.trim() }, now: { command: '', text: to.trim() } });
  return (
    <span dir="auto" className={classes(styles.difference, className)}>
      {(isExcerpt ? excerptOf(pieces) : pieces).map(({ kind, text }, i) => {
        const Tag = kind === 'same' ? 'span' : kind === 'added' ? 'ins' : 'del';
        return <Tag key={i}>{text}</Tag>;
      })}
    </span>
  );
}
