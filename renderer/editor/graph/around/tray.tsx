import type { CSSProperties, ReactNode } from 'react';
import { ROOM_FOR_EVERYTHING } from '../../../../shared/graph/layout/auto-layout.ts';
import { KindIcon, kindColour } from '../../../ui/kind-icon.tsx';
import { session } from '../../session/session.ts';
import { cardOf } from '../editing/around-cards.ts';
import styles from './around.module.css';

/** While a wire is drawn in a small world, all that Around leaves out is at hand to drop it on. */
export function Tray(): ReactNode {
  const isDrawing = session.graphView.drawnWire.use(({ wire }) => !!wire);
  if (!isDrawing || session.graph.nodes.size > 2 * ROOM_FOR_EVERYTHING) return null;
  const others = [...session.graph.nodes.values()].filter(({ key }) => !cardOf(key));
  return (
    others.length > 0 && (
      <div className={styles.tray} data-tray>
        {others.map(({ key, kind, name }) => (
          <span
            key={key}
            style={{ '--kind': kindColour(kind) } as CSSProperties}
            data-spare={key}
            data-end={JSON.stringify({ key })}
          >
            <KindIcon kind={kind} size={12} />
            {name}
          </span>
        ))}
      </div>
    )
  );
}
