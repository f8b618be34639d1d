import { LIMITS } from '../../format/limits.ts';
import { message } from '../../messages/message.ts';
import { NO_SCENE } from '../../program/scene-slots.ts';
import { listOf } from '../machine/choices.ts';
import type { CompiledScenes } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';
import { EndlessTurn } from './arrival.ts';

function endlessStarts({ startedScenes, world }: Machine): EndlessTurn {
  const limit = LIMITS.sceneStartsPerTurn;
  const scenes = [...new Set(startedScenes.slice(limit / 2))].map((scene) => `"${world.source.scenes[scene - 1]!.id}"`);
  return new EndlessTurn(message('endless.scenes', { limit, scenes: scenes.slice(0, 12), more: scenes.length > 12 }));
}

function startFor(machine: Machine, scenes: CompiledScenes, seat: number): boolean {
  const slot = scenes.slots.pending.slot + seat;
  const isDue = machine.values[slot] !== NO_SCENE;
  if (!machine.isPlaying(seat)) machine.set(slot, NO_SCENE);
  for (let scene = machine.values[slot]!; scene !== NO_SCENE; scene = machine.values[slot]!) {
    if (machine.startedScenes.push(scene) > LIMITS.sceneStartsPerTurn * machine.layout.seats)
      throw endlessStarts(machine);
    scenes.start(scene)(machine, seat);
  }
  return isDue;
}

/** Starts the scenes that the effects in hand have asked for, and gives whether there were any. */
export function startScenes(machine: Machine): boolean {
  const { scenes } = machine.world;
  let moved = false;
  for (let seat = 0; scenes && seat < machine.layout.seats; seat++) if (startFor(machine, scenes, seat)) moved = true;
  return moved;
}

/** Takes each player whose list has nothing on offer one step on, and gives whether there were any. */
export function fallBack(machine: Machine): boolean {
  if (!machine.world.scenes) return false;
  let moved = startScenes(machine);
  for (let seat = 0; !moved && seat < machine.layout.seats; seat++) {
    const list = machine.isPlaying(seat) ? listOf(machine, seat) : undefined;
    if (!list || list.choices.some(({ isOffered }) => isOffered(machine, seat))) continue;
    list.fallBack(machine, seat);
    startScenes(machine);
    moved = true;
  }
  return moved;
}
