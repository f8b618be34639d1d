import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { Board } from '../../../../shared/graph/drawing/board.ts';
import { districtsOf, overviewLabels } from '../../../../shared/graph/drawing/districts.ts';
import { contains, grown, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { useTheme } from '../../../ui/theme.ts';
import { session } from '../../session/session.ts';
import type { Stage } from './flow.ts';
import styles from './overview.module.css';
import { namesPlaces, type Painting, paint, paintedRect, regionHue } from './paint.ts';
import { Unzoomed } from './unzoomed.tsx';

const MOST_RINGS = 60;

function Rings({
  board,
  zoom,
  keys,
  label,
}: {
  board: Board;
  zoom: number;
  keys: EntryKey[];
  label: string;
}): ReactElement[] {
  return keys.slice(0, MOST_RINGS).flatMap((key) => {
    const id = board.nodeFor(key);
    if (!id) return [];
    // At its corner, so as not to hide its name.
    const { x, y } = paintedRect(board, id, zoom);
    return <span key={key} className={styles.ring} data-ring={label} style={{ left: x, top: y }} />;
  });
}

/** Scaled up from its size on the screen, since a box as large as a vast world is more than the browser will draw. */
function stretched({ x, y, width, height }: Rect, zoom: number): CSSProperties {
  return {
    width: `${width * zoom}px`,
    height: `${height * zoom}px`,
    transform: `translate(${x}px, ${y}px) scale(${1 / zoom})`,
  };
}

function paintOnBoard(canvas: HTMLCanvasElement, painting: Painting): void {
  const { area, scale: zoom } = painting;
  const { x, y } = session.camera.currentViewport();
  // On whole pixels of the screen, or its text would blur.
  const snap = (at: number, shift: number): number => (Math.round(at * zoom + shift) - shift) / zoom;
  const [width, height] = [Math.ceil(area.width * zoom), Math.ceil(area.height * zoom)];
  const sheet = { x: snap(area.x, x), y: snap(area.y, y), width: width / zoom, height: height / zoom };
  paint(canvas, { ...painting, area: sheet, detailed: true });
  Object.assign(canvas.style, stretched(sheet, zoom));
}

/** A picture in place of the nodes that are drawn, while a pan runs past them. */
export function Sketch({ board }: { board: Board }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const area = session.camera.sketched.use((state) => state.area);
  useLayoutEffect(() => {
    const { zoom: scale } = session.camera.currentViewport();
    if (area) paintOnBoard(canvas.current!, { board, area, scale, tint: session.overlay.state.tint });
  }, [board, area]);
  return area && <canvas ref={canvas} className={styles.picture} data-sketch />;
}

/** The zoom that the picture is painted for. While the wheel turns, it is only stretched. */
function useSettledZoom(area: Rect): number {
  const [rests, setRests] = useState(0);
  const zoom = useMemo(() => session.camera.currentViewport().zoom, [area, rests]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.camera.moved.listen(() => {
      clearTimeout(timer);
      if (session.camera.currentViewport().zoom !== zoom) timer = setTimeout(() => setRests((count) => count + 1), 100);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [zoom]);
  return zoom;
}

/** A picture in place of the nodes, with the names of its districts. It lies on the board, so a pan only slides it. */
export function Overview({ stage: { board, area, selected } }: { stage: Stage }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const marks = session.overlay.use(({ nodes }) => nodes);
  const tint = session.overlay.use((overlay) => overlay.tint);
  const zoom = useSettledZoom(area);
  const districts = useMemo(() => (namesPlaces(board, zoom) ? undefined : districtsOf(board, zoom)), [board, zoom]);
  const labels = useMemo(() => overviewLabels(board, districts, zoom), [board, districts, zoom]);
  const painted = useRef<[Rect, number]>(undefined);
  useLayoutEffect(() => {
    const repaint = (): void => {
      paintOnBoard(canvas.current!, { board, area, scale: zoom, districts, tint });
      painted.current = [area, zoom];
    };
    if (painted.current?.[0] !== area || painted.current[1] !== zoom) return repaint();
    // After an edit there is no hurry, and typing shouldn't wait for it.
    const timer = setTimeout(repaint, 150);
    return () => clearTimeout(timer);
  }, [board, area, zoom, districts, theme, tint]);
  const occupied = [...marks].filter(([, { pawns }]) => pawns?.length).map(([key]) => key);
  return (
    <Unzoomed>
      <canvas ref={canvas} className={styles.picture} role="img" aria-label="Overview of the world" />
      <div className={styles.backing} style={stretched(grown(area, 120 / zoom), zoom)} />
      <Rings board={board} zoom={zoom} keys={occupied} label="player" />
      <Rings board={board} zoom={zoom} keys={[...selected]} label="selected" />
      {labels
        .filter(({ at }) => contains(area, { ...at, width: 0, height: 0 }))
        .map(({ text, at, tint, sort }) => (
          <span
            key={`${text} ${at.x} ${at.y}`}
            className={styles.name}
            style={
              {
                left: at.x,
                top: at.y,
                '--hue': `var(${tint === undefined ? '--text-muted' : regionHue(tint)})`,
              } as CSSProperties
            }
            data-name
            data-at={sort === 'district' ? 'middle' : 'corner'}
            data-floor={sort === 'floor' || undefined}
          >
            {text}
          </span>
        ))}
    </Unzoomed>
  );
}
