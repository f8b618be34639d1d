import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { Board } from '../../../../shared/graph/drawing/board.ts';
import { centreOf, type Rect } from '../../../../shared/graph/layout/rect.ts';
import { useTheme } from '../../../ui/theme.ts';
import { session } from '../../session/session.ts';
import type { Stage } from './flow.ts';
import styles from './graph.module.css';
import { paint } from './paint.ts';

const MOST_RINGS = 60;

function Rings({ board, keys, label }: { board: Board; keys: EntryKey[]; label: string }): ReactElement[] {
  const { zoom } = session.camera.currentViewport();
  return keys.slice(0, MOST_RINGS).flatMap((key) => {
    const id = board.nodeFor(key);
    if (!id) return [];
    const { x, y } = centreOf(board.rectOf(id)!);
    return <span key={key} className={styles.ring} data-ring={label} style={{ left: x, top: y, scale: 1 / zoom }} />;
  });
}

/** A picture in place of the nodes. It lies on the board, so a pan only slides it. */
export function Overview({ stage: { board, area, selected } }: { stage: Stage }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const marks = session.overlay.use(({ nodes }) => nodes);
  const tint = session.overlay.use((overlay) => overlay.tint);
  const painted = useRef<Rect>(undefined);
  useLayoutEffect(() => {
    const repaint = (): void => {
      const { x, y, zoom } = session.camera.currentViewport();
      // On whole pixels of the screen, or its text would blur.
      const snap = (at: number, shift: number): number => (Math.round(at * zoom + shift) - shift) / zoom;
      const [width, height] = [Math.ceil(area.width * zoom), Math.ceil(area.height * zoom)];
      const sheet = { x: snap(area.x, x), y: snap(area.y, y), width: width / zoom, height: height / zoom };
      paint(canvas.current!, { board, area: sheet, scale: zoom, detailed: true, tint });
      // Scaled up from its own size, since a box as large as a vast world is more than the browser will draw.
      Object.assign(canvas.current!.style, {
        width: `${width}px`,
        height: `${height}px`,
        transform: `translate(${sheet.x}px, ${sheet.y}px) scale(${1 / zoom})`,
      });
      painted.current = area;
    };
    if (painted.current !== area) return repaint();
    // After an edit there is no hurry, and typing shouldn't wait for it.
    const timer = setTimeout(repaint, 150);
    return () => clearTimeout(timer);
  }, [board, area, theme, tint]);
  const occupied = [...marks].filter(([, { pawns }]) => pawns?.length).map(([key]) => key);
  return (
    <>
      <canvas ref={canvas} className={styles.overview} role="img" aria-label="Overview of the world" />
      <Rings board={board} keys={occupied} label="player" />
      <Rings board={board} keys={[...selected]} label="selected" />
    </>
  );
}
