import type { ReactElement } from 'react';
import type { Mode } from '../../../shared/format/workspaces.ts';
import styles from '../screen.module.css';
import { MODE_WORDS } from './mode-words.ts';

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
      <fieldset className={styles.chips} aria-label="Mode">
        {modes.map((each) => (
          <button
            key={each}
            type="button"
            className={styles.chip}
            aria-pressed={each === mode}
            onClick={() => onChoose(each)}
          >
            {MODE_WORDS[each].name}
          </button>
        ))}
      </fieldset>
      <p>{MODE_WORDS[mode].meaning}</p>
    </>
  );
}
