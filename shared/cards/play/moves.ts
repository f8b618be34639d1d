import type { Machine } from '../../engine/machine/machine.ts';
import { type Message, message } from '../../messages/message.ts';
import { HAND } from '../state/slots.ts';
import { type CardTemplate, cardName, cardRulesOf, faceOf } from '../state/templates.ts';
import { step } from './log.ts';
import { canDrawFrom, cardsInZone, discardPileOf, lay, nothingToDraw, roomIn, tellOf, zoneName } from './piles.ts';
import { whoseTurn } from './turns.ts';

// Each `why…` gives the reason why a move is not legal, or undefined where it is. Menus, bots and the parser all ask these.

export type Choice = CardTemplate['choices'][number];

export function seesOwnHand(machine: Machine): boolean {
  return cardRulesOf(machine).slots.zones[HAND]!.seenBy !== 'nobody';
}

export function whyNoMove(machine: Machine, seat: number): Message | undefined {
  if (!machine.isPlaying(seat)) return message(machine.isOver ? 'cards.refusal.over' : 'cards.refusal.finished');
  return whoseTurn(machine) === seat
    ? undefined
    : message('game.notYourTurn', { player: machine.players[whoseTurn(machine)]! });
}

export function whyNotPlay(machine: Machine, seat: number, card: number, choice?: Choice): Message | undefined {
  const face = faceOf(machine, card);
  const gate = [face, choice].find((each) => each && !each.when(machine, seat));
  if (gate) {
    const [text, name] = [machine.textFor(gate.blockedText, seat), cardName(machine, seat, card)];
    if (text) return message('verbatim', { text });
    return gate === choice
      ? message('cards.refusal.playFor', { card: name, choice: choice.label })
      : message('cards.refusal.play', { card: name });
  }
  const isFull = face.playTo > HAND && roomIn(machine, cardRulesOf(machine).slots.zonePile(face.playTo, seat)) <= 0;
  return isFull ? message('cards.refusal.zoneFull', { zone: zoneName(machine, seat, face.playTo) }) : undefined;
}

export function whyNotDiscard(machine: Machine, seat: number): Message | undefined {
  const { when, blockedText } = cardRulesOf(machine).discard;
  if (when(machine, seat)) return undefined;
  const text = machine.textFor(blockedText, seat);
  return text ? message('verbatim', { text }) : message('cards.refusal.discard');
}

export function whyNotDraw(machine: Machine, seat: number): Message | undefined {
  const { slots, draw, drawAt, handDeck } = cardRulesOf(machine);
  const held = cardsInZone(machine, seat, HAND).length;
  if (handDeck < 0 || draw === 'none') return message('cards.refusal.noDrawing');
  if (held >= slots.zones[HAND]!.limit) return message('cards.refusal.handFull', { count: held });
  if (!canDrawFrom(machine, handDeck)) return nothingToDraw(machine, seat, handDeck);
  if (drawAt !== 'command') return message('cards.refusal.drawnForYou', { when: drawAt });
  return machine.get(slots.hasDrawn) ? message('cards.refusal.hasDrawn') : undefined;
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
  tellOf(machine, seat, 'play', [card], seers, (args) =>
    choice && seers === machine.everySeat
      ? message('cards.log.playsFor', { ...args, choice: choice.label })
      : message('cards.log.plays', args),
  );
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
  tellOf(machine, seat, 'play', [card], seers, (args) =>
    message(seers ? 'cards.log.playsInVain' : 'cards.log.plays', args),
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
  tellOf(machine, seat, 'discard', [card], seers, (args) => message('cards.log.discards', args));
  faceOf(machine, card).onDiscard(machine, seat);
  cardRulesOf(machine).discard.run(machine, seat);
}
