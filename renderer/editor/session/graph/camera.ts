import type { Viewport } from '@xyflow/react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { centreOf, contains, grown, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { isSmallWorld, useGraph } from './graph-view.ts';

export const ZOOM = { least: 0.004, most: 2, middle: 0.68, overview: 0.55, far: 0.425 };
const MOST_NODES_DRAWN = 420;
const MARGIN = 16;

interface Rig {
  element: HTMLElement;
  setViewport(viewport: Viewport): unknown;
}

let rig: Rig | undefined;
let size = { width: 650, height: 380 };
let viewport: Viewport = { x: 0, y: 0, zoom: 1 };
let drawnAtZoom = 0;
/** Until the author pans or zooms, the view follows the pane's size. */
let fitted = true;
const watchers = new Set<() => void>();

export function mountCamera(next: Rig): () => void {
  rig = next;
  const measure = (): void => {
    const { clientWidth: width, clientHeight: height } = next.element;
    if (!width || !height) return;
    size = { width, height };
    if (fitted) fitAll();
    else cameraMoved(viewport);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(next.element);
  measure();
  return () => {
    observer.disconnect();
    rig = undefined;
  };
}

/** While the view is dragged it is a layer of its own. At other times that would blur text on zooming. */
export function markPanning(isPanning: boolean): void {
  rig?.element.toggleAttribute('data-panning', isPanning);
}

export function focusCanvas(): void {
  rig?.element.focus({ preventScroll: true });
}

export function paneAspect(): number {
  return Math.min(3, Math.max(0.6, size.width / size.height));
}

export function currentViewport(): Viewport {
  return viewport;
}

export function isFitted(): boolean {
  return fitted;
}

export function visibleRect(): Rect {
  const { x, y, zoom } = viewport;
  return { x: -x / zoom, y: -y / zoom, width: size.width / zoom, height: size.height / zoom };
}

export function paneRect(): Rect {
  return rig?.element.getBoundingClientRect() ?? { x: 0, y: 0, ...size };
}

export function toBoard({ x, y }: Point): Point {
  const pane = paneRect();
  return { x: (x - pane.x - viewport.x) / viewport.zoom, y: (y - pane.y - viewport.y) / viewport.zoom };
}

export function toWindow({ x, y }: Point): Point {
  const pane = paneRect();
  return { x: pane.x + viewport.x + x * viewport.zoom, y: pane.y + viewport.y + y * viewport.zoom };
}

export function watchCamera(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Chooses what to draw. Most frames of a pan stay inside the last choice, and cost React nothing. */
export function chooseArea(afresh = false): void {
  const { board, area, overview: was } = useGraph.getState();
  if (!board) return;
  const visible = visibleRect();
  const { zoom } = viewport;
  const crossed = zoom < ZOOM.overview !== drawnAtZoom < ZOOM.overview;
  const holds = contains(area, visible) && Math.abs(Math.log(zoom / drawnAtZoom)) < 0.25 && !crossed;
  if (!afresh && (holds || isSmallWorld())) return;
  drawnAtZoom = zoom;
  const near = grown(visible, Math.min(300, visible.width / 4), Math.min(200, visible.height / 4));
  const isCrowded = (): boolean => zoom < 0.7 && board.within(near).length > MOST_NODES_DRAWN * (was ? 0.9 : 1);
  const overview = !isSmallWorld() && (zoom < ZOOM.overview || isCrowded());
  useGraph.setState({ overview, area: overview ? grown(visible, visible.width * 0.75, visible.height * 0.75) : near });
}

export function cameraMoved(next: Viewport, byAuthor = false): void {
  viewport = next;
  if (byAuthor) fitted = false;
  const distance = next.zoom < ZOOM.far ? 'far' : next.zoom < ZOOM.middle ? 'middle' : 'near';
  if (rig && rig.element.dataset.distance !== distance) rig.element.dataset.distance = distance;
  chooseArea();
  const { board, seesAll } = useGraph.getState();
  if (board && seesAll !== contains(grown(visibleRect(), 12), board.bounds)) useGraph.setState({ seesAll: !seesAll });
  for (const watcher of watchers) watcher();
}

export function moveCamera(next: Viewport, isFit = false): void {
  fitted = isFit;
  rig?.setViewport(next);
  cameraMoved(next);
}

export function lookAt({ x, y }: Point, zoom = viewport.zoom, isFit = false): void {
  moveCamera({ x: size.width / 2 - x * zoom, y: size.height / 2 - y * zoom, zoom }, isFit);
}

function zoomToFit({ width, height }: Rect): number {
  const zoom = Math.min((size.width - 2 * MARGIN) / width, (size.height - 2 * MARGIN) / height);
  return Math.max(ZOOM.least, Math.min(1.1, zoom));
}

export function fitRect(rect: Rect, isFit = false): void {
  lookAt(centreOf(rect), zoomToFit(rect), isFit);
}

export function fitAll(): void {
  const { board } = useGraph.getState();
  if (board) fitRect(board.bounds, true);
}

export function zoomBy(factor: number): void {
  lookAt(centreOf(visibleRect()), Math.max(ZOOM.least, Math.min(ZOOM.most, viewport.zoom * factor)));
}

export function panBy({ x, y }: Point): void {
  moveCamera({ ...viewport, x: viewport.x + x, y: viewport.y + y });
}

/** How far a span must slide to hold a stretch that is no longer than it. */
function slide(start: number, length: number, from: number, span: number): number {
  return Math.max(0, from - start) + Math.min(0, from + span - start - length);
}

/**
 * Moves no more than it must: not at all for what can be seen already.
 * @param toRead Also zooms in, if the nodes are too small to read.
 */
export function bringIntoView(rect: Rect, toRead = false): void {
  const { board, overview } = useGraph.getState();
  const visible = visibleRect();
  const dives = (overview || (toRead && viewport.zoom < ZOOM.far)) && zoomToFit(rect) >= ZOOM.overview;
  if (!board || (!dives && contains(visible, rect))) return;
  const wanted = grown(rect, 2 * MARGIN);
  const x = slide(wanted.x, wanted.width, visible.x, visible.width);
  const y = slide(wanted.y, wanted.height, visible.y, visible.height);
  if (dives) lookAt(centreOf(rect), Math.min(0.8, zoomToFit(rect)));
  else if (isSmallWorld() && fitted) fitAll();
  else if (wanted.width > visible.width || wanted.height > visible.height) fitRect(rect);
  else if (Math.abs(x) > visible.width / 2 || Math.abs(y) > visible.height / 2) lookAt(centreOf(rect));
  else panBy({ x: x * viewport.zoom, y: y * viewport.zoom });
}
