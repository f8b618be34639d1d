import type { Point } from '../edits/edit.ts';
import { wordsOf } from '../format/words.ts';
import { exitKey } from '../rules/verbs/main-verbs.ts';

export interface Direction extends Point {
  label: string;
  opposite: string;
  short: string;
  /** False for up and down, which only suggest a side of the map. */
  flat: boolean;
}

function pair(label: string, opposite: string, x: number, y: number, shorts?: [string, string]): Direction[] {
  const flat = !!shorts;
  return [
    { label, opposite, x, y, short: shorts?.[0] ?? label, flat },
    { label: opposite, opposite: label, x: 0 - x, y: 0 - y, short: shorts?.[1] ?? opposite, flat },
  ];
}

export const DIRECTIONS: readonly Direction[] = [
  ...pair('east', 'west', 1, 0, ['E', 'W']),
  ...pair('south', 'north', 0, 1, ['S', 'N']),
  ...pair('southeast', 'northwest', 1, 1, ['SE', 'NW']),
  ...pair('northeast', 'southwest', 1, -1, ['NE', 'SW']),
  ...pair('up', 'down', 0, -1),
];

const BY_LABEL = new Map(DIRECTIONS.map((direction) => [direction.label, direction]));

/** The direction that an exit's label means, however it is spelt: `N`, `go north`. */
export function directionOf(label: string): Direction | undefined {
  return BY_LABEL.get(label) ?? BY_LABEL.get(exitKey(wordsOf(label)));
}

/** How well a direction agrees with an offset on the page: 1 is exactly, -1 the other way. */
export function agreement(direction: Point, offset: Point): number {
  const lengths = Math.hypot(direction.x, direction.y) * Math.hypot(offset.x, offset.y);
  return lengths && (direction.x * offset.x + direction.y * offset.y) / lengths;
}
