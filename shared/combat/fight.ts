import { placeFreshCopy, withCount } from '../engine/copies.ts';
import type { Variable } from '../engine/layout.ts';
import type { Machine } from '../engine/machine.ts';
import { listInWords, nameOf } from '../engine/narration.ts';
import {
  allMonstersIn,
  type Fighter,
  fightIndexAt,
  type MonsterFighter,
  monstersIn,
  type PlayerFighter,
  playersIn,
} from './fighter.ts';
import { type CombatEvent, logTo } from './log.ts';
import { type CombatSlots, FLED, NONE } from './slots.ts';
import { combatOf, drawFrom } from './templates.ts';

/** The fight in one room: from when players and monsters stand there together, until one side no longer does. */
export class Fight {
  readonly slots: CombatSlots;

  constructor(
    readonly machine: Machine,
    readonly index: number,
    readonly room: number,
  ) {
    this.slots = combatOf(machine).slots;
  }

  static in(machine: Machine, room: number): Fight | undefined {
    const index = fightIndexAt(machine, combatOf(machine).slots, room);
    return index === NONE ? undefined : new Fight(machine, index, room);
  }

  get isOn(): boolean {
    return this.get(this.slots.fightRoom) === this.room;
  }

  /** The round being fought, or between rounds the last one. */
  get round(): number {
    return this.get(this.slots.round);
  }

  get players(): PlayerFighter[] {
    return playersIn(this.machine, this.room);
  }

  get monsters(): MonsterFighter[] {
    return monstersIn(this.machine, this.room);
  }

  get(variable: Variable): number {
    return this.machine.values[variable.slot + this.index]!;
  }

  set(variable: Variable, value: number): void {
    this.machine.set(variable.slot + this.index, value);
  }

  log(kind: CombatEvent['kind'], line: string): void {
    logTo(this.machine, this.machine.seatsIn(this.room), kind, [line]);
  }

  /** Monsters keep their wounds, and lose their statuses. */
  close(): void {
    const { slots } = this;
    for (const monster of allMonstersIn(this.machine, this.room)) forgetFight(monster);
    for (const player of this.players) forgetFight(player);
    this.set(slots.fightRoom, NONE);
    this.set(slots.focus, NONE);
    this.set(slots.round, 0);
    this.set(slots.quietRounds, 0);
  }
}

export function forgetFight(fighter: Fighter): void {
  const { defending, readyAt, statuses, order, orderTarget } = fighter.slots;
  for (const variable of [defending, ...readyAt, ...(fighter.side === 'players' ? [order] : statuses)])
    fighter.set(variable, 0);
  if (fighter.side === 'players') fighter.set(orderTarget, NONE);
  else fighter.keepWithinBounds();
}

export function monstersInWords(monsters: MonsterFighter[]): string {
  return listInWords(
    monsters.map((monster) => {
      const notes = [
        monster.template.boss && 'boss',
        `${monster.health}/${monster.stat('health')}`,
        monster.row === 'back' && 'back row',
      ];
      return `${monster.name} (${notes.filter(Boolean).join(', ')})`;
    }),
  );
}

function encountersOf(monsters: MonsterFighter[]): number[] {
  return [...new Set(monsters.map((monster) => monster.at(monster.slots.encounter)))].filter((i) => i !== NONE);
}

/** Ends the fights that no player stands in any more. */
export function closeAbandonedFights(machine: Machine): void {
  const { fightRoom } = combatOf(machine).slots;
  for (let index = 0; index < machine.layout.seats; index++) {
    const room = machine.values[fightRoom.slot + index]!;
    if (room !== NONE && playersIn(machine, room).length === 0) new Fight(machine, index, room).close();
  }
}

/** Begins a fight, if players and monsters stand in the room and there is none. */
export function engage(machine: Machine, room: number): void {
  const { slots, encounters } = combatOf(machine);
  const monsters = monstersIn(machine, room);
  if (monsters.length === 0 || Fight.in(machine, room)) return;
  const [first] = playersIn(machine, room);
  if (!first) return;
  closeAbandonedFights(machine);
  const fight = new Fight(machine, fightIndexAt(machine, slots, NONE), room);
  fight.set(slots.fightRoom, room);
  if (!machine.events) return;
  for (const encounter of encountersOf(monsters))
    machine.tell(encounters[encounter]!.text, first.seat, machine.seatsIn(room));
  fight.log('fight', `A fight begins: ${monstersInWords(monsters)}.`);
}

/** Rolls what some fallen monsters leave, onto the floor of their room. */
export function dropLoot(fallen: MonsterFighter[]): void {
  const [first] = fallen;
  if (!first) return;
  const { machine, room } = first;
  const dropped = new Map<number, number>();
  const drop = (item: number): void => {
    if (placeFreshCopy(machine, item, machine.layout.inRoom(room)) >= 0)
      dropped.set(item, (dropped.get(item) ?? 0) + 1);
  };
  for (const { template, health } of fallen) {
    if (health === FLED) continue;
    for (const item of template.drops) drop(item);
    for (let roll = 0; roll < template.lootRolls; roll++) {
      const line = drawFrom(machine, template.loot);
      if (line && line.item !== NONE)
        for (let left = machine.draw(line.min, line.max); left > 0; left--) drop(line.item);
    }
  }
  if (!machine.events || dropped.size === 0) return;
  const names = [...dropped].map(([item, count]) =>
    withCount(nameOf(machine, machine.get(machine.layout.actor), item), count),
  );
  logTo(machine, machine.seatsIn(room), 'loot', [`Left behind: ${listInWords(names)}.`]);
}

export function clearAway(machine: Machine, room: number): void {
  for (const monster of allMonstersIn(machine, room)) {
    monster.health = 0;
    machine.set(monster.slots.monster.slot + monster.spot, NONE);
  }
}

/** Ends the fight if one side no longer stands. */
export function conclude(fight: Fight): void {
  if (!fight.isOn) return;
  const { machine, room, slots, players } = fight;
  if (fight.monsters.length > 0) {
    if (players.length === 0) fight.close();
    return;
  }
  const fallen = allMonstersIn(machine, room);
  const beaten = encountersOf(fallen);
  const count = ({ slot }: Variable): void => machine.set(slot, machine.values[slot]! + 1);
  fight.close();
  fight.log('victory', 'Victory!');
  dropLoot(fallen);
  clearAway(machine, room);
  count(slots.victories);
  for (const player of players) player.mana = player.stat('mana');
  const actor = machine.get(machine.layout.actor);
  const victor = (players.find(({ seat }) => seat === actor) ?? players[0])?.seat ?? actor;
  for (const encounter of beaten) {
    count(slots.cleared[encounter]!);
    combatOf(machine).encounters[encounter]!.run(machine, victor);
  }
}
