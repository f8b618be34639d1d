import type { Machine } from '../../engine/machine/machine.ts';
import { show } from '../../engine/text/narration.ts';
import type { Address } from '../../format/kinds.ts';
import { type Message, message } from '../../messages/message.ts';
import { HAND } from '../state/slots.ts';
import { cardName, cardRulesOf, faceOf } from '../state/templates.ts';
import { type CardsEvent, log, step, type Who, whoIs } from './log.ts';

/** The physical cards in a pile, from the bottom up. */
export function cardsIn(machine: Machine, pile: number): number[] {
  const { values } = machine;
  const { slots } = cardRulesOf(machine);
  const cards: number[] = [];
  for (let card = 0, slot = slots.pile.slot; card < slots.faceOf.length; card++)
    if (values[slot + card] === pile) cards.push(card);
  return bottomUp(machine, cards);
}

/** Up to so many, as in a hand, sorting by insertion is several times faster than `sort`. */
const FEW_CARDS = 16;

/** Sorts one pile's cards in place. */
export function bottomUp(machine: Machine, cards: number[]): number[] {
  const { values } = machine;
  const { slot } = cardRulesOf(machine).slots.height;
  if (cards.length > FEW_CARDS) return cards.sort((a, b) => values[slot + a]! - values[slot + b]!);
  for (let i = 1; i < cards.length; i++) {
    const card = cards[i]!;
    let at = i;
    for (; at > 0 && values[slot + cards[at - 1]!]! > values[slot + card]!; at--) cards[at] = cards[at - 1]!;
    cards[at] = card;
  }
  return cards;
}

export function topOf(machine: Machine, cards: number[]): number | undefined {
  const { values } = machine;
  const { slot } = cardRulesOf(machine).slots.height;
  let top = cards[0];
  for (const card of cards) if (values[slot + card]! >= values[slot + top!]!) top = card;
  return top;
}

/** The cards of every pile that has some, in no order. */
export function allPiles(machine: Machine): number[][] {
  const { slots } = cardRulesOf(machine);
  const piles: number[][] = [];
  for (let card = 0; card < slots.faceOf.length; card++) {
    const pile = machine.values[slots.pile.slot + card]!;
    piles[pile] ??= [];
    piles[pile].push(card);
  }
  return piles;
}

export function cardsInZone(machine: Machine, seat: number, zone: number): number[] {
  return cardsIn(machine, cardRulesOf(machine).slots.zonePile(zone, seat));
}

export function roomIn(machine: Machine, pile: number): number {
  const limit = cardRulesOf(machine).slots.zoneAt(pile)?.limit ?? Infinity;
  return limit === Infinity ? limit : limit - cardsIn(machine, pile).length;
}

export function discardPileOf(machine: Machine, card: number): number {
  const { slots } = cardRulesOf(machine);
  return slots.discardPile(slots.deckOf[card]!);
}

/** Lays a card on top of a pile. Gives a bit for each seat that sees which card it is, where it was or where it is now. */
export function lay(machine: Machine, card: number, pile: number): number {
  const { slots } = cardRulesOf(machine);
  const from = machine.values[slots.pile.slot + card]!;
  const height = machine.get(slots.lastHeight) + 1;
  machine.set(slots.lastHeight.slot, height);
  machine.set(slots.height.slot + card, height);
  machine.set(slots.pile.slot + card, pile);
  return machine.events ? slots.seersOf(from) | slots.seersOf(pile) : 0;
}

/** Tells of some cards: by name to those who see them, and to the others by number alone. */
export function tellOf(
  machine: Machine,
  seat: number,
  kind: CardsEvent['kind'],
  cards: number[],
  seers: number,
  line: (args: Who & { cards: Message }) => Message,
): void {
  if (!machine.events || cards.length === 0) return;
  if (seers) {
    const seen = message('cards.seen', { names: cards.map((card) => cardName(machine, seat, card)) });
    log(machine, seat, kind, (who) => line({ ...who, cards: seen }), {
      audience: seers,
      cards: cards.map((card) => faceOf(machine, card).id),
    });
  }
  const unseen = line({ ...whoIs(machine, seat), cards: message('cards.unseen', { count: cards.length }) });
  const audience = machine.everySeat & ~seers;
  // A screen that all share shows the named line, and leaves a witness's out.
  if (seers === 0) log(machine, seat, kind, () => unseen);
  else if (audience) show(machine, 'witness', audience, unseen);
}

export function zoneName(machine: Machine, seat: number, zone: number): string {
  return machine.textFor(cardRulesOf(machine).zoneNames[zone], seat);
}

export function deckName(machine: Machine, seat: number, deck: number): string {
  return machine.textFor(cardRulesOf(machine).deckNames[deck], seat);
}

function deckAddress({ world }: Machine, deck: number): Address {
  return { kind: 'deck', id: world.source.decks[deck]!.id, path: [] };
}

/** Makes these cards a deck's draw pile. Unshuffled, the first of them is on top. */
export function restock(machine: Machine, deck: number, cards: number[]): void {
  const pile = cardRulesOf(machine).slots.drawPile(deck);
  const order = [...cards];
  if (machine.world.source.decks[deck]!.shuffle !== false) {
    for (let i = order.length - 1; i > 0; i--) {
      const j = machine.draw(0, i);
      [order[i], order[j]] = [order[j]!, order[i]!];
    }
  }
  for (const card of order.reverse()) lay(machine, card, pile);
}

/** Puts cards on top of a deck, the first uppermost. They come from its draw pile, else its discards; one in neither is left out. */
export function stack(machine: Machine, deck: number, faces: number[]): void {
  const { slots } = cardRulesOf(machine);
  const spare = [...cardsIn(machine, slots.drawPile(deck)), ...cardsIn(machine, slots.discardPile(deck))];
  const found = faces.flatMap((face) => {
    const at = spare.findIndex((card) => slots.faceOf[card] === face);
    return at < 0 ? [] : spare.splice(at, 1);
  });
  for (const card of found.reverse()) lay(machine, card, slots.drawPile(deck));
}

export function canDrawFrom(machine: Machine, deck: number): boolean {
  const { slots } = cardRulesOf(machine);
  const refills = machine.world.source.decks[deck]!.refill !== false;
  return (
    cardsIn(machine, slots.drawPile(deck)).length > 0 ||
    (refills && cardsIn(machine, slots.discardPile(deck)).length > 0)
  );
}

export function nothingToDraw(machine: Machine, seat: number, deck: number): Message {
  return message('cards.refusal.deckEmpty', { deck: deckName(machine, seat, deck) });
}

function topCard(machine: Machine, seat: number, deck: number, beforeRefill: () => void): number | undefined {
  const { slots } = cardRulesOf(machine);
  const top = cardsIn(machine, slots.drawPile(deck)).at(-1);
  if (top !== undefined || !canDrawFrom(machine, deck)) return top;
  beforeRefill();
  step(
    machine,
    seat,
    deckAddress(machine, deck),
    () => `the discards of ${deckName(machine, seat, deck)} become its draw pile`,
  );
  restock(machine, deck, cardsIn(machine, slots.discardPile(deck)));
  log(machine, seat, 'shuffle', () => message('cards.log.refilled', { deck: deckName(machine, seat, deck) }));
  return cardsIn(machine, slots.drawPile(deck)).at(-1);
}

/** Draws until `count` cards have come to the zone, or it is full, or the deck has run out. */
export function drawCards(machine: Machine, seat: number, deck: number, zone: number, count: number): void {
  const { slots } = cardRulesOf(machine);
  const pile = slots.zonePile(zone, seat);
  const untold: number[] = [];
  const tell = (): void =>
    tellOf(machine, seat, 'draw', untold.splice(0), slots.seersOf(pile), (args) =>
      zone === HAND
        ? message('cards.log.draws', args)
        : message('cards.log.drawsTo', { ...args, zone: zoneName(machine, seat, zone) }),
    );
  // Were only the cards with an onDraw told of one by one, the others could tell which those are.
  const { cards } = machine.world.source;
  const oneByOne =
    machine.events !== null &&
    slots.seersOf(pile) !== machine.everySeat &&
    slots.faceOf.some((face, card) => slots.deckOf[card] === deck && cards[face]!.onDraw);
  // Cards that leave as soon as they are drawn could come round for ever.
  for (let left = count, tries = slots.faceOf.length + 1; left > 0 && tries > 0 && roomIn(machine, pile) > 0; tries--) {
    const card = topCard(machine, seat, deck, tell);
    if (card === undefined) {
      tell();
      log(machine, seat, 'note', () => nothingToDraw(machine, seat, deck));
      return;
    }
    step(machine, seat, deckAddress(machine, deck), (who) => `${who} draws ${cardName(machine, seat, card)}`);
    const { drawTo, onDraw } = faceOf(machine, card);
    if (zone === HAND && drawTo > HAND) {
      tell();
      const fits = roomIn(machine, slots.zonePile(drawTo, seat)) > 0;
      const seers = lay(machine, card, fits ? slots.zonePile(drawTo, seat) : discardPileOf(machine, card));
      tellOf(machine, seat, 'draw', [card], seers, (args) =>
        fits
          ? message('cards.log.drawnGoesTo', { ...args, zone: zoneName(machine, seat, drawTo) })
          : message('cards.log.drawnIsDiscarded', args),
      );
    } else {
      lay(machine, card, pile);
      untold.push(card);
      left--;
    }
    if (oneByOne || cards[slots.faceOf[card]!]!.onDraw) tell();
    onDraw(machine, seat);
  }
  tell();
}

/** Moves cards without their reactions, as far as they fit. With no `zone`, each goes to its discard pile. */
export function moveCards(machine: Machine, seat: number, cards: number[], zone?: number): void {
  const { slots } = cardRulesOf(machine);
  const bySeers = new Map<number, number[]>();
  for (const card of cards) {
    const pile = zone === undefined ? discardPileOf(machine, card) : slots.zonePile(zone, seat);
    if (roomIn(machine, pile) <= 0) break;
    const seers = lay(machine, card, pile);
    bySeers.set(seers, [...(bySeers.get(seers) ?? []), card]);
  }
  for (const [seers, moved] of bySeers)
    tellOf(machine, seat, 'move', moved, seers, (args) =>
      zone === undefined
        ? message('cards.log.toDiscards', args)
        : message('cards.log.toZone', { ...args, zone: zoneName(machine, seat, zone) }),
    );
}
