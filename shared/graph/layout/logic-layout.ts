import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { EntryKey } from '../../format/kinds.ts';
import { isCausal, type Wire } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Rects } from './map-layout.ts';
import { sizeOf } from './node-size.ts';

export type RunElk = (graph: ElkNode) => Promise<ElkNode>;

/** Beyond these, elk takes seconds. */
const MOST_FOR_ELK = { nodes: 300, wires: 600 };
const GAP = { across: 36, down: 18 };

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
  graph.endings.forEach((key, i) => {
    const size = sizeOf(graph.nodes.get(key)!);
    rects.set(key, { x: right, y: i * (size.height + GAP.down), ...size });
  });
  return rects;
}

async function byElk(
  graph: WorldGraph,
  keys: EntryKey[],
  sources: EntryKey[],
  wires: Wire[],
  elk: RunElk,
): Promise<Rects> {
  const all = [...keys, ...sources];
  const ids = new Map(all.map((key, i) => [key, `n${i}`]));
  const { endings } = graph;
  const sizes = all.map((key) => sizeOf(graph.nodes.get(key)!));
  const held = (layer: string, order: number): Record<string, string> => ({
    'elk.layered.layering.layerConstraint': layer,
    'elk.position': `(0,${order})`,
  });
  const { children = [] } = await elk({
    id: 'logic',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'RIGHT',
      'elk.edgeRouting': 'POLYLINE',
      'elk.separateConnectedComponents': 'false',
      'elk.layered.crossingMinimization.semiInteractive': 'true',
      'elk.layered.nodePlacement.strategy': keys.length < 80 ? 'NETWORK_SIMPLEX' : 'BRANDES_KOEPF',
      'elk.layered.spacing.nodeNodeBetweenLayers': String(GAP.across),
      'elk.spacing.nodeNode': String(GAP.down),
      'elk.spacing.edgeNode': '10',
      'elk.spacing.edgeEdge': '4',
    },
    children: all.map((key, i) => ({
      id: ids.get(key)!,
      ...sizes[i],
      layoutOptions:
        i >= keys.length
          ? held('FIRST_SEPARATE', i)
          : endings.includes(key)
            ? held('LAST_SEPARATE', endings.indexOf(key))
            : {},
    })),
    edges: wires.map(({ from, to }, i) => ({ id: `e${i}`, sources: [ids.get(from)!], targets: [ids.get(to)!] })),
  });
  const placed = new Map(children.map(({ id, x = 0, y = 0 }) => [id, { x: Math.round(x), y: Math.round(y) }]));
  const rects: Rects = new Map(keys.map((key, i) => [key, { ...placed.get(ids.get(key)!)!, ...sizes[i]! }]));
  // Endings are all one size, so they can trade places: priority must never be a matter of luck.
  const slots = endings.map((key) => rects.get(key)!).sort((a, b) => a.y - b.y);
  for (const [i, key] of endings.entries()) rects.set(key, slots[i]!);
  return rects;
}

/**
 * Cause and effect, left to right, with the endings last in order of priority.
 * `beside` are nodes that will lie to the left, from the top down: what they cause is ordered to match.
 */
export async function layOutLogic(
  graph: WorldGraph,
  keys: EntryKey[],
  { beside = [], aspect, elk }: { beside?: EntryKey[]; aspect: number; elk?: RunElk },
): Promise<Rects> {
  const own = new Set(keys);
  const wires = wiresAmong(graph, own);
  if (!elk || !keys.length || keys.length > MOST_FOR_ELK.nodes || wires.length > MOST_FOR_ELK.wires) {
    return inColumns(graph, keys, wires, aspect);
  }
  const incoming = beside.flatMap((key) =>
    graph.wiresAt(key).filter((wire) => isCausal(wire) && wire.from === key && own.has(wire.to)),
  );
  const guides = incoming.length > 60 ? [] : incoming;
  const sources = [...new Set(guides.map(({ from }) => from))];
  const fallback = inColumns(graph, keys, wires, aspect);
  return byElk(graph, keys, sources, [...wires, ...guides], elk).catch(() => fallback);
}
