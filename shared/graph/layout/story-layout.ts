import type { EntryKey } from '../../format/kinds.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Rects } from './map-layout.ts';
import { sizeOf } from './node-size.ts';
import { hull, type Size } from './rect.ts';

/** Between columns there is room for a choice's words, and between lines for the wires that go back. */
const GAP = { across: 116, down: 40, line: 96 };
const MOST_IN_A_COLUMN = 6;

/** Scenes and endings that much of the story leads to, as a menu does, each with how many scenes do. They say nothing of its order. */
export function hubsOf(graph: WorldGraph): Map<EntryKey, number> {
  const scenes = [...graph.entries.values()].filter(({ kind }) => kind === 'scene');
  const counts = new Map<EntryKey, number>();
  for (const { key } of scenes)
    for (const to of new Set(graph.wiresIn(key).flatMap((wire) => (wire.sort === 'effect' ? wire.to : []))))
      counts.set(to, (counts.get(to) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count > Math.max(12, scenes.length / 5)));
}

/** Where each scene leads, in the order that its choices are written. */
function sequelsOf(graph: WorldGraph, scenes: EntryKey[]): Map<EntryKey, EntryKey[]> {
  const hubs = hubsOf(graph);
  const known = new Set(scenes.filter((scene) => !hubs.has(scene)));
  const leadsTo = (scene: EntryKey): EntryKey[] =>
    graph.wiresIn(scene).flatMap(({ sort, to }) => (sort === 'effect' && to !== scene && known.has(to) ? to : []));
  return new Map(scenes.map((scene) => [scene, [...new Set(leadsTo(scene))]]));
}

/**
 * The scenes that can be reached from the first, as steps of the story: each comes after all that lead to it.
 * Where the story loops, the scene that a reader meets soonest goes first.
 */
function stepsFrom(first: EntryKey, sequels: Map<EntryKey, EntryKey[]>, done: Set<EntryKey>): EntryKey[][] {
  const waits = new Map([[first, 0]]);
  for (const scene of waits.keys())
    for (const next of sequels.get(scene)!) if (!done.has(next)) waits.set(next, (waits.get(next) ?? 0) + 1);
  const steps: EntryKey[][] = [];
  const met = new Set([first]);
  while (met.size) {
    const ready = [...met].filter((scene) => waits.get(scene) === 0);
    const step = ready.length ? ready : [...met].slice(0, MOST_IN_A_COLUMN);
    for (const scene of step) {
      met.delete(scene);
      done.add(scene);
    }
    for (const next of step.flatMap((scene) => sequels.get(scene)!)) {
      if (done.has(next)) continue;
      waits.set(next, waits.get(next)! - 1);
      met.add(next);
    }
    steps.push(step);
  }
  return steps;
}

/** A long step goes on in the next column. */
function inColumns(keys: EntryKey[]): EntryKey[][] {
  const count = Math.ceil(keys.length / MOST_IN_A_COLUMN);
  const depth = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, i) => keys.slice(i * depth, (i + 1) * depth));
}

/** Columns from left to right, and on to a new line at this width. */
function inLines(columns: [EntryKey, Size][][], limit: number): Rects {
  const rects: Rects = new Map();
  let [x, top, bottom] = [0, 0, 0];
  for (const column of columns) {
    const width = Math.max(...column.map(([, size]) => size.width));
    if (x > 0 && x + width > limit) [x, top] = [0, bottom + GAP.line];
    let y = top;
    for (const [key, size] of column) {
      rects.set(key, { x, y, ...size });
      bottom = Math.max(bottom, y + size.height);
      y += size.height + GAP.down;
    }
    x += width + GAP.across;
  }
  return rects;
}

/**
 * A story in reading order: from its first scene, left to right with the alternatives under one another, and wrapped as text is
 * to a pane of these proportions. Scenes that nothing leads to follow, and then the endings.
 */
export function layOutStory(graph: WorldGraph, aspect: number): Rects {
  const scenes = [...graph.entries.values()].flatMap(({ kind, key }) => (kind === 'scene' ? key : []));
  const sequels = sequelsOf(graph, scenes);
  const ledTo = new Set([...sequels.values()].flat());
  const firsts = [
    ...scenes.filter((key) => key === graph.start),
    ...scenes.filter((key) => !ledTo.has(key)),
    ...scenes,
  ];
  const done = new Set<EntryKey>();
  const threads = firsts.map((first) => (done.has(first) ? [] : stepsFrom(first, sequels, done)));
  const isLone = (steps: EntryKey[][], i: number): boolean => i > 0 && steps.length === 1;
  const steps = [
    ...threads.filter((each, i) => !isLone(each, i)).flat(),
    threads.filter(isLone).flat(2),
    graph.endings,
  ];
  const columns = steps
    .flatMap(inColumns)
    .map((keys) => keys.map((key): [EntryKey, Size] => [key, sizeOf(graph.nodes.get(key)!)]));

  const length = hull(inLines(columns, Infinity).values()).width;
  let [best, least]: [Rects, number] = [new Map(), Infinity];
  for (let limit = length; limit > 0; limit = limit < 400 ? 0 : limit * 0.88) {
    const rects = inLines(columns, limit);
    const { width, height } = hull(rects.values());
    const extent = Math.max(width / aspect, height);
    if (extent < least) [best, least] = [rects, extent];
  }
  return best;
}
