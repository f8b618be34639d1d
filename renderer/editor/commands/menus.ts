import type { MenuCommand } from '../../../shared/protocol/host.ts';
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
      keys: keysOf(command)[0],
      enabled: isEnabled(command),
      checked: command.checked?.(),
    })),
  );
}

/** The menu bar as one menu, for a browser. */
export function pageMenu(): MenuItem[] {
  return byMenu(allCommands().filter(isOnShow)).map(([label, commands]) => ({
    label,
    items: commands.flatMap((command, index): MenuItem[] => [
      ...(index > 0 && (commands[index - 1]!.group ?? 0) !== (command.group ?? 0) ? (['separator'] as const) : []),
      {
        label: command.label,
        hint: keysOf(command).map((keys) => keysLabel(keys))[0],
        disabled: !isEnabled(command),
        checked: command.checked?.(),
        run: () => runCommand(command.id),
      },
    ]),
  }));
}
