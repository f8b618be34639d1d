import type { ReactElement } from 'react';
import type { Mode } from '../../../shared/format/variant.ts';
import { word } from '../../../shared/messages/word.ts';
import styles from '../screen.module.css';

interface ModeChipsProps {
  modes: readonly Mode[];
  mode: Mode;
  onChoose(mode: Mode): void;
}

/** Nothing, in a world with only one way to play. */
export function ModeChips({ modes, mode, onChoose }: ModeChipsProps): ReactElement | null {
  if (modes.length < 2) return null;
  return (
    <>
      <fieldset className={styles.chips} aria-label={word('mode.label')}>
        {modes.map((each) => (
          <button
            key={each}
            type="button"
            className={styles.chip}
            aria-pressed={each === mode}
            onClick={() => onChoose(each)}
          >
            {word(`mode.${each}.name`)}
          </button>
        ))}
      </fieldset>
      <p>{word(`mode.${mode}.meaning`)}</p>
    </>
  );
}
