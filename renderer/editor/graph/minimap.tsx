import { type PointerEvent, type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Board } from '../../../shared/graph/drawing/board.ts';
import { contains, grown } from '../../../shared/graph/layout/rect.ts';
import { useTheme } from '../../ui/theme.ts';
import { lookAt, visibleRect, watchCamera } from './camera.ts';
import styles from './graph.module.css';
import { paint } from './paint.ts';

const SIZE = { width: 132, height: 84 };

/** Painted once for each change of the board. A pan moves only the frame over it. */
export function Minimap({ board, always }: { board: Board; always: boolean }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLSpanElement>(null);
  const theme = useTheme();
  const { area, scale } = useMemo(() => {
    const { bounds } = board;
    const scale = Math.min(SIZE.width / (bounds.width + 40), SIZE.height / (bounds.height + 40)) * 0.92;
    return {
      scale,
      area: grown(bounds, (SIZE.width / scale - bounds.width) / 2, (SIZE.height / scale - bounds.height) / 2),
    };
  }, [board]);

  useEffect(() => {
    const timer = setTimeout(() => paint(canvas.current!, { board, area, scale }), 200);
    return () => clearTimeout(timer);
  }, [board, area, scale, theme]);

  useEffect(() => {
    const follow = (): void => {
      const visible = visibleRect();
      box.current!.hidden = !always && contains(grown(visible, 4), board.bounds);
      Object.assign(frame.current!.style, {
        transform: `translate(${(visible.x - area.x) * scale}px, ${(visible.y - area.y) * scale}px)`,
        width: `${Math.max(4, Math.round(visible.width * scale))}px`,
        height: `${Math.max(4, Math.round(visible.height * scale))}px`,
      });
    };
    follow();
    return watchCamera(follow);
  }, [board, area, scale, always]);

  const steer = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = canvas.current!.getBoundingClientRect();
    lookAt({ x: area.x + (event.clientX - x) / scale, y: area.y + (event.clientY - y) / scale });
  };
  return (
    <div
      ref={box}
      className={styles.minimap}
      role="img"
      aria-label="Minimap"
      onPointerDown={steer}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && steer(event)}
    >
      <canvas ref={canvas} style={SIZE} />
      <span ref={frame} />
    </div>
  );
}
