import type { Machine } from '../../engine/machine/machine.ts';
import { message } from '../../messages/message.ts';
import { HAND, Phase } from '../state/slots.ts';
import { cardRulesOf } from '../state/templates.ts';
import { fixDice } from './dice.ts';
import { log, step } from './log.ts';
import { drawCards, restock, stack } from './piles.ts';

export function whoseTurn(machine: Machine): number {
  return machine.get(machine.layout.nextSeat);
}

/** Shuffles, chooses who begins, and deals: all of the first seat's cards, then the next seat's. */
export function setUp(machine: Machine): void {
  const { slots, handDeck } = cardRulesOf(machine);
  const { layout, world } = machine;
  const { dice = [], deal = Infinity, firstSeat = 1, randomFirst } = world.source.game.cards ?? {};
  for (const [deck, { top = [] }] of world.source.decks.entries()) {
    restock(
      machine,
      deck,
      slots.deckOf.flatMap((each, card) => (each === deck ? card : [])),
    );
    stack(
      machine,
      deck,
      top.map((id) => layout.indexOf('card', id)),
    );
  }
  fixDice(machine, dice);
  const first = randomFirst ? machine.draw(0, layout.seats - 1) : Math.min(firstSeat, layout.seats) - 1;
  machine.set(slots.firstSeat.slot, first);
  machine.set(layout.nextSeat.slot, first);
  if (handDeck >= 0) for (let seat = 0; seat < layout.seats; seat++) drawCards(machine, seat, handDeck, HAND, deal);
}

/** A turn's own draw. */
export function drawForTurn(machine: Machine, seat: number): void {
  const { slots, draw, handDeck } = cardRulesOf(machine);
  machine.set(slots.hasDrawn.slot, 1);
  if (draw !== 'none' && handDeck >= 0) drawCards(machine, seat, handDeck, HAND, draw === 'one' ? 1 : Infinity);
}

/** The turn ends once the command and all that it sets off are done. */
export function endTurn(machine: Machine): void {
  const { phase } = cardRulesOf(machine).slots;
  if (machine.get(phase) === Phase.acting) machine.set(phase.slot, Phase.ending);
}

function passOn(machine: Machine): void {
  const { slots } = cardRulesOf(machine);
  let seat = whoseTurn(machine);
  step(machine, seat, null, (who) => `${who} passes the turn on`);
  do {
    seat = (seat + 1) % machine.layout.seats;
    if (seat === machine.get(slots.firstSeat)) machine.set(slots.round.slot, machine.get(slots.round) + 1);
  } while (!machine.isPlaying(seat));
  machine.set(machine.layout.nextSeat.slot, seat);
  machine.set(slots.phase.slot, Phase.starting);
}

function startTurn(machine: Machine, seat: number): void {
  const { slots, moves, drawAt, onStart } = cardRulesOf(machine);
  const skips = machine.get(slots.skips, seat);
  step(
    machine,
    seat,
    null,
    (who) => `${who} ${skips > 0 ? 'misses' : 'starts'} a turn in round ${machine.get(slots.round)}`,
  );
  if (skips > 0) {
    machine.set(slots.skips.slot + seat, skips - 1);
    log(machine, seat, 'note', (who) => message('cards.log.missesTurn', who));
    passOn(machine);
    return;
  }
  machine.set(slots.phase.slot, Phase.acting);
  machine.set(slots.movesLeft.slot, moves);
  machine.set(slots.hasDrawn.slot, 0);
  log(machine, seat, 'turn', (who) => message('cards.log.turn', { ...who, round: machine.get(slots.round), moves }));
  if (drawAt === 'start') drawForTurn(machine, seat);
  onStart(machine, seat);
}

/** One step between two players' commands. The world settles after each, so a game can end between two turns. */
export function moveOn(machine: Machine): boolean {
  const { slots, drawAt, onEnd } = cardRulesOf(machine);
  const seat = whoseTurn(machine);
  const phase = machine.get(slots.phase);
  if (!machine.isPlaying(seat)) passOn(machine);
  else if (phase === Phase.starting) startTurn(machine, seat);
  else if (phase === Phase.acting && machine.get(slots.movesLeft) > 0) return false;
  else {
    step(machine, seat, null, (who) => `${who}'s turn ends`);
    onEnd(machine, seat);
    if (drawAt === 'end') drawForTurn(machine, seat);
    passOn(machine);
  }
  return true;
}
