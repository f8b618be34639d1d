import { Navigation } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { entryKey } from '../../../shared/format/kinds.ts';
import { IconButton } from '../../ui/button.tsx';
import { VERDICT_ICONS } from '../entries/verdict-icons.ts';
import { verdictToShow } from '../session/graph/overlay.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { getMeHere, type Trip } from './get-me-here.tsx';
import styles from './solver.module.css';

/** The solver's verdict on an ending, which is about the whole game and not the moment in view. */
export function EndingVerdictBadge({ id, isReached }: { id: string; isReached: boolean }): ReactNode {
  const shown = session.overlay.use(({ verdicts }) => verdictToShow(verdicts.get(entryKey('ending', id)), isReached));
  // The solver knows only the editor's version of the world.
  const isOfOtherVersion = session.playtest.use(({ followed }) => !!followed?.files);
  if (!shown || isOfOtherVersion) return null;
  const Icon = VERDICT_ICONS[shown.verdict];
  return (
    <button
      type="button"
      className={styles.badge}
      data-verdict={shown.verdict}
      title={`From the start of a game, ${shown.word}: ${shown.detail}`}
      onClick={() => focusPane('solver')}
    >
      <Icon size={11} />
      {shown.word}
    </button>
  );
}

export function GetMeHereButton(trip: Trip): ReactElement {
  return <IconButton size="small" label="Get me here" icon={Navigation} onClick={() => void getMeHere(trip)} />;
}
