import { type ReactElement, useEffect, useRef } from 'react';
import styles from './table.module.css';

export interface HandoverProps {
  name: string;
  onTaken(): void;
}

/** Covers the hand until its player has the device. The focus is not on the button, so that a second Enter shows nothing. */
export function Handover({ name, onTaken }: HandoverProps): ReactElement {
  const cover = useRef<HTMLDivElement>(null);
  useEffect(() => cover.current!.focus({ preventScroll: true }), [name]);
  return (
    <div ref={cover} className={styles.cover} tabIndex={-1}>
      <p>{`Pass the device to ${name}.`}</p>
      <div className={styles.moves}>
        <button type="button" data-main="true" onClick={({ detail }) => detail < 2 && onTaken()}>
          {`I am ${name}: show my cards`}
        </button>
      </div>
    </div>
  );
}
