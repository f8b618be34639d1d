import type { Shown } from '../../engine/events.ts';
import type { Machine } from '../../engine/machine.ts';
import type { Address } from '../../format/kinds.ts';

/** One line of what happens at the table. */
export interface CardsEvent extends Shown {
  type: 'part';
  part: 'cards';
  kind: 'turn' | 'draw' | 'play' | 'discard' | 'move' | 'shuffle' | 'roll' | 'pawn' | 'note';
  text: string;
  /** Who does it. */
  seat: number;
  /** The ids of the cards that it names. */
  cards?: string[];
  dice?: number[];
}

type Line = Pick<CardsEvent, 'text' | 'cards' | 'dice'>;

/** The line is made only if someone reads along. */
export function log(
  machine: Machine,
  seat: number,
  kind: CardsEvent['kind'],
  line: () => string | Line,
  audience = machine.everySeat,
): void {
  if (!machine.events || audience === 0) return;
  const made = line();
  machine.events.push({
    type: 'part',
    part: 'cards',
    kind,
    audience,
    seat,
    ...(typeof made === 'string' ? { text: made } : made),
  });
}

/** Tells the debugger, which sees every card, what the next changes are for. */
export function step(machine: Machine, seat: number, address: Address | null, words: (who: string) => string): void {
  const { observer, players } = machine;
  observer?.step('part', address, seat, () => words(players.length === 1 ? 'the player' : players[seat]!));
}

/** "You draw", "ada draws". */
export function does({ players }: Machine, seat: number, verb: string, third = `${verb}s`): string {
  return players.length === 1 ? `You ${verb}` : `${players[seat]} ${third}`;
}
