import type { Machine } from '../../engine/machine/machine.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, addressUnder } from '../../format/kinds.ts';
import type { Explainer, Verdict } from '../../playtest/debugger/explain.ts';
import type { Gate } from '../../playtest/debugger/gates.ts';
import { ruleAsText } from '../../playtest/recording/typed-rules.ts';
import { HAND } from '../state/slots.ts';
import { cardRulesOf } from '../state/templates.ts';
import { DISCARDING, isDiscarding } from './addresses.ts';
import { isInADeck } from './obstacles.ts';

/** What the engine itself asks before a move, as conditions that an author could have written. */
function needsOfAMove({ players }: Machine, card?: string): Rule[] {
  return [...(players.length > 1 ? [{ hasTurn: true }] : []), ...(card === undefined ? [] : [{ hasCard: card }])];
}

function needsOfAPlay(machine: Machine, id: string): Rule[] {
  const { cards, slots } = cardRulesOf(machine);
  const { playTo } = cards[machine.layout.indexOf('card', id)]!;
  const zone = playTo > HAND ? slots.zones[playTo]! : undefined;
  const hasRoom = zone && zone.limit < Infinity && { compare: [{ cardsIn: zone.id }], below: [{ number: zone.limit }] };
  return [...needsOfAMove(machine, id), ...(hasRoom ? [hasRoom] : [])];
}

function builtIn(explainer: Explainer, rules: Rule[], seat: number): Verdict[] {
  return explainer.list(rules, null, seat, true).map((verdict, i) => {
    const [{ cardsIn }] = (rules[i]!.compare ?? [{}]) as [{ cardsIn?: string }];
    return cardsIn ? { ...verdict, words: `${explainer.playable.nameOf('zone', cardsIn)} is not full` } : verdict;
  });
}

/** One line for conditions that are shown in full in another gate. */
function inShort(explainer: Explainer, words: string, rule: Rule, seat: number): Verdict {
  const holds = explainer.holds([rule], seat);
  return { holds, words, address: null, text: ruleAsText(rule), values: [], remedies: null, parts: [] };
}

function notesOnCard({ machine, playable }: Explainer, id: string, seat: number): string[] {
  if (!isInADeck(machine, id)) return ['It is in no deck, so nobody can ever hold it.'];
  const { cards, slots } = cardRulesOf(machine);
  const { drawTo } = cards[machine.layout.indexOf('card', id)]!;
  const face = machine.layout.indexOf('card', id);
  const piles = slots.faceOf
    .flatMap((each, card) => (each === face ? machine.values[slots.pile.slot + card]! : []))
    .sort((a, b) => a - b);
  if (piles.includes(slots.zonePile(HAND, seat))) return [];
  const places = [...new Set(piles)].map(
    (pile) => `${piles.filter((each) => each === pile).length} in ${slots.pileInWords(machine, pile)}`,
  );
  const jumps = drawTo > HAND ? ` When drawn, it goes to ${playable.nameOf('zone', slots.zones[drawTo]!.id)}.` : '';
  return [`Not in the hand: ${listInWords(places)}.${jumps}`];
}

export function cardsGate(
  explainer: Explainer,
  address: Address,
  seat: number,
  explain: () => Verdict[],
): Pick<Gate, 'title' | 'notes' | 'verdicts'> | undefined {
  const { machine, playable } = explainer;
  const { kind, id, path } = address;
  if (isDiscarding(address) && path.length === DISCARDING.path.length)
    return {
      title: 'discard a card',
      notes: [],
      verdicts: [...builtIn(explainer, needsOfAMove(machine), seat), ...explain()],
    };
  if (kind !== 'card') return undefined;
  const name = playable.nameOf('card', id);
  const { when = [], choices = [] } = machine.world.source.cards[machine.layout.indexOf('card', id)]!;
  const needs = needsOfAPlay(machine, id);
  if (path.length === 0) {
    const open = { any: choices.map((choice) => ({ all: choice.when })) };
    const mayBeShut = choices.length > 0 && choices.every((choice) => choice.when?.length);
    return {
      title: `play ${name}`,
      notes: notesOnCard(explainer, id, seat),
      verdicts: [
        ...builtIn(explainer, needs, seat),
        ...explain(),
        ...(mayBeShut ? [inShort(explainer, 'one of its choices is open', open, seat)] : []),
      ],
    };
  }
  if (path[0] !== 'choices' || path.length !== 2) return undefined;
  return {
    title: `play ${name}: ${choices[Number(path[1])]!.label}`,
    notes: [],
    verdicts: [inShort(explainer, 'the card itself may be played', { all: [...needs, ...when] }, seat), ...explain()],
  };
}

/** A card is discarded by the rule in game.yaml. */
export function discardGates(explainer: Explainer, { kind, id }: Address, seat: number): Gate[] {
  if (kind !== 'card') return [];
  const { machine, playable } = explainer;
  const when = machine.world.source.game.cards?.discard?.when;
  const address: Address = when ? addressUnder(DISCARDING, 'when') : { kind, id, path: ['id'] };
  const verdicts = [
    ...builtIn(explainer, needsOfAMove(machine, id), seat),
    ...explainer.list(when ?? [], address, seat, true),
  ];
  const title = `discard ${playable.nameOf('card', id)}`;
  return [{ title, address, notes: [], verdicts, holds: verdicts.every(({ holds }) => holds) }];
}
