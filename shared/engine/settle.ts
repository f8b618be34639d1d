import type { Machine } from './machine.ts';
import { advanceQuest } from './quests.ts';

function fireTrigger(machine: Machine, index: number): boolean {
  const { address, perPlayer, firedSlot, when, run } = machine.world.triggers[index]!;
  let fired = firedSlot < 0 ? machine.firedThisTurn[index]! : machine.values[firedSlot]!;
  const untried = perPlayer ? machine.playing & ~fired : Number(fired === 0);
  if (untried === 0) return false;
  const first = perPlayer ? -1 : machine.firstSeatWhere(when);
  const seats = perPlayer ? machine.seatsWhere(when, untried) : first < 0 ? 0 : 1 << first;
  if (seats === 0) {
    machine.observer?.step('trigger', address, -1);
    return false;
  }

  if (firedSlot < 0 && fired === 0) machine.firedTriggers.push(index);
  for (let seat = 0; seats >> seat; seat++) {
    if (((seats >> seat) & 1) === 0) continue;
    machine.observer?.step('trigger', address, seat);
    fired |= perPlayer ? 1 << seat : 1;
    if (firedSlot < 0) machine.firedThisTurn[index] = fired;
    else machine.set(firedSlot, fired);
    run(machine, seat);
  }
  return true;
}

/** Step 2 of a turn. Only rules on the agenda are tested: the others would come out as they last did. */
export function settle(machine: Machine): void {
  const { agenda, world } = machine;
  const questCount = world.quests.length;
  const end = questCount + world.triggers.length;
  for (let moved = true; moved; ) {
    moved = false;
    agenda.changed(machine.layout.passFact);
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
