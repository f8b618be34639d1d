import type { Effect } from '../format/fields.ts';
import type { Kind } from '../format/kinds.ts';
import type { World } from '../format/world/world.ts';
import { move, set } from '../program/build.ts';
import type { Statement } from '../program/nodes.ts';
import { type QUEST_STATES, QuestState } from '../program/variable.ts';
import { ruleKinds } from '../rules/kinds/catalogue.ts';
import { Lowering } from '../rules/lowering/lowering.ts';
import { completeQuest, failQuest, startQuest } from '../rules/lowering/quests.ts';
import { playingFrom } from '../rules/lowering/scenes.ts';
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

/** Makes a player have seen a scene, or have made one of its choices; or not. */
export type SceneChange = { setScene: string; choice?: string; to: 'done' | 'new' };
/** Plays a scene from its start or from one of its choices, whether or not that is on offer, leaving out so many lines. */
export type PlayFrom = { playScene: string; choice?: string; skip?: number };
/** What an author does to a running game by hand. */
export type Change = Effect | QuestChange | WornChange | SceneChange | PlayFrom;

/** The changes that are no effects, each with the kind of entry that its key names. */
const OWN_KEYS = { setQuest: 'quest', setWorn: 'item', setScene: 'scene', playScene: 'scene' } as const;

/** Undefined for an effect. */
export function subjectOfChange(change: Change): { key: string; kind: Kind; id: string } | undefined {
  const [key, kind] = Object.entries(OWN_KEYS).find(([each]) => each in change) ?? [];
  return kind && { key: key!, kind, id: String((change as Effect)[key!]) };
}

export function isSceneChange(change: Change): change is SceneChange {
  return 'setScene' in change;
}

export function isPlayFrom(change: Change): change is PlayFrom {
  return 'playScene' in change;
}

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
  if (isPlayFrom(change)) return playingFrom(program, change.playScene, change.choice, Number(change.skip ?? 0));
  if (isSceneChange(change)) {
    const { setScene: scene, choice, to } = change;
    return [
      set(
        choice === undefined ? layout.scenes!.starts(scene) : layout.scenes!.chose(scene, choice),
        Number(to === 'done'),
      ),
    ];
  }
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
