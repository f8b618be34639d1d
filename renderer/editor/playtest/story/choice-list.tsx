import type { ReactNode } from 'react';
import { addressUnder } from '../../../../shared/format/kinds.ts';
import { asId } from '../../../../shared/format/tokens.ts';
import { StyledText } from '../../../player/story/styled-text.tsx';
import { onFirstClick } from '../../../ui/first-click.ts';
import { session } from '../../session/session.ts';
import { focusPane } from '../../window/panes.ts';
import { useClicker } from '../command-line/part-hosting.tsx';
import styles from '../styles/playtest.module.css';
import { passage } from './source-links.ts';

/** The choices at the moment in view. Those that are not on offer are greyed, each with why. */
export function ChoiceList(): ReactNode {
  const clicker = useClicker();
  const moment = session.played.use((played) => played.moment);
  const direction = session.played.use(({ language }) => language.direction);
  const isFollowing = session.playtest.use((state) => state.followed !== null);
  const { choices, mayMove } = clicker?.scene ?? {};
  if (!choices || !moment || clicker!.finished) return null;
  const withheld = moment.scenes[moment.seat] === clicker!.scene ? moment.withheld : [];
  const offered = moment.offered[moment.scenes.indexOf(clicker!.scene)];
  return (
    <ol className={styles.choices} aria-label="Choices" dir={direction}>
      {choices.map(({ id, prompt, emphasis }, i) => (
        <li key={id} {...passage(offered?.[i] ? [{ address: addressUnder(offered[i], 'prompt') }] : [])}>
          <button
            type="button"
            disabled={!mayMove || isFollowing}
            onClick={onFirstClick(() => {
              session.playtest.playLine(clicker!.speaker + asId(id));
              focusPane('playtest');
            })}
          >
            <kbd aria-hidden>{i + 1}</kbd>
            <span>
              <StyledText text={prompt} emphasis={emphasis} />
            </span>
          </button>
        </li>
      ))}
      {withheld.map(({ address, prompt, why }) => (
        <li key={String(address.path)} data-withheld>
          <button
            type="button"
            aria-label={`Not on offer: ${prompt}. ${why}`}
            onClick={() => session.selection.reveal(address, 'playtest')}
          >
            <kbd aria-hidden>–</kbd>
            <span>
              {prompt} <small>{why}</small>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
