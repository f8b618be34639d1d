import { type PointerEvent, type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Board } from '../../../../shared/graph/drawing/board.ts';
import { grown } from '../../../../shared/graph/layout/rect.ts';
import { useTheme } from '../../../ui/theme.ts';
import { session } from '../../session/session.ts';
import styles from './graph.module.css';
import { paint } from './paint.ts';

const SIZE = { width: 132, height: 84 };

/** Painted once for each change of the board. A pan moves only the frame over it. */
export function Minimap({ board }: { board: Board }): ReactElement {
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
    const timer = setTimeout(() => paint(canvas.current!, { board, area, scale }), 80);
    return () => clearTimeout(timer);
  }, [board, area, scale, theme]);

  useEffect(() => {
    const follow = (): void => {
      const visible = session.camera.visibleRect();
      Object.assign(frame.current!.style, {
        transform: `translate(${(visible.x - area.x) * scale}px, ${(visible.y - area.y) * scale}px)`,
        width: `${Math.max(4, Math.round(visible.width * scale))}px`,
        height: `${Math.max(4, Math.round(visible.height * scale))}px`,
      });
    };
    follow();
    return session.camera.moved.listen(follow);
  }, [area, scale]);

  const steer = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = canvas.current!.getBoundingClientRect();
    session.camera.lookAt({ x: area.x + (event.clientX - x) / scale, y: area.y + (event.clientY - y) / scale });
  };
  return (
    <div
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
