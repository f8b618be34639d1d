import type { ReactElement } from 'react';

export function PlaytestPane(): ReactElement {
  return <span>Playtest</span>;
}
