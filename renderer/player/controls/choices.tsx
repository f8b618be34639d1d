import type { ReactElement } from 'react';
import { useEffect } from 'react';
import type { OfferedChoice } from '../../../shared/engine/machine/events.ts';
import { asId } from '../../../shared/format/tokens.ts';
import { word } from '../../../shared/messages/word.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import styles from '../screen.module.css';
import { StyledText } from '../story/styled-text.tsx';
import { choiceForKey } from './number-keys.ts';

interface ChoicesProps {
  choices: OfferedChoice[];
  isEnabled: boolean;
  onLine(line: string): void;
}

/** A scene's choices, as buttons and on the number keys. */
export function Choices({ choices, isEnabled, onLine }: ChoicesProps): ReactElement {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const choice = isEnabled && !document.querySelector('dialog[open]') ? choiceForKey(event, choices) : undefined;
      if (!choice) return;
      event.preventDefault();
      onLine(asId(choice.id));
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
  return (
    <ol className={styles.choices} aria-label={word('player.sceneChoices')}>
      {choices.map(({ id, prompt, emphasis }, i) => (
        <li key={id}>
          <button
            type="button"
            disabled={!isEnabled}
            aria-keyshortcuts={i < 9 ? String(i + 1) : undefined}
            onClick={onFirstClick(() => onLine(asId(id)))}
          >
            <kbd aria-hidden>{i + 1}</kbd>
            <span>
              <StyledText text={prompt} emphasis={emphasis} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
