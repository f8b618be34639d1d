import type { Machine } from '../../engine/machine/machine.ts';
import type { Subject } from '../model/subject.ts';

/**
 * Whether a change by hand has given a player a thing that no rule moves, or put it in a container. The searches never drop or
 * give such a thing, so they prove nothing about that game.
 */
export function carriesFixedThing(subject: Subject, game: Machine): boolean {
  const { layout } = game;
  return [...subject.program.things.keys()].some((thing) => {
    const place = game.placeOf(thing);
    const where = layout.describePlace(place)?.in;
    const isMoved = place !== layout.initial[layout.firstThing + thing];
    return isMoved && (where === 'player' || where === 'container') && subject.staysPut(thing);
  });
}
