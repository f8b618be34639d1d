import { CircleX, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '../../../shared/common/wording.ts';
import type { FinaleEvent, GameEvent, RoomEvent } from '../../../shared/engine/machine/events.ts';
import { names, renderEvent, summaryOf } from '../../../shared/engine/text/transcript.ts';
import { screenLanguage, word } from '../../../shared/messages/word.ts';
import { PartEventView } from '../slots/slots.tsx';
import { Picture } from './pictures.tsx';
import styles from './story.module.css';
import { StyledText } from './styled-text.tsx';

function RoomView({ name, dark, description, emphasis, items, npcs, players, exits, media }: RoomEvent): ReactElement {
  const company = [...names(npcs), ...players];
  const lists = [
    items.length > 0 && word('room.things', { things: names(items) }),
    company.length > 0 && word('room.people', { people: company }),
    exits.length > 0 && word('room.exits', { exits }),
  ];
  return (
    <div className={styles.room}>
      <h3 className={styles.roomName}>{name}</h3>
      <Picture media={media} />
      {(dark || description) && (
        <p className={styles.story}>
          {dark ? word('room.dark') : <StyledText text={description} emphasis={emphasis} />}
        </p>
      )}
      <p className={styles.aside}>{lists.filter(Boolean).join(' ')}</p>
    </div>
  );
}

function FinaleView({ finale, players }: { finale: FinaleEvent; players: readonly string[] }): ReactElement {
  return (
    <div className={styles.finale}>
      {finale.sections.map((section) => (
        <article key={section.subjects.join()} data-outcome={section.outcome} aria-label={section.title}>
          <p className={styles.endTitle}>
            <strong>{section.title}</strong>
            <span>
              {players.length > 1
                ? word('finale.line', {
                    label: word(`outcome.${section.outcome}`),
                    value: word('names', { names: section.subjects.map((seat) => players[seat]!) }),
                  })
                : word(`outcome.${section.outcome}`)}
            </span>
          </p>
          <Picture media={section.media} />
          <p className={styles.story}>
            <StyledText text={section.text} emphasis={section.emphasis} />
          </p>
          <p className={styles.summary}>
            {summaryOf(finale, section, players).map(([label, value]) => (
              <span key={label}>{`${word('finale.line', { label, value })} `}</span>
            ))}
          </p>
        </article>
      ))}
    </div>
  );
}

/** What bystanders are told of a deed, which a screen that they share with the doer needs no second time. */
export function isHearsay(event: GameEvent): boolean {
  return event.type === 'witness' || (event.type === 'part' && event.kind === 'pawn');
}

/** One event as a player sees it. */
export function EventView({ event, players }: { event: GameEvent; players: readonly string[] }): ReactElement {
  switch (event.type) {
    case 'room':
      return <RoomView {...event} />;
    case 'finale':
      return <FinaleView finale={event} players={players} />;
    case 'quest':
      return (
        <p className={styles.quest}>
          <ScrollText size={13} />
          <span>
            <strong>{word(`quest.${event.change}`, { title: event.title })}</strong>{' '}
            <StyledText text={event.description} emphasis={event.emphasis} />{' '}
            {event.objective && word('quest.objective', { objective: event.objective })}
          </span>
        </p>
      );
    case 'choices':
      return <p className={styles.aside}>{renderEvent(event, players, screenLanguage())}</p>;
    case 'part':
      return <PartEventView event={event} />;
    case 'error':
      return (
        <p className={styles.error}>
          <CircleX size={13} />
          {event.text}
        </p>
      );
    default:
      return (
        <>
          <Picture media={event.media} />
          <p className={event.type === 'story' ? styles.story : styles.aside}>
            {event.speaker && <b className={styles.speaker}>{`${capitalised(event.speaker.name)} `}</b>}
            <StyledText text={event.text} emphasis={event.emphasis} />
          </p>
        </>
      );
  }
}
