import type { Machine } from '../../engine/machine/machine.ts';
import { displayName } from '../../format/world/world.ts';
import { message } from '../../messages/message.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { MOST_ENCOUNTERS_OF_A_ROOM } from '../schemas/encounter.ts';
import { DIFFICULTIES, type Difficulty, HIGHEST_STAT, MOST_IN_A_ROOM } from '../schemas/stats.ts';
import { allMonstersIn, MonsterFighter } from '../state/fighter.ts';
import { NONE } from '../state/slots.ts';
import { combatOf, drawFrom, type Member } from '../state/templates.ts';
import { dropLoot, engage, Fight, forgetFight } from './fight.ts';
import { log } from './log.ts';

const BY_DIFFICULTY: Record<Difficulty, { percent: number; monsters: number }> = {
  easy: { percent: 80, monsters: -1 },
  normal: { percent: 100, monsters: 0 },
  hard: { percent: 125, monsters: 1 },
};
const WANDERING_BIT = 1 << MOST_ENCOUNTERS_OF_A_ROOM;

export function difficultyOf(machine: Machine): Difficulty {
  return DIFFICULTIES[machine.get(combatOf(machine).slots.difficulty)]!;
}

/** The stats of what appears in a room now, in percent, and how many more monsters there are. */
function growthIn(machine: Machine, seat: number, room: number, scales: boolean): { strength: number; more: number } {
  const rules = combatOf(machine);
  const { percent, monsters } = BY_DIFFICULTY[difficultyOf(machine)];
  if (!scales) return { strength: percent, more: 0 };
  const { statsPerDepth, statsPerProgress, depthPerMonster, progressPerMonster } = rules.scaling;
  const [{ depth }, progress] = [rules.lairs[room]!, rules.progress(machine, seat)];
  return {
    strength: Math.min(
      HIGHEST_STAT,
      Math.round(((100 + depth * statsPerDepth + progress * statsPerProgress) * percent) / 100),
    ),
    more: Math.floor(depth / depthPerMonster) + Math.floor(progress / progressPerMonster) + monsters,
  };
}

/** A fresh instance. In a full room it takes the spot of one that has fallen; with none, it doesn't come. */
function addMonster(
  machine: Machine,
  room: number,
  { monster: kind, row }: Member,
  strength: number,
  encounter: number,
): void {
  const { slots, monsters } = combatOf(machine);
  const present = allMonstersIn(machine, room);
  const position = present.length < MOST_IN_A_ROOM ? present.length : present.findIndex(({ stands }) => !stands);
  if (position === NONE) return;
  const replaced = present[position];
  if (replaced) dropLoot([replaced]);
  const put = ({ slot }: Variable, value: number): void => machine.set(slot + room * MOST_IN_A_ROOM + position, value);
  put(slots.monster, kind);
  put(slots.strength, strength);
  // The spot's encounter is still to be won.
  put(slots.encounter, encounter === NONE && replaced ? replaced.at(slots.encounter) : encounter);
  put(slots.temper, monsters[kind]!.variation ? machine.draw(0, 2 ** 31 - 1) : 0);
  machine.set(slots.monstersMet.slot, 1);
  const monster = new MonsterFighter(machine, room, position);
  forgetFight(monster);
  monster.row = row ?? monster.template.row;
  monster.health = monster.stat('health');
  monster.mana = monster.stat('mana');
  const untold = slots.untold.slot + room;
  if (Fight.in(machine, room)) log(monster, 'deed', (who) => message('combat.log.monsterJoins', who));
  else if (encounter !== NONE) machine.set(untold, machine.values[untold]! | (1 << position));
}

function addEncounter(machine: Machine, seat: number, room: number, encounter: number): void {
  const { encounters, monsters } = combatOf(machine);
  const { members, extras, minExtras, maxExtras, scales, text } = encounters[encounter]!;
  const { strength, more } = growthIn(machine, seat, room, scales);
  const isOrdinary = ({ monster }: Member): boolean => !monsters[monster]!.boss;
  const group = [...members];
  const add = (count: number, next: () => Member | undefined): void => {
    for (let left = Math.min(count, MOST_IN_A_ROOM - group.length); left > 0; left--) {
      const member = next();
      if (member) group.push(member);
    }
  };
  if (extras.length) add(machine.draw(minExtras, maxExtras), () => drawFrom(machine, extras));
  add(more, () => drawFrom(machine, extras.filter(isOrdinary)) ?? members.findLast(isOrdinary));
  if (more < 0 && group.length > 1 && group.some(isOrdinary)) group.splice(group.findLastIndex(isOrdinary), 1);
  if (group.length > 0 && Fight.in(machine, room)) machine.tell(text, seat, machine.seatsIn(room));
  for (const member of group) addMonster(machine, room, member, strength, encounter);
}

export function spawnEncounter(machine: Machine, seat: number, room: number, encounter: number): void {
  addEncounter(machine, seat, room, encounter);
  engage(machine, room);
}

export function spawnMonsters(machine: Machine, seat: number, room: number, member: Member, count: number): void {
  const { strength } = growthIn(machine, seat, room, true);
  for (let i = 0; i < count; i++) addMonster(machine, room, member, strength, NONE);
  engage(machine, room);
}

/** True that many times in a hundred. What is certain leaves the generator alone. */
export function comesUp(machine: Machine, percent: number): boolean {
  return percent >= 100 || (percent > 0 && machine.roll(percent));
}

/** Tries those of a room's encounters that have not been tried, for a player who arrives or peeks in. */
export function populate(machine: Machine, seat: number, room: number): void {
  const { slots, lairs, wanderingChance } = combatOf(machine);
  const { encounters, wanderers } = lairs[room]!;
  const slot = slots.tried.slot + room;
  const isNew = (bit: number): boolean => (machine.values[slot]! & bit) === 0;
  const tries = (bit: number, chance: number): boolean => {
    machine.set(slot, machine.values[slot]! | bit);
    return comesUp(machine, chance);
  };
  const { source } = machine.world;
  const nameOf = (encounter: number): string => `encounter ${displayName(source.encounters[encounter]!)}`;
  for (const [i, { encounter, chance, when }] of encounters.entries()) {
    if (!isNew(1 << i)) continue;
    const holds = when(machine, seat);
    const comes = holds && tries(1 << i, chance);
    machine.observer?.step(
      'part',
      { kind: 'room', id: source.rooms[room]!.id, path: ['encounters', i] },
      holds ? seat : -1,
      () => `${nameOf(encounter)} ${comes ? 'appears' : holds ? `does not come up (${chance}%)` : 'is not tried'}`,
    );
    if (comes) addEncounter(machine, seat, room, encounter);
  }
  const wanderer =
    wanderers.length > 0 &&
    isNew(WANDERING_BIT) &&
    tries(WANDERING_BIT, wanderingChance) &&
    drawFrom(machine, wanderers);
  if (!wanderer) return;
  machine.observer?.step(
    'part',
    { kind: 'game', id: 'game', path: ['combat', 'wandering'] },
    seat,
    () => `${nameOf(wanderer.encounter)} wanders in`,
  );
  addEncounter(machine, seat, room, wanderer.encounter);
}
