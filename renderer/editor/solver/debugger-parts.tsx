import { Check, CircleHelp, Ellipsis, Lock, LockOpen, Navigation, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { entryKey } from '../../../shared/format/kinds.ts';
import type { Goal } from '../../../shared/solver/model/goals.ts';
import type { Closed } from '../../../shared/solver/outlook/line-outlook.ts';
import { IconButton } from '../../ui/button.tsx';
import { TextLink } from '../entries/rule-links.tsx';
import { VERDICT_ICONS } from '../entries/verdict-icons.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { Why } from './findings.tsx';
import { getMeHere, type Trip } from './get-me-here.tsx';
import styles from './solver.module.css';

const BADGES = {
  open: { icon: LockOpen, word: 'open', title: 'A way leads there from this turn' },
  closed: { icon: Lock, word: 'closed', title: 'No way leads there from this turn' },
  unknown: { icon: CircleHelp, word: 'unknown', title: 'No way was found from this turn, and nothing rules one out' },
  reached: { icon: Check, word: 'reached by another player', title: undefined },
  looking: { icon: Ellipsis, word: 'checking', title: 'Seeking a way from this turn' },
};

/**
 * Whether an ending is still open from the turn in view. The verdict on a whole game takes its place where that says more, as
 * `unreachable` does, or is all there is.
 */
export function EndingBadge({ id, isWin }: { id: string; isWin: boolean }): ReactNode {
  const outlook = session.outlook.use(({ endings }) => endings.get(id));
  const isLooking = session.outlook.use((state) => state.isLooking);
  const inBackground = session.solver.use((state) => state.inBackground);
  const whole = session.overlay.use(({ verdicts }) => verdicts.get(entryKey('ending', id)));
  // The solver knows only the editor's version of the world.
  const isOfOtherVersion = session.playtest.use(({ followed }) => !!followed?.files);
  const wasNeverOpen = outlook?.verdict === 'closed' && outlook.since === 0 && whole?.verdict === 'unreachable';
  if (whole && !isOfOtherVersion && (wasNeverOpen || (!outlook && !inBackground))) {
    const Icon = VERDICT_ICONS[whole.verdict];
    return (
      <button
        type="button"
        className={styles.badge}
        data-verdict={whole.verdict}
        title={`From the start of a game, ${whole.word}: ${whole.detail}`}
        onClick={() => focusPane('solver')}
      >
        <Icon size={11} />
        {whole.word}
      </button>
    );
  }
  if (!outlook && !isLooking) return null;
  const { icon: Icon, word, title } = BADGES[outlook?.verdict ?? 'looking'];
  return (
    <span className={styles.badge} data-outlook={outlook?.verdict ?? 'looking'} data-win={isWin} title={title}>
      <Icon size={11} />
      {word}
    </span>
  );
}

function ClosingMove({ since, isExact }: Closed): ReactNode {
  const line = session.played.use(({ lines }) => lines[since]);
  const input = session.played.use(({ branch }) => branch.inputs[since - 1]);
  if (!line || !input) return 'Closed from the start';
  const turn = (
    <TextLink run={() => session.playtest.goTo({ line: since, step: null })}>{`turn ${line.turns}`}</TextLink>
  );
  if (!isExact) return <>Closed in {turn} or before</>;
  if ('change' in input) return <>Closed in {turn}, by a change by hand</>;
  return (
    <>
      Closed in {turn}, by <code className={styles.code}>{line.words}</code>
    </>
  );
}

export function WhyClosed({ id }: { id: string }): ReactNode {
  const outlook = session.outlook.use(({ endings }) => endings.get(id));
  if (outlook?.verdict !== 'closed') return null;
  return (
    <p className={styles.closed}>
      <ClosingMove {...outlook} />:{' '}
      <Why {...outlook} address={(outlook.isExact && outlook.answer) || outlook.address} outdated={false} />
    </p>
  );
}

/** For the timeline's row of a move that closed these endings. */
export function ClosingMark({ endings }: { endings: Goal[] }): ReactElement {
  const wins = endings.filter(({ outcome }) => outcome === 'won');
  const [first, ...others] = [...wins, ...endings.filter((ending) => !wins.includes(ending))];
  const Icon = wins.length > 0 ? TriangleAlert : Lock;
  return (
    <span
      className={styles.closing}
      data-win={wins.length > 0}
      title={`This move closed ${endings.map(({ title }) => title).join(', ')}`}
    >
      <Icon size={11} />
      <span>{`closed ${wins.length > 0 ? 'a win: ' : ''}${first!.title}`}</span>
      {others.length > 0 && ` +${others.length}`}
    </span>
  );
}

export function GetMeHereButton(trip: Trip): ReactElement {
  return <IconButton size="small" label="Get me here" icon={Navigation} onClick={() => void getMeHere(trip)} />;
}
