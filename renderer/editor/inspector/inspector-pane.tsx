import type { ReactElement } from 'react';

export function InspectorPane(): ReactElement {
  return <span>Inspector</span>;
}
