// A relaxed player is everywhere at once, so a thing is in reach without being taken. But to use it where it doesn't lie,
// somebody must have carried it there, and that is a step.

import { forEachStatement } from '../../program/footprint.ts';
import type { Item } from '../../program/program.ts';
import { NOWHERE } from '../../program/variable.ts';
import type { RelaxedGraph } from '../../solver/relaxation/relaxed-graph.ts';
import type { RelaxedStory } from './relaxed-story.ts';

/** Undefined: any room. */
type Rooms = ReadonlySet<number> | undefined;

const areApart = (a: Rooms, b: Rooms): boolean => !!a && !!b && ![...a].some((room) => b.has(room));

class Carrying {
  private readonly homes = new Map<number, Rooms>();
  private readonly placings = new Map<number, (number | undefined)[]>();

  constructor(
    private readonly story: RelaxedStory,
    private readonly graph: RelaxedGraph,
  ) {
    for (const { from, thing, to } of story.relaxed.rules.moves) {
      const isPutDown = story.operatorAt(from) && !story.effectAt(from);
      if (to === 'hands' || to === NOWHERE || isPutDown) continue;
      const place = typeof to === 'number' ? to : undefined;
      if (!this.placings.get(thing)?.push(place)) this.placings.set(thing, [place]);
    }
  }

  /** The rooms that a thing can be in, though nobody has had it. */
  private homesOf(thing: number): Rooms {
    if (this.homes.has(thing)) return this.homes.get(thing);
    const { program, start } = this.story;
    this.homes.set(thing, undefined);
    const rooms = new Set(program.layout.spread.get(thing));
    for (const place of [start.placeOf(thing), ...(this.placings.get(thing) ?? [])]) {
      if (place === NOWHERE) continue;
      const where = place === undefined ? null : program.layout.describePlace(place);
      const some = where?.in === 'room' ? [where.index] : where?.in === 'container' && this.staysPut(where.index);
      if (!some) return undefined;
      for (const room of some) rooms.add(room);
    }
    this.homes.set(thing, rooms);
    return rooms;
  }

  /** The same for a container, unless it can be moved with a thing in it and that doesn't count as having the thing. */
  private staysPut(container: number): Rooms {
    const item = this.story.program.things[container]!;
    return (item.kind === 'item' && item.portable) || !this.canBeHad(container) ? this.homesOf(container) : undefined;
  }

  private had(thing: number): number {
    return this.story.relaxed.rules.of(thing, 'had');
  }

  private canBeHad(thing: number): boolean {
    return this.story.relaxed.graph.isReached(this.had(thing));
  }

  private thingAskedBy(node: number): number | undefined {
    const fact = this.story.facts.get(node);
    return fact?.is === 'reach' || fact?.is === 'near' ? fact.thing : undefined;
  }

  private isPartOfACondition(node: number): boolean {
    const { relaxed } = this.story;
    return node < relaxed.graph.inputs.length && !relaxed.graph.facts.has(node);
  }

  /** The facts that a condition can't do without. */
  private factsUnder(nodes: readonly number[]): number[] {
    return nodes.flatMap((node) =>
      !this.isPartOfACondition(node)
        ? node
        : this.graph.needsAll[node]
          ? this.factsUnder(this.graph.inputs[node]!)
          : [],
    );
  }

  /** @param known Where the player is, by what else is asked at the same moment. */
  private roomsFor(facts: number[], known: Rooms): Rooms {
    return facts.reduce((rooms: Rooms, node) => {
      const [fact, thing] = [this.story.facts.get(node), this.thingAskedBy(node)];
      if (fact?.is === 'value' && fact.variable.kind === 'room') return new Set([fact.value]);
      return rooms ?? (thing === undefined || this.canBeHad(thing) ? undefined : this.homesOf(thing));
    }, known);
  }

  /** @param skipped How many of its first inputs are steps, and no conditions. */
  tighten(node: number, known: Rooms, skipped = 0): Rooms {
    const { graph } = this;
    const inputs = graph.inputs[node]!;
    const facts = graph.needsAll[node] ? this.factsUnder(inputs.slice(skipped)) : [];
    const rooms = this.roomsFor(facts, known);
    for (const [i, input] of inputs.entries()) {
      const thing = this.thingAskedBy(input);
      if (i >= skipped && this.isPartOfACondition(input)) this.tighten(input, rooms);
      else if (thing !== undefined && this.canBeHad(thing) && areApart(this.homesOf(thing), rooms))
        inputs[i] = graph.all([input, this.had(thing)]);
    }
    const [a, b] = new Set(
      facts.flatMap((fact) => this.thingAskedBy(fact) ?? []).filter((each) => this.canBeHad(each)),
    );
    if (b !== undefined && areApart(this.homesOf(a!), this.homesOf(b)))
      inputs.push(graph.any([this.had(a!), this.had(b)]));
    return rooms;
  }

  /** A thing in a bag is had only while that is open. */
  tightenLids(): void {
    const { graph, story } = this;
    for (const [node, fact] of story.facts)
      if (fact.is === 'had')
        graph.inputs[node] = graph.inputs[node]!.map((input) => {
          const outer = story.facts.get(input);
          const { lid } = outer?.is === 'had' ? (story.program.things[outer.thing] as Item) : {};
          const isOpen = lid && story.relaxed.rules.values.get(lid.open)?.get(1);
          return isOpen === undefined ? input : graph.all([input, isOpen]);
        });
  }

  tightenLights(): void {
    const { relaxed, program } = this.story;
    const dark = new Set([...program.rooms.keys()].filter((room) => program.rooms[room]!.dark));
    for (const lamp of this.graph.inputs[relaxed.graph.find('light') ?? this.graph.never]!) this.tighten(lamp, dark);
  }
}

/** Rewrites the conditions in a copy of the relaxed graph, where a thing can be in reach only by being carried. */
export function requireCarrying(story: RelaxedStory, graph: RelaxedGraph): void {
  const { relaxed, program } = story;
  if (!relaxed.rules.seesAllMoves) return;
  const carrying = new Carrying(story, graph);
  carrying.tightenLids();
  carrying.tightenLights();
  // Two conditions may be about two players.
  if (program.layout.seats > 1) return;
  const spots = new Map<number, Rooms>();
  for (const routine of relaxed.routines) {
    const rooms = carrying.tighten(routine, undefined);
    const body = relaxed.operators.get(routine)?.body;
    let staysThere = !!body;
    forEachStatement(body ?? [], ({ op }) => {
      staysThere &&= op !== 'arrive' && op !== 'call';
    });
    if (staysThere && rooms) spots.set(routine, rooms);
  }
  for (const node of relaxed.graph.notes.keys()) {
    const [, ...outer] = story.branchesOut(node);
    if (spots.has(outer.at(-1)!)) carrying.tighten(node, spots.get(outer.at(-1)!), 1);
  }
}
