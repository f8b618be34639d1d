import { ChevronRight, Wrench } from 'lucide-react';
import { Fragment, memo, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { groupedBy } from '../../../../shared/common/plain-data.ts';
import type { Input } from '../../../../shared/engine/game.ts';
import type { GameEvent } from '../../../../shared/engine/machine/events.ts';
import type { Language } from '../../../../shared/messages/language.ts';
import type { LineView } from '../../../../shared/playtest/live-playtest.ts';
import { EventView, isHearsay } from '../../../player/story/event-view.tsx';
import { Button } from '../../../ui/button.tsx';
import { NarratedFinale } from '../../narrator/narrated-finale.tsx';
import { session } from '../../session/session.ts';
import { focusPane } from '../../window/panes.ts';
import styles from '../styles/playtest.module.css';
import { ChoiceList } from './choice-list.tsx';
import { NarratorBriefView } from './narrator-brief-view.tsx';
import { Remarks } from './remarks.tsx';
import { passage, sourceListeners } from './source-links.ts';

/** Only the latest lines are in the page, so that a long game costs no more to show than a short one. */
const PAGE = 120;

const LISTENERS = sourceListeners(() => focusPane('playtest'));

interface LineProps {
  line: LineView;
  input: Input | undefined;
  shown: number;
  players: readonly string[];
  viewer: number | null;
  differs: boolean;
  language: Language;
}

function isFor(event: GameEvent, viewer: number | null): boolean {
  return viewer === null ? !isHearsay(event) : (event.audience & (1 << viewer)) !== 0;
}

const Line = memo(function Line({
  line,
  input,
  shown,
  players,
  viewer,
  differs,
  language,
}: LineProps): ReactElement | null {
  const shared = viewer === null && players.length > 1;
  // All the players arrive in the same room on turn 0: once is enough for the screen that they share.
  const events = line.events
    .slice(0, shown)
    .filter(
      (event, i, all) =>
        event.type !== 'choices' &&
        isFor(event, viewer) &&
        !(
          shared &&
          !input &&
          event.type === 'room' &&
          all.slice(0, i).some((other) => other.type === 'room' && other.id === event.id)
        ),
    );
  const echoed = input && !line.isAside && (viewer === null || viewer === input.seat || 'change' in input);
  if (!echoed && events.length === 0) return null;
  const readerOf = ({ audience }: GameEvent): number =>
    shared && input && (audience & (audience - 1)) === 0 ? Math.log2(audience) : -1;
  return (
    <div className={styles.line} lang={language.tag} dir={language.direction} data-differs={differs || undefined}>
      {echoed && (
        <p className={styles.echo} {...passage(line.sources.command ? [line.sources.command] : [])}>
          {'change' in input ? <Wrench size={12} /> : <ChevronRight size={13} />}
          {'change' in input ? `By hand: ${line.words}` : shared ? `${players[input.seat]}: ${line.words}` : line.words}
          {differs && <span className={styles.tag}>changed by your edit</span>}
        </p>
      )}
      {events.map((event, position) => (
        <div
          key={String(position)}
          data-event={event.type}
          {...passage(line.sources.events[line.events.indexOf(event)]!)}
        >
          {readerOf(event) >= 0 && readerOf(event) !== input?.seat && (
            <span className={styles.tag}>{`for ${players[readerOf(event)]}`}</span>
          )}
          {event.type === 'finale' && input && line.brief ? (
            <NarratedFinale finale={event} players={players} input={input} brief={line.brief} />
          ) : (
            <EventView event={event} players={players} />
          )}
        </div>
      ))}
      {line.brief && shown === line.events.length && <NarratorBriefView brief={line.brief} input={input} />}
    </div>
  );
});

/** The opening, and a finale taller than the pane, are read from their start and not from their last line. */
function showNewest(log: HTMLElement): void {
  const title = log.querySelector(`.${styles.line}:last-of-type`)?.querySelector<HTMLElement>('article');
  const isOpening = session.played.state.moment?.cursor.line === 0;
  log.scrollTop = title ? title.offsetTop - 4 : isOpening ? 0 : log.scrollHeight;
}

/** A notice above the transcript, a drag of its pane or another arrangement must not push the latest lines out of sight. */
function keepEndInView(log: HTMLElement): () => void {
  let { clientWidth: width, clientHeight: height, scrollHeight: length } = log;
  const noteLength = (): void => {
    if (log.clientWidth === width) length = log.scrollHeight;
  };
  const observer = new ResizeObserver(() => {
    // At another width the text is wrapped anew, so the end to compare with is the one from before.
    noteLength();
    const wasAtEnd = log.scrollTop + height >= Math.min(length, log.scrollHeight) - 2;
    if (wasAtEnd && log.scrollTop > 0) log.scrollTop = log.scrollHeight;
    // All of it was in view.
    else if (wasAtEnd) showNewest(log);
    ({ clientWidth: width, clientHeight: height, scrollHeight: length } = log);
  });
  observer.observe(log);
  log.addEventListener('scroll', noteLength, { passive: true });
  return () => {
    observer.disconnect();
    log.removeEventListener('scroll', noteLength);
  };
}

export function Transcript(): ReactElement {
  const { branch, lines, moment, divergence, language } = session.played.use();
  const viewer = session.playtest.use((state) => state.viewer);
  const queue = session.playtest.use((state) => state.queue);
  const [pages, setPages] = useState(1);
  const log = useRef<HTMLDivElement>(null);
  const roster = JSON.stringify(moment?.seats.map(({ name }) => name) ?? []);
  const players = useMemo(() => JSON.parse(roster) as string[], [roster]);
  const remarks = useMemo(() => groupedBy(branch.remarks ?? [], ({ line }) => line), [branch.remarks]);
  const last = moment?.cursor.line ?? -1;
  const first = Math.max(0, last + 1 - pages * PAGE);

  useEffect(() => session.narrations.followFinales(), []);
  useEffect(() => keepEndInView(log.current!), []);
  useLayoutEffect(
    () => showNewest(log.current!),
    [last, branch.id, viewer, moment?.shown, moment?.withheld.length, queue.length],
  );

  return (
    <div
      ref={log}
      className={styles.transcript}
      role="log"
      aria-label="Transcript"
      aria-description="Up and Down show the text that made each line, and Enter edits it."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
      tabIndex={0}
      onLoad={() => showNewest(log.current!)}
      {...LISTENERS}
    >
      {first > 0 && (
        <Button size="small" onClick={() => setPages(pages + 1)}>
          Show Earlier Lines
        </Button>
      )}
      {lines.slice(first, last + 1).map((line, offset) => {
        const index = first + offset;
        const shown = index === last ? moment!.shown : line.events.length;
        return (
          <Fragment key={index}>
            <Line
              line={line}
              input={branch.inputs[index - 1]}
              shown={shown}
              players={players}
              viewer={viewer}
              differs={divergence?.line === index}
              language={language}
            />
            {remarks.has(index) && <Remarks remarks={remarks.get(index)!} />}
          </Fragment>
        );
      })}
      <ChoiceList />
      {queue
        .filter((queued) => !('lineAt' in queued))
        .map((queued, position) => (
          <p key={String(position)} className={styles.echo} data-waiting>
            <ChevronRight size={13} />
            {'text' in queued ? queued.text : 'a change by hand'}
            <span className={styles.tag}>waiting for the engine</span>
          </p>
        ))}
    </div>
  );
}
