import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import type { EntryKind } from '../../../../shared/format/kinds.ts';
import { ARROW_ONLY, type Leaving, placeSignposts, type Signpost } from '../../../../shared/graph/drawing/signposts.ts';
import { contains, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { KindIcon, kindColour } from '../../../ui/kind-icon.tsx';
import { openMenu } from '../../../ui/menu.tsx';
import styles from './signposts.module.css';

/** One end of a wire. */
export interface Far {
  id: string;
  name: string;
  kind: EntryKind;
}

export interface SignedWire {
  /** As SVG draws it. */
  path: string;
  start: Point;
  end: Point;
  /** An end that is left out gets no signpost. */
  from?: Far;
  to?: Far;
}

/** What the signposts need of a view. Keep its identity while its wires are unchanged. */
export interface SignedView {
  wires(): SignedWire[];
  /** From the wires' own units to pixels from the view's corner. */
  toView(point: Point): Point;
  /** Calls back whenever the view moves, until the function that it returns is called. */
  onMove(listener: () => void): () => void;
  goTo(far: Far): void;
}

const ARROWS = { left: ArrowLeft, right: ArrowRight, top: ArrowUp, bottom: ArrowDown };
/** Signposts wait until the view is at rest, and so add nothing to a frame of pan. */
const REST_MS = 120;
const MOST_TRACED = 80;
const MOST_IN_MENU = 40;

function leavingOf(view: SignedView, frame: Rect): Leaving<Far>[] {
  const isInView = (point: Point): boolean => contains(frame, { ...view.toView(point), width: 0, height: 0 });
  const tracer = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  const leaving = view.wires().filter(({ start, end }) => isInView(start) !== isInView(end));
  return leaving.flatMap(({ path, start, end, from, to }, i) => {
    const startsInView = isInView(start);
    const far = startsInView ? to : from;
    if (!far) return [];
    if (i >= MOST_TRACED) return { at: view.toView(startsInView ? end : start), far };
    tracer.setAttribute('d', path);
    let [inside, outside] = startsInView ? [0, tracer.getTotalLength()] : [tracer.getTotalLength(), 0];
    while (Math.abs(inside - outside) > 6) {
      const middle = (inside + outside) / 2;
      if (isInView(tracer.getPointAtLength(middle))) inside = middle;
      else outside = middle;
    }
    return { at: view.toView(tracer.getPointAtLength(inside)), far };
  });
}

function signpostsIn(layer: HTMLElement, view: SignedView): Signpost<Far>[] {
  const { x, y, width, height } = layer.getBoundingClientRect();
  const leaving = width && height ? leavingOf(view, { x: 0, y: 0, width, height }) : [];
  if (!leaving.length) return [];
  const rectsOf = (selector: string): Rect[] =>
    [...layer.closest('[role=application]')!.querySelectorAll(selector)].map((element) => {
      const box = element.getBoundingClientRect();
      return { x: box.x - x, y: box.y - y, width: box.width, height: box.height };
    });
  return placeSignposts(
    leaving,
    { width, height },
    {
      widthOf: ({ name }) => Math.min(190, 56 + name.length * 6.2),
      covered: rectsOf('[aria-label=Minimap]'),
      nodes: rectsOf('[data-kind]'),
    },
  );
}

/** At the view's edges, the names of what its wires lead to. A click goes there. */
export function Signposts({ view }: { view: SignedView }): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  const [posts, setPosts] = useState<Signpost<Far>[]>([]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const placeAtRest = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        setPosts(signpostsIn(layer.current!, view));
        layer.current!.toggleAttribute('data-moving', false);
      }, REST_MS);
    };
    placeAtRest();
    const stop = view.onMove(() => {
      layer.current!.toggleAttribute('data-moving', true);
      placeAtRest();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [view]);

  const follow = (fars: Far[], at: Point): void => {
    const items = fars.slice(0, MOST_IN_MENU).map((far) => ({
      label: far.name,
      icon: <KindIcon kind={far.kind} />,
      run: () => view.goTo(far),
    }));
    if (fars.length > 1) void openMenu(at, items, 'Out of view');
    else view.goTo(fars[0]!);
  };
  return (
    <div ref={layer} className={styles.signposts}>
      {posts.map(({ edge, rect, fars }) => {
        const [{ id, name, kind }, Arrow] = [fars[0]!, ARROWS[edge]];
        const label = `Go to ${name}${fars.length > 1 ? `, or ${fars.length - 1} more` : ''}`;
        const place: CSSProperties = {
          ...(edge === 'right' ? { right: 3 } : { left: rect.x }),
          top: rect.y,
          maxWidth: rect.width,
        };
        return (
          <button
            key={`${edge} ${id}`}
            type="button"
            tabIndex={-1}
            style={{ ...place, '--kind': kindColour(kind) } as CSSProperties}
            aria-label={label}
            title={label}
            onClick={({ clientX: x, clientY: y }) => follow(fars, { x, y })}
          >
            <Arrow size={11} />
            {rect.width > ARROW_ONLY && <span>{name}</span>}
            {rect.width > ARROW_ONLY && fars.length > 1 && <b>+{fars.length - 1}</b>}
          </button>
        );
      })}
    </div>
  );
}
