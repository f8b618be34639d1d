import { type EntryKey, splitKey } from '../../format/kinds.ts';
import { isOnMap } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { GAP, type RunElk } from './layered.ts';
import { widthOfText } from './lettering.ts';
import { groupLogic, type LogicGroup } from './logic-groups.ts';
import { layOutLogic } from './logic-layout.ts';
import { addMoved, type Rects } from './map-layout.ts';
import { NAME_TYPE, sizeOf } from './node-size.ts';
import { hull, type Rect, type Size, shelve } from './rect.ts';
import { type Pins, pinKeysOf } from './sheet.ts';

export interface PlacedGroup extends LogicGroup {
  /** Its node, while it is folded. */
  card: Rect;
  /** Where its members lie while it is open. */
  frame: Rect;
}

export interface GroupedLayout {
  rects: Rects;
  groups: PlacedGroup[];
}

/** With more nodes than this, Logic can't be read whole. */
const MOST_UNGROUPED = 32;

/** `frame` is what a card has beside its name. */
const CARD = { narrowest: 180, widest: 360, height: 56, frame: 48 };
const MOST_CARDS_DOWN = 8;
const COLUMN_GAP = 116;
const GROUP_GAP = { width: 160, height: 170 };
/** With more nodes than this, elk would take seconds over all the groups. */
const MOST_FOR_ELK = 500;

/** Whether there is too much logic to read whole. Logic that the author has mostly placed is left as it is. */
export function needsGroups(graph: WorldGraph, keys: readonly EntryKey[], pins: Pins): boolean {
  const rules = keys.filter((key) => !isOnMap(splitKey(key).kind));
  return (
    keys.length > MOST_UNGROUPED &&
    rules.filter((key) => pinKeysOf(graph, 'logic', key).some((name) => pins.has(name))).length * 2 <= rules.length
  );
}

/** Boxes one above the other, centred on y = 0, with their right sides at `right`. */
function column(sizes: Size[], right: number, gap: number): Rect[] {
  let y = -Math.round(sizes.reduce((sum, { height }) => sum + height + gap, -gap) / 2);
  return sizes.map((size) => {
    const rect = { x: right - size.width, y, ...size };
    y += size.height + gap;
    return rect;
  });
}

/**
 * A summary on top: the folded groups, the last steps and the endings. Each group has a place of its own underneath,
 * so that opening one moves nothing.
 */
export async function layOutGroups(
  graph: WorldGraph,
  keys: EntryKey[],
  aspect: number,
  elk?: RunElk,
): Promise<GroupedLayout> {
  const { groups, lastSteps } = groupLogic(graph, keys);
  const rects: Rects = new Map();
  const addColumn = (own: EntryKey[], right: number, gap: number): number => {
    const placed = column(
      own.map((key) => sizeOf(graph.nodes.get(key)!)),
      right,
      gap,
    );
    for (const [i, key] of own.entries()) rects.set(key, placed[i]!);
    return own.length ? hull(placed).x - COLUMN_GAP : right;
  };
  const right = addColumn(lastSteps, addColumn(graph.endings, 0, GAP.down), 22);
  const down = Math.max(MOST_CARDS_DOWN, Math.ceil(Math.sqrt(groups.length * 2)));
  const across = Math.ceil(groups.length / down);
  const each = Math.ceil(groups.length / across);
  const longest = groups.reduce((most, { name }) => Math.max(most, widthOfText(name, NAME_TYPE.middle)), 0);
  const width = Math.min(CARD.widest, Math.max(CARD.narrowest, Math.ceil(longest) + CARD.frame));
  const cards = Array.from({ length: across }, (_, i) => {
    const sizes = groups.slice(i * each, (i + 1) * each).map(() => ({ width, height: CARD.height }));
    return column(sizes, right - i * (width + 32), 16);
  }).flat();
  const summary = hull([...rects.values(), ...cards]);

  const flows = await Promise.all(
    groups.map(({ members }) => layOutLogic(graph, members, aspect, keys.length <= MOST_FOR_ELK ? elk : undefined)),
  );
  const hulls = flows.map((flow) => hull(flow.values()));
  const frames = shelve(hulls, aspect, GROUP_GAP).map(({ x, y }, i) => ({
    ...hulls[i]!,
    x: summary.x + x,
    y: summary.y + summary.height + GROUP_GAP.height + y,
  }));
  for (const [i, flow] of flows.entries())
    addMoved(rects, flow, { x: frames[i]!.x - hulls[i]!.x, y: frames[i]!.y - hulls[i]!.y });
  return { rects, groups: groups.map((group, i) => ({ ...group, card: cards[i]!, frame: frames[i]! })) };
}
