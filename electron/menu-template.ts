import type { MenuItemConstructorOptions as Item } from 'electron';
import { isDeveloping } from '../host/installation.ts';
import type { MenuCommand } from '../shared/protocol/host.ts';
import { withSubmenus } from '../shared/protocol/submenus.ts';

const SEPARATOR: Item = { type: 'separator' };
const FIRST_MENUS = ['File', 'Edit', 'View'];
const LAST_MENUS = ['Window', 'Help'];

/** Electron takes a single `&` to mark the next letter as the item's key. */
function literal(label: string): string {
  return label.replaceAll('&', '&&');
}

function commandItem(
  { id, label, keys, enabled, checked }: MenuCommand,
  run: (id: string) => void,
  mac: boolean,
): Item {
  return {
    id,
    label: literal(label),
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    // The page handles the keys. Linux and Windows can show them unbound; macOS can't, so there their click is ignored.
    ...(keys ? { accelerator: keys, registerAccelerator: false } : {}),
    click: (_item, _window, event) => {
      // Electron sets this flag for Enter in an open menu too.
      if (!(mac && keys && event?.triggeredByAccelerator)) run(id);
    },
  };
}

/** The system's own items for a menu, in groups. */
function nativeGroups(menu: string, mac: boolean): Item[][] {
  // Off macOS, Chromium handles these keys by itself.
  const editing = (['cut', 'copy', 'paste'] as const).map((role): Item => ({ role, registerAccelerator: mac }));
  switch (menu) {
    case 'File':
      return [mac ? [{ role: 'close' }] : [{ role: 'close', label: 'Close Window' }, { role: 'quit' }]];
    case 'Edit':
      // On macOS, Command+A reaches a text field only through a menu item.
      return [mac ? [...editing, { role: 'selectAll', visible: false }] : editing];
    case 'View':
      return [[{ role: 'togglefullscreen' }, ...(isDeveloping() ? [{ role: 'toggleDevTools' } as const] : [])]];
    case 'Window':
      return mac ? [[{ role: 'minimize' }, { role: 'zoom' }], [{ role: 'front' }]] : [];
    default:
      return [];
  }
}

function menuItems(menu: string, commands: MenuCommand[], mac: boolean, run: (id: string) => void): Item[] {
  const numbers = [...new Set(commands.map(({ group }) => group))].sort((a, b) => a - b);
  const groups = numbers.map((number) =>
    withSubmenus(
      commands.filter(({ group }) => group === number),
      (command) => commandItem(command, run, mac),
      (label, submenu) => ({ label: literal(label), submenu }),
    ),
  );
  // Cut, Copy and Paste follow Undo and Redo.
  groups.splice(menu === 'Edit' ? 1 : groups.length, 0, ...nativeGroups(menu, mac));
  return groups.flatMap((group, index) => (index === 0 ? group : [SEPARATOR, ...group]));
}

/** The menu bar for the page's command table. */
export function menuTemplate(commands: MenuCommand[], mac: boolean, run: (id: string) => void): Item[] {
  const own = commands.map(({ menu }) => menu).filter((menu) => !LAST_MENUS.includes(menu));
  const bar = [...new Set([...FIRST_MENUS, ...own, ...LAST_MENUS])].flatMap((name): Item[] => {
    const inMenu = commands.filter(({ menu }) => menu === name);
    const submenu = menuItems(name, inMenu, mac, run);
    const role = mac && name === 'Window' ? 'window' : mac && name === 'Help' ? 'help' : undefined;
    return submenu.length > 0 ? [{ label: literal(name), submenu, ...(role ? { role } : {}) }] : [];
  });
  return mac ? [{ role: 'appMenu' }, ...bar] : bar;
}
