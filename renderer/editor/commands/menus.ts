import { groupedBy } from '../../../shared/common/plain-data.ts';
import type { MenuCommand } from '../../../shared/protocol/host.ts';
import { withSubmenus } from '../../../shared/protocol/submenus.ts';
import type { MenuItem } from '../../ui/menu.tsx';
import { allCommands, type Command, isEnabled, isOnShow, keysOf, runCommand } from './commands.ts';
import { keysLabel } from './keys.ts';

const FIRST_MENUS = ['File', 'Edit', 'View'];

/** Each menu with its commands, in the order of a menu bar. */
export function byMenu(
  commands: readonly Command[],
  nameOf = (command: Command) => command.menu,
): [string, Command[]][] {
  const own = commands.flatMap((command) => nameOf(command) ?? []).filter((menu) => menu !== 'Help');
  return [...new Set([...FIRST_MENUS, ...own.sort(), 'Help'])]
    .map((menu): [string, Command[]] => [
      menu,
      commands.filter((command) => nameOf(command) === menu).sort((a, b) => (a.group ?? 0) - (b.group ?? 0)),
    ])
    .filter(([, inMenu]) => inMenu.length > 0);
}

export function nativeMenu(): MenuCommand[] {
  return byMenu(allCommands().filter(isOnShow)).flatMap(([menu, commands]) =>
    commands.map((command) => ({
      id: command.id,
      label: command.label,
      menu,
      group: command.group ?? 0,
      submenu: command.submenu,
      keys: keysOf(command)[0],
      enabled: isEnabled(command),
      checked: command.checked?.(),
    })),
  );
}

function pageItem(command: Command): MenuItem {
  return {
    label: command.label,
    hint: keysOf(command).map((keys) => keysLabel(keys))[0],
    disabled: !isEnabled(command),
    checked: command.checked?.(),
    run: () => runCommand(command.id),
  };
}

/** The menu bar as one menu, for a browser. */
export function pageMenu(): MenuItem[] {
  return byMenu(allCommands().filter(isOnShow)).map(([label, commands]) => ({
    label,
    items: [...groupedBy(commands, ({ group }) => group ?? 0).values()].flatMap((group, index): MenuItem[] => [
      ...(index > 0 ? (['separator'] as const) : []),
      ...withSubmenus(group, pageItem, (label, items) => ({ label, items })),
    ]),
  }));
}
