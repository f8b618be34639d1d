import { CircleX } from 'lucide-react';
import { Component, type ReactElement, type ReactNode, Suspense } from 'react';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import styles from './layout.module.css';
import { isShown, type PaneName, usePanes } from './panes.ts';

/** The texts and their history live outside React, so a part that crashes takes nothing with it. */
export class CrashGuard extends Component<{ children: ReactNode; compact?: boolean }, { failure: string | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === null) return <Suspense>{this.props.children}</Suspense>;
    const again = (
      <Button size={this.props.compact ? 'small' : 'normal'} onClick={() => this.setState({ failure: null })}>
        Show It Again
      </Button>
    );
    if (this.props.compact) return again;
    return (
      <EmptyState icon={CircleX} title="This part of the editor stopped" action={again}>
        <span role="alert">Your work is safe, and can still be saved. The cause: {failure}</span>
      </EmptyState>
    );
  }
}

/** A pane stays mounted while it is out of sight, so that it keeps its place. */
export function PaneFrame({ pane, children }: { pane: PaneName; children: ReactNode }): ReactElement {
  const shown = usePanes((arrangement) => isShown(pane, arrangement));
  return (
    <div className={styles.pane} data-pane={pane} hidden={!shown} inert={!shown && pane === 'graph'} tabIndex={-1}>
      <CrashGuard>{children}</CrashGuard>
    </div>
  );
}
