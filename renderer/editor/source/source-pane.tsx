import type { ReactElement } from 'react';

export function SourcePane(): ReactElement {
  return <span>YAML</span>;
}
