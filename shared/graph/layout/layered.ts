import type { ElkNode, ElkPort } from 'elkjs/lib/elk-api.js';
import { DECLARED_KINDS, type EntryKey } from '../../format/kinds.ts';
import { endsOf, type Wire, type WireEnd } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { addMoved, type Rects } from './map-layout.ts';
import { portHeight, sizeOf } from './node-size.ts';
import { centreOf, hull, type Rect } from './rect.ts';

export type RunElk = (graph: ElkNode) => Promise<ElkNode>;

export const GAP = { across: 44, down: 24 };
/** From a rule's bottom left corner to a flag that hangs under it. */
export const HANGING = { indent: 34, drop: 20 };

/** A flag or a counter that only one rule changes hangs under that rule, which halves the width of a chain. */
function clustersOf(graph: WorldGraph, keys: EntryKey[], hangs: boolean): Map<EntryKey, Rects> {
  const at = (key: EntryKey, x: number, y: number): [EntryKey, Rect] => [
    key,
    { x, y, ...sizeOf(graph.nodes.get(key)!) },
  ];
  const clusters = new Map(keys.map((key): [EntryKey, Rects] => [key, new Map([at(key, 0, 0)])]));
  for (const key of hangs ? keys : []) {
    if (!DECLARED_KINDS.some((kind) => key.startsWith(`${kind}:`))) continue;
    const [writer, ...others] = new Set(
      graph.wiresAt(key).flatMap(({ sort, from }) => (sort === 'effect' ? from : [])),
    );
    const cluster = writer && !others.length ? clusters.get(writer) : undefined;
    if (!cluster || cluster.size > 4) continue;
    cluster.set(...at(key, HANGING.indent, hull(cluster.values()).height + HANGING.drop));
    clusters.delete(key);
  }
  return clusters;
}

export async function layered(
  graph: WorldGraph,
  { keys, wires, hangs }: { keys: EntryKey[]; wires: Wire[]; hangs: boolean },
  elk: RunElk,
): Promise<Rects> {
  const { endings } = graph;
  const clusters = [...clustersOf(graph, keys, hangs)];
  const homes = new Map<EntryKey, { node: ElkNode; rects: Rects }>();
  const held = (layer: string, order: number): Record<string, string> => ({
    'elk.layered.layering.layerConstraint': layer,
    'elk.position': `(0,${order})`,
  });
  const children = clusters.map(([head, rects], i): ElkNode => {
    const { width, height } = hull(rects.values());
    const layoutOptions = {
      'elk.portConstraints': 'FIXED_POS',
      ...(endings.includes(head) && held('LAST_SEPARATE', endings.indexOf(head))),
    };
    const node = { id: `n${i}`, width, height, ports: [], layoutOptions };
    for (const key of rects.keys()) homes.set(key, { node, rects });
    return node;
  });
  const portAt = ({ key, stage }: WireEnd, side: 'EAST' | 'WEST'): string => {
    const { node, rects } = homes.get(key)!;
    const y = rects.get(key)!.y + portHeight(graph.nodes.get(key)!, stage);
    const port: ElkPort = {
      id: `${node.id}-${side}-${y}`,
      x: side === 'EAST' ? node.width : 0,
      y,
      width: 0,
      height: 0,
    };
    if (!node.ports!.some(({ id }) => id === port.id))
      node.ports!.push({ ...port, layoutOptions: { 'elk.port.side': side } });
    return port.id;
  };
  const edges = wires
    .filter(({ from, to }) => homes.get(from)!.node !== homes.get(to)!.node)
    .map((wire, i) => ({
      id: `e${i}`,
      sources: [portAt(endsOf(wire).from, 'EAST')],
      targets: [portAt(endsOf(wire).to, 'WEST')],
    }));

  const result = await elk({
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
      'elk.spacing.edgeNode': '14',
      'elk.spacing.edgeEdge': '8',
    },
    children,
    edges,
  });
  const placed = new Map(result.children!.map(({ id, x = 0, y = 0 }) => [id, { x: Math.round(x), y: Math.round(y) }]));
  const all: Rects = new Map();
  for (const [i, [, rects]] of clusters.entries()) addMoved(all, rects, placed.get(`n${i}`)!);
  // Priority must never be a matter of luck, so the endings trade places.
  const own = endings.filter((key) => all.has(key));
  const slots = own.map((key) => all.get(key)!).sort((a, b) => a.y - b.y);
  let free = -Infinity;
  for (const [i, key] of own.entries()) {
    const rect = { ...all.get(key)!, x: hull(slots).x, y: Math.max(free, slots[i]!.y) };
    all.set(key, rect);
    free = rect.y + rect.height + GAP.down;
  }
  levelEndings(all, endings, wires);
  return all;
}

/** Slides the column of endings up or down as one, to where their wires climb least. */
function levelEndings(rects: Rects, endings: EntryKey[], wires: Wire[]): void {
  const climbs = wires
    .filter(({ from, to }) => endings.includes(to) && rects.has(from) && rects.has(to))
    .map(({ from, to }) => centreOf(rects.get(from)!).y - centreOf(rects.get(to)!).y)
    .sort((a, b) => a - b);
  const median = ((climbs[(climbs.length - 1) >> 1] ?? 0) + (climbs[climbs.length >> 1] ?? 0)) / 2;
  for (const key of endings) {
    const rect = rects.get(key);
    if (rect) rects.set(key, { ...rect, y: rect.y + Math.round(median) });
  }
}
