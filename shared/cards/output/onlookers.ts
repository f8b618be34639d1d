import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { GameEvent } from '../../engine/machine/events.ts';
import type { PartOnlookers } from '../../table/part-onlookers.ts';
import { onlookersView } from './view.ts';

/** Where all players share one workspace, what "its owner" sees is told to every seat, and is still not for onlookers. */
function isAllPrivate({ source, layout }: CompiledWorld): boolean {
  const handIsOpen = source.zones.some(({ id, seenBy }) => id === 'hand' && seenBy === 'everyone');
  const hasOwnersZone = source.zones.some(
    ({ seenBy, owner }) => seenBy === 'owner' && (owner === 'table' || layout.workspaces.at(-1) === 0),
  );
  return hasOwnersZone || (layout.seats === 1 && !handIsOpen);
}

function namesCards(event: GameEvent | undefined): boolean {
  return event?.type === 'part' && event.part === 'cards' && event.cards !== undefined;
}

function isPublic(world: CompiledWorld, event: GameEvent): boolean {
  if (event.type === 'finale' || event.type === 'quest') return true;
  if (event.type === 'part' && event.kind === 'pawn') return true;
  if (event.audience !== 2 ** world.layout.seats - 1) return false;
  return !isAllPrivate(world) || (event.type === 'part' && event.part === 'cards' && !namesCards(event));
}

/** They see only what the whole table does. */
function seen(world: CompiledWorld, events: GameEvent[], own: number): GameEvent[] {
  return events.filter((event, i) => {
    if (event.type !== 'witness') return (event.audience & own) !== 0 || isPublic(world, event);
    // "ada draws a card" follows the line that names it. Other witnesses' lines make sense only in their room.
    const named = events[i - 1];
    return namesCards(named) && (named!.audience & own) === 0;
  });
}

export const onlookers: PartOnlookers = { seen, withoutSeat: (machine) => ({ cards: onlookersView(machine) }) };
