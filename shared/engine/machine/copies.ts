import { screenLanguage } from '../../messages/word.ts';
import { NOWHERE } from '../../program/variable.ts';
import type { Machine } from './machine.ts';
import { inReach } from './reach.ts';

// An item that has copies is several things, which share one compiled item. `item` is always the first of them.

/** The copies that lie in a place. */
export function copiesIn({ contents, world }: Machine, item: number, place: number): number[] {
  const found: number[] = [];
  for (let thing = contents.first[place]!; thing >= 0; thing = contents.next[thing]!)
    if (world.items[thing]?.original === item) found.push(thing);
  return found;
}

/** A copy that the player can reach, or -1. */
export function copyInReach(machine: Machine, seat: number, thing: number): number {
  const copies = machine.layout.copiesOf(thing);
  if (!copies) return inReach(machine, seat, thing) ? thing : -1;
  return copies.find((copy) => machine.placeOf(copy) !== NOWHERE && inReach(machine, seat, copy)) ?? -1;
}

/** One that the player holds or can reach; failing that, any in play; failing that, the first. */
export function nearestCopy(machine: Machine, seat: number, item: number): number {
  const copies = machine.layout.copiesOf(item) ?? [];
  const inPlay = copies.filter((copy) => machine.placeOf(copy) !== NOWHERE);
  const held = inPlay.find((copy) => machine.placeOf(copy) === machine.layout.heldBy(seat));
  return held ?? inPlay.find((copy) => inReach(machine, seat, copy)) ?? inPlay[0] ?? item;
}

/** Brings a copy into play, and gives it; or -1 when all are in play already. */
export function placeFreshCopy(machine: Machine, item: number, place: number): number {
  const fresh = (machine.layout.copiesOf(item) ?? [item]).find((copy) => machine.placeOf(copy) === NOWHERE) ?? -1;
  if (fresh >= 0) machine.place(fresh, place);
  return fresh;
}

/** The first of each item among some things, with how many of it there are. */
export function stacksOf({ world, layout }: Machine, things: number[]): [thing: number, count: number][] {
  if (!layout.hasCopies) return things.map((thing) => [thing, 1]);
  const stacks = new Map<unknown, [number, number]>();
  for (const thing of things) {
    const stack = stacks.get(world.things[thing]);
    if (stack) stack[1]++;
    else stacks.set(world.things[thing], [thing, 1]);
  }
  return [...stacks.values()];
}

export function withCount(name: string, count: number, language = screenLanguage()): string {
  return count > 1 ? language.word('stack', { name, count }) : name;
}
