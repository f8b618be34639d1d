import type { Effect } from '../format/fields.ts';
import type { Run } from './compiled.ts';
import { type QUEST_STATES, QuestState } from './layout.ts';
import type { Machine } from './machine.ts';
import { completeQuest, failQuest, startQuest } from './quests.ts';
import { RuleCompiler } from './rule-compiler.ts';
import { runTurn } from './turn.ts';

/** Puts a quest in any state, which no effect can: completed and failed are final in play. */
export type QuestChange = {
  setQuest: string;
  to: (typeof QUEST_STATES)[number];
};

/** What an author does to a running game by hand. */
export type Change = Effect | QuestChange;

export function isQuestChange(change: Change): change is QuestChange {
  return 'setQuest' in change;
}

function setQuest(machine: Machine, seat: number, { setQuest: id, to }: QuestChange): void {
  const quest = machine.world.quests[machine.layout.indexOf('quest', id)]!;
  machine.set(quest.stateSlot, QuestState.inactive);
  machine.set(quest.stageSlot, 0);
  if (to !== 'inactive')
    ({ active: startQuest, completed: completeQuest, failed: failQuest })[to](machine, quest, seat);
}

/**
 * Makes a change that names only what the world has. It takes no turn, but the world settles and endings are resolved,
 * so that its consequences show at once. Recurring triggers have had their say in this turn, and wait for the next.
 */
export function applyChange(machine: Machine, seat: number, change: Change | Run): void {
  const { world, layout } = machine;
  for (const [index, { firedSlot }] of world.triggers.entries()) {
    if (firedSlot >= 0) continue;
    machine.firedThisTurn[index] = machine.everySeat;
    machine.firedTriggers.push(index);
  }
  const run = (): void => {
    if (typeof change === 'function') change(machine, seat);
    else if (isQuestChange(change)) setQuest(machine, seat, change);
    else new RuleCompiler(world.source, layout).effect(change)(machine, seat);
  };
  runTurn(machine, machine.journal.length, seat, run, machine.get(layout.nextSeat));
}
