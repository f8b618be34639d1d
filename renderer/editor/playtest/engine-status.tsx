import type { ReactElement } from 'react';

export function EngineStatus(): ReactElement {
  return <span>Engine</span>;
}
