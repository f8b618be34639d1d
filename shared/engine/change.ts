import type { Effect } from '../format/fields.ts';
import type { World } from '../format/world/world.ts';
import { move, set } from '../program/build.ts';
import { type QUEST_STATES, QuestState } from '../program/layout.ts';
import type { Statement } from '../program/nodes.ts';
import { ruleKinds } from '../rules/kinds/catalogue.ts';
import { Lowering } from '../rules/lowering/lowering.ts';
import { completeQuest, failQuest, startQuest } from '../rules/lowering/quests.ts';
import { Closures } from './compiler/closures.ts';
import type { CompiledWorld, Run } from './machine/compiled.ts';
import type { Machine } from './machine/machine.ts';
import { runTurn } from './turn/turn.ts';

/** Puts a quest in any state, which no effect can: completed and failed are final in play. */
export type QuestChange = {
  setQuest: string;
  to: (typeof QUEST_STATES)[number];
};

/** Puts an item on the player, or takes it off, which no effect does. */
export type WornChange = { setWorn: string; to: 'on' | 'off' };

/** What an author does to a running game by hand. */
export type Change = Effect | QuestChange | WornChange;

export function isQuestChange(change: Change): change is QuestChange {
  return 'setQuest' in change;
}

export function isWornChange(change: Change): change is WornChange {
  return 'setWorn' in change;
}

/** A counter stops at its bounds, so a change that is told of must name the value that it really gives. */
export function withinBounds({ game }: World, change: Effect): Effect {
  const { min = -Infinity, max = Infinity } = game.counters?.find(({ id }) => id === change.setCounter) ?? {};
  return typeof change.to === 'number' ? { ...change, to: Math.max(min, Math.min(max, change.to)) } : change;
}

function lowerChange({ layout, program }: CompiledWorld, change: Change): Statement[] {
  if (isWornChange(change)) {
    const [thing, worn] = [layout.thing(change.setWorn), layout.property(change.setWorn, 'worn')];
    return change.to === 'on' ? [move(thing, 'hands'), set(worn, 1)] : [set(worn, 0)];
  }
  if (!isQuestChange(change)) return [new Lowering(ruleKinds, layout).effect(change)];
  const { setQuest: id, to } = change;
  const { state, stage } = program.quests[layout.indexOf('quest', id)]!;
  const reset = [set(state, QuestState.inactive), set(stage, 0)];
  if (to === 'inactive') return reset;
  return [...reset, ...{ active: startQuest, completed: completeQuest, failed: failQuest }[to](layout, id)];
}

/**
 * Makes a change that names only what the world has. It takes no turn, but the world settles and endings are resolved,
 * so that its consequences show at once. Recurring triggers have had their say in this turn, and wait for the next.
 */
export function applyChange(machine: Machine, seat: number, change: Change | Run): void {
  const { world, layout } = machine;
  for (const [index, { recurring }] of world.triggers.entries()) {
    if (!recurring) continue;
    machine.firedThisTurn[index] = machine.everySeat;
    machine.firedTriggers.push(index);
  }
  // Untraced, since a change by hand is written nowhere in the world.
  const run = typeof change === 'function' ? change : new Closures(layout).run(lowerChange(world, change));
  runTurn(machine, machine.journal.length, seat, () => run(machine, seat), machine.get(layout.nextSeat));
}
