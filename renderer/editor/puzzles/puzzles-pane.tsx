import type { ReactElement, ReactNode } from 'react';
import { PaneHeader } from '../../ui/pane-parts.tsx';

/** What an ending needs, and in what order. It lies over the graph. */
export function PuzzlesPane({ tabs }: { tabs: ReactNode }): ReactElement {
  return (
    <section aria-label="Puzzles">
      <PaneHeader>{tabs}</PaneHeader>
    </section>
  );
}
