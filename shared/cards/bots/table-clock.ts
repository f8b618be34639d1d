import type { Machine } from '../../engine/machine.ts';
import { cardRulesOf } from '../state/templates.ts';

/** Bots take no time, so each of their commands counts as six seconds. */
const COMMANDS_A_MINUTE = 10;

/** The line that a host would send by now, in a world that asks for the minutes. */
export function clockLineFor(machine: Machine): string | undefined {
  if (machine.world.turnKeeper?.name !== 'cards') return undefined;
  const { usesClock, slots } = cardRulesOf(machine);
  const minutes = Math.floor(machine.turns / COMMANDS_A_MINUTE);
  return usesClock && minutes > machine.get(slots.minutes) ? `clock ${minutes}` : undefined;
}
