import type { Machine } from '../../engine/machine/machine.ts';
import { isIdOf } from '../../engine/machine/names.ts';
import { perform, wayThrough } from '../../engine/turn/perform.ts';
import { wordsOf } from '../../format/words.ts';
import { message } from '../../messages/message.ts';
import { command, NOT_HERE } from '../../program/command.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { foesOf, type PlayerFighter } from '../state/fighter.ts';
import { comesUp } from './encounters.ts';
import { chanceBySpeed, log } from './log.ts';

const FLIGHT_PER_SPEED = 5;
const FLIGHT_BOUNDS = { least: 10, most: 95 };

export interface OpenExit {
  key: string;
  label: string;
  /** As players are shown it. */
  name: string;
  to: number;
}

export function openExits(machine: Machine, seat: number): OpenExit[] {
  return [...machine.world.rooms[machine.roomOf(seat)]!.exits].flatMap(([key, exit]) => {
    const way = wayThrough(machine, seat, exit);
    return way ? { key, label: exit.label, name: exit.name, to: way.to } : [];
  });
}

/** The key of the exit that some words name, by its label or by what players are shown. */
export function exitKeyIn({ machine, room }: PlayerFighter, words: string[]): string {
  const key = exitKey(words);
  const { exits } = machine.world.rooms[room]!;
  if (exits.has(key)) return key;
  return [...exits].find(([own, { name }]) => isIdOf(machine, key, own) || exitKey(wordsOf(name)) === key)?.[0] ?? key;
}

/** The way that the player came by, so that flight is no way past a fight; failing that, the first open exit. */
export function wayBack(player: PlayerFighter): OpenExit | undefined {
  const exits = openExits(player.machine, player.seat).filter(({ to }) => to !== player.room);
  return exits.find(({ to }) => to === player.get(player.slots.cameFrom)) ?? exits[0];
}

function fastestFoe(player: PlayerFighter): number {
  return Math.max(0, ...foesOf(player).map((foe) => foe.stat('speed')));
}

export function fleeChance(player: PlayerFighter): number {
  const base = player.rules.fleeChance;
  if (base === 0 || base === 100) return base;
  const chance = base + FLIGHT_PER_SPEED * (player.stat('speed') - fastestFoe(player));
  return Math.min(Math.max(base, FLIGHT_BOUNDS.most), Math.max(Math.min(base, FLIGHT_BOUNDS.least), chance));
}

export function leaveBy({ machine, seat }: PlayerFighter, { key }: OpenExit): void {
  perform(machine, seat, command('go', NOT_HERE, NOT_HERE, key));
}

export function flee(player: PlayerFighter): void {
  const exit = wayBack(player);
  const chance = exit ? fleeChance(player) : 0;
  const escapes = comesUp(player.machine, chance);
  log(player, escapes ? 'flight' : 'deed', (who) => {
    const working = exit
      ? chanceBySpeed(player.rules.fleeChance, chance, player.stat('speed'), fastestFoe(player))
      : [message('combat.working.noExit')];
    const args = { ...who, chance: message('combat.figure.toFlee', { chance, working }) };
    return escapes
      ? message('combat.log.flees', { ...args, exit: exit!.name })
      : message('combat.log.failsToFlee', args);
  });
  if (escapes) leaveBy(player, exit!);
}
