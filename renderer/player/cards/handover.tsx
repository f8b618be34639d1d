import { type ReactElement, useEffect, useRef } from 'react';
import { word } from '../../../shared/messages/word.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import type { HandoverProps } from '../player-part.ts';
import styles from './table.module.css';

/** Covers the hand until its player has the device. The focus is not on the button, so that a second Enter shows nothing. */
export function Handover({ name, onTaken }: HandoverProps): ReactElement {
  const cover = useRef<HTMLDivElement>(null);
  useEffect(() => cover.current!.focus({ preventScroll: true }), [name]);
  return (
    <div ref={cover} className={styles.cover} tabIndex={-1}>
      <p>{word('cards.table.passDevice', { player: name })}</p>
      <div className={styles.moves}>
        <button type="button" data-main="true" onClick={onFirstClick(onTaken)}>
          {word('cards.table.takeDevice', { player: name })}
        </button>
      </div>
    </div>
  );
}
