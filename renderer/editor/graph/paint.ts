import type { EntryKey } from '../../../shared/format/kinds.ts';
import { type Board, isEntryKey } from '../../../shared/graph/drawing/board.ts';
import { centreOf, overlap, type Rect } from '../../../shared/graph/layout/rect.ts';
import { isCausal } from '../../../shared/graph/wires.ts';

/** Regions take the kinds' hues in turn, much paler. */
const REGION_HUES = ['room', 'quest', 'item', 'ending', 'action', 'npc', 'counter', 'trigger'];
const MOST_CAUSAL_LINES = 1500;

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
  lit?: ReadonlySet<EntryKey> | null;
}

/** The board as coloured boxes: thousands of nodes in a few milliseconds. */
export function paint(canvas: HTMLCanvasElement, { board, area, scale, detailed, lit }: Painting): void {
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
  pen.globalAlpha = 0.13;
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
  for (const id of detailed ? ids : []) {
    for (const wire of isEntryKey(id) ? board.graph.wiresIn(id) : []) {
      if (!board.shows(wire) || (wire.sort !== 'exit' && (!isCausal(wire) || ++causal > MOST_CAUSAL_LINES))) continue;
      const other = board.nodeFor(wire.named);
      if (!other) continue;
      const [from, to] = [centreOf(board.rectOf(id)!), centreOf(board.rectOf(other)!)];
      const isLit = lit?.has(wire.from) && lit.has(wire.to);
      const isLong = Math.hypot(to.x - from.x, to.y - from.y) > 900;
      pen.globalAlpha = isLit ? 0.9 : lit ? 0.05 : isLong ? 0.1 : 0.5;
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
  }

  let inked = '';
  for (const id of ids) {
    const kind = isEntryKey(id) ? id.slice(0, id.indexOf(':')) : 'game';
    if (kind !== inked) pen.fillStyle = colour(`--kind-${kind}`);
    inked = kind;
    pen.globalAlpha = lit && !lit.has(id as EntryKey) ? 0.15 : 0.66;
    const { x, y, width, height } = board.rectOf(id)!;
    pen.fillRect(x, y, Math.max(width, pixel), Math.max(height, pixel * 0.7));
  }

  if (!detailed) return;
  pen.globalAlpha = 1;
  pen.font = `600 ${12 * pixel}px ${colour('--font-ui')}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const written: Rect[] = [];
  const names = [...board.regions.values()].map((region) => ({
    name: region.name.slice(0, 32),
    at: centreOf(board.rectOf(`region:${region.name}`) ?? board.groundOf(region).bounds),
  }));
  for (const { name, at } of names.slice(0, 400)) {
    const width = pen.measureText(name).width + 12 * pixel;
    const box = { x: at.x - width / 2, y: at.y - 9 * pixel, width, height: 18 * pixel };
    if (written.some((other) => overlap(other, box))) continue;
    written.push(box);
    pen.fillStyle = colour('--surface-raised');
    pen.beginPath();
    pen.roundRect(box.x, box.y, box.width, box.height, 5 * pixel);
    pen.fill();
    pen.fillStyle = colour('--text');
    pen.fillText(name, at.x, at.y);
  }
}
