import { KINDS } from '../../../../shared/format/kinds.ts';
import { type Board, isEntryKey, type NodeId } from '../../../../shared/graph/drawing/board.ts';
import { DISTANCES, drawnRect } from '../../../../shared/graph/drawing/distance.ts';
import type { District } from '../../../../shared/graph/drawing/districts.ts';
import { clamped } from '../../../../shared/graph/layout/lettering.ts';
import { NAME_TYPE } from '../../../../shared/graph/layout/node-size.ts';
import { centreOf, overlap, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { isCausal } from '../../../../shared/graph/wires.ts';
import { type MapTint, TINT_DEPTHS } from '../../session/graph/overlay.ts';

/** Regions take the kinds' hues in turn, much paler. */
const REGION_HUES = ['room', 'quest', 'item', 'ending', 'action', 'npc', 'counter', 'trigger'];
const MOST_CAUSAL_LINES = 1500;
/** Below this, nodes would be specks, and only their districts are drawn. */
const LEAST_SCALE_FOR_NODES = 0.12;
/** The Map's places grow to hold their names, so they can have them further out. */
const LEAST_SCALE_FOR_NAMES = { map: 0.28, logic: 0.46 };
/** Any wider, and the exit between two neighbours could hardly be seen. */
const NAMED_PLACE = { width: 204, height: 90 };

export function namesPlaces({ view }: Board, scale: number): boolean {
  return scale >= LEAST_SCALE_FOR_NAMES[view];
}

/** So close, the picture stands in for the nodes themselves, things and all. */
function isClose(scale: number): boolean {
  return scale >= DISTANCES.middle.from;
}

export function paintedRect(board: Board, id: NodeId, scale: number): Rect {
  const grows = board.view === 'map' && namesPlaces(board, scale) && !isClose(scale);
  const place = scale < DISTANCES.farthest.from ? NAMED_PLACE : DISTANCES.farthest.place;
  return drawnRect(board, id, grows ? place : undefined);
}

/** In pixels. */
function nameSize(scale: number): number {
  if (isClose(scale)) return NAME_TYPE[scale >= DISTANCES.near.from ? 'near' : 'middle'].size * scale;
  return scale < 0.45 ? 11 : 12;
}

export function regionHue(index: number): string {
  return `--kind-${REGION_HUES[index % REGION_HUES.length]}`;
}

export interface Painting {
  board: Board;
  /** The part of the board that fills the canvas. */
  area: Rect;
  /** Screen pixels to a unit of the board. */
  scale: number;
  /** With lines and names, as far as the scale allows. */
  detailed?: boolean;
  /** Drawn in place of the regions. */
  districts?: District[];
  tint?: MapTint | null;
}

interface Brush {
  pen: OffscreenCanvasRenderingContext2D;
  colour(token: string): string;
}

function paintGrounds({ pen, colour }: Brush, { board, area, scale, detailed, districts, tint }: Painting): void {
  const grounds = districts ?? board.openRegions().map((region) => ({ ...board.groundOf(region), tint: region.index }));
  const standAlone = detailed && scale < LEAST_SCALE_FOR_NODES;
  pen.globalAlpha = tint ? 0.04 : standAlone ? 0.26 : isClose(scale) ? 0.07 : 0.13;
  for (const { bounds, tiles, tint: index } of grounds) {
    if (!overlap(bounds, area)) continue;
    pen.fillStyle = colour(index === undefined ? '--kind-room' : regionHue(index));
    pen.beginPath();
    for (const { x, y, width, height } of tiles) pen.roundRect(x, y, width, height, Math.min(60, 4 / scale));
    pen.fill();
  }
  [pen.globalAlpha, pen.strokeStyle] = [1, colour('--border-strong')];
  pen.beginPath();
  for (const { rect } of board.floors) pen.roundRect(rect.x, rect.y, rect.width, rect.height, 18);
  pen.stroke();
}

function paintLines({ pen, colour }: Brush, board: Board, ids: NodeId[]): void {
  const [short, long] = [new Path2D(), new Path2D()];
  let causal = 0;
  for (const id of ids) {
    for (const wire of isEntryKey(id) ? board.graph.wiresIn(id) : []) {
      if (board.isQuiet(wire) || !board.shows(wire)) continue;
      const other =
        wire.sort === 'exit' || (isCausal(wire) && ++causal <= MOST_CAUSAL_LINES)
          ? board.nodeFor(wire.named)
          : undefined;
      if (!other) continue;
      const [from, to] = [centreOf(board.rectOf(id)!), centreOf(board.rectOf(other)!)];
      const path = Math.hypot(to.x - from.x, to.y - from.y) > 600 ? long : short;
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    }
  }
  pen.strokeStyle = colour('--text-faint');
  pen.globalAlpha = 0.6;
  pen.stroke(short);
  pen.globalAlpha = 0.12;
  pen.stroke(long);
}

function paintNodes({ pen, colour }: Brush, { board, scale, detailed, tint }: Painting, ids: NodeId[]): void {
  const hasNames = !!detailed && namesPlaces(board, scale);
  const inks = new Map([...KINDS, 'game'].map((kind) => [kind, colour(`--kind-${kind}`)]));
  const [paper, text, heat, grey] = [colour('--surface'), colour('--text'), colour('--tint'), colour('--text-faint')];
  const deepestUnderText = Number(colour('--tint-under-text'));
  const size = nameSize(scale);
  pen.font = `500 ${size / scale}px ${colour('--font-ui')}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const id of ids) {
    const entry = isEntryKey(id) ? board.graph.nodes.get(id) : undefined;
    const level = entry && tint?.rooms.get(entry.key)?.level;
    const ink = level ? heat : tint ? grey : inks.get(entry?.kind ?? 'game')!;
    const strength = tint && level === undefined ? 0.3 : 1;
    const { x, y, width, height } = hasNames ? paintedRect(board, id, scale) : board.rectOf(id)!;
    if (!hasNames) {
      pen.fillStyle = ink;
      pen.globalAlpha = (level ? TINT_DEPTHS[level]! : detailed ? 0.45 : 0.66) * strength;
      if (level === 0) pen.strokeRect(x, y, width, height);
      else pen.fillRect(x, y, Math.max(width, 1 / scale), Math.max(height, 0.7 / scale));
      continue;
    }
    pen.beginPath();
    pen.roundRect(x, y, width, height, 12);
    [pen.fillStyle, pen.strokeStyle, pen.globalAlpha] = [paper, ink, 1];
    pen.fill();
    pen.globalAlpha = 0.55 * strength;
    pen.stroke();
    [pen.fillStyle, pen.globalAlpha] = [ink, level ? TINT_DEPTHS[level]! * deepestUnderText : 0.11];
    pen.fill();
    if (board.doors.has(id)) continue;
    [pen.fillStyle, pen.globalAlpha] = [text, strength];
    // Letters may be squeezed by a fifth before a word is split.
    const room = width * scale - 3;
    const lines = clamped(
      entry?.name ?? id.slice('region:'.length),
      { size },
      room * 1.25,
      Math.max(1, Math.floor((height * scale) / size)),
    );
    for (const [i, line] of lines.entries())
      pen.fillText(
        line,
        x + width / 2,
        y + height / 2 + ((i - (lines.length - 1) / 2) * (size + 1) + 0.5) / scale,
        room / scale,
      );
  }
}

/** The board as coloured boxes: thousands of nodes in a few milliseconds. */
export function paint(canvas: HTMLCanvasElement, painting: Painting): void {
  const { board, area, scale, detailed, tint } = painting;
  const density = Math.min(2, devicePixelRatio);
  canvas.width = Math.max(1, Math.round(area.width * scale * density));
  canvas.height = Math.max(1, Math.round(area.height * scale * density));
  const sheet = new OffscreenCanvas(canvas.width, canvas.height);
  const pen = sheet.getContext('2d');
  if (!pen) return;
  const tokens = getComputedStyle(document.documentElement);
  const brush = { pen, colour: (name: string): string => tokens.getPropertyValue(name) };
  pen.scale(scale * density, scale * density);
  pen.translate(-area.x, -area.y);
  pen.lineWidth = Math.min(1 / scale, 24);
  paintGrounds(brush, painting);
  // A tint is a figure for each room, so it needs them however small they are.
  if (!detailed || scale >= LEAST_SCALE_FOR_NODES || tint) {
    const ids = board.within(area).filter((id) => (detailed && isClose(scale)) || !board.isDetail(id));
    if (detailed && scale >= LEAST_SCALE_FOR_NODES) paintLines(brush, board, ids);
    paintNodes(brush, painting, ids);
  }
  // Handed over as a finished bitmap: a canvas that can still be drawn on costs the browser work in every frame.
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(sheet.transferToImageBitmap());
}
