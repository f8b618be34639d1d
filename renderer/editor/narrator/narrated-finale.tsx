import { Feather, TriangleAlert } from 'lucide-react';
import { type ReactElement, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Input } from '../../../shared/engine/game.ts';
import type { FinaleEvent } from '../../../shared/engine/machine/events.ts';
import type { NarratorBrief } from '../../../shared/playtest/debugger/narrator-brief.ts';
import { EventView } from '../../player/story/event-view.tsx';
import { Button } from '../../ui/button.tsx';
import type { Narration } from '../session/playtest/narrations.ts';
import { session } from '../session/session.ts';
import styles from './narrator.module.css';
import { showSettings } from './settings-dialog.tsx';

interface FinaleProps {
  finale: FinaleEvent;
  players: readonly string[];
  input: Input;
  brief: NarratorBrief;
}

const HEADINGS: Record<Exclude<Narration['status'], 'asked'>, string> = {
  telling: 'Narrating…',
  told: 'Narrated',
  cut: 'Narrated, cut at the length limit',
  stopped: 'Narration stopped',
  failed: 'Not narrated',
  dropped: 'Narration dropped',
};

function noticeOf({ status, cause }: Narration): string | null {
  if (status === 'failed') return `${cause} The authored text is shown instead.`;
  return status === 'dropped' ? "An edit changed this finale's brief, so the authored text is shown." : null;
}

/** Brings a growing narration up to the top of the transcript, until the author scrolls away. */
function useKeptInView(growing: string | null): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement | null>(null);
  const leftAt = useRef<number | null>(null);
  useLayoutEffect(() => {
    const log = card.current?.closest('[role=log]');
    if (growing === null || !log) {
      leftAt.current = null;
      return;
    }
    const top = card.current!.offsetTop - 4;
    const justBegun = growing === '';
    const inView = top >= log.scrollTop && top < log.scrollTop + log.clientHeight;
    if (leftAt.current === null ? !inView && !justBegun : log.scrollTop !== leftAt.current) return;
    log.scrollTop = top;
    leftAt.current = log.scrollTop;
  }, [growing]);
  return card;
}

/** A finale's end screens, under its narration if it has one. */
export function NarratedFinale({ finale, players, input, brief }: FinaleProps): ReactElement {
  const narration = session.narrations.use(({ byLine }) => byLine.get(input));
  const [authoredFor, setAuthoredFor] = useState<string | null>(null);
  const card = useKeptInView(narration?.status === 'telling' ? narration.text : null);
  if (!narration || narration.status === 'asked') return <EventView event={finale} players={players} />;

  const { id, status, text } = narration;
  const telling = status === 'telling';
  // Until the first words come, and where the last never did, the authored text is the finale.
  const replaces = text !== '' && status !== 'stopped';
  const authored = !replaces || authoredFor === id;
  const sections = finale.sections.map((section) => (authored ? section : { ...section, text: '' }));
  const notice = noticeOf(narration);
  return (
    <div className={styles.finale}>
      <article ref={card} className={styles.narration} data-status={status} aria-label="Narration" aria-busy={telling}>
        <header>
          {status === 'failed' ? <TriangleAlert size={13} /> : <Feather size={13} />}
          <strong>{replaces && authored && !telling ? 'Narration hidden' : HEADINGS[status]}</strong>
          {replaces && (
            <Button size="small" variant="ghost" onClick={() => setAuthoredFor(authored ? null : id)}>
              {authored ? 'Show Narration' : 'Show Authored Text'}
            </Button>
          )}
          {status === 'failed' && (
            <Button size="small" variant="ghost" onClick={showSettings}>
              Settings…
            </Button>
          )}
          <Button
            size="small"
            variant="ghost"
            onClick={() => (telling ? session.narrations.stop(input) : session.narrations.narrate(input, brief))}
          >
            {telling ? 'Stop' : 'Narrate Again'}
          </Button>
        </header>
        {text && !(replaces && authored) && (
          <p className={styles.prose}>{status === 'cut' || status === 'stopped' ? `${text}…` : text}</p>
        )}
        {notice && <p className={styles.notice}>{notice}</p>}
      </article>
      <EventView event={{ ...finale, sections }} players={players} />
    </div>
  );
}
