import type { ChartDrawing, PlacedCard } from '../../../shared/chart/drawing/chart-layout.ts';
import { centreOf, type Rect, type Size } from '../../../shared/graph/layout/rect.ts';

export interface Viewport {
  x: number;
  y: number;
  zoom: number;
}

/** At the least of these, names are 11 pixels high. */
export const OPENING_ZOOM = { least: 0.92, most: 1.15 };
const MARGIN = 14;

export function fitting(drawing: Size, pane: Size, least = 0.05): Viewport {
  const fit = Math.min((pane.width - 2 * MARGIN) / drawing.width, (pane.height - 2 * MARGIN) / drawing.height);
  const zoom = Math.max(least, Math.min(OPENING_ZOOM.most, fit));
  return { zoom, x: (pane.width - drawing.width * zoom) / 2, y: (pane.height - drawing.height * zoom) / 2 };
}

export function seesAll({ x, y, zoom }: Viewport, drawing: Size, pane: Size): boolean {
  return x >= 0 && y >= 0 && x + drawing.width * zoom <= pane.width && y + drawing.height * zoom <= pane.height;
}

/** The whole chart if its names can then be read. Else its last card, and as much above that as fits. */
export function opening(drawing: ChartDrawing, pane: Size): Viewport {
  const centred = fitting(drawing, pane, OPENING_ZOOM.least);
  const { zoom } = centred;
  const last = drawing.cards.find(({ steps }) => steps[0]?.outcome === 'won') ?? drawing.cards.at(-1);
  if (!last) return centred;
  const along = (room: number, length: number, wanted: number, middle: number): number =>
    length * zoom <= room ? middle : Math.min(MARGIN, Math.max(room - MARGIN - length * zoom, wanted));
  return {
    zoom,
    x: along(pane.width, drawing.width, pane.width / 2 - centreOf(last.rect).x * zoom, centred.x),
    y: along(pane.height, drawing.height, pane.height - MARGIN - (last.rect.y + last.rect.height) * zoom, centred.y),
  };
}

/** A view that the author hasn't moved, or that can now show all, opens afresh. Any other keeps its middle. */
export function resized(view: Viewport, drawing: ChartDrawing, before: Size, pane: Size): Viewport {
  const [opened, afresh] = [opening(drawing, before), opening(drawing, pane)];
  const isUnmoved = Math.hypot(view.x - opened.x, view.y - opened.y) < 1 && Math.abs(view.zoom - opened.zoom) < 0.001;
  // The list of traps under the chart comes and goes, and that moves nothing.
  if (before.width === pane.width && seesAll(view, drawing, pane)) return view;
  if (isUnmoved || (seesAll(afresh, drawing, pane) && !seesAll(view, drawing, pane) && pane.width > before.width))
    return afresh;
  return { ...view, x: view.x + (pane.width - before.width) / 2 };
}

/** Moved as little as shows a rect. */
export function revealing({ x, y, zoom }: Viewport, rect: Rect, pane: Size): Viewport {
  const along = (now: number, start: number, length: number, room: number): number =>
    Math.max(MARGIN - start * zoom, Math.min(now, room - MARGIN - (start + length) * zoom));
  return { zoom, x: along(x, rect.x, rect.width, pane.width), y: along(y, rect.y, rect.height, pane.height) };
}

/** After an edit, the chosen card or else the one in the middle stays where it is on the screen. A new card is brought into view. */
export function following(
  view: Viewport,
  before: ChartDrawing,
  now: ChartDrawing,
  chosen: string | null,
  pane: Size,
): Viewport {
  const rects = new Map(now.cards.map(({ id, rect }) => [id, rect]));
  const offCentre = ({ id, rect }: PlacedCard): number => {
    const { x, y } = centreOf(rect);
    return id === chosen
      ? -1
      : Math.hypot(view.x + x * view.zoom - pane.width / 2, view.y + y * view.zoom - pane.height / 2);
  };
  const [anchor] = before.cards.filter(({ id }) => rects.has(id)).sort((a, b) => offCentre(a) - offCentre(b));
  if (!anchor) return opening(now, pane);
  const [was, is] = [centreOf(anchor.rect), centreOf(rects.get(anchor.id)!)];
  const held = { zoom: view.zoom, x: view.x + (was.x - is.x) * view.zoom, y: view.y + (was.y - is.y) * view.zoom };
  const whole = { x: 0, y: 0, width: now.width, height: now.height };
  if (seesAll(revealing(held, whole, pane), now, pane) && seesAll(view, before, pane))
    return seesAll(held, now, pane) ? held : revealing(held, whole, pane);
  const known = new Set(before.cards.map(({ id }) => id));
  const added = now.cards.filter(({ id }) => !known.has(id));
  return added.length > 0 && added.length < 4 ? revealing(held, added[0]!.rect, pane) : held;
}

/** The nearest card in a direction. One that lies off to the side counts as further. */
export function cardToward(
  cards: readonly PlacedCard[],
  from: PlacedCard,
  [dx, dy]: readonly [number, number],
): PlacedCard | undefined {
  const start = centreOf(from.rect);
  const distance = ({ rect }: PlacedCard): number => {
    const [x, y] = [centreOf(rect).x - start.x, centreOf(rect).y - start.y];
    const ahead = x * dx + y * dy;
    return ahead < (dx ? from.rect.width : from.rect.height) / 2
      ? Infinity
      : ahead + Math.abs(x * dy + y * dx) * (dx ? 4 : 0.6);
  };
  return cards.filter((card) => distance(card) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}
