import { z } from 'zod';
import type { Footprint } from '../../engine/compiler/native.ts';
import type { Reading } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { mapping, optional, orExpression, ref } from '../../format/fields.ts';
import type { NameOf } from '../../format/kinds.ts';
import type { Complaint } from '../../format/problems.ts';
import { INT32 } from '../../program/variable.ts';
import { cardsInZone } from '../play/piles.ts';
import { CardSlots } from '../state/slots.ts';
import { faceOf } from '../state/templates.ts';

const SOURCES = ['number', 'counter', 'the', 'cardsIn', 'valueIn', 'printedOn'] as const;
export const TABLE_VALUES = {
  roll: 'the roll',
  round: 'the round',
  minutes: 'the minutes played',
  movesLeft: 'the moves left',
} as const;

function oneSource(term: Readonly<Record<string, unknown>>): Complaint[] {
  const [first, second] = SOURCES.filter((key) => Object.hasOwn(term, key));
  if (!first)
    return [
      {
        path: [],
        code: 'missing-key',
        message: `A value needs one of ${SOURCES.map((key) => `"${key}"`).join(', ')}.`,
      },
    ];
  if (second)
    return [
      {
        path: [second],
        code: 'conflicting-keys',
        message: `"${first}" and "${second}" are two values. List them to add them up.`,
      },
    ];
  return term.card !== undefined && first !== 'cardsIn' && first !== 'valueIn'
    ? [{ path: ['card'], code: 'conflicting-keys', message: '"card" goes only with "cardsIn" and "valueIn".' }]
    : [];
}

const termSchema = mapping(
  {
    number: optional(
      orExpression(z.int().min(INT32.min).max(INT32.max)),
      'A fixed number, or in format 2 an expression. It may also stand alone.',
    ),
    counter: optional(ref('counter', 'reads'), 'The value of this counter or tracker.'),
    the: optional(
      z.enum(['roll', 'round', 'minutes', 'movesLeft']),
      'The last roll, the round from 1, the minutes played, or the moves left in this turn.',
    ),
    cardsIn: optional(ref('zone', 'reads'), 'How many cards lie in this zone.'),
    valueIn: optional(ref('zone', 'reads'), 'The numbers on the cards in this zone, added up.'),
    card: optional(ref('card', 'reads'), 'Only these cards of the zone count.'),
    printedOn: optional(ref('card', 'reads'), 'The number on this card.'),
    times: optional(z.int().min(-1000).max(1000), 'Multiplies it. -1 takes it away.', { default: 1 }),
  },
  { shorthand: 'number', check: oneSource },
);

type Term = z.infer<typeof termSchema>;

/** A value, or several that are added up. */
export const amount = z.array(termSchema);
export type Amount = Term[];

/** The cards of one kind, or of any, in a player's zone. */
export function cardsFinder(
  footprint: Footprint,
  zoneId: string,
  cardId?: string,
): (machine: Machine, seat: number) => number[] {
  const slots = footprint.layout.extension(CardSlots);
  const zone = slots.zoneNamed(zoneId);
  const face = cardId === undefined ? undefined : footprint.layout.indexOf('card', cardId);
  footprint.reads(slots.pile);
  return (machine, seat) =>
    cardsInZone(machine, seat, zone).filter((card) => face === undefined || slots.faceOf[card] === face);
}

function compileTerm(
  footprint: Footprint,
  { number = 0, counter, the, cardsIn, valueIn, card, printedOn }: Term,
): Reading {
  const { layout, world } = footprint;
  const variable = counter !== undefined ? layout.counter(counter) : the && layout.extension(CardSlots)[the];
  if (variable) {
    footprint.reads(variable);
    return (machine, seat) => machine.get(variable, seat);
  }
  if (typeof number === 'string') return footprint.reckoning(number);
  const zone = cardsIn ?? valueIn;
  if (zone === undefined) {
    const fixed = printedOn === undefined ? number : (world.cards[layout.indexOf('card', printedOn)]!.value ?? 0);
    return () => fixed;
  }
  const find = cardsFinder(footprint, zone, card);
  if (cardsIn !== undefined) return (machine, seat) => find(machine, seat).length;
  return (machine, seat) => find(machine, seat).reduce((sum, each) => sum + faceOf(machine, each).value, 0);
}

export function compileAmount(footprint: Footprint, terms: Amount): Reading {
  const compiled = terms.map((term) => ({ reckon: compileTerm(footprint, term), times: term.times ?? 1 }));
  return (machine, seat) => compiled.reduce((sum, { reckon, times }) => sum + times * reckon(machine, seat), 0);
}

function termInWords({ number, counter, the, cardsIn, valueIn, card, printedOn }: Term, nameOf: NameOf): string {
  const which = card === undefined ? 'cards' : `${nameOf('card', card)} cards`;
  if (cardsIn !== undefined) return `the ${which} in ${nameOf('zone', cardsIn)}`;
  if (valueIn !== undefined) return `the number on the ${which} in ${nameOf('zone', valueIn)}`;
  if (printedOn !== undefined) return `the number on ${nameOf('card', printedOn)}`;
  return counter ?? (the ? TABLE_VALUES[the] : String(number ?? '…'));
}

/** "the roll", "risk + 2 × the cards in Hand". */
export function amountInWords(terms: unknown, nameOf: NameOf): string {
  const words = (terms as Amount).map((term, i) => {
    const { times = 1 } = term;
    const sign = times < 0 ? '− ' : i > 0 ? '+ ' : '';
    return `${sign}${Math.abs(times) === 1 ? '' : `${Math.abs(times)} × `}${termInWords(term, nameOf)}`;
  });
  return words.join(' ') || '0';
}
