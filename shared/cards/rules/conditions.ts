import { z } from 'zod';
import { defineNativeCondition, Footprint } from '../../engine/compiler/native.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { mapping, optional, type Rule, ref, required } from '../../format/fields.ts';
import { MODES } from '../../format/variant.ts';
import { modeOf } from '../../format/world/workspaces.ts';
import {
  BOUNDS_SENTENCE,
  type Bounds,
  boundFields,
  distanceFrom,
  hasBounds,
  isWithin,
  needsBounds,
  orAtLeastOne,
} from '../../rules/kinds/conditions/bounds.ts';
import { whoseTurn } from '../play/turns.ts';
import { CardSlots } from '../state/slots.ts';
import { type Amount, amount, amountInWords, cardsFinder, compileAmount } from './amounts.ts';

const part = 'cards';

const COMPARISONS = {
  above: (a: number, b: number) => a > b,
  atLeast: (a: number, b: number) => a >= b,
  equals: (a: number, b: number) => a === b,
  atMost: (a: number, b: number) => a <= b,
  below: (a: number, b: number) => a < b,
};
const RELATION_WORDS = { above: 'above', atLeast: 'at least', equals: 'exactly', atMost: 'at most', below: 'below' };
const RELATIONS = Object.keys(COMPARISONS) as (keyof typeof COMPARISONS)[];

/** "3", "2 − 1 = 1". */
function sumInWords([first = 0, ...rest]: number[]): string {
  const sum = rest.reduce((total, value) => total + value, first);
  return rest.length
    ? `${first}${rest.map((value) => ` ${value < 0 || Object.is(value, -0) ? '−' : '+'} ${Math.abs(value)}`).join('')} = ${sum}`
    : String(sum);
}

const compare = defineNativeCondition({
  key: 'compare',
  title: 'One value against another',
  part,
  schema: mapping(
    {
      compare: required(amount, 'Holds when this value meets every bound given. A list of values is added up.'),
      above: optional(amount, 'It is more than this.'),
      atLeast: optional(amount, 'It is this or more.'),
      equals: optional(amount, 'It is exactly this.'),
      atMost: optional(amount, 'It is this or less.'),
      below: optional(amount, 'It is less than this.'),
    },
    {
      check: (rule) =>
        RELATIONS.some((key) => rule[key])
          ? []
          : [
              {
                path: ['compare'],
                code: 'missing-key',
                message: 'A "compare" condition needs "above", "atLeast", "equals", "atMost" or "below".',
              },
            ],
    },
  ),
  sentence: '{compare} is[ above {above}][ at least {atLeast}][ exactly {equals}][ at most {atMost}][ below {below}]',
  rephrase: (rule) =>
    `{compare} is ${RELATIONS.flatMap((key) => (rule[key] ? `${RELATION_WORDS[key]} {${key}}` : [])).join(' and ')}`,
  listInWords: amountInWords,
  explain(rule, machine, seat) {
    const footprint = new Footprint(machine.layout);
    const [own, ...bounds] = [rule.compare, ...RELATIONS.flatMap((key) => (rule[key] ? [rule[key]] : []))].map(
      (terms) => sumInWords(terms.map((term) => compileAmount(footprint, [term])(machine, seat))),
    );
    return `it is ${own}, against ${bounds.join(' and ')}`;
  },
  compile(rule, footprint) {
    const own = compileAmount(footprint, rule.compare);
    const bounds = RELATIONS.flatMap((key) =>
      rule[key] ? { holds: COMPARISONS[key], bound: compileAmount(footprint, rule[key]) } : [],
    );
    return (machine, seat) => bounds.every(({ holds, bound }) => holds(own(machine, seat), bound(machine, seat)));
  },
});

const hasCard = defineNativeCondition({
  key: 'hasCard',
  title: 'A card lies in a zone',
  part,
  schema: mapping({
    hasCard: required(
      ref('card', 'reads'),
      "Holds when one of these lies in the player's zone, or as many as the bounds say.",
    ),
    zone: optional(ref('zone', 'reads'), 'The zone to look in.', { default: 'hand' }),
    ...boundFields('The number of them'),
  }),
  sentence: `the number of {hasCard} cards in {zone} is${BOUNDS_SENTENCE}`,
  rephrase: (rule) => (hasBounds(rule) ? undefined : '{zone} contains {hasCard}'),
  holdsWithout: (rule) => isWithin(orAtLeastOne(rule), 0),
  explain(rule, machine, seat) {
    const footprint = new Footprint(machine.layout);
    const count = cardsFinder(footprint, rule.zone ?? 'hand', rule.hasCard)(machine, seat).length;
    return count === 1 ? 'there is 1' : `there are ${count}`;
  },
  compile(rule, footprint) {
    const find = cardsFinder(footprint, rule.zone ?? 'hand', rule.hasCard);
    const bounds = orAtLeastOne(rule);
    return (machine, seat) => isWithin(bounds, find(machine, seat).length);
  },
});

function timePassed(machine: Machine, unit: 'rounds' | 'minutes'): number {
  const { round, minutes } = machine.layout.extension(CardSlots);
  return unit === 'rounds' ? machine.get(round) - 1 : machine.get(minutes);
}

const elapsed = defineNativeCondition({
  key: 'elapsed',
  title: 'Rounds or minutes have passed',
  part,
  schema: mapping(
    {
      elapsed: required(
        z.enum(['rounds', 'minutes']),
        'Holds when the whole rounds or minutes played meet every bound given.',
      ),
      ...boundFields('The number'),
    },
    { check: needsBounds('elapsed') },
  ),
  sentence: `the number of {elapsed} played is${BOUNDS_SENTENCE}`,
  explain: (rule, machine) => `it is ${timePassed(machine, rule.elapsed)}`,
  compile(rule, footprint) {
    footprint.reads(footprint.layout.extension(CardSlots)[rule.elapsed === 'rounds' ? 'round' : 'minutes']);
    return (machine) => isWithin(rule, timePassed(machine, rule.elapsed));
  },
});

/** The values of a counter for the other workspaces that still play. */
function rivalValues(machine: Machine, seat: number, id: string): number[] {
  const { layout } = machine;
  return layout.workspaces.flatMap((first, other) =>
    first !== layout.workspaces[seat] && machine.isPlaying(other) ? machine.get(layout.counter(id), other) : [],
  );
}

const most = defineNativeCondition({
  key: 'most',
  title: 'The player has the most of a counter',
  part,
  schema: mapping({
    most: required(ref('counter', 'reads'), 'Holds when no other workspace that still plays has more of this.'),
    tied: optional(z.boolean(), 'true: only if another has as much. false: only if none has.', { absent: 'either' }),
  }),
  sentence: 'the player has the most {most}[ {tied} tied with another]',
  rephrase: ({ tied }) =>
    tied === undefined
      ? undefined
      : tied
        ? 'the player is tied for the most {most}'
        : 'the player alone has the most {most}',
  explain(rule, machine, seat) {
    const rivals = rivalValues(machine, seat, rule.most);
    const own = machine.get(machine.layout.counter(rule.most), seat);
    return `it is ${own}, ${rivals.length ? `and the best of the others has ${Math.max(...rivals)}` : 'with no rival'}`;
  },
  compile(rule, footprint) {
    const counter = footprint.reads(footprint.layout.counter(rule.most));
    return (machine, seat) => {
      const [own, best] = [machine.get(counter, seat), Math.max(...rivalValues(machine, seat, rule.most))];
      return own >= best && (rule.tied === undefined || rule.tied === (own === best));
    };
  },
});

const hasTurn = defineNativeCondition({
  key: 'hasTurn',
  title: "It is the player's turn",
  part,
  schema: mapping({ hasTurn: required(z.boolean(), "true: it is the player's turn. false: it is another's.") }),
  sentence: "it is the player's turn: {hasTurn}",
  rephrase: (rule) => (rule.hasTurn ? "it is the player's turn" : "it is another player's turn"),
  explain: (_, machine) => `it is ${machine.players[whoseTurn(machine)]}'s`,
  compile(rule, footprint) {
    footprint.reads(footprint.layout.nextSeat);
    return (machine, seat) => (whoseTurn(machine) === seat) === rule.hasTurn;
  },
});

const mode = defineNativeCondition({
  key: 'mode',
  title: 'The game is played in a mode',
  part,
  schema: mapping({ mode: required(z.enum(MODES), 'Holds in a game that is played this way.') }),
  sentence: 'the mode is {mode}',
  explain: (_, machine) => `it is ${modeOf(machine.world.source)}`,
  compile(rule, footprint) {
    const holds = modeOf(footprint.world) === rule.mode;
    return () => holds;
  },
});

/** How far one of these conditions is from holding: the less, the nearer. */
export function gapOf(rule: Rule, machine: Machine, seat: number): number {
  const footprint = new Footprint(machine.layout);
  const reckon = (terms: unknown): number => compileAmount(footprint, terms as Amount)(machine, seat);
  if (rule.compare !== undefined) {
    const own = reckon(rule.compare);
    const gaps = RELATIONS.filter((key) => rule[key]).map((key) => {
      const over = own - reckon(rule[key]);
      return { above: 1 - over, atLeast: -over, equals: Math.abs(over), atMost: over, below: over + 1 }[key];
    });
    return Math.max(...gaps);
  }
  if (rule.hasCard !== undefined)
    return distanceFrom(orAtLeastOne(rule as Bounds), reckon([{ cardsIn: rule.zone ?? 'hand', card: rule.hasCard }]));
  if (rule.elapsed !== undefined)
    return distanceFrom(rule as Bounds, timePassed(machine, rule.elapsed as 'rounds' | 'minutes'));
  if (rule.most === undefined) return 0;
  const behind = Math.max(...rivalValues(machine, seat, String(rule.most))) - reckon([{ counter: rule.most }]);
  return rule.tied ? Math.abs(behind) : behind;
}

export const cardConditions = [hasCard, compare, elapsed, most, hasTurn, mode];
