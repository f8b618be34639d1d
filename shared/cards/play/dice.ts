import type { Machine } from '../../engine/machine/machine.ts';
import { message } from '../../messages/message.ts';
import { MOST_FIXED_DICE } from '../schemas/settings.ts';
import { cardRulesOf } from '../state/templates.ts';
import { log, step } from './log.ts';

/** The next dice show these faces, in place of any that were fixed before. */
export function fixDice(machine: Machine, faces: readonly number[]): void {
  const { fixedDice, fixedCount } = cardRulesOf(machine).slots;
  const kept = faces.slice(0, MOST_FIXED_DICE).reverse();
  for (const [i, face] of kept.entries()) machine.set(fixedDice.slot + i, face);
  machine.set(fixedCount.slot, kept.length);
}

function rollDie(machine: Machine, sides: number): number {
  const { fixedDice, fixedCount } = cardRulesOf(machine).slots;
  const count = machine.get(fixedCount);
  if (count === 0) return machine.draw(1, sides);
  machine.set(fixedCount.slot, count - 1);
  return Math.min(sides, machine.values[fixedDice.slot + count - 1]!);
}

export function rollDice(machine: Machine, seat: number, count: number, sides: number): void {
  const dice = Array.from({ length: count }, () => rollDie(machine, sides));
  const total = dice.reduce((sum, face) => sum + face, 0);
  step(machine, seat, null, (who) => `${who} rolls ${total}`);
  machine.set(cardRulesOf(machine).slots.roll.slot, total);
  log(
    machine,
    seat,
    'roll',
    (who) => message('cards.log.rolls', { ...who, roll: count > 1 ? `${dice.join(' + ')} = ${total}` : total }),
    { dice },
  );
}
