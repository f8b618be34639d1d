import { placeFreshCopy, withCount } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { nameOf } from '../../engine/machine/names.ts';
import { type Message, message } from '../../messages/message.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import {
  allMonstersIn,
  type Fighter,
  fightIndexAt,
  type MonsterFighter,
  monstersIn,
  PlayerFighter,
  playersIn,
} from '../state/fighter.ts';
import { type CombatSlots, NONE } from '../state/slots.ts';
import { combatOf, drawFrom } from '../state/templates.ts';
import { type CombatEvent, logTo } from './log.ts';
import { runNested } from './nested-effects.ts';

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

  log(kind: CombatEvent['kind'], line: Message): void {
    logTo(this.machine, this.machine.seatsIn(this.room), kind, line);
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

export function monsterInWords(monster: MonsterFighter): Message {
  const { name: fighter, template, health, row } = monster;
  return message('combat.log.monster', { fighter, boss: template.boss, health, most: monster.stat('health'), row });
}

function encountersOf(monsters: MonsterFighter[]): number[] {
  return [...new Set(monsters.map((monster) => monster.at(monster.slots.encounter)))].filter((i) => i !== NONE);
}

/** Ends the fights that no player stands in any more. One whose last blow carried its winner off is still won. */
export function closeAbandonedFights(machine: Machine): void {
  const { fightRoom } = combatOf(machine).slots;
  for (let index = 0; index < machine.layout.seats; index++) {
    const room = machine.values[fightRoom.slot + index]!;
    if (room !== NONE && playersIn(machine, room).length === 0) conclude(new Fight(machine, index, room));
  }
}

/** Begins a fight, if players and monsters stand in the room and there is none. */
export function engage(machine: Machine, room: number): void {
  const { slots, encounters } = combatOf(machine);
  if (monstersIn(machine, room).length === 0) return;
  // This frees a fight's slots, and may run a victory's effects, so all else is looked at after it.
  closeAbandonedFights(machine);
  const [players, monsters] = [playersIn(machine, room), monstersIn(machine, room)];
  if (players.length === 0 || monsters.length === 0 || Fight.in(machine, room)) return;
  const fight = new Fight(machine, fightIndexAt(machine, slots, NONE), room);
  fight.set(slots.fightRoom, room);
  for (const player of players) forgetFight(player);
  const untold = machine.values[slots.untold.slot + room]!;
  machine.set(slots.untold.slot + room, 0);
  if (!machine.events) return;
  for (const encounter of encountersOf(monsters.filter(({ position }) => untold & (1 << position))))
    machine.tell(encounters[encounter]!.text, players[0]!.seat, machine.seatsIn(room));
  fight.log('fight', message('combat.log.fightBegins', { monsters: monsters.map(monsterInWords) }));
}

/** Rolls what the fallen among some monsters leave, onto the floor of their room. */
export function dropLoot(monsters: MonsterFighter[]): void {
  const [first] = monsters;
  if (!first) return;
  const { machine, room } = first;
  const dropped = new Map<number, number>();
  const drop = (item: number): void => {
    if (placeFreshCopy(machine, item, machine.layout.inRoom(room)) >= 0)
      dropped.set(item, (dropped.get(item) ?? 0) + 1);
  };
  for (const { template, health } of monsters) {
    if (health !== 0) continue;
    for (const item of template.drops) drop(item);
    for (let roll = 0; roll < template.lootRolls; roll++) {
      const line = drawFrom(machine, template.loot);
      if (line && line.item !== NONE)
        for (let left = machine.draw(line.min, line.max); left > 0; left--) drop(line.item);
    }
  }
  if (!machine.events || dropped.size === 0) return;
  const names = [...dropped].map(([item, count]) =>
    withCount(nameOf(machine, machine.get(machine.layout.actor), item), count, machine.layout.language),
  );
  logTo(machine, machine.seatsIn(room), 'loot', message('combat.log.loot', { things: names }));
}

/** Takes every monster out of a room, leaving the loot of the fallen. */
export function clearAway(machine: Machine, room: number): void {
  dropLoot(allMonstersIn(machine, room));
  for (const monster of allMonstersIn(machine, room)) {
    monster.health = 0;
    machine.set(monster.slots.monster.slot + monster.spot, NONE);
  }
}

/** Ends the room's fight if one side no longer stands. Effects may have put another fight in this one's place. */
export function conclude({ machine, room }: Fight): void {
  const fight = Fight.in(machine, room);
  if (!fight) return;
  const { slots, players } = fight;
  if (fight.monsters.length > 0) {
    if (players.length === 0) fight.close();
    return;
  }
  const beaten = encountersOf(allMonstersIn(machine, room));
  const actor = machine.get(machine.layout.actor);
  const winners = players.length > 0 ? players : [new PlayerFighter(machine, actor)];
  const victor = (winners.find(({ seat }) => seat === actor) ?? winners[0]!).seat;
  const count = ({ slot }: Variable): void => machine.set(slot, machine.values[slot]! + 1);
  machine.observer?.step('part', null, victor, () => 'the fight is won');
  fight.close();
  logTo(machine, machine.seatsIn(room) | (1 << victor), 'victory', message('combat.log.victory'));
  clearAway(machine, room);
  count(slots.victories);
  for (const player of winners) player.mana = player.stat('mana');
  for (const encounter of beaten) {
    count(slots.cleared[encounter]!);
    const { id, run } = combatOf(machine).encounters[encounter]!;
    runNested('effects', id, () => run(machine, victor));
  }
}
