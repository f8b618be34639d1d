import { z } from 'zod';
import { defineNativeCondition, type Footprint } from '../../engine/compiler/native.ts';
import type { Test } from '../../engine/machine/compiled.ts';
import { copiesIn } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { mapping, optional, type Rule, ref, required } from '../../format/fields.ts';
import { displayName } from '../../format/world/world.ts';
import { is } from '../../program/build.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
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
import { defineCondition } from '../../rules/lowering/definition.ts';
import { Fight } from '../play/fight.ts';
import { GEAR_SLOTS } from '../schemas/gear.ts';
import { DIFFICULTIES, difficulty } from '../schemas/stats.ts';
import { actingMonster, type Fighter, monstersIn, PlayerFighter } from '../state/fighter.ts';
import { CombatSlots } from '../state/slots.ts';

const part = 'combat';
const WHO = { player: 'the player', monster: 'the monster', ally: 'one of the monsters' } as const;
type Whose = { of?: keyof typeof WHO };

const ofField = optional(
  z.enum(['player', 'monster', 'ally']),
  "monster: in tactics the one whose go it is, elsewhere any in the player's room. ally: any monster there.",
  { default: 'player' },
);

function subjects(machine: Machine, seat: number, { of = 'player' }: Whose): Fighter[] {
  if (of === 'player') return [new PlayerFighter(machine, seat)];
  const acting = of === 'monster' ? actingMonster(machine) : undefined;
  return acting ? [acting] : monstersIn(machine, machine.roomOf(seat));
}

function eachInWords(fighters: Fighter[], words: (fighter: Fighter) => string): string {
  const [first] = fighters;
  if (first?.side === 'players') return `it is ${words(first)}`;
  return listInWords(fighters.map((fighter) => `${fighter.name}: ${words(fighter)}`)) || 'no monster is there';
}

/** So much has a say in a fighter's state that a rule which asks about it is tested in every pass. */
function inEveryPass(footprint: Footprint, main: (slots: CombatSlots) => Variable, test: Test): Test {
  const { layout } = footprint;
  footprint.reads(main(layout.extension(CombatSlots)));
  footprint.volatile = true;
  return test;
}

function counts(footprint: Footprint, variable: Variable, bounds: Bounds): Test {
  const { slot } = footprint.reads(variable);
  const wanted = orAtLeastOne(bounds);
  return ({ values }) => isWithin(wanted, values[slot]!);
}

const defeated = defineNativeCondition({
  key: 'defeated',
  title: 'A monster has been defeated',
  part,
  schema: mapping({
    defeated: required(
      ref('monster', 'reads'),
      'Holds once one of these has fallen in this game, or as many as the bounds say.',
    ),
    ...boundFields('The number defeated'),
  }),
  sentence: `the number of {defeated} defeated is${BOUNDS_SENTENCE}`,
  rephrase: (rule) => (hasBounds(rule) ? undefined : '{defeated} has been defeated'),
  holdsWithout: (rule) => isWithin(orAtLeastOne(rule), 0),
  distance: (rule, value) => distanceFrom(orAtLeastOne(rule), value),
  compile: (rule, footprint) =>
    counts(
      footprint,
      footprint.layout.extension(CombatSlots).defeated[footprint.layout.indexOf('monster', rule.defeated)]!,
      rule,
    ),
});

const cleared = defineNativeCondition({
  key: 'cleared',
  title: 'An encounter has been won',
  part,
  schema: mapping({
    cleared: required(
      ref('encounter', 'reads'),
      'Holds after a victory over this encounter, or as many as the bounds say.',
    ),
    ...boundFields('The number of victories'),
  }),
  sentence: `the number of victories over {cleared} is${BOUNDS_SENTENCE}`,
  rephrase: (rule) => (hasBounds(rule) ? undefined : '{cleared} has been won'),
  holdsWithout: (rule) => isWithin(orAtLeastOne(rule), 0),
  distance: (rule, value) => distanceFrom(orAtLeastOne(rule), value),
  compile: (rule, footprint) =>
    counts(
      footprint,
      footprint.layout.extension(CombatSlots).cleared[footprint.layout.indexOf('encounter', rule.cleared)]!,
      rule,
    ),
});

const inCombat = defineNativeCondition({
  key: 'inCombat',
  title: 'The player is in a fight',
  part,
  schema: mapping({ inCombat: required(z.boolean(), 'true: the player is in a fight. false: they are in none.') }),
  sentence: 'the player is in a fight: {inCombat}',
  rephrase: (rule) => (rule.inCombat ? 'the player is in a fight' : 'the player is in no fight'),
  explain(_, machine, seat) {
    const names = monstersIn(machine, machine.roomOf(seat)).map(({ name }) => name);
    return names.length ? `now fighting ${listInWords(names)}` : 'no monster is there';
  },
  compile: (rule, footprint) =>
    inEveryPass(
      footprint,
      () => footprint.layout.room,
      (machine, seat) => monstersIn(machine, machine.roomOf(seat)).length > 0 === rule.inCombat,
    ),
});

const MEASURES = ['health', 'maxHealth', 'mana', 'maxMana', 'speed', 'attack', 'defense', 'magic'] as const;
type Measured = Whose & { stat: (typeof MEASURES)[number]; percent?: boolean };

function measure(fighter: Fighter, { stat, percent }: Measured): number {
  if (stat !== 'health' && stat !== 'mana')
    return fighter.stat(stat === 'maxHealth' ? 'health' : stat === 'maxMana' ? 'mana' : stat);
  // Rounded up, so that only the fallen are at 0%.
  return percent ? Math.ceil((fighter[stat] * 100) / Math.max(1, fighter.stat(stat))) : fighter[stat];
}

function variableFor({ stat, of = 'player' }: Measured, slots: CombatSlots): Variable {
  if (of !== 'player') return slots.monsterHealth;
  if (stat === 'health' || stat === 'mana') return slots[stat];
  return slots.base[stat === 'maxHealth' ? 'health' : stat === 'maxMana' ? 'mana' : stat];
}

/** How far a `stat` or `carries` condition is from holding. */
export function gapOf(rule: Rule, machine: Machine, seat: number): number {
  if (typeof rule.carries === 'string') return distanceFrom(rule, carried(machine, seat, rule.carries));
  const gaps = subjects(machine, seat, rule).map((fighter) => distanceFrom(rule, measure(fighter, rule as Measured)));
  return Math.min(...gaps);
}

const stat = defineNativeCondition({
  key: 'stat',
  title: 'A stat is within bounds',
  part,
  schema: mapping(
    {
      stat: required(z.enum(MEASURES), 'Holds when this meets every bound given. Gear and statuses count.'),
      of: ofField,
      ...boundFields('The value'),
      percent: optional(z.boolean(), 'For health and mana: the bounds are percentages of the most.', {
        default: false,
      }),
    },
    {
      check: (rule) =>
        rule.percent && rule.stat && rule.stat !== 'health' && rule.stat !== 'mana'
          ? [{ path: ['percent'], code: 'conflicting-keys', message: '"percent" goes only with health and mana.' }]
          : needsBounds('stat')(rule),
    },
  ),
  sentence: `{stat} of the {of} is${BOUNDS_SENTENCE}[ {percent} percent]`,
  rephrase: ({ of = 'player', percent }) =>
    `{stat} of ${WHO[of]} is${percent ? BOUNDS_SENTENCE.replaceAll('}]', '}%]') : BOUNDS_SENTENCE}`,
  explain: (rule, machine, seat) =>
    eachInWords(subjects(machine, seat, rule), (fighter) => `${measure(fighter, rule)}${rule.percent ? '%' : ''}`),
  compile: (rule, footprint) =>
    inEveryPass(
      footprint,
      (slots) => variableFor(rule, slots),
      (machine, seat) => subjects(machine, seat, rule).some((fighter) => isWithin(rule, measure(fighter, rule))),
    ),
});

const hasStatus = defineNativeCondition({
  key: 'hasStatus',
  title: 'Someone has a status',
  part,
  schema: mapping({ hasStatus: required(ref('status', 'reads'), 'Holds while this status lasts.'), of: ofField }),
  sentence: 'the {of} has the status {hasStatus}',
  rephrase: ({ of = 'player' }) => `${WHO[of]} is {hasStatus}`,
  explain(rule, machine, seat) {
    const status = machine.layout.indexOf('status', rule.hasStatus);
    return eachInWords(subjects(machine, seat, rule), (fighter) => {
      const left = fighter.get(fighter.slots.statuses[status]!);
      return left ? `on for ${left} more` : 'off';
    });
  },
  compile(rule, footprint) {
    const variable =
      footprint.layout.extension(CombatSlots).statuses[footprint.layout.indexOf('status', rule.hasStatus)]!;
    return inEveryPass(
      footprint,
      () => variable,
      (machine, seat) => subjects(machine, seat, rule).some((fighter) => fighter.get(variable) > 0),
    );
  },
});

const equipped = defineNativeCondition({
  key: 'equipped',
  title: 'The player has an item equipped',
  part,
  schema: mapping({
    equipped: required(
      ref('item', 'reads', ({ id, gear }) =>
        GEAR_SLOTS.some((slot) => slot === (gear as { type?: string } | undefined)?.type)
          ? undefined
          : {
              code: 'invalid-value',
              message: `"${id}" is never equipped. Give it "gear: weapon", armour or accessory.`,
            },
      ),
      'Holds while the player has this equipped.',
    ),
  }),
  sentence: 'the player has {equipped} equipped',
  explain(rule, machine, seat) {
    const { items } = machine.world.source;
    const slot = GEAR_SLOTS.find((each) => each === items[machine.layout.indexOf('item', rule.equipped)]!.gear?.type)!;
    const worn = items[new PlayerFighter(machine, seat).worn(slot)];
    return worn ? `the ${slot} is ${displayName(worn)}` : `no ${slot} is equipped`;
  },
  compile(rule, footprint) {
    const { layout, world } = footprint;
    const item = layout.indexOf('item', rule.equipped);
    const slot = GEAR_SLOTS.find((each) => each === world.items[item]!.gear?.type)!;
    return inEveryPass(
      footprint,
      ({ worn }) => worn[slot],
      (machine, seat) => new PlayerFighter(machine, seat).worn(slot) === item,
    );
  },
});

function carried(machine: Machine, seat: number, id: string): number {
  return copiesIn(machine, machine.layout.indexOf('item', id), machine.layout.heldBy(seat)).length;
}

const carries = defineNativeCondition({
  key: 'carries',
  title: 'The player holds so many copies',
  part,
  schema: mapping(
    {
      carries: required(
        ref('item', 'reads'),
        'Holds when the number of copies that the player holds meets every bound given.',
      ),
      ...boundFields('The number'),
    },
    { check: needsBounds('carries') },
  ),
  sentence: `the number of {carries} that the player holds is${BOUNDS_SENTENCE}`,
  holdsWithout: (rule) => isWithin(orAtLeastOne(rule), 0),
  explain: (rule, machine, seat) => `it is ${carried(machine, seat, rule.carries)}`,
  compile(rule, footprint) {
    footprint.reads(footprint.layout.itemPlace(rule.carries));
    return (machine, seat) => isWithin(rule, carried(machine, seat, rule.carries));
  },
});

function sizeOf(machine: Machine, seat: number, what: 'round' | 'monsters' | 'players'): number {
  const fight = Fight.in(machine, machine.roomOf(seat));
  return !fight ? 0 : what === 'round' ? fight.round : fight[what].length;
}

const fight = defineNativeCondition({
  key: 'fight',
  title: "A fight's round or size is within bounds",
  part,
  schema: mapping(
    {
      fight: required(
        z.enum(['round', 'monsters', 'players']),
        "The round of the player's fight, or how many of a side stand. 0 outside a fight.",
      ),
      ...boundFields('The number'),
    },
    { check: needsBounds('fight') },
  ),
  sentence: `the fight's {fight} is${BOUNDS_SENTENCE}`,
  rephrase: (rule) => (rule.fight === 'round' ? undefined : `the number of {fight} in the fight is${BOUNDS_SENTENCE}`),
  explain: (rule, machine, seat) => `it is ${sizeOf(machine, seat, rule.fight)}`,
  compile: (rule, footprint) =>
    inEveryPass(
      footprint,
      () => footprint.layout.room,
      (machine, seat) => isWithin(rule, sizeOf(machine, seat, rule.fight)),
    ),
});

const atDifficulty = defineCondition({
  key: 'difficulty',
  title: 'The difficulty is',
  part,
  schema: mapping({ difficulty: required(difficulty, 'Holds while the game is played at this difficulty.') }),
  sentence: 'the difficulty is {difficulty}',
  lower: (rule, { layout }) => is(layout.extension(CombatSlots).difficulty, DIFFICULTIES.indexOf(rule.difficulty)),
});

export const combatConditions = [defeated, cleared, inCombat, stat, hasStatus, equipped, carries, fight, atDifficulty];
