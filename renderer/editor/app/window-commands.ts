import { FilePlus, FolderOpen, Import, Keyboard, Monitor, Moon, Search, Settings, Sun } from 'lucide-react';
import { chooseTheme, useThemeChoice } from '../../ui/theme.ts';
import type { Command } from '../commands/commands.ts';
import { showShortcuts } from '../commands/shortcuts-help.tsx';
import { importWorld } from '../import/import-world.tsx';
import { MANUAL_COMMANDS } from '../manual/reading.ts';
import { showSettings } from '../narrator/settings-dialog.tsx';
import { showStarters, type WelcomeSlots } from '../welcome/welcome-page.tsx';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';
import { openPalette } from './palette.tsx';

const THEMES = [
  { choice: 'system', label: 'Theme: Follow the System', icon: Monitor },
  { choice: 'light', label: 'Theme: Light', icon: Sun },
  { choice: 'dark', label: 'Theme: Dark', icon: Moon },
] as const;

/** What a window can do, with a world or without. */
export function windowCommands(opener: Opener, parts: readonly WelcomeSlots[]): Command[] {
  const { desktop } = host;
  const opening: Command[] = desktop
    ? [
        {
          id: 'file.new',
          label: 'New World…',
          menu: 'File',
          keys: 'CmdOrCtrl+N',
          icon: FilePlus,
          run: () => showStarters(opener, parts),
        },
        ...parts
          .flatMap(({ starter }) => starter ?? [])
          .map(({ id, label, icon, run }) => ({ id, label, icon, isTucked: () => true, run: () => run(opener) })),
        {
          id: 'file.new-window',
          label: 'New Window',
          menu: 'File',
          keys: 'CmdOrCtrl+Shift+N',
          run: () => desktop.newWindow(null),
        },
        {
          id: 'file.open',
          label: 'Open World…',
          menu: 'File',
          keys: 'CmdOrCtrl+O',
          icon: FolderOpen,
          run: () => opener(() => desktop.chooseWorld(null)),
        },
        { id: 'file.import', label: 'Import…', menu: 'File', group: 2, icon: Import, run: () => importWorld(opener) },
        { id: 'file.open-pack', label: 'Open World Pack…', menu: 'File', run: () => desktop.choosePack(null) },
        {
          id: 'file.recent',
          label: 'Recent Worlds and Samples…',
          menu: 'File',
          run: () => showStarters(opener, parts),
        },
        {
          id: 'file.settings',
          label: 'Settings…',
          menu: 'File',
          group: 8,
          keys: 'CmdOrCtrl+,',
          overrides: true,
          icon: Settings,
          run: showSettings,
        },
      ]
    : [];
  return [
    ...opening,
    {
      id: 'palette.open',
      label: 'Go to Anything…',
      menu: 'View',
      keys: ['CmdOrCtrl+K', 'CmdOrCtrl+P'],
      overrides: true,
      icon: Search,
      run: () => openPalette(),
    },
    {
      id: 'palette.commands',
      label: 'Run a Command…',
      menu: 'View',
      keys: 'CmdOrCtrl+Shift+P',
      overrides: true,
      run: () => openPalette('>'),
    },
    ...THEMES.map(({ choice, label, icon }) => ({
      id: `theme.${choice}`,
      label,
      menu: 'View',
      group: 90,
      icon,
      checked: () => useThemeChoice.getState().choice === choice,
      run: () => chooseTheme(choice),
    })),
    ...MANUAL_COMMANDS,
    {
      id: 'help.shortcuts',
      label: 'Keyboard Shortcuts',
      menu: 'Help',
      group: 1,
      keys: 'Shift+F1',
      overrides: true,
      icon: Keyboard,
      run: showShortcuts,
    },
  ];
}
