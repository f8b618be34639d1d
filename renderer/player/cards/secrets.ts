import type { TableTop } from '../../../shared/cards/output/view.ts';
import type { Passage } from '../table.ts';

/** Whether some zone shows its faces to one of these seats and not to another. */
export function keepsSecrets(views: readonly TableTop[]): boolean {
  const sights = views.map((view) =>
    [view, ...view.workspaces, ...view.players].flatMap(({ zones }) => zones.map(({ cards }) => cards !== null)).join(),
  );
  return new Set(sights).size > 1;
}

/**
 * What is left of a passage for one reader or, with none, for everybody at once. What others typed is left out, for it
 * may name a card that was played face down.
 */
export function passageFor(passage: Passage, reader: number | null, seatCount: number): Passage {
  const readers = reader === null ? 2 ** seatCount - 1 : 1 << reader;
  const events = passage.events.filter(({ type, audience }) => type === 'finale' || (audience & readers) === readers);
  return passage.seat === reader ? { ...passage, events } : { seat: null, command: '', events };
}
