import type { Machine } from '../../engine/machine/machine.ts';
import type { Mode } from '../../format/variant.ts';
import { modeOf } from '../../format/world/workspaces.ts';
import { cardsIn } from '../play/piles.ts';
import { whoseTurn } from '../play/turns.ts';
import { cardRulesOf, faceOf } from '../state/templates.ts';

/** The `cards` key of `play --json`. It hides nothing. Cards are listed from the first laid to the last, so the top one is last. */
export interface CardsReport {
  mode: Mode;
  round: number;
  /** The name of the player whose turn it is; null once the game is over. */
  turn: string | null;
  movesLeft: number;
  minutes: number;
  lastRoll: number | null;
  decks: Record<string, { draw: string[]; discard: string[] }>;
  /** In seat order, every zone as that player has it: their own, their workspace's and the table's. */
  players: Record<string, string[]>[];
}

export function cardsReport(machine: Machine): CardsReport {
  const { slots } = cardRulesOf(machine);
  const { source } = machine.world;
  const idsIn = (pile: number): string[] => cardsIn(machine, pile).map((card) => faceOf(machine, card).id);
  return {
    mode: modeOf(source),
    round: machine.get(slots.round),
    turn: machine.isOver ? null : machine.players[whoseTurn(machine)]!,
    movesLeft: machine.get(slots.movesLeft),
    minutes: machine.get(slots.minutes),
    lastRoll: machine.get(slots.roll) || null,
    decks: Object.fromEntries(
      source.decks.map(({ id }, deck) => [
        id,
        { draw: idsIn(slots.drawPile(deck)), discard: idsIn(slots.discardPile(deck)) },
      ]),
    ),
    players: machine.players.map((_, seat) =>
      Object.fromEntries(slots.zones.map(({ id }, zone) => [id, idsIn(slots.zonePile(zone, seat))])),
    ),
  };
}
