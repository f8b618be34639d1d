import { TriangleAlert, X } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { IconButton } from '../../../ui/button.tsx';
import { TINT_DEPTHS } from '../../session/graph/overlay.ts';
import { session } from '../../session/session.ts';
import styles from './map-tint.module.css';

export function Wash({ level }: { level: number }): ReactElement {
  return <span className={styles.wash} data-level={level} style={{ '--depth': TINT_DEPTHS[level] } as CSSProperties} />;
}

export function TintFigure({ text, description }: { text: string; description: string }): ReactElement {
  return (
    <span className={styles.figure} role="img" aria-label={description} title={description} data-figure>
      {text}
    </span>
  );
}

/** A folded region is as deep as the deepest of its rooms. */
export function RegionTint({ rooms }: { rooms: readonly EntryKey[] }): ReactNode {
  const tint = session.overlay.use((overlay) => overlay.tint);
  const levels = tint ? rooms.flatMap((room) => tint.rooms.get(room)?.level ?? []) : [];
  if (levels.length === 0) return null;
  const level = levels.reduce((a, b) => Math.max(a, b));
  const text = tint!.steps[level]!;
  return (
    <>
      <Wash level={level} />
      <span className={styles.underRegion}>
        <TintFigure text={text} description={`${tint!.title}, in each of its rooms: ${text}`} />
      </span>
    </>
  );
}

export function TintLegend(): ReactNode {
  const tint = session.overlay.use((overlay) => overlay.tint);
  if (!tint) return null;
  return (
    <aside className={styles.legend} aria-label={tint.title}>
      <strong>{tint.title}</strong>
      <ul>
        {tint.steps.map((step, level) => (
          <li key={TINT_DEPTHS[level]}>
            <span className={styles.swatch}>
              <Wash level={level} />
            </span>
            {step}
          </li>
        ))}
      </ul>
      {tint.warning && (
        <span className={styles.warning}>
          <TriangleAlert size={12} />
          {tint.warning}
        </span>
      )}
      <IconButton label="Stop tinting the map" icon={X} size="small" onClick={tint.hide} />
    </aside>
  );
}
