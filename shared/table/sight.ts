import type { CompiledWorld } from '../engine/compiled.ts';
import type { GameEvent } from '../engine/events.ts';

/** Where all players share one workspace, what "its owner" sees is told to every seat, and is still not for onlookers. */
function isAllPrivate({ source, layout }: CompiledWorld): boolean {
  const handIsOpen = source.zones.some(({ id, seenBy }) => id === 'hand' && seenBy === 'everyone');
  const hasOwnersZone = source.zones.some(
    ({ seenBy, owner }) => seenBy === 'owner' && (owner === 'table' || layout.workspaces.at(-1) === 0),
  );
  return hasOwnersZone || (layout.seats === 1 && !handIsOpen);
}

const NEVER_NAMING_A_CARD = new Set(['turn', 'roll', 'shuffle']);

/**
 * Whether someone who is not playing sees an event: an observer, or a player who has finished. They follow everyone's
 * story, except in a world with cards, where they see only what the whole table does.
 */
export function onlookerSees(world: CompiledWorld, event: GameEvent): boolean {
  if (!world.parts.some(({ name }) => name === 'cards')) return event.type !== 'witness';
  if (event.type === 'witness' || event.type === 'finale' || event.type === 'quest') return true;
  if (event.audience !== 2 ** world.layout.seats - 1) return false;
  return !isAllPrivate(world) || (event.type === 'part' && NEVER_NAMING_A_CARD.has(event.kind));
}
