import type { EntryKey } from '../../format/kinds.ts';
import { isCausal, isOnMap, type Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { clutterOf } from './clutter.ts';
import { GAP, layered, type RunElk } from './layered.ts';
import { addMoved, type Rects } from './map-layout.ts';
import { sizeOf } from './node-size.ts';
import { hull, shelve } from './rect.ts';

/** Beyond these, elk takes seconds. */
const MOST_FOR_ELK = { nodes: 300, wires: 600 };
const MOST_TO_COMPARE = 80;

function wiresAmong(graph: WorldGraph, keys: Set<EntryKey>): Wire[] {
  const distinct = new Map<string, Wire>();
  for (const key of keys) {
    for (const wire of graph.wiresIn(key)) {
      if (isCausal(wire) && wire.named !== key && keys.has(wire.named)) distinct.set(`${wire.from} ${wire.to}`, wire);
    }
  }
  // Of a rule that tests a flag and then sets it, the setting says more about its place.
  return [...distinct.values()].filter(
    ({ sort, from, to }) => sort === 'effect' || distinct.get(`${to} ${from}`)?.sort !== 'effect',
  );
}

/** Each node's column: one past its causes'. A cycle is broken at its earliest node. */
function depths(keys: EntryKey[], wires: Wire[]): Map<EntryKey, number> {
  const after = new Map<EntryKey, EntryKey[]>(keys.map((key) => [key, []]));
  const causes = new Map(keys.map((key) => [key, 0]));
  for (const { from, to } of wires) {
    after.get(from)!.push(to);
    causes.set(to, causes.get(to)! + 1);
  }
  const least = new Map<EntryKey, number>();
  const depth = new Map<EntryKey, number>();
  for (const first of [...keys.filter((key) => causes.get(key) === 0), ...keys]) {
    const ready = [first];
    for (const key of ready) {
      if (depth.has(key)) continue;
      depth.set(key, least.get(key) ?? 0);
      for (const next of after.get(key)!) {
        least.set(next, Math.max(least.get(next) ?? 0, depth.get(key)! + 1));
        causes.set(next, causes.get(next)! - 1);
        if (causes.get(next) === 0) ready.push(next);
      }
    }
  }
  return depth;
}

/** For more logic than elk can take: each knot of wired nodes in columns by itself, knots stacked, and the endings last. */
function inColumns(graph: WorldGraph, keys: EntryKey[], wires: Wire[], aspect: number): Rects {
  const isEnding = (key: EntryKey): boolean => graph.nodes.get(key)!.kind === 'ending';
  const rest = keys.filter((key) => !isEnding(key));
  const inner = wires.filter(({ from, to }) => !isEnding(from) && !isEnding(to));
  const depth = depths(rest, inner);
  const near = new Map<EntryKey, EntryKey[]>(rest.map((key) => [key, []]));
  for (const { from, to } of inner) {
    near.get(from)!.push(to);
    near.get(to)!.push(from);
  }
  const pitch = 200 + GAP.across;
  const tallest = Math.max(600, Math.sqrt((keys.length * pitch * 72) / aspect));
  const rects: Rects = new Map();
  let [left, top, right] = [0, 0, 0];
  for (const first of rest) {
    if (rects.has(first)) continue;
    const knot = new Set([first]);
    for (const key of knot) for (const other of near.get(key)!) knot.add(other);
    if (top > tallest) [left, top] = [right + 2 * GAP.across, 0];
    let [x, y, bottom, column] = [left, top, top, -1];
    for (const key of [...knot].sort((a, b) => depth.get(a)! - depth.get(b)!)) {
      if (column >= 0 && (depth.get(key) !== column || y > top + tallest)) [x, y] = [x + pitch, top];
      // A long chain carries on underneath, as text does.
      if (x - left > tallest * aspect) [x, y, top] = [left, bottom + GAP.down, bottom + GAP.down];
      column = depth.get(key)!;
      const size = sizeOf(graph.nodes.get(key)!);
      rects.set(key, { x, y, ...size });
      y += size.height + GAP.down;
      bottom = Math.max(bottom, y);
      right = Math.max(right, x + pitch);
    }
    top = bottom + GAP.down;
  }
  graph.endings
    .filter((key) => keys.includes(key))
    .forEach((key, i) => {
      const size = sizeOf(graph.nodes.get(key)!);
      rects.set(key, { x: right, y: i * (size.height + GAP.down), ...size });
    });
  return rects;
}

async function flowOf(graph: WorldGraph, keys: EntryKey[], aspect: number, elk?: RunElk): Promise<Rects> {
  const wires = wiresAmong(graph, new Set(keys));
  // Made now, since the graph may change while elk works.
  const plain = inColumns(graph, keys, wires, aspect);
  if (!elk || !keys.length || keys.length > MOST_FOR_ELK.nodes || wires.length > MOST_FOR_ELK.wires) return plain;
  const ways = keys.length <= MOST_TO_COMPARE ? [false, true] : [false];
  const layouts = await Promise.all(ways.map((hangs) => layered(graph, { keys, wires, hangs }, elk))).catch(() => [
    plain,
  ]);
  // What was deleted while elk worked has no place.
  for (const rects of layouts) for (const key of rects.keys()) if (!graph.nodes.has(key)) rects.delete(key);
  const clutter = layouts.map((rects) => (layouts.length > 1 ? clutterOf(graph, rects, aspect) : 0));
  return layouts[clutter.indexOf(Math.min(...clutter))]!;
}

/**
 * Cause and effect, left to right, with the endings last in order of priority.
 * Rooms and things that no rule names go in rows underneath.
 */
export async function layOutLogic(graph: WorldGraph, keys: EntryKey[], aspect: number, elk?: RunElk): Promise<Rects> {
  const isLoose = (key: EntryKey): boolean => isOnMap(graph.nodes.get(key)!.kind) && !graph.wiresAt(key).some(isCausal);
  const loose = keys.filter(isLoose);
  const sizes = loose.map((key) => sizeOf(graph.nodes.get(key)!));
  const rects = await flowOf(
    graph,
    keys.filter((key) => !loose.includes(key)),
    aspect,
    elk,
  );
  const flow = hull(rects.values());
  // With next to no flow they stand in a column on its left, where their wires will come from.
  const isBeside = flow.width < 300 && loose.length <= 6;
  const spots = shelve(sizes, isBeside ? 0 : aspect, { width: 24, height: 18 }, isBeside ? 0 : flow.width);
  const shelf: Rects = new Map(loose.map((key, i) => [key, { ...spots[i]!, ...sizes[i]! }]));
  const left = flow.x - hull(shelf.values()).width - 2 * GAP.across;
  addMoved(rects, shelf, isBeside ? { x: left, y: flow.y } : { x: flow.x, y: flow.y + flow.height + GAP.down });
  return rects;
}
