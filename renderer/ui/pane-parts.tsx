import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './controls.module.css';
import { drawIcon, type Icon } from './icon.tsx';

/** The bar at the top of a pane, for its tabs and buttons. */
export function PaneHeader({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  return <div className={classes(styles.header, className)} {...rest} />;
}

/** Pushes what follows it to the far end of a bar. */
export function Spacer(): ReactElement {
  return <span className={styles.spacer} />;
}

export function EmptyState({
  icon,
  title,
  children,
  action,
}: {
  icon?: Icon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}): ReactElement {
  return (
    <div className={styles.empty}>
      {drawIcon(icon, 22)}
      <strong>{title}</strong>
      {children && <div>{children}</div>}
      {action}
    </div>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactElement {
  return <kbd className={styles.kbd}>{children}</kbd>;
}
