import type { Machine } from './machine.ts';
import { advanceQuest } from './quests.ts';

function fireTrigger(machine: Machine, index: number): boolean {
  const { perPlayer, firedSlot, when, run } = machine.world.triggers[index]!;
  const fired = firedSlot < 0 ? machine.firedThisTurn[index]! : machine.values[firedSlot]!;
  let seats: number;
  if (perPlayer) seats = machine.seatsWhere(when, machine.playing & ~fired);
  else {
    const seat = fired ? -1 : machine.firstSeatWhere(when);
    seats = seat < 0 ? 0 : 1 << seat;
  }
  if (seats === 0) return false;

  const firedNow = perPlayer ? fired | seats : 1;
  if (firedSlot >= 0) machine.set(firedSlot, firedNow);
  else {
    if (fired === 0) machine.firedTriggers.push(index);
    machine.firedThisTurn[index] = firedNow;
  }
  for (let seat = 0; seats >> seat; seat++) if ((seats >> seat) & 1) run(machine, seat);
  return true;
}

/** Step 2 of a turn. Only rules on the agenda are tested: the others would come out as they last did. */
export function settle(machine: Machine): void {
  const { agenda, world } = machine;
  const questCount = world.quests.length;
  const end = questCount + world.triggers.length;
  for (let moved = true; moved; ) {
    moved = false;
    for (let rule = agenda.take(0, end); rule < end; rule = agenda.take(rule + 1, end)) {
      if (rule < questCount ? advanceQuest(machine, world.quests[rule]!) : fireTrigger(machine, rule - questCount))
        moved = true;
    }
  }
}

/** Recurring triggers that fired may fire again in the next turn, though nothing that they read has changed. */
export function rearmTriggers(machine: Machine): void {
  const { firedTriggers, firedThisTurn, agenda, world } = machine;
  while (firedTriggers.length) {
    const index = firedTriggers.pop()!;
    firedThisTurn[index] = 0;
    agenda.wake(world.quests.length + index);
  }
}
