import { type ReactElement, type ReactNode, useMemo } from 'react';
import { withCount } from '../../../../shared/engine/machine/copies.ts';
import type { Surroundings } from '../../../../shared/seats/surroundings.ts';
import type { ChipProps } from '../../../player/player-part.ts';
import { awaitedIn, seatToMove, useScreens } from '../../../player/slots/screens.ts';
import { PartSlot, Parts } from '../../../player/slots/slots.tsx';
import { Button } from '../../../ui/button.tsx';
import { session } from '../../session/session.ts';
import styles from '../styles/playtest.module.css';
import { clickerOf } from './next-speaker.ts';

function Chip({ isMain, ...rest }: ChipProps): ReactElement {
  return <Button size="small" variant={isMain ? 'primary' : undefined} {...rest} />;
}

/** The player whom clicks act for. `speaker` goes before a line of theirs. */
export function useClicker(): { scene: Surroundings; speaker: string; finished: boolean } | undefined {
  const moment = session.played.use((played) => played.moment);
  const viewer = session.playtest.use((state) => state.viewer);
  const screens = useScreens(moment?.scenes[0]);
  if (!moment) return undefined;
  const players = moment.seats.map(({ name }) => name);
  const shared = viewer === null && players.length > 1;
  let seat = clickerOf(moment, viewer);
  if (shared && moment.nextSeat === null) seat = seatToMove(awaitedIn(screens, moment.scenes[seat]!), players, seat);
  return {
    scene: moment.scenes[seat]!,
    speaker: shared ? `${players[seat]}: ` : '',
    finished: !!moment.seats[seat]!.outcome,
  };
}

export function PlaytestParts({ children }: { children: ReactNode }): ReactElement {
  const clicker = useClicker();
  const all = session.played.use((played) => played.fresh);
  const fresh = useMemo(() => {
    const { viewer } = session.playtest.state;
    return all.filter(({ audience }) => viewer === null || audience & (1 << viewer));
  }, [all]);
  const isFollowing = session.playtest.use((state) => state.followed !== null);
  const play =
    clicker?.finished || isFollowing
      ? undefined
      : (line: string): void => session.playtest.playAndRemember(clicker!.speaker + line);
  return <Parts host={clicker && { scene: clicker.scene, fresh, play, Chip }}>{children}</Parts>;
}

/** Beside the transcript, in a world with optional parts. */
export function PartColumn({ scene }: { scene: Surroundings }): ReactElement {
  const held = scene.things.filter((thing) => thing.held).map(({ name, count = 1 }) => withCount(name, count));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section className={styles.column} aria-label="Board" tabIndex={0}>
      <PartSlot place="Board" />
      <PartSlot place="Panels" />
      <section aria-label="Inventory">
        <h2>Inventory</h2>
        {held.join(', ') || 'Nothing'}
      </section>
    </section>
  );
}
