import type { ReactNode } from 'react';
import { session } from '../../session/session.ts';
import styles from './lines.module.css';

/** Over the whole canvas, in screen pixels, so that its hint is legible at any zoom. */
export function DrawnWire(): ReactNode {
  const wire = session.graphView.drawnWire.use((state) => state.wire);
  if (!wire) return null;
  const { x, y, zoom } = session.camera.currentViewport();
  const from = { x: x + wire.from.x * zoom, y: y + wire.from.y * zoom };
  const to = { x: x + wire.to.x * zoom, y: y + wire.to.y * zoom };
  const { width, height } = session.camera.paneRect();
  const across = to.x > width / 2 ? { right: width - to.x + 10 } : { left: to.x + 14 };
  return (
    <div className={styles.drawn} data-fits={wire.fits}>
      <svg aria-hidden>
        <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
        <circle cx={to.x} cy={to.y} r={3.5} />
      </svg>
      <span style={{ ...across, top: to.y > height - 56 ? to.y - 44 : to.y + 22 }}>{wire.hint}</span>
    </div>
  );
}
