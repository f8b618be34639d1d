import type { Machine } from '../machine/machine.ts';
import { startScenes } from './scenes.ts';

function fire(machine: Machine, index: number): boolean {
  const { address, eachPlayer, recurring, isArmed, when, run } = machine.world.triggers[index]!;
  const fired = machine.firedThisTurn[index]!;
  const untried = eachPlayer ? machine.seatsWhere(isArmed) & ~fired : Number(fired === 0 && isArmed(machine, 0));
  if (untried === 0) return false;
  const first = eachPlayer ? -1 : machine.firstSeatWhere(when);
  const seats = eachPlayer ? machine.seatsWhere(when, untried) : first < 0 ? 0 : 1 << first;
  const step = address.kind === 'quest' ? 'quest' : 'trigger';
  if (seats === 0) {
    machine.observer?.step(step, address, -1);
    return false;
  }
  if (recurring) {
    if (fired === 0) machine.firedTriggers.push(index);
    machine.firedThisTurn[index] = fired | seats;
  }
  for (let seat = 0; seats >> seat; seat++) {
    if (((seats >> seat) & 1) === 0) continue;
    machine.observer?.step(step, address, seat);
    run(machine, seat);
    startScenes(machine);
  }
  return true;
}

/** Runs quests and triggers until none has anything to do. Only those on the agenda are tested: the others would come out as they last did. */
export function settle(machine: Machine): void {
  const { agenda, world } = machine;
  const end = world.triggers.length;
  for (let moved = true; moved; ) {
    moved = false;
    agenda.changed(machine.layout.passFact);
    for (let rule = agenda.take(0, end); rule < end; rule = agenda.take(rule + 1, end))
      if (fire(machine, rule)) moved = true;
  }
}

/** Recurring triggers that fired may fire again in the next turn, though nothing that they read has changed. */
export function rearmTriggers(machine: Machine): void {
  const { firedTriggers, firedThisTurn, agenda } = machine;
  while (firedTriggers.length) {
    const index = firedTriggers.pop()!;
    firedThisTurn[index] = 0;
    agenda.wake(index);
  }
}
