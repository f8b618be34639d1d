import { type Annotation, annotationKind } from '../../edits/annotation.ts';
import { kindWord } from '../../format/kinds.ts';
import { statedOutcome } from '../../format/schemas/ending.ts';
import { NOTE, noteLines, outlineOf } from '../drawing/annotations.ts';
import { type Board, isEntryKey, type NodeId } from '../drawing/board.ts';
import type { Curve } from '../drawing/curves.ts';
import { isLevel } from '../drawing/doors.ts';
import type { FloorPlate } from '../drawing/floor-plates.ts';
import { curveOfLine, type Surroundings } from '../drawing/line-curve.ts';
import { placeTags, type Tag, type TagWidth } from '../drawing/tags.ts';
import { headHeight, LONGEST_NAME, QUEST, stageRows } from '../layout/node-size.ts';
import { grown, hull, type Rect, type Size } from '../layout/rect.ts';
import { nodeSummary, partBadge } from '../node-words.ts';
import type { GraphEntry } from '../wires.ts';
import { type Line, linesAt } from '../wiring/lines.ts';
import { element, escaped, FONT } from './markup.ts';

export interface Palette {
  ground: string;
  card: string;
  text: string;
  muted: string;
  /** A note's paper. */
  note: string;
  ofKind(kind: string): string;
  ofRegion(index: number): string;
}

export interface Picture extends Size {
  svg: string;
}

const MARGIN = 32;
const PADLOCK = 'M1 4.5h7v5h-7zM2.5 4.5v-2a2 2 0 0 1 4 0v2';

/** A guess on the wide side, since the viewer's fonts are unknown. */
function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const char of text)
    ems += char > '\u2e7f' ? 1 : /[\p{Lu}mw]/u.test(char) ? 0.74 : /[ il.,'tjfr]/.test(char) ? 0.36 : 0.6;
  return ems * size;
}

/** Words on so many lines of a width, cut short if they need more. */
function fitted(text: string, size: number, width: number, most: number): string[] {
  const lines: string[] = [];
  let rest = [...text.slice(0, LONGEST_NAME).replace(/\s+/g, ' ').trim()];
  while (rest.length && lines.length < most) {
    let count = 1;
    while (count < rest.length && widthOf(rest.slice(0, count + 1).join(''), size) <= width) count++;
    const isCut = count < rest.length && lines.length === most - 1;
    const space = rest.lastIndexOf(' ', count);
    if (!isCut && count < rest.length && space > 0) count = space;
    lines.push(
      isCut
        ? `${rest
            .slice(0, count - 1)
            .join('')
            .trimEnd()}…`
        : rest.slice(0, count).join(''),
    );
    rest = rest.slice(rest[count] === ' ' ? count + 1 : count);
  }
  return lines;
}

function label(text: string, { x, y, width, height }: Rect, size: number, fill: string, anchor = 'middle'): string {
  const lines = fitted(text, size, width - 10, Math.max(1, Math.floor(height / (size * 1.3))));
  const top = y + height / 2 + size * (0.35 - 0.6 * (lines.length - 1));
  const look = { x: anchor === 'middle' ? x + width / 2 : x + 8, 'font-size': size, 'text-anchor': anchor, fill };
  return lines.map((line, i) => element('text', { ...look, y: top + i * size * 1.2 }, escaped(line))).join('');
}

/** The kind is written over all but rooms and things, so that colour is never the only sign. */
function captionOf({ graph }: Board, entry: GraphEntry): string {
  const { key, kind, data } = entry;
  if (key === graph.start) return 'start';
  if (kind !== 'ending')
    return [kind !== 'room' && kind !== 'item' && kindWord(kind), partBadge(graph, entry)].filter(Boolean).join(' · ');
  const outcome = statedOutcome(data) ?? (data.when ? 'lost' : undefined);
  return `ending ${graph.endings.indexOf(key) + 1}${outcome ? ` · ${outcome}` : ''}`;
}

/** Where a door's name goes. */
function doorplate(board: Board, seat: Line, { x, y, width, height }: Rect): Rect {
  return isLevel(seat, (room) => board.rectOf(room)!)
    ? { x: x + width / 2 - 56, y: y - 28, width: 112, height: 28 }
    : { x: x - 96, y: y + height / 2 - 20, width: 96, height: 40 };
}

function nodeMarkup(board: Board, id: NodeId, palette: Palette): string {
  const { x, y, width, height } = board.rectOf(id)!;
  const entry = isEntryKey(id) ? board.graph.nodes.get(id) : undefined;
  const name = entry?.name ?? id.slice('region:'.length);
  const ink = entry ? palette.ofKind(entry.kind) : palette.muted;
  const isQuest = entry?.kind === 'quest';
  const stages = isQuest ? stageRows(entry) : [];
  const caption = entry ? captionOf(board, entry) : 'folded region';
  const summary = entry ? nodeSummary(board.graph, entry) : '';
  const head = isQuest ? headHeight(entry) : height;
  const seat = board.doors.get(id);
  const tab = { x: x + 8, y: y - 7, width: widthOf(caption, 8.5) + 11, height: 11 };
  const parts = [
    element('title', {}, escaped(`${entry ? kindWord(entry.kind) : 'region'} ${name}`)),
    element('rect', {
      x,
      y,
      width,
      height,
      rx: height < 30 ? 13 : 8,
      fill: palette.card,
      stroke: ink,
      'stroke-width': 1.5,
    }),
    seat
      ? label(name, doorplate(board, seat, { x, y, width, height }), 10, palette.text)
      : label(name, { x, y, width, height: summary ? head - 12 : head }, height < 40 ? 11 : 12.5, palette.text),
    summary && label(summary, { x, y: y + height - 20, width, height: 16 }, 10, palette.muted),
    ...stages.map((stage, i) => {
      const row = { x, y: y + head + i * QUEST.stage, width: width - 4, height: QUEST.stage };
      const rule = element('path', { d: `M${x} ${row.y}h${width}`, stroke: ink, opacity: 0.3 });
      return (
        rule + label(stage.isRest ? stage.objective : `${i + 1}. ${stage.objective}`, row, 10.5, palette.muted, 'start')
      );
    }),
    caption && element('rect', { ...tab, rx: 5.5, fill: ink }) + label(caption, tab, 8.5, palette.card),
  ];
  return element('g', {}, parts.join(''));
}

/** Every line of the view once, and one for all that run between the same folded regions. */
function linesOf(board: Board): [Line, Curve][] {
  const { graph } = board;
  const known = new Map([...graph.nodes.keys()].map((key) => [key, linesAt(graph, key)]));
  const around: Surroundings = {
    board,
    rectOf: (id) => board.rectOf(id)!,
    steers: true,
  };
  const drawn = new Map<string, [Line, Curve]>();
  for (const line of [...known.values()].flat()) {
    if (board.isQuiet(line) || !board.shows(line)) continue;
    const [from, to] = [board.nodeFor(line.from.key), board.nodeFor(line.to.key)];
    if (!from || !to || (from === to && !isEntryKey(from))) continue;
    const isFolded = from !== line.from.key || to !== line.to.key;
    const id = isFolded ? [line.sort, ...(line.sort === 'exit' ? [from, to].sort() : [from, to])].join(' ') : line.id;
    if (!drawn.has(id)) drawn.set(id, [line, curveOfLine(line, around)]);
  }
  return [...drawn.values()];
}

function lineMarkup({ sort, wires, from }: Line, { path, head }: Curve, palette: Palette): string {
  const ink = sort === 'exit' || sort === 'placement' ? palette.muted : palette.ofKind(from.key.split(':')[0]!);
  const look = {
    'stroke-width': sort === 'exit' ? 2 : 1.25,
    'stroke-dasharray': sort === 'condition' ? '5 3' : undefined,
  };
  const arrow = head && (sort !== 'exit' || wires.length === 1) ? element('path', { d: head, fill: ink }) : '';
  return element('path', { d: path, fill: 'none', stroke: ink, opacity: 0.7, ...look }) + arrow;
}

const LOCK_WIDTH = 12;
const tagWidth: TagWidth = (text, locked) => widthOf(text, 9.5) + 11 + (locked ? LOCK_WIDTH : 0);

function tagMarkup({ text, locked, rect }: Tag, palette: Palette): string {
  const lock = locked ? LOCK_WIDTH : 0;
  const parts = [
    element('rect', { ...rect, rx: 8, fill: palette.card, stroke: palette.muted, 'stroke-opacity': 0.5 }),
    lock
      ? element('path', {
          d: PADLOCK,
          transform: `translate(${rect.x + 5} ${rect.y + 3})`,
          fill: 'none',
          stroke: palette.text,
        })
      : '',
    label(text, { ...rect, x: rect.x + lock, width: rect.width - lock }, 9.5, palette.text),
  ];
  return parts.join('');
}

function annotationMarkup([key, annotation]: [string, Annotation], palette: Palette): string {
  const { x, y, width, height, text } = annotation;
  const box = { x, y, width, height, rx: 4, stroke: palette.muted };
  if (annotationKind(key) === 'frame') {
    const title = label(
      text,
      { x: x - 8, y: y - 24, width: Math.max(width, 170), height: 24 },
      14,
      palette.text,
      'start',
    );
    return element('rect', { ...box, fill: 'none', 'stroke-width': 1.5 }) + title;
  }
  const look = { x: x + NOTE.padding, 'font-size': NOTE.type.size, fill: palette.text };
  const lines = noteLines(annotation).map((line, i) =>
    element('text', { ...look, y: y + NOTE.padding + (i + 0.75) * NOTE.line }, escaped(line)),
  );
  return element('rect', { ...box, fill: palette.note, 'stroke-opacity': 0.4 }) + lines.join('');
}

function floorMarkup({ name, rect }: FloorPlate, palette: Palette): string {
  const plaque = { x: rect.x + 26, y: rect.y - 10, width: widthOf(name, 13) + 12, height: 20 };
  return [
    element('rect', { ...rect, rx: 18, fill: 'none', stroke: palette.muted, 'stroke-opacity': 0.5 }),
    element('rect', { ...plaque, fill: palette.ground }),
    label(name, plaque, 13, palette.muted),
  ].join('');
}

/** The whole of a view, with its notes and frames, as one SVG that refers to nothing outside itself. */
export function pictureOf(
  board: Board,
  annotations: ReadonlyMap<string, Annotation>,
  title: string,
  palette: Palette,
): Picture {
  const lines = linesOf(board);
  const tags = [...placeTags(board, lines, tagWidth).values()];
  const regions = board.openRegions().flatMap((region) => {
    const ground = board.groundOf(region);
    return (ground.parts ?? [ground]).map((part) => ({ ...region, ...part }));
  });
  const grounds = regions.map(({ name, index, tiles, label: at, bounds }) => {
    const boxes = tiles.map(({ x, y, width, height }) => element('rect', { x, y, width, height, rx: 12 }));
    const heading = label(name, { x: at.x, y: at.y + 2, width: bounds.width, height: 18 }, 11, palette.muted, 'start');
    return element('g', { fill: palette.ofRegion(index), opacity: 0.11 }, boxes.join('')) + heading;
  });
  const middles = lines.map(([, { middle }]) => ({ ...middle, width: 0, height: 0 }));
  const all = hull([
    board.bounds,
    ...[...annotations].map(outlineOf),
    ...regions.map(({ bounds }) => bounds),
    ...tags.map(({ rect }) => rect),
    ...middles,
  ]);
  const { x, y, ...size } = grown(all, MARGIN);
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  const parts = [
    element('title', {}, escaped(title)),
    element('rect', { x, y, width, height, fill: palette.ground }),
    ...board.floors.map((floor) => floorMarkup(floor, palette)),
    ...grounds,
    ...lines.map(([line, curve]) => lineMarkup(line, curve, palette)),
    ...tags.map((tag) => tagMarkup(tag, palette)),
    ...board.all().map((id) => nodeMarkup(board, id, palette)),
    ...[...annotations].sort(([a], [b]) => (a < b ? -1 : 1)).map((annotation) => annotationMarkup(annotation, palette)),
  ];
  const viewBox = [x, y, width, height].map((value) => +value.toFixed(2)).join(' ');
  const root = { xmlns: 'http://www.w3.org/2000/svg', role: 'img', width, height, viewBox, 'font-family': FONT };
  return { svg: `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`, width, height };
}
