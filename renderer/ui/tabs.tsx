import { ChevronDown } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './controls.module.css';
import { drawIcon, type Icon } from './icon.tsx';
import { type MenuItem, openMenu } from './menu.tsx';

export interface TabsProps<T extends string> {
  /** Names the set for screen readers. */
  label: string;
  value: T;
  onChange(value: T): void;
  /** A click on a tab with a `menu` opens that. The arrow keys still choose its `value`. */
  tabs: readonly { value: T; label: ReactNode; icon?: Icon; badge?: ReactNode; menu?: () => MenuItem[] }[];
  /** `line` fills the height of a pane's header; `segmented` is a compact switch. */
  variant?: 'line' | 'segmented';
  className?: string;
}

export function Tabs<T extends string>({
  label,
  value,
  onChange,
  tabs,
  variant = 'line',
  className,
}: TabsProps<T>): ReactElement {
  const current = Math.max(
    0,
    tabs.findIndex((tab) => tab.value === value),
  );
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const moves: Record<string, number> = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 };
    const to = moves[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + tabs.length) % tabs.length;
    onChange(tabs[index]!.value);
    (event.currentTarget.children[index] as HTMLElement).focus();
  };
  return (
    <div role="tablist" aria-label={label} className={classes(styles[variant], className)} onKeyDown={onKeyDown}>
      {tabs.map((tab, index) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          tabIndex={index === current ? 0 : -1}
          aria-haspopup={tab.menu && 'menu'}
          onClick={({ currentTarget }) => {
            if (!tab.menu) return onChange(tab.value);
            const { left, bottom } = currentTarget.getBoundingClientRect();
            void openMenu({ x: left, y: bottom }, tab.menu, label);
          }}
        >
          {drawIcon(tab.icon)}
          {tab.label}
          {tab.badge}
          {tab.menu && <ChevronDown size={11} />}
        </button>
      ))}
    </div>
  );
}
