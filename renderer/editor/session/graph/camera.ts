import type { Viewport } from '@xyflow/react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { centreOf, contains, grown, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { Signal } from '../../window/store.ts';
import type { GraphView } from './graph-view.ts';

export const ZOOM = { least: 0.004, most: 2, middle: 0.68, overview: 0.55, far: 0.425 };
const MOST_NODES_DRAWN = 420;
const MARGIN = 16;

interface Rig {
  element: HTMLElement;
  setViewport(viewport: Viewport): unknown;
}

/** How far a span must slide to hold a stretch that is no longer than it. */
function slide(start: number, length: number, from: number, span: number): number {
  return Math.max(0, from - start) + Math.min(0, from + span - start - length);
}

/** The part of the board that is in view. */
export class Camera {
  private rig: Rig | undefined;
  private size = { width: 650, height: 380 };
  private viewport: Viewport = { x: 0, y: 0, zoom: 1 };
  private drawnAtZoom = 0;
  /** Until the author pans or zooms, the view follows the pane's size. */
  private fitted = true;
  readonly moved = new Signal();

  constructor(private readonly graphView: GraphView) {}

  mount(next: Rig): () => void {
    this.rig = next;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = next.element;
      if (!width || !height) return;
      this.size = { width, height };
      if (this.fitted) this.fitAll();
      else this.noteMove(this.viewport);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(next.element);
    measure();
    return () => {
      observer.disconnect();
      this.rig = undefined;
    };
  }

  /** While the view is dragged it is a layer of its own. At other times that would blur text on zooming. */
  markPanning(isPanning: boolean): void {
    this.rig?.element.toggleAttribute('data-panning', isPanning);
  }

  focusCanvas(): void {
    this.rig?.element.focus({ preventScroll: true });
  }

  paneAspect(): number {
    return Math.min(3, Math.max(0.6, this.size.width / this.size.height));
  }

  currentViewport(): Viewport {
    return this.viewport;
  }

  isFitted(): boolean {
    return this.fitted;
  }

  visibleRect(): Rect {
    const { x, y, zoom } = this.viewport;
    return { x: -x / zoom, y: -y / zoom, width: this.size.width / zoom, height: this.size.height / zoom };
  }

  paneRect(): Rect {
    return this.rig?.element.getBoundingClientRect() ?? { x: 0, y: 0, ...this.size };
  }

  toBoard({ x, y }: Point): Point {
    const pane = this.paneRect();
    return {
      x: (x - pane.x - this.viewport.x) / this.viewport.zoom,
      y: (y - pane.y - this.viewport.y) / this.viewport.zoom,
    };
  }

  toWindow({ x, y }: Point): Point {
    const pane = this.paneRect();
    return {
      x: pane.x + this.viewport.x + x * this.viewport.zoom,
      y: pane.y + this.viewport.y + y * this.viewport.zoom,
    };
  }

  /** Chooses what to draw. Most frames of a pan stay inside the last choice, and cost React nothing. */
  chooseArea(afresh = false): void {
    const { board, area, overview: was } = this.graphView.state;
    if (!board) return;
    const visible = this.visibleRect();
    const { zoom } = this.viewport;
    const crossed = zoom < ZOOM.overview !== this.drawnAtZoom < ZOOM.overview;
    const holds = contains(area, visible) && Math.abs(Math.log(zoom / this.drawnAtZoom)) < 0.25 && !crossed;
    if (!afresh && (holds || this.graphView.isSmallWorld())) return;
    this.drawnAtZoom = zoom;
    const near = grown(visible, Math.min(300, visible.width / 4), Math.min(200, visible.height / 4));
    const isCrowded = (): boolean => zoom < 0.7 && board.within(near).length > MOST_NODES_DRAWN * (was ? 0.9 : 1);
    const overview = !this.graphView.isSmallWorld() && (zoom < ZOOM.overview || isCrowded());
    this.graphView.set({
      overview,
      area: overview ? grown(visible, visible.width * 0.75, visible.height * 0.75) : near,
    });
  }

  noteMove(next: Viewport, byAuthor = false): void {
    this.viewport = next;
    if (byAuthor) this.fitted = false;
    const distance = next.zoom < ZOOM.far ? 'far' : next.zoom < ZOOM.middle ? 'middle' : 'near';
    if (this.rig && this.rig.element.dataset.distance !== distance) this.rig.element.dataset.distance = distance;
    this.chooseArea();
    const { board, seesAll } = this.graphView.state;
    if (board && seesAll !== contains(grown(this.visibleRect(), 12), board.bounds))
      this.graphView.set({ seesAll: !seesAll });
    this.moved.emit();
  }

  moveTo(next: Viewport, isFit = false): void {
    this.fitted = isFit;
    this.rig?.setViewport(next);
    this.noteMove(next);
  }

  lookAt({ x, y }: Point, zoom = this.viewport.zoom, isFit = false): void {
    this.moveTo({ x: this.size.width / 2 - x * zoom, y: this.size.height / 2 - y * zoom, zoom }, isFit);
  }

  fitRect(rect: Rect, isFit = false): void {
    this.lookAt(centreOf(rect), this.zoomToFit(rect), isFit);
  }

  fitAll(): void {
    const { board } = this.graphView.state;
    if (board) this.fitRect(board.bounds, true);
  }

  zoomBy(factor: number): void {
    this.lookAt(centreOf(this.visibleRect()), Math.max(ZOOM.least, Math.min(ZOOM.most, this.viewport.zoom * factor)));
  }

  panBy({ x, y }: Point): void {
    this.moveTo({ ...this.viewport, x: this.viewport.x + x, y: this.viewport.y + y });
  }

  /**
   * Moves no more than it must: not at all for what can be seen already.
   * @param toRead Also zooms in, if the nodes are too small to read.
   */
  bringIntoView(rect: Rect, toRead = false): void {
    const { board, overview } = this.graphView.state;
    const visible = this.visibleRect();
    const dives = (overview || (toRead && this.viewport.zoom < ZOOM.far)) && this.zoomToFit(rect) >= ZOOM.overview;
    if (!board || (!dives && contains(visible, rect))) return;
    const wanted = grown(rect, 2 * MARGIN);
    const x = slide(wanted.x, wanted.width, visible.x, visible.width);
    const y = slide(wanted.y, wanted.height, visible.y, visible.height);
    if (dives) this.lookAt(centreOf(rect), Math.min(0.8, this.zoomToFit(rect)));
    else if (this.graphView.isSmallWorld() && this.fitted) this.fitAll();
    else if (wanted.width > visible.width || wanted.height > visible.height) this.fitRect(rect);
    else if (Math.abs(x) > visible.width / 2 || Math.abs(y) > visible.height / 2) this.lookAt(centreOf(rect));
    else this.panBy({ x: x * this.viewport.zoom, y: y * this.viewport.zoom });
  }

  private zoomToFit({ width, height }: Rect): number {
    const zoom = Math.min((this.size.width - 2 * MARGIN) / width, (this.size.height - 2 * MARGIN) / height);
    return Math.max(ZOOM.least, Math.min(1.1, zoom));
  }
}
