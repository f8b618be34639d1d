import './base.css';
import './theme.ts';
import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Dialogs } from './dialog.tsx';
import { PointMenus } from './menu.tsx';
import { Toasts } from './toast.tsx';

/** Goes around a whole page: its styles, and the place of all that floats above it. */
export function UiRoot({ children }: { children: ReactNode }): ReactElement {
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      {children}
      <Dialogs />
      <PointMenus />
      <Toasts />
    </Tooltip.Provider>
  );
}
