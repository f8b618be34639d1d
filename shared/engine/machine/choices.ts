// Where a player stands in the scenes. What is on offer is asked between turns, as the player is shown it.

import { NO_SCENE } from '../../program/scene-slots.ts';
import type { CompiledChoice, CompiledList } from './compiled.ts';
import type { OfferedChoice } from './events.ts';
import type { Machine } from './machine.ts';

const NONE: readonly CompiledChoice[] = [];

/** Undefined for a player who is in no scene. */
export function listOf(machine: Machine, seat: number): CompiledList | undefined {
  const { scenes } = machine.world;
  const list = scenes ? machine.get(scenes.slots.list, seat) : NO_SCENE;
  return list === NO_SCENE ? undefined : scenes!.list(list);
}

export function choicesOnOffer(machine: Machine, seat: number): readonly CompiledChoice[] {
  const list = listOf(machine, seat);
  if (!list || !machine.isPlaying(seat)) return NONE;
  for (const choice of list.choices)
    if (!choice.isOffered(machine, seat)) return list.choices.filter(({ isOffered }) => isOffered(machine, seat));
  return list.choices;
}

/** Whether the player may do anything but choose. */
export function isAtLiberty(machine: Machine, seat: number): boolean {
  return machine.world.scenes?.isAtLiberty(machine, seat) ?? true;
}

export function isSceneDue(machine: Machine, seat: number): boolean {
  const { scenes } = machine.layout;
  return scenes !== undefined && machine.get(scenes.pending, seat) !== NO_SCENE;
}

export function choiceInWords(machine: Machine, seat: number, { id, prompt }: CompiledChoice): OfferedChoice {
  const { text, emphasis } = machine.styledFor(prompt, seat, false);
  return emphasis ? { id, prompt: text, emphasis } : { id, prompt: text || id };
}

/** The list may be shared, so it must not be changed. */
export function offerInWords(machine: Machine, seat: number): OfferedChoice[] {
  const [list, choices] = [listOf(machine, seat), choicesOnOffer(machine, seat)];
  const isFixed = choices === list?.choices && !list.hasChangingPrompts && !!machine.events;
  const inWords = (isFixed && list.inWords) || choices.map((choice) => choiceInWords(machine, seat, choice));
  if (isFixed) list.inWords = inWords;
  return inWords;
}
