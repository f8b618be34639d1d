import type { Edit, Point } from '../../edits/edit.ts';
import { agreement, DIRECTIONS, type Direction, directionOf } from '../compass.ts';
import type { GraphEntry, Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Meaning } from './meaning.ts';
import { addressIn } from './sockets.ts';

export interface ExitWish {
  /** The label of the handle that the wire left from. */
  handle?: string;
  oneWay?: boolean;
  /** From the one room to the other on the page, which orders the directions where no handle decides. */
  offset?: Point;
}

/** The alternatives of the exit that a player takes by typing this label. */
export function exitCalled(room: GraphEntry, label: string): { to?: string }[] | undefined {
  const direction = directionOf(label);
  const exits = Object.entries((room.data.exits ?? {}) as Record<string, { to?: string }[]>);
  return exits.find(([own]) => own === label || (direction && directionOf(own) === direction))?.[1];
}

export function setExit(room: GraphEntry, label: string, exit: object): Edit {
  return { do: 'set', at: addressIn(room, ['exits', label]), value: [exit] };
}

function exitMeaning(from: GraphEntry, to: GraphEntry, way: Direction, oneWay: boolean): Meaning & { clean: boolean } {
  const back = exitCalled(to, way.opposite);
  const edits = [setExit(from, way.label, { to: to.id })];
  const place = `Exit to ${to.name}`;
  if (oneWay) return { place, words: `${way.label}, one way`, edits, clean: true };
  if (back?.some((exit) => exit.to === from.id))
    return { place, words: `${way.label}, the way back`, edits, clean: true };
  if (back) return { place, words: `${way.label}, one way (${way.opposite} is taken there)`, edits, clean: false };
  edits.push(setExit(to, way.opposite, { to: from.id }));
  return { place, words: `${way.label}, and back ${way.opposite}`, edits, clean: true };
}

/** The one exit that the handle names; or, where that is taken or there is no handle, each that is free. */
export function exitMeanings(
  from: GraphEntry,
  to: GraphEntry,
  { handle, oneWay = false, offset }: ExitWish,
): Meaning[] {
  const free = DIRECTIONS.filter(({ label }) => !exitCalled(from, label));
  const named = free.find(({ label }) => label === handle);
  if (named) {
    const meaning = exitMeaning(from, to, named, oneWay);
    if (meaning.clean) return [meaning];
  }
  const fit = (way: Direction): number => {
    if (way === named) return 2;
    if (exitCalled(to, way.opposite)?.some((exit) => exit.to === from.id)) return 1.5;
    return way.flat ? agreement(way, offset ?? { x: 1, y: 0 }) : -2;
  };
  return free.sort((a, b) => fit(b) - fit(a)).map((way) => exitMeaning(from, to, way, oneWay));
}

/** Of an exit and its way back, the one that a player comes to first goes first. */
export function outwardFirst(graph: WorldGraph, exits: readonly Wire[]): Wire[] {
  const reached = new Set(graph.start ? [graph.start] : []);
  for (const room of reached) {
    const first = exits.find(({ owner }) => owner === room);
    if (first) return [first, ...exits.filter((exit) => exit !== first)];
    for (const { sort, named } of graph.wiresIn(room)) if (sort === 'exit') reached.add(named);
  }
  return [...exits];
}
