import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { modesOf } from '../../format/world/workspaces.ts';
import type { Candidate } from '../../playtest/leads/candidates.ts';
import type { Unmet } from '../../playtest/leads/remedies.ts';
import { effectsOfPart } from '../../playtest/leads/sites.ts';
import { sourceInWords } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { cardsIn, cardsInZone, discardPileOf, lay } from '../play/piles.ts';
import { whoseTurn } from '../play/turns.ts';
import { HAND } from '../state/slots.ts';
import { cardRulesOf, faceOf } from '../state/templates.ts';
import { DISCARDING } from './addresses.ts';

/** What a turn's draw, a play and a discard do to the player's zones. */
function* cardMoves(playable: PlayableWorld, machine: Machine, seat: number): Generator<Candidate> {
  const { slots, cards, handDeck, draw } = cardRulesOf(machine);
  const hand = cardsInZone(machine, seat, HAND);
  const mine = new Set(slots.zones.map((_, zone) => slots.zonePile(zone, seat)));
  const isSpare = (card: number): boolean => !mine.has(machine.values[slots.pile.slot + card]!);
  for (const [face, { id, playTo, drawTo }] of cards.entries()) {
    const name = playable.nameOf('card', id);
    const address: Address = { kind: 'card', id, path: [] };
    const held = hand.find((card) => faceOf(machine, card).id === id);
    const copies = slots.faceOf.flatMap((each, card) => (each === face && isSpare(card) ? card : []));
    const played = held ?? copies[0];
    const to = (card: number, zone: number) => (): void =>
      void lay(machine, card, zone < 0 ? discardPileOf(machine, card) : slots.zonePile(zone, seat));
    if (played !== undefined) yield { words: `play ${name}`, address, attempt: to(played, playTo) };
    if (held !== undefined) yield { words: `discard ${name}`, address: DISCARDING, attempt: to(held, -1) };
    const drawn = draw === 'none' ? undefined : copies.find((card) => slots.deckOf[card] === handDeck);
    if (drawn === undefined) continue;
    const pile = cardsIn(machine, slots.drawPile(handDeck));
    const depth = pile.length - pile.findLastIndex((card) => slots.faceOf[card] === face);
    const where = depth > pile.length ? 'none is in the draw pile' : `the next is card ${depth} from the top`;
    yield {
      words: `drawing ${name} (${where})`,
      address: { ...address, path: ['onDraw'] },
      attempt: to(drawn, Math.max(HAND, drawTo)),
    };
  }
}

/** A `draw` effect, with each kind of card that it could bring. */
function* luckyDraws(playable: PlayableWorld, machine: Machine, seat: number): Generator<Candidate> {
  const { slots } = cardRulesOf(machine);
  for (const { effect, address } of effectsOfPart(machine, 'cards')) {
    if (typeof effect.draw !== 'string') continue;
    const deck = machine.layout.indexOf('deck', effect.draw);
    const pile = slots.zonePile(slots.zoneNamed(String(effect.into ?? 'hand')), seat);
    const spare = [slots.drawPile(deck), slots.discardPile(deck)].flatMap((each) => cardsIn(machine, each));
    for (const card of new Map(spare.map((each) => [slots.faceOf[each], each])).values())
      yield { words: sourceInWords(playable, address), address, attempt: () => void lay(machine, card, pile) };
  }
}

export function* cardsCandidates(playable: PlayableWorld, machine: Machine, unmet: Unmet): Generator<Candidate> {
  const {
    written: { rule },
    reads,
    seat,
  } = unmet;
  if (ruleKinds.condition.of(rule)!.part !== 'cards') return;
  const { slots } = cardRulesOf(machine);
  const setting = (words: string, variable: Variable, value: number): Candidate => ({
    words,
    address: null,
    attempt: () => machine.set(variable.slot, value),
  });
  if (rule.mode !== undefined && modesOf(machine.world.source).length > 1)
    yield { words: 'a new game, in another mode', address: null };
  if (rule.hasTurn !== undefined)
    yield { words: `${machine.players[whoseTurn(machine)]} ending the turn`, address: null };
  if (reads.includes(slots.round)) yield setting('more rounds', slots.round, machine.get(slots.round) + 1);
  if (reads.includes(slots.minutes))
    yield setting('the clock running on', slots.minutes, machine.get(slots.minutes) + 1);
  if (reads.includes(slots.movesLeft)) {
    yield setting('a play or a discard', slots.movesLeft, machine.get(slots.movesLeft) - 1);
    yield setting('a new turn', slots.movesLeft, cardRulesOf(machine).moves);
  }
  if (reads.includes(slots.pile))
    yield* [...cardMoves(playable, machine, seat), ...luckyDraws(playable, machine, seat)];
  // One try would show only how the dice happen to fall.
  for (const { effect, address } of reads.includes(slots.roll) ? effectsOfPart(machine, 'cards') : []) {
    if (typeof effect.roll !== 'number') continue;
    const dice = Number(effect.dice ?? 1);
    for (const total of [dice, dice * effect.roll])
      yield { ...setting(sourceInWords(playable, address), slots.roll, total), address };
  }
}
