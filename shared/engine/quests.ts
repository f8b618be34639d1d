import type { CompiledQuest, Test } from './compiled.ts';
import type { QuestEvent } from './events.ts';
import { QuestState } from './layout.ts';
import type { Machine } from './machine.ts';

export function objectiveOf(machine: Machine, quest: CompiledQuest, seat: number): string {
  return machine.textFor(quest.stages[machine.values[quest.stageSlot]!]?.objective, seat);
}

function announce(machine: Machine, quest: CompiledQuest, seat: number, change: QuestEvent['change']): void {
  machine.events?.push({
    type: 'quest',
    audience: machine.everySeat,
    id: quest.id,
    title: machine.textFor(quest.title, seat) || quest.id,
    change,
    description: change === 'started' ? machine.textFor(quest.description, seat) : '',
    objective: change === 'started' || change === 'advanced' ? objectiveOf(machine, quest, seat) : '',
  });
}

export function startQuest(machine: Machine, quest: CompiledQuest, seat: number): void {
  if (machine.values[quest.stateSlot] !== QuestState.inactive) return;
  machine.set(quest.stateSlot, QuestState.active);
  announce(machine, quest, seat, 'started');
}

function close(machine: Machine, quest: CompiledQuest, seat: number, state: 'completed' | 'failed'): boolean {
  if (machine.values[quest.stateSlot]! > QuestState.active) return false;
  machine.set(quest.stateSlot, QuestState[state]);
  announce(machine, quest, seat, state);
  return true;
}

export function completeQuest(machine: Machine, quest: CompiledQuest, seat: number): void {
  if (close(machine, quest, seat, 'completed')) quest.onComplete(machine, seat);
}

export function failQuest(machine: Machine, quest: CompiledQuest, seat: number): void {
  close(machine, quest, seat, 'failed');
}

function seatFor(machine: Machine, { id }: CompiledQuest, test: Test, key: string, stage?: number): number {
  const seat = machine.firstSeatWhere(test);
  machine.observer?.step('quest', { kind: 'quest', id, path: stage === undefined ? [key] : [key, stage] }, seat);
  return seat;
}

/** A quest's part of one pass. Gives whether it moved. */
export function advanceQuest(machine: Machine, quest: CompiledQuest): boolean {
  const { values, journal } = machine;
  const { stateSlot, stageSlot, stages } = quest;
  const before = journal.length;
  if (values[stateSlot] === QuestState.inactive && quest.startWhen) {
    const seat = seatFor(machine, quest, quest.startWhen, 'startWhen');
    if (seat >= 0) startQuest(machine, quest, seat);
  }
  if (values[stateSlot] === QuestState.active && quest.failWhen) {
    const seat = seatFor(machine, quest, quest.failWhen, 'failWhen');
    if (seat >= 0) failQuest(machine, quest, seat);
  }
  while (values[stateSlot] === QuestState.active) {
    const index = values[stageSlot]!;
    const stage = stages[index];
    const seat = stage?.when ? seatFor(machine, quest, stage.when, 'stages', index) : -1;
    if (seat < 0) break;
    machine.set(stageSlot, index + 1);
    stage!.run(machine, seat);
    if (values[stateSlot] !== QuestState.active) break;
    if (index + 1 < stages.length) announce(machine, quest, seat, 'advanced');
    else {
      machine.observer?.step('quest', { kind: 'quest', id: quest.id, path: [] }, seat);
      completeQuest(machine, quest, seat);
    }
  }
  return journal.length > before;
}
