import { type ReactElement, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { Group, type GroupProps, Panel, type PanelProps, Separator, usePanelRef } from 'react-resizable-panels';
import { z } from 'zod';
import { recall, remember } from '../../ui/remembered.ts';
import styles from './layout.module.css';
import { useEnlarged } from './panes.ts';

const sizesSchema = z.record(z.string(), z.number()).optional();

export const DIVIDER_REACH = { fine: 6, coarse: 20 };

/** Panes side by side or above each other, whose shares are remembered under `id`. */
export function Split({ id, ...rest }: GroupProps & { id: string }): ReactElement {
  return (
    <Group
      id={id}
      defaultLayout={recall(`sizes.${id}`, sizesSchema, undefined)}
      onLayoutChanged={(sizes) =>
        !useEnlarged.getState() && Object.values(sizes).every((size) => size > 0) && remember(`sizes.${id}`, sizes)
      }
      resizeTargetMinimumSize={DIVIDER_REACH}
      {...rest}
    />
  );
}

export function Divider({ label, hidden }: { label: string; hidden?: boolean }): ReactElement {
  return <Separator className={styles.divider} aria-label={label} disabled={hidden} data-hidden={hidden} />;
}

interface GrowingProps extends PanelProps {
  /** Its least share, in percent, while the playtest is enlarged. */
  enlargedSize?: number;
}

function useGrowingPanel(enlargedSize: number | undefined): ReturnType<typeof usePanelRef> {
  const panel = usePanelRef();
  const isEnlarged = useEnlarged();
  useEffect(() => {
    if (!isEnlarged || !enlargedSize) return;
    const before = panel.current?.getSize().asPercentage;
    if (!before || before >= enlargedSize) return;
    panel.current!.resize(`${enlargedSize}%`);
    return () => {
      if (!useEnlarged.getState() && !panel.current?.isCollapsed()) panel.current?.resize(`${before}%`);
    };
  }, [isEnlarged, enlargedSize, panel]);
  return panel;
}

export function GrowingPanel({ enlargedSize, ...rest }: GrowingProps): ReactElement {
  return <Panel panelRef={useGrowingPanel(enlargedSize)} {...rest} />;
}

interface FoldProps extends GrowingProps {
  open: boolean;
  /** The author dragged it shut, or open. */
  onFold(open: boolean): void;
  children: ReactNode;
}

export function Fold({ open, onFold, onResize, children, enlargedSize, ...rest }: FoldProps): ReactElement {
  const panel = useGrowingPanel(enlargedSize);
  useLayoutEffect(() => {
    // On mounting, the group has not measured itself yet.
    queueMicrotask(() => (open ? panel.current?.expand() : panel.current?.collapse()));
  }, [open, panel]);
  return (
    <Panel
      collapsible
      panelRef={panel}
      onResize={(size, id, before) => {
        if (before && size.inPixels > 0 !== before.inPixels > 0) onFold(size.inPixels > 0);
        onResize?.(size, id, before);
      }}
      {...rest}
    >
      <div className={styles.column} hidden={!open}>
        {children}
      </div>
    </Panel>
  );
}
