import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { GameEvent } from '../../../shared/engine/machine/events.ts';
import { word } from '../../../shared/messages/word.ts';
import type { Surroundings } from '../../../shared/seats/surroundings.ts';
import { Chip } from '../controls/chip.tsx';
import type { GameSession } from '../game-session.ts';
import screen from '../screen.module.css';
import { PartSlot, Parts } from '../slots/slots.tsx';
import styles from './frame.module.css';

/** For someone who looks on: who stands in each room where there are players, and what they fight. */
export function WatchedBoards({ session, scenes }: { session: GameSession; scenes: Surroundings[] }): ReactElement {
  const [fresh, setFresh] = useState<readonly GameEvent[]>([]);
  useLayoutEffect(() => session.subscribe(setFresh), [session]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section className={`${screen.board} ${styles.boards}`} aria-label={word('table.play.boards')} tabIndex={0}>
      {scenes.map((scene) => (
        <div key={scene.room.id}>
          <h2>{scene.room.name}</h2>
          <Parts host={{ scene, fresh, Chip }}>
            <PartSlot place="Board" />
          </Parts>
        </div>
      ))}
    </section>
  );
}
