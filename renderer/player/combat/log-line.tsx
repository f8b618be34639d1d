import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { CombatEvent } from '../../../shared/combat/play/log.ts';
import { word } from '../../../shared/messages/word.ts';
import styles from './log.module.css';

/** One line of the combat log. Each of its numbers opens to the steps that gave it. */
export function LogLine({ event: { kind, spans, target, sighting } }: { event: CombatEvent }): ReactElement {
  const [open, setOpen] = useState(-1);
  const steps = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => void steps.current?.scrollIntoView({ block: 'nearest' }), [open]);
  const opened = spans[open];
  return (
    <div className={styles.line} data-kind={kind} data-side={target?.split(':')[0]} data-threat={sighting?.rating}>
      <p>
        {spans.map((span, i) =>
          typeof span === 'string' ? (
            span
          ) : (
            <button
              key={String(i)}
              type="button"
              aria-expanded={i === open}
              onClick={() => setOpen(i === open ? -1 : i)}
            >
              {span.figure}
            </button>
          ),
        )}
      </p>
      {typeof opened === 'object' && (
        <ol ref={steps} aria-label={word('combat.board.working', { figure: opened.figure })}>
          {opened.working.map((step, i) => (
            <li key={String(i)}>{step}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
