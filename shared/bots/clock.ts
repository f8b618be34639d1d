import type { Machine } from '../engine/machine/machine.ts';
import { minutesOf } from '../engine/machine/part.ts';

/** Bots take no time, so each of their commands counts as six seconds. */
const COMMANDS_A_MINUTE = 10;

/** The line that a host would send by now, in a world that asks for the minutes. */
export function clockLineFor(machine: Machine): string | undefined {
  const told = minutesOf(machine);
  const minutes = Math.floor(machine.turns / COMMANDS_A_MINUTE);
  return told !== null && minutes > told ? `clock ${minutes}` : undefined;
}
