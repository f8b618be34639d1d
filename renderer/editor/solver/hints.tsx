import { Lightbulb, Play } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { entryKey } from '../../../shared/format/kinds.ts';
import type { Moment } from '../../../shared/playtest/debugger/moment.ts';
import type { EndingOutlook } from '../../../shared/solver/outlook/line-outlook.ts';
import { Button } from '../../ui/button.tsx';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';
import styles from './solver.module.css';

export function mayHint(): boolean {
  const { moment } = session.played.state;
  return session.world.state.playable && !!moment && !moment.over && moment.endings.length > 0;
}

/** Toward the selected ending or else, in this order, the one last hinted at, a win, or any that is not closed. */
export function showHint(): void {
  const { hinted, endings: outlooks } = session.outlook.state;
  const endings = session.played.state.moment?.endings ?? [];
  const left = endings.filter(({ id }) => outlooks.get(id)?.verdict !== 'closed');
  const chosen =
    endings.find(({ id }) => session.selection.state.keys.includes(entryKey('ending', id))) ??
    left.find(({ id }) => id === hinted) ??
    left.find(({ outcome }) => outcome === 'won') ??
    left[0] ??
    endings[0];
  session.debugger.set({ tab: 'endings' });
  showPane('debugger');
  session.outlook.hint(chosen?.id ?? null);
}

export function HintButton({ id, title }: { id: string; title: string }): ReactNode {
  const isOn = session.outlook.use(({ hinted }) => hinted === id);
  const verdict = session.outlook.use(({ endings }) => endings.get(id)?.verdict);
  if (!isOn && (verdict === 'closed' || verdict === 'reached')) return null;
  return (
    <button
      type="button"
      className={styles.hintButton}
      aria-pressed={isOn}
      title={isOn ? 'Stop giving hints' : `Show the next move toward ${title}`}
      onClick={() => session.outlook.hint(isOn ? null : id)}
    >
      <Lightbulb size={11} />
      Hint
    </button>
  );
}

function withoutMove(outlook: EndingOutlook | undefined): string {
  if (outlook?.verdict === 'closed') return 'No move leads there any more.';
  if (outlook?.verdict === 'reached') return 'It has been reached.';
  return outlook?.verdict === 'unknown' && outlook.isThorough
    ? 'No way was found from here, but there may be one.'
    : 'Seeking a way…';
}

export function Hint({ id, moment }: { id: string; moment: Moment }): ReactElement {
  const outlook = session.outlook.use(({ endings }) => endings.get(id));
  const fault = session.outlook.use((state) => state.fault);
  const isFollowed = session.playtest.use(({ followed }) => !!followed);
  const hasErrors = session.world.use(({ playable }) => !playable);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), []);
  const open = outlook?.verdict === 'open' && outlook.hint !== undefined ? outlook : undefined;
  const speaker = open && moment.seats.length > 1 ? `${moment.seats[open.way[0]!.seat]?.name}: ` : '';
  return (
    <div ref={box} className={styles.hint}>
      <p role="status" aria-label="Hint">
        {open ? (
          <>
            <code>{speaker + open.hint}</code> <span>{`${counted(open.way.length, 'move')} to go`}</span>
          </>
        ) : (
          <span>
            {fault ?? (hasErrors && !isFollowed ? 'The world has errors to mend first.' : withoutMove(outlook))}
          </span>
        )}
      </p>
      {!isFollowed && outlook?.verdict !== 'closed' && (
        // It is never disabled, which would take the focus from it between two moves.
        <Button size="small" icon={Play} aria-disabled={!open} onClick={() => session.outlook.playHint()}>
          Play It
        </Button>
      )}
    </div>
  );
}
