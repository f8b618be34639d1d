import type { ReactElement } from 'react';

export function DebuggerPane(): ReactElement {
  return <span>Debugger</span>;
}
