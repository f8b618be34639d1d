import type { ReactElement } from 'react';

export function GraphPane(): ReactElement {
  return <span>Graph</span>;
}
