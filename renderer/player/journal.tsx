import { Circle, CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { withCount } from '../../shared/engine/copies.ts';
import type { QuestView, SeatView } from '../../shared/seats/seat-view.ts';
import { thingKey } from './dock.tsx';
import styles from './journal.module.css';
import { KnownRooms } from './known-rooms.tsx';
import { PartSlot } from './parts/slots.tsx';
import screen from './screen.module.css';

const QUEST_ICONS = { active: Circle, completed: CircleCheck, failed: CircleX };

function Quest({ title, state, objective }: QuestView): ReactElement {
  const Icon = QUEST_ICONS[state];
  return (
    <li data-state={state}>
      <Icon size={16} />
      <div>
        <strong>{title}</strong>
        <p>{state === 'active' ? objective : state === 'completed' ? 'Completed' : 'Failed'}</p>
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
export function Journal({ own: { map, scene, quests }, isShown, onThing }: JournalProps): ReactElement {
  const held = scene.things.filter((thing) => thing.held);
  return (
    <aside className={`${screen.journal} ${styles.journal}`} aria-label="Journal">
      <section aria-label="Map">
        <h2>Map</h2>
        <KnownRooms map={map} isShown={isShown} />
      </section>
      <PartSlot place="Panels" />
      <section aria-label="Inventory">
        <h2>Inventory</h2>
        {held.length === 0 && <p>Your hands are empty.</p>}
        <div className={screen.chips}>
          {held.map((thing) => (
            <button
              key={thing.id}
              type="button"
              className={screen.chip}
              disabled={!onThing}
              onClick={() => onThing?.(thingKey(thing))}
            >
              {withCount(thing.name, thing.count ?? 1)}
            </button>
          ))}
        </div>
      </section>
      {quests.length > 0 && (
        <section aria-label="Quests">
          <h2>Quests</h2>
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
