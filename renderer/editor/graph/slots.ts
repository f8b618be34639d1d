import type { ComponentType, ReactNode } from 'react';
import type { PartName } from '../../../shared/format/parts.ts';
import type { Board } from '../../../shared/graph/drawing/board.ts';
import type { PaneName } from '../window/panes.ts';

/** What an optional part adds to the graph. */
export interface GraphSlots {
  name: PartName;
  /** A pane that lies over the graph, with a tab among its views. */
  view?: { pane: PaneName; label: string; Pane: ComponentType<{ tabs: ReactNode }> };
  /** Drawn on the board, and so moves with it. */
  OnBoard?: ComponentType<{ board: Board }>;
  /** Drawn over the pane. */
  OverGraph?: ComponentType;
}
