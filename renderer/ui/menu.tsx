import { Check, ChevronRight } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { create } from 'zustand';
import styles from './floating.module.css';
import { drawIcon, type Icon } from './icon.tsx';

export interface MenuAction {
  label: string;
  icon?: Icon;
  /** Shown at the right: a shortcut, or a word of explanation. */
  hint?: string;
  disabled?: boolean;
  checked?: boolean;
  danger?: boolean;
  /** Called once the menu has closed and given the focus back. */
  run?(): unknown;
  /** Makes it a submenu. */
  items?: readonly MenuItem[];
}

export type MenuItem = MenuAction | { heading: string } | 'separator';
/** A function is called each time the menu opens. */
type Items = readonly MenuItem[] | (() => readonly MenuItem[]);

function Rows({ items, onChoose }: { items: Items; onChoose(action: MenuAction): void }): ReactNode {
  const rows = typeof items === 'function' ? items() : items;
  const hasIcons = rows.some(
    (row) => typeof row === 'object' && 'label' in row && (row.icon || row.checked !== undefined),
  );
  return rows.map((row, position) => {
    const key = String(position);
    if (row === 'separator') return <Radix.Separator key={key} className={styles.separator} />;
    if ('heading' in row)
      return (
        <Radix.Label key={key} className={styles.heading}>
          {row.heading}
        </Radix.Label>
      );
    const content = (
      <>
        {hasIcons && (
          <span className={styles.itemIcon}>
            {drawIcon(row.checked === undefined ? row.icon : row.checked ? Check : undefined)}
          </span>
        )}
        {row.label}
        {row.hint && <span className={styles.shortcut}>{row.hint}</span>}
      </>
    );
    const common = { className: styles.item, disabled: row.disabled, 'data-danger': row.danger, textValue: row.label };
    if (row.items) {
      return (
        <Radix.Sub key={key}>
          <Radix.SubTrigger {...common}>
            {content}
            <ChevronRight size={13} style={{ marginLeft: 'auto' }} />
          </Radix.SubTrigger>
          <Radix.Portal>
            <Radix.SubContent className={styles.menu} sideOffset={4} collisionPadding={8}>
              <Rows items={row.items} onChoose={onChoose} />
            </Radix.SubContent>
          </Radix.Portal>
        </Radix.Sub>
      );
    }
    return row.checked === undefined ? (
      <Radix.Item key={key} {...common} onSelect={() => onChoose(row)}>
        {content}
      </Radix.Item>
    ) : (
      <Radix.CheckboxItem key={key} {...common} checked={row.checked} onSelect={() => onChoose(row)}>
        {content}
      </Radix.CheckboxItem>
    );
  });
}

/** A dropdown. Its child is the button that opens it. */
export function Menu({
  items,
  align = 'start',
  children,
}: {
  items: Items;
  align?: 'start' | 'end';
  children: ReactElement;
}): ReactElement {
  const chosen = useRef<MenuAction>(undefined);
  const afterClosing = (): void => {
    const action = chosen.current;
    chosen.current = undefined;
    queueMicrotask(() => action?.run?.());
  };
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={styles.menu}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          loop
          onCloseAutoFocus={afterClosing}
        >
          <Rows
            items={items}
            onChoose={(action) => {
              chosen.current = action;
            }}
          />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface PointMenu {
  id: number;
  x: number;
  y: number;
  label: string;
  items: Items;
  chosen?: MenuAction;
  closed(): void;
}

const usePointMenu = create<{ menu: PointMenu | null }>(() => ({ menu: null }));
let nextId = 0;

/** Opens a menu at a point of the window, its first item preselected. Resolves with what was chosen, after running it. */
export function openMenu(
  { x, y }: { x: number; y: number },
  items: Items,
  label = 'Actions',
): Promise<MenuAction | null> {
  const opener = document.activeElement;
  return new Promise((resolve) => {
    const closed = (): void => {
      if (document.activeElement === document.body && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
      menu.chosen?.run?.();
      resolve(menu.chosen ?? null);
    };
    const menu: PointMenu = { id: nextId++, x, y, label, items, closed };
    usePointMenu.setState({ menu });
  });
}

function preselectFirst(event: {
  target: EventTarget;
  currentTarget: HTMLElement;
  relatedTarget: EventTarget | null;
}): void {
  const menu = event.currentTarget;
  if (event.target !== menu || menu.contains(event.relatedTarget as Node | null)) return;
  menu.querySelector<HTMLElement>('[role^=menuitem]:not([data-disabled])')?.focus();
}

export function PointMenus(): ReactNode {
  const menu = usePointMenu((state) => state.menu);
  if (!menu) return null;
  return (
    <Radix.Root
      key={menu.id}
      open
      modal={false}
      onOpenChange={() => usePointMenu.setState((state) => (state.menu === menu ? { menu: null } : state))}
    >
      <Radix.Trigger asChild>
        <span aria-hidden style={{ position: 'fixed', left: menu.x, top: menu.y }} />
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={styles.menu}
          aria-label={menu.label}
          aria-labelledby={undefined}
          align="start"
          sideOffset={2}
          collisionPadding={8}
          loop
          onFocus={preselectFirst}
          onFocusOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            menu.closed();
          }}
        >
          <Rows
            items={menu.items}
            onChoose={(action) => {
              menu.chosen = action;
            }}
          />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
