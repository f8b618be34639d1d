import { KINDS } from '../../../../shared/format/kinds.ts';
import { type Board, isEntryKey } from '../../../../shared/graph/drawing/board.ts';
import { centreOf, overlap, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { isCausal } from '../../../../shared/graph/wires.ts';
import { type MapTint, TINT_DEPTHS } from '../../session/graph/overlay.ts';

/** Regions take the kinds' hues in turn, much paler. */
const REGION_HUES = ['room', 'quest', 'item', 'ending', 'action', 'npc', 'counter', 'trigger'];
const MOST_CAUSAL_LINES = 1500;
/** Below this, a line between neighbours is under three pixels long. */
const LEAST_SCALE_FOR_LINES = 0.035;
const LEAST_SCALE_FOR_NAMES = 0.24;

export function regionHue(index: number): string {
  return `--kind-${REGION_HUES[index % REGION_HUES.length]}`;
}

export interface Painting {
  board: Board;
  /** The part of the board that fills the canvas. */
  area: Rect;
  /** Screen pixels to a unit of the board. */
  scale: number;
  /** With lines and the regions' names. */
  detailed?: boolean;
  tint?: MapTint | null;
}

/** The board as coloured boxes: thousands of nodes in a few milliseconds. */
export function paint(canvas: HTMLCanvasElement, { board, area, scale, detailed, tint }: Painting): void {
  const density = Math.min(2, devicePixelRatio);
  canvas.width = Math.max(1, Math.round(area.width * scale * density));
  canvas.height = Math.max(1, Math.round(area.height * scale * density));
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const tokens = getComputedStyle(document.documentElement);
  const colour = (name: string): string => tokens.getPropertyValue(name);
  const pixel = 1 / scale;
  pen.scale(scale * density, scale * density);
  pen.translate(-area.x, -area.y);

  const regions = board.openRegions().filter((region) => overlap(board.groundOf(region).bounds, area));
  pen.globalAlpha = tint ? 0.04 : 0.13;
  for (const region of regions) {
    pen.fillStyle = colour(regionHue(region.index));
    pen.beginPath();
    for (const { x, y, width, height } of board.groundOf(region).tiles) pen.rect(x, y, width, height);
    pen.fill();
  }

  const ids = board.within(area);
  let causal = 0;
  pen.lineWidth = Math.min(pixel, 24);
  pen.strokeStyle = colour('--text-faint');
  for (const id of detailed && scale >= LEAST_SCALE_FOR_LINES ? ids : []) {
    for (const wire of isEntryKey(id) ? board.graph.wiresIn(id) : []) {
      if (board.isQuiet(wire)) continue;
      if (!board.shows(wire) || (wire.sort !== 'exit' && (!isCausal(wire) || ++causal > MOST_CAUSAL_LINES))) continue;
      const other = board.nodeFor(wire.named);
      if (!other) continue;
      const [from, to] = [centreOf(board.rectOf(id)!), centreOf(board.rectOf(other)!)];
      const isLong = Math.hypot(to.x - from.x, to.y - from.y) > 900;
      pen.globalAlpha = isLong ? 0.06 : 0.5;
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
  }

  const hasNames = !!detailed && scale >= LEAST_SCALE_FOR_NAMES;
  const inks = new Map([...KINDS, 'game'].map((kind) => [kind, colour(`--kind-${kind}`)]));
  const [paper, text, heat, grey] = [colour('--surface'), colour('--text'), colour('--tint'), colour('--text-faint')];
  const deepestUnderText = Number(colour('--tint-under-text'));
  pen.font = `600 17px ${colour('--font-ui')}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const id of ids) {
    const entry = isEntryKey(id) ? board.graph.nodes.get(id) : undefined;
    const level = entry && tint?.rooms.get(entry.key)?.level;
    const ink = level ? heat : tint ? grey : inks.get(entry?.kind ?? 'game')!;
    const strength = tint && level === undefined ? 0.3 : 1;
    const { x, y, width, height } = board.rectOf(id)!;
    if (!hasNames) {
      pen.fillStyle = ink;
      pen.globalAlpha = (level ? TINT_DEPTHS[level]! : 0.66) * strength;
      if (level === 0) pen.strokeRect(x, y, width, height);
      else pen.fillRect(x, y, Math.max(width, pixel), Math.max(height, pixel * 0.7));
      continue;
    }
    pen.beginPath();
    pen.roundRect(x, y, width, height, 8);
    [pen.fillStyle, pen.strokeStyle, pen.globalAlpha] = [paper, ink, strength];
    pen.fill();
    pen.stroke();
    if (level) {
      [pen.fillStyle, pen.globalAlpha] = [heat, TINT_DEPTHS[level]! * deepestUnderText * strength];
      pen.fill();
      pen.globalAlpha = strength;
    }
    if (board.doors.has(id)) continue;
    const name = entry?.name ?? id.slice('region:'.length);
    pen.fillStyle = text;
    pen.fillText(
      name.length > 17 ? `${name.slice(0, 16)}…` : name,
      x + width / 2,
      y + Math.min(height, 44) / 2,
      width - 10,
    );
  }

  if (detailed) nameRegions(pen, board, { pixel, colour, atCorner: hasNames });
}

/** A name is written where it hides neither another name nor much more than its own region. */
function nameRegions(
  pen: CanvasRenderingContext2D,
  board: Board,
  { pixel, colour, atCorner }: { pixel: number; colour(name: string): string; atCorner: boolean },
): void {
  pen.globalAlpha = 1;
  pen.font = `600 ${11.5 * pixel}px ${colour('--font-ui')}`;
  const [paper, text] = [colour('--surface-raised'), colour('--text')];
  const written: Rect[] = [];
  for (const region of board.regions.values()) {
    const { bounds, label } = board.groundOf(region);
    const folded = board.rectOf(`region:${region.name}`);
    if (bounds.width < 24 * pixel || (folded && atCorner)) continue;
    const name = region.name.slice(0, 32);
    const [width, height] = [pen.measureText(name).width + 12 * pixel, 17 * pixel];
    const { x, y } = atCorner ? { x: label.x + width / 2, y: label.y } : centreOf(folded ?? bounds);
    const box = { x: x - width / 2, y: y - height / 2, width, height };
    if (width > bounds.width * 1.25 || written.some((other) => overlap(other, box))) continue;
    written.push(box);
    pen.fillStyle = paper;
    pen.beginPath();
    pen.roundRect(box.x, box.y, width, height, 5 * pixel);
    pen.fill();
    pen.fillStyle = text;
    pen.fillText(name, x, y);
  }
}
