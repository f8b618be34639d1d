import type { PointerEvent as PressEvent } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { centreOf, contains, grown } from '../../../../shared/graph/layout/rect.ts';
import type { WireEnd } from '../../../../shared/graph/wires.ts';
import type { Line } from '../../../../shared/graph/wiring/lines.ts';
import type { Meaning } from '../../../../shared/graph/wiring/meaning.ts';
import { reconnectMeanings } from '../../../../shared/graph/wiring/reconnect.ts';
import { session } from '../../session/session.ts';
import { aroundElement } from './around-cards.ts';
import { endsOfExit, meaningsOnto, nameOf, offer, type WireOptions, wireOnto, wireToNewNode } from './wiring.tsx';

interface Target {
  element: Element;
  ends: WireEnd[];
}

interface Drag {
  /** The end that stays, on the board. */
  anchor: Point;
  overNothing: string;
  meanings(ends: WireEnd[], alt: boolean): Meaning[];
  drop(ends: WireEnd[] | undefined, at: Point, alt: boolean): void;
}

/** In screen pixels: a near miss counts, a tiny drag doesn't, and beyond the pane's edge the view pans. */
const NEAR_MISS = 10;
const LEAST_DRAG = 6;
const PAN_SPEED = 12;

function targetAt({ x, y }: Point, takesExits: boolean): Target | undefined {
  const onNode = (element: Element): Target | undefined => {
    const place = element.closest<HTMLElement>('[data-end]');
    if (place) return { element: place, ends: [JSON.parse(place.dataset.end!)] };
    const node = element.closest<HTMLElement>('.react-flow__node-entry');
    const row = element.closest<HTMLElement>('[data-stage]');
    if (!node) return undefined;
    const end = { key: node.dataset.id as EntryKey, stage: row ? Number(row.dataset.stage) : undefined };
    return { element: row ?? node, ends: [end] };
  };
  const onExit = (element: Element): Target | undefined => {
    const drawn = takesExits ? element.closest<SVGElement>('[data-sort=exit]') : null;
    const line =
      drawn && session.graphView.linesOf(drawn.dataset.from as EntryKey).find(({ id }) => id === drawn.dataset.line);
    return line ? { element: drawn, ends: endsOfExit(line) } : undefined;
  };
  const under = document.elementsFromPoint(x, y);
  // What lies over the nodes hides them.
  const [top] = under;
  if (top?.closest('[data-tray]')) return onNode(top);
  const hit = under.map(onNode).find(Boolean) ?? under.map(onExit).find(Boolean);
  if (hit) return hit;
  const around = [-1, 1].flatMap((side) => [
    document.elementFromPoint(x + side * NEAR_MISS, y),
    document.elementFromPoint(x, y + side * NEAR_MISS),
  ]);
  return around.map((element) => (element ? onNode(element) : undefined)).find(Boolean);
}

function hintOf([first, ...others]: Meaning[]): string {
  return first ? `${first.place}: ${first.words}${others.length ? ', or…' : ''}` : 'Nothing to wire here';
}

function startDrag(press: PressEvent, takesExits: boolean, drag: Drag): void {
  if (press.button !== 0) return;
  press.preventDefault();
  press.stopPropagation();
  session.camera.focusCanvas();
  const start = { x: press.clientX, y: press.clientY };
  const listening = new AbortController();
  let [pointer, alt, begun] = [start, press.altKey, false];
  let over: { element?: Element; alt: boolean; hint: string; fits: boolean } | undefined;
  let frame = 0;
  // Around scrolls, where the board pans.
  const around = aroundElement();
  const scrolled = (): Point => session.camera.toBoard({ x: around?.scrollLeft ?? 0, y: around?.scrollTop ?? 0 });
  const atFirst = scrolled();
  const anchor = (): Point => {
    const now = around ? scrolled() : atFirst;
    return { x: drag.anchor.x + atFirst.x - now.x, y: drag.anchor.y + atFirst.y - now.y };
  };

  const show = (): void => {
    const target = targetAt(pointer, takesExits);
    if (!over || over.element !== target?.element || over.alt !== alt) {
      over?.element?.removeAttribute('data-drop');
      const meanings = target && drag.meanings(target.ends, alt);
      const fits = meanings?.length !== 0;
      over = { element: target?.element, alt, hint: meanings ? hintOf(meanings) : drag.overNothing, fits };
      if (fits) target?.element.setAttribute('data-drop', '');
    }
    session.graphView.drawnWire.set({
      wire: { from: anchor(), to: session.camera.toBoard(pointer), hint: over.hint, fits: over.fits },
    });
  };
  const isInPane = (): boolean => contains(grown(session.camera.paneRect(), -2), { ...pointer, width: 0, height: 0 });
  const panAtEdge = (): void => {
    frame = requestAnimationFrame(panAtEdge);
    if (!begun || isInPane()) return;
    const { x, y, width, height } = grown(session.camera.paneRect(), -2);
    const push = (at: number, from: number, span: number): number =>
      at < from ? PAN_SPEED : at > from + span ? -PAN_SPEED : 0;
    const by = { x: push(pointer.x, x, width), y: push(pointer.y, y, height) };
    if (around) around.scrollBy(-by.x, -by.y);
    else session.camera.panBy(by);
    show();
  };
  const stop = (): void => {
    listening.abort();
    cancelAnimationFrame(frame);
    over?.element?.removeAttribute('data-drop');
    session.graphView.drawnWire.set({ wire: null });
  };
  const track = ({ clientX: x, clientY: y, altKey }: PointerEvent): void => {
    [pointer, alt] = [{ x, y }, altKey];
    begun ||= Math.hypot(x - start.x, y - start.y) >= LEAST_DRAG;
    if (begun) show();
  };
  const release = (event: PointerEvent): void => {
    track(event);
    const target = targetAt(pointer, takesExits);
    stop();
    if (begun && isInPane()) drag.drop(target?.ends, pointer, alt);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' && event.key !== 'Alt') return;
    // Alt alone would go to the window's menu bar.
    event.preventDefault();
    event.stopPropagation();
    alt = event.altKey;
    if (event.key === 'Escape') stop();
    else if (begun) show();
  };
  const options = { signal: listening.signal, capture: true };
  addEventListener('pointermove', track, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  panAtEdge();
}

export function dragNewWire(press: PressEvent, end: WireEnd, options: WireOptions): void {
  // From a room, its own exits' lines lie in the way of every drag.
  startDrag(press, options.handle === undefined, {
    anchor: session.camera.toBoard(centreOf(press.currentTarget.getBoundingClientRect())),
    overNothing: options.handle ? `${options.handle}, to a new node or one by name` : 'To a new node, or one by name',
    meanings: (ends, oneWay) => meaningsOnto(end, ends, { ...options, oneWay }),
    drop(ends, at, oneWay) {
      const isBackHome = ends?.[0]?.key === end.key && ends[0].stage === end.stage && !ends[0].exit && !ends[0].part;
      if (!ends) wireToNewNode(end, { ...options, oneWay }, at, session.camera.toBoard(at));
      else if (!isBackHome) wireOnto(end, ends, { ...options, oneWay }, at);
    },
  });
}

export function reconnect(line: Line, moved: 'from' | 'to', ends: WireEnd[], at: Point): void {
  const isUnmoved = ends.some(
    ({ key, stage, exit, part }) => key === line[moved].key && stage === line[moved].stage && !exit && !part,
  );
  const meanings = ends.flatMap((end) => reconnectMeanings(session.graph, line, moved, end));
  if (isUnmoved && !meanings.length) return;
  if (meanings.length) session.graphView.set({ chosenLine: null });
  offer(meanings, {
    label: 'Reconnect wire',
    at,
    otherwise: `That end of the wire can't go to the ${nameOf(ends[0]!.key)}.`,
  });
}

export function dragLineEnd(press: PressEvent, line: Line, moved: 'from' | 'to', anchor: Point): void {
  startDrag(press, line.sort !== 'exit', {
    anchor,
    overNothing: 'Drop it on a node',
    meanings: (ends) => ends.flatMap((end) => reconnectMeanings(session.graph, line, moved, end)),
    drop: (ends, at) => ends && reconnect(line, moved, ends, at),
  });
}
