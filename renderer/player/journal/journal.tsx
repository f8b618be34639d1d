import { Circle, CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { withCount } from '../../../shared/engine/machine/copies.ts';
import { word } from '../../../shared/messages/word.ts';
import type { QuestView, SeatView } from '../../../shared/seats/seat-view.ts';
import { thingKey } from '../controls/moves.tsx';
import screen from '../screen.module.css';
import { PartSlot } from '../slots/slots.tsx';
import styles from './journal.module.css';
import { KnownRooms } from './known-rooms.tsx';

const QUEST_ICONS = { active: Circle, completed: CircleCheck, failed: CircleX };

function Quest({ title, state, objective }: QuestView): ReactElement {
  const Icon = QUEST_ICONS[state];
  return (
    <li data-state={state}>
      <Icon size={16} />
      <div>
        <strong>{title}</strong>
        <p>{state === 'active' ? objective : word(`journal.quest.${state}`)}</p>
      </div>
    </li>
  );
}

interface JournalProps {
  own: SeatView;
  isShown: boolean;
  /** Absent once nothing can be done. */
  onThing?(thing: string): void;
}

/** One player's map, belongings and quests. */
export function Journal({ own: { map, scene, quests, withoutRooms }, isShown, onThing }: JournalProps): ReactElement {
  const held = scene.things.filter((thing) => thing.held);
  return (
    <aside className={`${screen.journal} ${styles.journal}`} aria-label={word('journal.title')}>
      {!withoutRooms && (
        <section aria-label={word('journal.map')}>
          <h2>{word('journal.map')}</h2>
          <KnownRooms map={map} isShown={isShown} />
        </section>
      )}
      <PartSlot place="Panels" />
      {withoutRooms?.inventory !== false && (
        <section aria-label={word('journal.inventory')}>
          <h2>{word('journal.inventory')}</h2>
          {held.length === 0 && <p>{word('journal.emptyHands')}</p>}
          <div className={screen.chips}>
            {held.map((thing) => (
              <button
                key={thing.id}
                type="button"
                className={screen.chip}
                disabled={!onThing || scene.mustChoose}
                onClick={() => onThing?.(thingKey(thing))}
              >
                {withCount(thing.name, thing.count ?? 1)}
              </button>
            ))}
          </div>
        </section>
      )}
      {quests.length > 0 && (
        <section aria-label={word('journal.quests')}>
          <h2>{word('journal.quests')}</h2>
          <ul className={styles.quests}>
            {quests.map((quest) => (
              <Quest key={quest.id} {...quest} />
            ))}
          </ul>
        </section>
      )}
    </aside>
  );
}
