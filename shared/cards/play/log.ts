import type { Shown } from '../../engine/machine/events.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import type { Message } from '../../messages/message.ts';

/** One line of what happens at the table. */
export interface CardsEvent extends Shown {
  type: 'part';
  part: 'cards';
  kind: 'turn' | 'draw' | 'play' | 'discard' | 'move' | 'shuffle' | 'roll' | 'pawn' | 'note';
  text: string;
  message: Message;
  /** Who does it. */
  seat: number;
  /** The ids of the cards that it names. */
  cards?: string[];
  dice?: number[];
}

/** The arguments that name the one who acts. */
export type Who = { player: string; you: boolean };

export function whoIs({ players }: Machine, seat: number): Who {
  return { player: players[seat]!, you: players.length === 1 };
}

/** The line is made only if someone reads along. */
export function log(
  machine: Machine,
  seat: number,
  kind: CardsEvent['kind'],
  line: (who: Who) => Message,
  { audience = machine.everySeat, ...details }: Partial<Pick<CardsEvent, 'audience' | 'cards' | 'dice'>> = {},
): void {
  if (!machine.events || audience === 0) return;
  const message = line(whoIs(machine, seat));
  machine.events.push({
    type: 'part',
    part: 'cards',
    kind,
    audience,
    seat,
    text: machine.layout.language.wordMessage(message),
    message,
    ...details,
  });
}

/** Tells the debugger, which sees every card, what the next changes are for. */
export function step(machine: Machine, seat: number, address: Address | null, words: (who: string) => string): void {
  const { observer, players } = machine;
  observer?.step('part', address, seat, () => words(players.length === 1 ? 'the player' : players[seat]!));
}
