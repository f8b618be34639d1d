import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { Group, type GroupProps, Panel, type PanelProps, Separator, usePanelRef } from 'react-resizable-panels';
import { z } from 'zod';
import { recall, remember } from '../../ui/remembered.ts';
import styles from './workspace.module.css';

const sizesSchema = z.record(z.string(), z.number()).optional();

/** Panes side by side or above each other, whose sizes are remembered under `id`. */
export function Split({ id, ...rest }: GroupProps & { id: string }): ReactElement {
  return (
    <Group
      id={id}
      defaultLayout={recall(`sizes.${id}`, sizesSchema, undefined)}
      onLayoutChanged={(sizes) => Object.values(sizes).every((size) => size > 0) && remember(`sizes.${id}`, sizes)}
      resizeTargetMinimumSize={{ fine: 6, coarse: 20 }}
      {...rest}
    />
  );
}

export function Divider({ label, hidden }: { label: string; hidden?: boolean }): ReactElement {
  return <Separator className={styles.divider} aria-label={label} disabled={hidden} data-hidden={hidden} />;
}

interface FoldProps extends PanelProps {
  open: boolean;
  /** The author dragged it shut, or open. */
  onFold(open: boolean): void;
  children: ReactNode;
}

export function Fold({ open, onFold, children, ...rest }: FoldProps): ReactElement {
  const panel = usePanelRef();
  useLayoutEffect(() => {
    // On mounting, the group has not measured itself yet.
    queueMicrotask(() => (open ? panel.current?.expand() : panel.current?.collapse()));
  }, [open, panel]);
  return (
    <Panel
      collapsible
      panelRef={panel}
      onResize={(size, _id, before) => before && size.inPixels > 0 !== before.inPixels > 0 && onFold(size.inPixels > 0)}
      {...rest}
    >
      <div className={styles.column} hidden={!open}>
        {children}
      </div>
    </Panel>
  );
}
