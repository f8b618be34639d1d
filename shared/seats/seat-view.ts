import type { Machine } from '../engine/machine/machine.ts';
import { objectiveOf } from '../engine/text/narration.ts';
import type { Outcome } from '../format/fields.ts';
import { OUTCOMES, QUEST_STATES } from '../program/variable.ts';
import type { KnownMap, MapView } from './known-map.ts';
import { type Surroundings, surroundingsOf } from './surroundings.ts';

export interface QuestView {
  id: string;
  title: string;
  state: 'active' | 'completed' | 'failed';
  objective: string;
}

/** All that one player may see between turns, as plain JSON. */
export interface SeatView {
  seat: number;
  scene: Surroundings;
  quests: QuestView[];
  map: MapView;
  score: number | null;
  /** In a game with no rooms: which of the rest of the screen it has a use for. */
  withoutRooms?: { inventory: boolean; commands: boolean };
}

export function outcomeOf(machine: Machine, seat: number): Outcome | null {
  return OUTCOMES[machine.get(machine.layout.outcome, seat)] ?? null;
}

export function seatViewOf(machine: Machine, seat: number, map: KnownMap): SeatView {
  const { quests, score, layout, items, actions, parts } = machine.world;
  return {
    seat,
    scene: surroundingsOf(machine, seat, true),
    quests: quests.flatMap((quest) => {
      const state = QUEST_STATES[machine.values[quest.stateSlot]!]!;
      if (state === 'inactive') return [];
      const objective = state === 'active' ? objectiveOf(machine, quest, seat) : '';
      return { id: quest.id, title: machine.textFor(quest.title, seat) || quest.id, state, objective };
    }),
    map: map.view(),
    score: score ? machine.get(score, seat) : null,
    ...(!layout.hasRooms && {
      withoutRooms: { inventory: items.length > 0, commands: actions.length + parts.length > 0 },
    }),
  };
}
