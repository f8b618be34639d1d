import { cloneElement, type ReactElement, useId } from 'react';
import styles from './new-step.module.css';

export function Field({
  label,
  help,
  children,
}: {
  label: string;
  help?: string;
  children: ReactElement<{ id?: string }>;
}): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id })}
      {help && <small>{help}</small>}
    </div>
  );
}
