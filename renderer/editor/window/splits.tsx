import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Group, type GroupProps, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { firstArrangement, type Size, type SizeName } from './arrangements.ts';
import styles from './layout.module.css';
import { usePanes } from './panes.ts';

const DIVIDER_WIDTH = 1;
const DIVIDER_REACH = { fine: 6, coarse: 20 };

interface Half {
  id: string;
  /** In pixels. */
  least: number;
  content: ReactNode;
}

interface SplitProps {
  /** Names the divider. */
  label: string;
  orientation?: GroupProps['orientation'];
  /** Takes the room that `side` leaves. */
  main: Half;
  side: Half & {
    /** Where the arrangement keeps its size. */
    size: SizeName;
    isFirst?: boolean;
    /** Where the arrangement says whether it is unfolded. */
    fold?: 'leftOpen' | 'rightOpen' | 'bottomOpen';
  };
  /** One half has all the room, and there is no divider. */
  only?: 'main' | 'side';
}

/** Two panes beside or above each other, sized as the arrangement says. Dragging the divider changes the arrangement. */
export function Split({ label, orientation = 'horizontal', main, side, only }: SplitProps): ReactElement {
  const { fold } = side;
  const arrangement = usePanes((panes) => panes.arrangement);
  const size = usePanes((panes) => panes.sizes[side.size]!);
  const open = usePanes((panes) => !fold || panes[fold]);
  const wanted = only === 'side' ? '100%' : only === 'main' || !open ? 0 : size;
  const [firstSize] = useState(wanted);
  const group = useRef<HTMLDivElement>(null);
  const panel = usePanelRef();
  useLayoutEffect(() => {
    const resize = (): void => panel.current?.resize(wanted);
    // On mounting, the group has not measured itself yet. A frame later, the splits around it have their sizes too.
    queueMicrotask(resize);
    const frame = requestAnimationFrame(resize);
    return () => cancelAnimationFrame(frame);
  }, [wanted, panel, arrangement, orientation]);

  const setSize = (next: Size): void =>
    usePanes.setState(({ sizes }) => ({ ...(fold && { [fold]: true }), sizes: { ...sizes, [side.size]: next } }));
  const noteDrag = (share: number): void => {
    // From the share, as the panel itself may not have been drawn at its new size yet.
    const room = group.current![orientation === 'horizontal' ? 'clientWidth' : 'clientHeight'] - DIVIDER_WIDTH;
    if (share > 0) setSize(typeof size === 'number' ? Math.round((share / 100) * room) : `${share.toFixed(2)}%`);
    else if (fold) usePanes.setState({ [fold]: false });
  };

  const mainPanel = (
    <Panel id={main.id} minSize={only ? 0 : main.least}>
      {main.content}
    </Panel>
  );
  const sidePanel = (
    <Panel
      id={side.id}
      panelRef={panel}
      collapsible={!!fold}
      defaultSize={firstSize}
      minSize={only ? 0 : side.least}
      groupResizeBehavior={typeof size === 'number' ? 'preserve-pixel-size' : 'preserve-relative-size'}
    >
      <div className={styles.column} hidden={!open}>
        {side.content}
      </div>
    </Panel>
  );
  return (
    <Group
      elementRef={group}
      orientation={orientation}
      disabled={!!only}
      resizeTargetMinimumSize={DIVIDER_REACH}
      onLayoutChanged={(shares, { isUserInteraction }) => isUserInteraction && noteDrag(shares[side.id]!)}
    >
      {side.isFirst ? sidePanel : mainPanel}
      <Separator
        className={styles.divider}
        aria-label={label}
        disabled={!!only}
        data-hidden={!!only}
        disableDoubleClick
        onDoubleClick={() => setSize(firstArrangement(arrangement).sizes[side.size]!)}
      />
      {side.isFirst ? mainPanel : sidePanel}
    </Group>
  );
}
