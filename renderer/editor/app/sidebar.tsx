import type { ReactElement } from 'react';
import { PaneFrame } from './pane-frame.tsx';

export function Sidebar(): ReactElement {
  return <PaneFrame pane="outline">{null}</PaneFrame>;
}
