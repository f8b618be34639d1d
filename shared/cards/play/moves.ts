import type { Machine } from '../../engine/machine.ts';
import { counted } from '../../wording.ts';
import { does, step } from '../output/log.ts';
import { HAND } from '../state/slots.ts';
import { type CardTemplate, cardName, cardRulesOf, faceOf } from '../state/templates.ts';
import { canDrawFrom, cardsInZone, discardPileOf, lay, nothingToDraw, roomIn, tellOf, zoneName } from './piles.ts';
import { whoseTurn } from './turns.ts';

// Each `why…` gives the reason why a move is not legal, or undefined where it is. Menus, bots and the parser all ask these.

export type Choice = CardTemplate['choices'][number];

export function seesOwnHand(machine: Machine): boolean {
  return cardRulesOf(machine).slots.zones[HAND]!.seenBy !== 'nobody';
}

export function whyNoMove(machine: Machine, seat: number): string | undefined {
  if (!machine.isPlaying(seat)) return machine.isOver ? 'The game is over.' : 'Your game has ended.';
  return whoseTurn(machine) === seat ? undefined : `It is ${machine.players[whoseTurn(machine)]}'s turn.`;
}

export function whyNotPlay(machine: Machine, seat: number, card: number, choice?: Choice): string | undefined {
  const face = faceOf(machine, card);
  const gate = [face, choice].find((each) => each && !each.when(machine, seat));
  if (gate) {
    const how = gate === choice ? ` for "${choice.label}"` : '';
    return (
      machine.textFor(gate.blockedText, seat) || `${cardName(machine, seat, card)} can't be played${how} just now.`
    );
  }
  const isFull = face.playTo > HAND && roomIn(machine, cardRulesOf(machine).slots.zonePile(face.playTo, seat)) <= 0;
  return isFull ? `${zoneName(machine, seat, face.playTo)} is full.` : undefined;
}

export function whyNotDiscard(machine: Machine, seat: number): string | undefined {
  const { when, blockedText } = cardRulesOf(machine).discard;
  return when(machine, seat) ? undefined : machine.textFor(blockedText, seat) || "You can't discard just now.";
}

export function whyNotDraw(machine: Machine, seat: number): string | undefined {
  const { slots, draw, drawAt, handDeck } = cardRulesOf(machine);
  const held = cardsInZone(machine, seat, HAND).length;
  if (handDeck < 0 || draw === 'none') return 'In this game, players draw no cards of their own accord.';
  if (held >= slots.zones[HAND]!.limit) return `Your hand is full, with ${counted(held, 'card')}.`;
  if (!canDrawFrom(machine, handDeck)) return nothingToDraw(machine, seat, handDeck);
  if (drawAt !== 'command') return `Cards are drawn for you, at the ${drawAt} of your turn.`;
  return machine.get(slots.hasDrawn) ? 'You have drawn in this turn already.' : undefined;
}

export function addMoves(machine: Machine, count: number): void {
  const { movesLeft } = cardRulesOf(machine).slots;
  machine.set(movesLeft.slot, Math.min(movesLeft.max, Math.max(0, machine.get(movesLeft) + count)));
}

export function playCard(machine: Machine, seat: number, card: number, choice?: Choice): void {
  const face = faceOf(machine, card);
  step(
    machine,
    seat,
    { kind: 'card', id: face.id, path: [] },
    (who) => `${who} plays ${cardName(machine, seat, card)}${choice ? `: ${choice.label}` : ''}`,
  );
  addMoves(machine, -1);
  const seers = lay(
    machine,
    card,
    face.playTo < 0 ? discardPileOf(machine, card) : cardRulesOf(machine).slots.zonePile(face.playTo, seat),
  );
  // The choice would give away a card that is played face down.
  const how = choice && seers === machine.everySeat ? `: ${choice.label}` : '';
  tellOf(machine, seat, 'play', [card], seers, (what) => `${does(machine, seat, 'play')} ${what}${how}.`);
  if (seers) machine.tell(face.text, seat, seers);
  face.run(machine, seat);
  choice?.run(machine, seat);
}

/** A player who can't see their hand can't know what is legal, and a refusal would tell them. So the card is spent. */
export function playBlindly(machine: Machine, seat: number, card: number): void {
  const { choices } = faceOf(machine, card);
  const choice = choices.find((each) => !whyNotPlay(machine, seat, card, each)) ?? choices[0];
  if (!whyNotPlay(machine, seat, card, choice)) {
    playCard(machine, seat, card, choice);
    return;
  }
  step(
    machine,
    seat,
    { kind: 'card', id: faceOf(machine, card).id, path: [] },
    (who) => `${who} plays ${cardName(machine, seat, card)}, in vain`,
  );
  addMoves(machine, -1);
  const seers = lay(machine, card, discardPileOf(machine, card));
  tellOf(
    machine,
    seat,
    'play',
    [card],
    seers,
    (what) => `${does(machine, seat, 'play')} ${what}${seers ? ', in vain' : ''}.`,
  );
}

export function discardCard(machine: Machine, seat: number, card: number): void {
  step(
    machine,
    seat,
    { kind: 'card', id: faceOf(machine, card).id, path: ['onDiscard'] },
    (who) => `${who} discards ${cardName(machine, seat, card)}`,
  );
  addMoves(machine, -1);
  const seers = lay(machine, card, discardPileOf(machine, card));
  tellOf(machine, seat, 'discard', [card], seers, (what) => `${does(machine, seat, 'discard')} ${what}.`);
  faceOf(machine, card).onDiscard(machine, seat);
  cardRulesOf(machine).discard.run(machine, seat);
}
