import type { Viewport } from '@xyflow/react';
import type { Point } from '../../../../shared/edits/edit.ts';
import { outlineOf } from '../../../../shared/graph/drawing/annotations.ts';
import { DISTANCES, distanceAt } from '../../../../shared/graph/drawing/distance.ts';
import { centreOf, contains, grown, hull, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { Signal, Store } from '../../window/store.ts';
import type { GraphView } from './graph-view.ts';

/** `home` is that of a view that is too large to be read whole. */
export const ZOOM = { least: 0.0005, most: 2, home: 0.86 };
const MOST_NODES_DRAWN = 420;
const MARGIN = 16;
/** A pan that has stood still for so many milliseconds gets its nodes. */
const REST = 350;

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
  /** Until the author pans or zooms, the view follows the pane's size: as it opened, or showing all. */
  private follows: 'opening' | 'all' | undefined = 'opening';
  private isPanning = false;
  private rest: ReturnType<typeof setTimeout> | undefined;
  readonly moved = new Signal();
  /** Making nodes would make a pan stutter. Once it runs past those that are drawn, a sketch of this area stands in for all. */
  readonly sketched = new Store<{ area: Rect | null }>({ area: null });

  constructor(private readonly graphView: GraphView) {}

  mount(next: Rig): () => void {
    this.rig = next;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = next.element;
      if (!width || !height) return;
      const centre = centreOf(this.visibleRect());
      this.size = { width, height };
      if (this.follows === 'opening') this.open();
      else if (this.follows === 'all') this.fitAll();
      else this.lookAt(centre);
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
    this.isPanning = isPanning;
    if (!isPanning && this.sketched.state.area) this.chooseArea(true);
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
    return this.follows !== undefined;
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
    clearTimeout(this.rest);
    if (!board) return;
    const visible = this.visibleRect();
    const { zoom } = this.viewport;
    const isSmall = this.graphView.isSmallWorld();
    const leastForNodes = this.leastToRead();
    const crossed = zoom < leastForNodes !== this.drawnAtZoom < leastForNodes;
    // From further out a large map has too many nodes in view to move them all.
    const isHeavy = this.isPanning && !isSmall && !was && zoom < DISTANCES.near.from;
    const holds = !isHeavy && contains(area, visible) && Math.abs(Math.log(zoom / this.drawnAtZoom)) < 0.25;
    if (!afresh && !crossed && ((holds && !this.sketched.state.area) || (isSmall && !was))) return;
    const wide = grown(visible, visible.width * 0.75, visible.height * 0.75);
    if (this.isPanning && !afresh && !crossed && !was) {
      const sketched = this.sketched.state.area;
      if (!sketched || !contains(sketched, visible))
        this.sketch(grown(visible, visible.width * 0.4, visible.height * 0.4));
      this.rest = setTimeout(() => this.chooseArea(true), REST);
      return;
    }
    this.drawnAtZoom = zoom;
    if (this.sketched.state.area) this.sketch(null);
    const near = grown(visible, Math.min(300, visible.width / 4), Math.min(200, visible.height / 4));
    const isCrowded = (): boolean =>
      zoom < DISTANCES.near.from && board.within(near).length > MOST_NODES_DRAWN * (was ? 0.9 : 1);
    const overview = zoom < leastForNodes || (!isSmall && isCrowded());
    this.graphView.set({
      overview,
      area: overview ? wide : near,
    });
  }

  noteMove(next: Viewport, byAuthor = false): void {
    this.viewport = next;
    if (byAuthor) this.follows = undefined;
    this.chooseArea();
    const { board, ...was } = this.graphView.state;
    const distance = distanceAt(next.zoom);
    const seesAll = !board || contains(grown(this.visibleRect(), 12), board.bounds);
    if (distance !== was.distance || seesAll !== was.seesAll) this.graphView.set({ distance, seesAll });
    this.moved.emit();
  }

  moveTo(next: Viewport): void {
    this.follows = undefined;
    this.rig?.setViewport(next);
    this.noteMove(next);
  }

  lookAt({ x, y }: Point, zoom = this.viewport.zoom): void {
    this.moveTo({ x: this.size.width / 2 - x * zoom, y: this.size.height / 2 - y * zoom, zoom });
  }

  fitRect(rect: Rect): void {
    this.lookAt(centreOf(rect), this.zoomToFit(rect));
  }

  fitAll(): void {
    if (this.graphView.state.board) this.fitRect(this.extent());
    this.follows = 'all';
  }

  /** Shows all if its names can then be read, and otherwise the board's home, with as much as possible round it. */
  open(): void {
    const { board } = this.graphView.state;
    if (board) this.showReadably(this.extent(), board.home);
    this.follows = 'opening';
  }

  /** The same for a part of the board. */
  showReadably(all: Rect, home: Rect): void {
    if (this.zoomToFit(all) >= this.leastToRead()) this.fitRect(all);
    else {
      const { x, y } = centreOf(home);
      const room = grown(all, (2 * MARGIN) / ZOOM.home);
      const [width, height] = [this.size.width / ZOOM.home, this.size.height / ZOOM.home];
      const inside = (at: number, span: number, from: number, length: number): number =>
        span >= length ? from + length / 2 : at + slide(at - span / 2, span, from, length);
      this.lookAt({ x: inside(x, width, room.x, room.width), y: inside(y, height, room.y, room.height) }, ZOOM.home);
    }
  }

  /** Further out there would be nothing more to see, and all of it smaller. */
  leastZoom(): number {
    return Math.max(ZOOM.least, Math.min(0.3, 0.7 * this.zoomToFit(this.extent())));
  }

  zoomBy(factor: number): void {
    this.lookAt(
      centreOf(this.visibleRect()),
      Math.max(this.leastZoom(), Math.min(ZOOM.most, this.viewport.zoom * factor)),
    );
  }

  panBy({ x, y }: Point): void {
    this.moveTo({ ...this.viewport, x: this.viewport.x + x, y: this.viewport.y + y });
  }

  /**
   * Moves no more than it must: not at all for what can be seen already.
   * @param toRead Also zooms in, if its name is too small to read.
   * @param isDetail It is one of the things that are left out from afar.
   */
  bringIntoView(rect: Rect, toRead = false, isDetail = false): void {
    const { board, overview } = this.graphView.state;
    const visible = this.visibleRect();
    const least = isDetail ? DISTANCES.middle.from : this.leastToRead();
    const isTooSmall = toRead ? this.viewport.zoom < least : overview && !this.graphView.isSmallWorld();
    const dives = isTooSmall && this.zoomToFit(rect) >= least;
    if (!board || (!dives && contains(visible, rect))) return;
    // All stays in view only for as long as that hides nothing that could be seen.
    const leastForAll = this.viewport.zoom < DISTANCES.middle.from ? least : DISTANCES.middle.from;
    const wanted = grown(rect, 2 * MARGIN);
    const x = slide(wanted.x, wanted.width, visible.x, visible.width);
    const y = slide(wanted.y, wanted.height, visible.y, visible.height);
    if (dives) this.lookAt(centreOf(rect), Math.min(ZOOM.home, this.zoomToFit(rect)));
    else if (this.follows && this.zoomToFit(this.extent()) >= leastForAll) this.open();
    else if (wanted.width > visible.width || wanted.height > visible.height) this.fitRect(rect);
    else if (Math.abs(x) > visible.width / 2 || Math.abs(y) > visible.height / 2) this.lookAt(centreOf(rect));
    else this.panBy({ x: x * this.viewport.zoom, y: y * this.viewport.zoom });
  }

  /** The least zoom at which the board has nodes, with names of 11 pixels. */
  private leastToRead(): number {
    const growsPlaces = this.graphView.state.board?.view === 'map' && this.graphView.isSmallWorld();
    return (growsPlaces ? DISTANCES.farthest : DISTANCES.middle).from;
  }

  /** The board with its notes and frames, and room for the marks over its uppermost nodes. */
  private extent(): Rect {
    const { board } = this.graphView.state;
    const annotations = [...this.graphView.annotations.state.shown].map(outlineOf);
    return hull([...(board ? [grown(board.bounds, 10)] : []), ...annotations]);
  }

  private sketch(area: Rect | null): void {
    this.rig?.element.toggleAttribute('data-sketching', area !== null);
    this.sketched.set({ area });
  }

  private zoomToFit({ width, height }: Rect): number {
    const zoom = Math.min((this.size.width - 2 * MARGIN) / width, (this.size.height - 2 * MARGIN) / height);
    return Math.max(ZOOM.least, Math.min(1.1, zoom));
  }
}
