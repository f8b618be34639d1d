import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './controls.module.css';
import { drawIcon, type Icon } from './icon.tsx';

export interface TabsProps<T extends string> {
  /** Names the set for screen readers. */
  label: string;
  value: T;
  onChange(value: T): void;
  tabs: readonly { value: T; label: ReactNode; icon?: Icon; badge?: ReactNode }[];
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
          onClick={() => onChange(tab.value)}
        >
          {drawIcon(tab.icon)}
          {tab.label}
          {tab.badge}
        </button>
      ))}
    </div>
  );
}
