import type { ReactElement } from 'react';
import type { WireEnd } from '../../../../shared/graph/wires.ts';
import { dragNewWire } from '../editing/wire-drag.ts';
import styles from './around.module.css';

/** The dots that a wire is drawn from. */
export function Ports({ end }: { end: WireEnd }): ReactElement[] {
  return (end.key.startsWith('ending:') ? [true] : [true, false]).map((inward) => (
    <span
      key={String(inward)}
      className={styles.port}
      data-handleid={inward ? 'in' : 'out'}
      title={inward ? 'Drag to what leads here' : 'Drag to what follows from this'}
      onPointerDown={(event) => dragNewWire(event, end, { inward })}
    />
  ));
}
