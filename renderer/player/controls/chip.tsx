import type { ReactElement } from 'react';
import { classes } from '../../ui/classes.ts';
import type { ChipProps } from '../player-part.ts';
import styles from '../screen.module.css';

export function Chip({ icon: Icon, isMain, className, children, ...rest }: ChipProps): ReactElement {
  return (
    <button type="button" className={classes(styles.chip, isMain && styles.main, className)} {...rest}>
      {Icon && <Icon size={15} />}
      {children}
    </button>
  );
}
