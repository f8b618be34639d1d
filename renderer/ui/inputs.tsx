import { Search } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes.ts';
import styles from './controls.module.css';

export function TextInput({ className, ...rest }: ComponentProps<'input'>): ReactElement {
  return (
    <input type="text" autoComplete="off" spellCheck={false} className={classes(styles.input, className)} {...rest} />
  );
}

/** Grows with its text. */
export function TextArea({ className, ...rest }: ComponentProps<'textarea'>): ReactElement {
  return <textarea className={classes(styles.input, styles.area, className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactElement {
  return <select className={classes(styles.input, styles.select, className)} {...rest} />;
}

export function FilterInput({ label, className, ...rest }: ComponentProps<'input'> & { label: string }): ReactElement {
  return (
    <div className={classes(styles.filter, className)}>
      <Search size={13} />
      <TextInput type="search" aria-label={label} placeholder={label} {...rest} />
    </div>
  );
}
