import { lazy, type ReactNode } from 'react';
import type { Board } from '../../../../shared/graph/drawing/board.ts';
import { CrashGuard } from '../../window/pane-frame.tsx';
import { useWatch } from './watch-store.ts';

const Bar = lazy(async () => ({ default: (await import('./watch-bar.tsx')).WatchBar }));
const Markers = lazy(async () => ({ default: (await import('./watch-markers.tsx')).WatchMarkers }));

export function WatchBarIfOpen(): ReactNode {
  return (
    useWatch((watch) => watch.open) && (
      <CrashGuard compact>
        <Bar />
      </CrashGuard>
    )
  );
}

export function WatchMarkersIfOpen({ board }: { board: Board }): ReactNode {
  return (
    useWatch((watch) => watch.open) && (
      <CrashGuard compact>
        <Markers board={board} />
      </CrashGuard>
    )
  );
}
