import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { Lock } from 'lucide-react';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { splitKey } from '../../../../shared/format/kinds.ts';
import { climbOf } from '../../../../shared/graph/layout/floors.ts';
import { isLocked, type Line, wireInWords } from '../../../../shared/graph/wiring/lines.ts';
import { exitName } from '../../../../shared/playtest/recording/coverage.ts';
import { classes } from '../../../ui/classes.ts';
import { kindColour } from '../../../ui/kind-icon.tsx';
import type { GraphOverlay } from '../../session/graph/overlay.ts';
import { session } from '../../session/session.ts';
import { dragLineEnd } from '../editing/wire-drag.ts';
import type { FlowEdge } from './flow.ts';
import styles from './lines.module.css';

function playStateOf({ sort, wires }: Line, overlay: GraphOverlay): 'taken' | 'unexercised' | undefined {
  if (sort !== 'exit') return undefined;
  const names = wires.map(({ owner, exit }) => exitName(splitKey(owner).id, exit!.label));
  if (names.some((name) => overlay.exitsUnexercised.has(name))) return 'unexercised';
  return names.some((name) => overlay.exitsTaken.has(name)) ? 'taken' : undefined;
}

function LineEdge({ data }: EdgeProps<FlowEdge>): ReactElement {
  const { line, curve, emphasis, tag } = data!;
  const { sort, wires } = line;
  const played = session.overlay.use((overlay) => playStateOf(line, overlay));
  const locked = wires.some((wire) => isLocked(session.graph, wire));
  const width = tag?.rect.width ?? 0;
  const length = Math.hypot(curve.end.x - curve.start.x, curve.end.y - curve.start.y);
  return (
    <g
      className={styles.line}
      style={{ '--kind': kindColour(splitKey(line.from.key).kind) } as CSSProperties}
      data-line={line.id}
      data-from={line.from.key}
      data-sort={sort}
      data-emphasis={emphasis}
      data-length={length > 1100 ? 'far' : length > 420 ? 'long' : undefined}
      data-stairs={wires.some(climbOf) || undefined}
      data-played={played}
      data-locked={locked}
    >
      <title>{wires.map((wire) => wireInWords(session.graph, wire)).join('\n')}</title>
      <path className={classes(styles.reach, 'react-flow__edge-interaction')} d={curve.path} />
      <path className={classes(styles.stroke, 'react-flow__edge-path')} d={curve.path} />
      {(sort !== 'exit' || wires.length === 1) && curve.head && <path className={styles.head} d={curve.head} />}
      {tag && (
        <g
          className={styles.tag}
          transform={`translate(${tag.rect.x + width / 2} ${tag.rect.y + tag.rect.height / 2})`}
        >
          <rect x={-width / 2} y={-9} width={width} height={18} rx={9} />
          {locked && <Lock x={6 - width / 2} y={-5.5} size={11} />}
          <text x={locked ? 7 : 0}>{tag.text}</text>
        </g>
      )}
      {emphasis === 'chosen' && (
        <EdgeLabelRenderer>
          {(['from', 'to'] as const).map((moved) => {
            const { x, y } = moved === 'from' ? curve.start : curve.end;
            return (
              <span
                key={moved}
                className={classes(styles.grip, 'nodrag nopan')}
                style={{ left: x, top: y }}
                data-grip={moved}
                title="Drag to reconnect"
                onPointerDown={(event) => dragLineEnd(event, line, moved, moved === 'from' ? curve.end : curve.start)}
              />
            );
          })}
        </EdgeLabelRenderer>
      )}
    </g>
  );
}

export const EDGE_TYPES = { line: memo(LineEdge, (a, b) => a.data === b.data) };
