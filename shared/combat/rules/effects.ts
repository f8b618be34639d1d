import { z } from 'zod';
import { defineNativeEffect, type Footprint } from '../../engine/compiler/native.ts';
import type { Run } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { mapping, optional, ref, required } from '../../format/fields.ts';
import { message } from '../../messages/message.ts';
import { set } from '../../program/build.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { defineEffect } from '../../rules/lowering/definition.ts';
import { spawnEncounter, spawnMonsters } from '../play/encounters.ts';
import { conclude, Fight } from '../play/fight.ts';
import { endStatus, giveStatus, mend, Sum, suffer } from '../play/harm.ts';
import { log } from '../play/log.ts';
import { aimOf } from '../play/round.ts';
import { amount, change, DIFFICULTIES, difficulty, element, MOST_IN_A_ROOM, row, STATS } from '../schemas/stats.ts';
import { actingMonster, type Fighter, monstersIn, PlayerFighter, playersIn } from '../state/fighter.ts';
import { CombatSlots, NONE } from '../state/slots.ts';
import { templateName } from '../state/templates.ts';

const part = 'combat';
type Aimed = { target?: 'player' | 'party' | 'monster' | 'monsters' };

const targetField = optional(
  z.enum(['player', 'party', 'monster', 'monsters']),
  "party and monsters: all in the player's room. monster: the one whose go it is, else the one that the player is after.",
  { default: 'player' },
);
const roomField = optional(ref('room', 'names'), 'Where it appears.', { absent: "the player's room" });

function targetsOf(machine: Machine, seat: number, { target = 'player' }: Aimed): Fighter[] {
  const player = new PlayerFighter(machine, seat);
  if (target === 'player') return [player];
  if (target === 'party') return playersIn(machine, player.room);
  const monsters = monstersIn(machine, player.room);
  if (target === 'monsters') return monsters;
  const monster = actingMonster(machine) ?? aimOf(player, monsters);
  return monster?.stands ? [monster] : [];
}

function onEach(
  footprint: Footprint,
  rule: Aimed,
  main: (slots: CombatSlots) => Variable,
  act: (fighter: Fighter, seat: number) => void,
): Run {
  footprint.writes(main(footprint.layout.extension(CombatSlots)));
  return (machine, seat) => {
    // A monster is out of reach of effects while it is in no fight, and one fall may end the fight for the rest.
    for (const fighter of targetsOf(machine, seat, rule))
      if (fighter.side === 'players' || (fighter.stands && fighter.index !== NONE)) act(fighter, seat);
  };
}

const damage = defineNativeEffect({
  key: 'damage',
  title: 'Deal damage',
  part,
  schema: mapping({
    damage: required(amount, 'Takes this much health. Resistance lessens it, and defense does not.'),
    element: optional(element, 'Its element.', { default: 'physical' }),
    target: targetField,
  }),
  sentence: 'deal {damage}[ {element}] damage to the {target}',
  compile(rule, footprint) {
    return onEach(
      footprint,
      rule,
      ({ health }) => health,
      (fighter, seat) => {
        if (fighter.stands) suffer(fighter, rule.damage, rule.element ?? 'physical', seat);
        const fight = fighter.side === 'monsters' ? Fight.in(fighter.machine, fighter.room) : undefined;
        if (fight?.monsters.length === 0) conclude(fight);
      },
    );
  },
});

const heal = defineNativeEffect({
  key: 'heal',
  title: 'Heal',
  part,
  schema: mapping({
    heal: required(amount, 'Gives this much health, up to the most. It can save a player who fell in this turn.'),
    target: targetField,
  }),
  sentence: 'heal the {target} by {heal}',
  compile: (rule, footprint) =>
    onEach(
      footprint,
      rule,
      ({ health }) => health,
      (fighter) =>
        mend(fighter, new Sum(fighter, rule.heal, () => message('combat.working.healing', { amount: rule.heal }))),
    ),
});

const restoreMana = defineNativeEffect({
  key: 'restoreMana',
  title: 'Restore or drain mana',
  part,
  schema: mapping({
    restoreMana: required(change, 'Gives this much mana, up to the most. Below 0 it drains.'),
    target: targetField,
  }),
  sentence: 'change the mana of the {target} by {restoreMana}',
  compile: (rule, footprint) =>
    onEach(
      footprint,
      rule,
      ({ mana }) => mana,
      (fighter) => {
        const before = fighter.mana;
        fighter.mana = Math.max(0, Math.min(fighter.stat('mana'), before + rule.restoreMana));
        if (fighter.mana === before) return;
        log(fighter, 'deed', (who) =>
          message(rule.restoreMana < 0 ? 'combat.log.losesMana' : 'combat.log.regainsMana', {
            ...who,
            mana: Math.abs(fighter.mana - before),
          }),
        );
      },
    ),
});

const afflict = defineNativeEffect({
  key: 'giveStatus',
  title: 'Give a status',
  part,
  schema: mapping({
    giveStatus: required(ref('status', 'writes'), 'Gives this status.'),
    duration: optional(amount.min(1), 'How many goes it lasts.', { absent: "the status's own" }),
    target: targetField,
  }),
  sentence: 'make the {target} {giveStatus}[ for {duration}]',
  compile(rule, footprint) {
    const status = footprint.layout.indexOf('status', rule.giveStatus);
    return onEach(
      footprint,
      rule,
      ({ statuses }) => statuses[status]!,
      (fighter) => giveStatus(fighter, status, rule.duration),
    );
  },
});

const cureStatus = defineNativeEffect({
  key: 'cureStatus',
  title: 'End a status',
  part,
  schema: mapping({ cureStatus: required(ref('status', 'writes'), 'Ends this status.'), target: targetField }),
  sentence: 'end {cureStatus} for the {target}',
  compile(rule, footprint) {
    const status = footprint.layout.indexOf('status', rule.cureStatus);
    return onEach(
      footprint,
      rule,
      ({ statuses }) => statuses[status]!,
      (fighter) => endStatus(fighter, status),
    );
  },
});

const raiseStat = defineNativeEffect({
  key: 'raiseStat',
  title: "Change a player's stat for good",
  part,
  schema: mapping({
    raiseStat: required(
      z.enum(STATS),
      "Changes this base stat of the player's. Health and mana gained are there at once.",
    ),
    by: optional(change, 'By how much. Below 0 it lowers.', { default: 1 }),
  }),
  sentence: "change the player's base {raiseStat} by {by}",
  compile({ raiseStat: stat, by = 1 }, footprint) {
    const base = footprint.writes(footprint.layout.extension(CombatSlots).base[stat]);
    return (machine, seat) => {
      const player = new PlayerFighter(machine, seat);
      player.set(base, Math.max(base.min, Math.min(base.max, player.get(base) + by)));
      if ((stat === 'health' || stat === 'mana') && by > 0 && player.stands) player[stat] += by;
      player.keepWithinBounds();
      log(player, 'status', (who) =>
        message(by < 0 ? 'combat.log.losesStat' : 'combat.log.gainsStat', {
          ...who,
          amount: Math.abs(by),
          stat: message(`combat.stat.${stat}`),
        }),
      );
    };
  },
});

const learn = defineNativeEffect({
  key: 'learn',
  title: 'Teach the player an ability',
  part,
  schema: mapping({ learn: required(ref('ability', 'writes'), 'The player knows this ability from now on.') }),
  sentence: 'teach the player {learn}',
  compile(rule, footprint) {
    const ability = footprint.layout.indexOf('ability', rule.learn);
    const known = footprint.writes(footprint.layout.extension(CombatSlots).known[ability]!);
    return (machine, seat) => {
      const player = new PlayerFighter(machine, seat);
      if (player.get(known)) return;
      player.set(known, 1);
      log(player, 'status', (who) =>
        message('combat.log.learns', {
          ...who,
          ability: templateName(machine, player.rules.abilities[ability]!, seat),
        }),
      );
    };
  },
});

function inRoom(
  footprint: Footprint,
  id: string | undefined,
  act: (machine: Machine, seat: number, room: number) => void,
): Run {
  footprint.writes(footprint.layout.extension(CombatSlots).monster);
  const room = id === undefined ? undefined : footprint.layout.indexOf('room', id);
  return (machine, seat) => act(machine, seat, room ?? machine.roomOf(seat));
}

const spawn = defineNativeEffect({
  key: 'spawn',
  title: 'Bring a monster',
  part,
  schema: mapping({
    spawn: required(
      ref('monster', 'writes'),
      'Brings a fresh one of this monster. With a player there, a fight begins.',
    ),
    count: optional(z.int().min(1).max(MOST_IN_A_ROOM), 'How many of it come.', { default: 1 }),
    row: optional(row, 'The row it starts in.', { absent: "the monster's own" }),
    room: roomField,
  }),
  sentence: 'bring[ {count} of] {spawn} into {room}[ in the {row} row]',
  compile(rule, footprint) {
    const member = { monster: footprint.layout.indexOf('monster', rule.spawn), row: rule.row };
    return inRoom(footprint, rule.room, (machine, seat, room) =>
      spawnMonsters(machine, seat, room, member, rule.count ?? 1),
    );
  },
});

const startEncounter = defineNativeEffect({
  key: 'spawnEncounter',
  title: 'Bring an encounter',
  part,
  schema: mapping({
    spawnEncounter: required(
      ref('encounter', 'writes'),
      "Brings this encounter's monsters. With a player there, a fight begins.",
    ),
    room: roomField,
  }),
  sentence: 'bring {spawnEncounter} into {room}',
  compile(rule, footprint) {
    const encounter = footprint.layout.indexOf('encounter', rule.spawnEncounter);
    return inRoom(footprint, rule.room, (machine, seat, room) => spawnEncounter(machine, seat, room, encounter));
  },
});

const setDifficulty = defineEffect({
  key: 'setDifficulty',
  title: 'Set the difficulty',
  part,
  schema: mapping({
    setDifficulty: required(difficulty, 'Sets the difficulty for the monsters that are yet to appear.'),
  }),
  sentence: 'set the difficulty to {setDifficulty}',
  lower: (rule, { layout }) => set(layout.extension(CombatSlots).difficulty, DIFFICULTIES.indexOf(rule.setDifficulty)),
});

export const combatEffects = [
  damage,
  heal,
  restoreMana,
  afflict,
  cureStatus,
  raiseStat,
  learn,
  spawn,
  startEncounter,
  setDifficulty,
];
