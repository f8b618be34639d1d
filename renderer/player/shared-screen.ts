import { useMemo, useState } from 'react';
import type { SeatView } from '../../shared/seats/seat-view.ts';
import type { GameView, Passage } from './game-session.ts';
import { tabletopOf } from './parts.ts';
import type { HandoverProps } from './player-part.ts';

/**
 * What is left of a passage for one reader or, with none, for everybody at once. What others typed is left out, for it
 * may name a secret.
 */
export function passageFor(passage: Passage, reader: number | null, seatCount: number): Passage {
  const readers = reader === null ? 2 ** seatCount - 1 : 1 << reader;
  const events = passage.events.filter(({ type, audience }) => type === 'finale' || (audience & readers) === readers);
  return passage.seat === reader ? { ...passage, events } : { seat: null, command: '', events };
}

export interface SharedScreen {
  /** Whose side of the game is shown. Absent while the device is passed on, and for an onlooker. */
  shown: SeatView | undefined;
  /** The game, with only the story that those at the screen may read. */
  readable: GameView;
  /** Set where several share the screen and have secrets: the one who reads now, or null for all. */
  reader?: number | null;
  /** Given while the device is passed on. */
  handover?: HandoverProps;
}

/** Keeps each player's secrets where several play at one screen. `own` is the seat that moves next. */
export function useSharedScreen(view: GameView, own: SeatView | undefined): SharedScreen {
  const [holder, setHolder] = useState<string>();
  const hasSecrets = tabletopOf(view)?.keepsSecrets(view.seats.map(({ scene }) => scene));
  const mover = `${view.game} ${own?.seat}`;
  // Once the turn has passed on, the device must be taken anew, even by the same player.
  if (holder !== undefined && holder !== mover) setHolder(undefined);
  const reader = !hasSecrets ? undefined : own && holder === mover && !view.isOver ? own.seat : null;
  const readable = useMemo(() => {
    if (reader === undefined) return view;
    const passages = view.passages
      .map((passage) => passageFor(passage, reader, view.players.length))
      .filter(({ seat, events }, i) => i === 0 || seat !== null || events.length > 0);
    return { ...view, passages, seats: view.seats.filter(({ seat }) => seat === reader) };
  }, [view, reader]);
  if (reader !== null || !own) return { shown: own, readable, reader };
  const handover = view.isOver ? undefined : { name: view.players[own.seat]!.name, onTaken: () => setHolder(mover) };
  return { shown: undefined, readable, reader, handover };
}
