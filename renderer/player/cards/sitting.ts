import { useMemo, useState } from 'react';
import type { SeatView } from '../../../shared/seats/seat-view.ts';
import type { TableView } from '../table.ts';
import type { HandoverProps } from './handover.tsx';
import { keepsSecrets, passageFor } from './secrets.ts';

export interface Sitting {
  /** Whose side of the game is shown. Absent while the device is passed on, and for an onlooker. */
  shown: SeatView | undefined;
  /** The game, with only the story that those at the screen may read. */
  readable: TableView;
  /** Set where several share the screen and have secrets: the one who reads now, or null for all. */
  reader?: number | null;
  /** Given while the device is passed on. */
  handover?: HandoverProps;
}

/** Keeps closed hands closed where several play at one screen. `own` is the seat that moves next. */
export function useSitting(view: TableView, own: SeatView | undefined): Sitting {
  const [holder, setHolder] = useState<string>();
  const hasSecrets = keepsSecrets(view.seats.flatMap(({ scene }) => scene.cards ?? []));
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
