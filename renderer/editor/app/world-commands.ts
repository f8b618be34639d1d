import { PackageOpen, PanelBottom, PanelLeft, PanelRight, Redo2, Replace, Save, Undo2 } from 'lucide-react';
import { capitalised } from '../../../shared/common/wording.ts';
import { turnOn } from '../../../shared/edits/operations/turn-on-parts.ts';
import { WORLD_FORMAT } from '../../../shared/format/formats.ts';
import { KINDS, kindWord } from '../../../shared/format/kinds.ts';
import { kindsWith, PART_KINDS, PART_NAMES } from '../../../shared/format/parts.ts';
import { KIND_ICONS } from '../../ui/kind-icon.tsx';
import type { Command } from '../commands/commands.ts';
import { MAC } from '../commands/keys.ts';
import { hasOwnUndo } from '../commands/shortcuts.ts';
import type { DiskSync } from '../document/disk-sync.ts';
import { mayBecomeAnswers, TO_ANSWERS, turnIntoAnswers } from '../entries/action-to-answers.tsx';
import { turnOnPart } from '../entries/turn-on-part.ts';
import { upgradeWorld } from '../entries/upgrade-world.tsx';
import { showExport } from '../export/export-dialog.tsx';
import { openSearch } from '../search/search.ts';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';
import { focusNextPane, focusPane, type PaneName, usePanes } from '../window/panes.ts';
import { ARRANGEMENT_COMMANDS } from './arrangement-switch.tsx';
import { tellWindow } from './desktop-window.ts';
import { discardUnsaved, leaveWorld, save } from './saving/saving.tsx';

const PANES: [PaneName, string][] = [
  ['outline', 'Outline'],
  ['graph', 'Graph'],
  ['inspector', 'Inspector'],
  ['source', 'YAML'],
  ['playtest', 'Playtest'],
  ['debugger', 'Debugger'],
  ['problems', 'Problems'],
];

export const FOLDS = [
  { side: 'leftOpen', label: 'Sidebar', keys: 'CmdOrCtrl+B', icon: PanelLeft },
  { side: 'bottomOpen', label: 'Playtest and Debugger', keys: 'CmdOrCtrl+J', icon: PanelBottom },
  { side: 'rightOpen', label: 'Inspector and YAML', keys: 'CmdOrCtrl+Shift+B', icon: PanelRight },
] as const;

function historyCommand(direction: 'undo' | 'redo', word: string, keys: string[]): Command {
  const step = (): string | null => session.document.state[`${direction}Label`];
  const inOwnBox = (): boolean => hasOwnUndo(document.activeElement);
  return {
    id: `edit.${direction}`,
    get label() {
      return step() && !inOwnBox() ? `${word}: ${step()}` : word;
    },
    menu: 'Edit',
    keys,
    overrides: true,
    icon: direction === 'undo' ? Undo2 : Redo2,
    // Never disabled: an edit that is still being planned has no step yet.
    run: () =>
      inOwnBox()
        ? document.execCommand(direction)
        : direction === 'undo'
          ? session.document.undo()
          : session.document.redo(),
  };
}

function legacyFiles(): string[] {
  return [...session.document.state.files.values()]
    .filter(({ encoding }) => encoding === 'windows-1252')
    .map(({ path }) => path);
}

export function worldCommands(disk: DiskSync): Command[] {
  const { desktop } = host;
  const closeWorld = (): Promise<void> =>
    leaveWorld(disk, () => desktop!.closeWorld(null).then(() => true), { opensAnother: false, tellWindow });
  return [
    {
      id: 'file.save',
      label: 'Save',
      menu: 'File',
      group: 1,
      keys: 'CmdOrCtrl+S',
      overrides: true,
      icon: Save,
      run: () => save(disk),
    },
    {
      id: 'file.utf-8',
      label: 'Save Windows-1252 Files as UTF-8',
      enabled: () => legacyFiles().length > 0,
      run: () => disk.save(legacyFiles()),
    },
    {
      id: 'file.discard',
      label: 'Discard Unsaved Changes…',
      menu: 'File',
      group: 1,
      enabled: () => session.document.state.unsavedPaths.length > 0,
      run: () => discardUnsaved(disk),
    },
    {
      id: 'file.export',
      label: 'Export…',
      menu: 'File',
      group: 2,
      keys: 'CmdOrCtrl+Shift+E',
      overrides: true,
      icon: PackageOpen,
      run: showExport,
    },
    {
      id: 'file.upgrade',
      label: `Upgrade to Format ${WORLD_FORMAT}…`,
      menu: 'File',
      group: 2,
      enabled: () => session.world.facts.format < WORLD_FORMAT,
      isTucked: () => session.world.facts.format >= WORLD_FORMAT,
      run: upgradeWorld,
    },
    ...(desktop ? [{ id: 'file.close-world', label: 'Close World', menu: 'File', group: 9, run: closeWorld }] : []),
    historyCommand('undo', 'Undo', ['CmdOrCtrl+Z']),
    historyCommand('redo', 'Redo', MAC ? ['Cmd+Shift+Z'] : ['Ctrl+Shift+Z', 'Ctrl+Y']),
    {
      id: 'edit.search',
      label: 'Search and Replace',
      menu: 'Edit',
      group: 9,
      keys: 'CmdOrCtrl+Shift+F',
      overrides: true,
      icon: Replace,
      run: openSearch,
    },
    {
      ...TO_ANSWERS,
      id: 'edit.action-to-answers',
      enabled: () => mayBecomeAnswers(session.selection.state.keys[0]),
      run: () => turnIntoAnswers(session.selection.state.keys[0]!),
    },
    ...KINDS.map((kind) => ({
      id: `add.${kind}`,
      label: `Add ${capitalised(kindWord(kind))}`,
      icon: KIND_ICONS[kind],
      enabled: () => kindsWith(session.world.state.features).includes(kind),
      run: () => session.entries.add(kind),
    })),
    ...PART_NAMES.map((part) => ({
      id: `turn-on.${part}`,
      label: turnOn(part).title,
      icon: KIND_ICONS[PART_KINDS[part][0]],
      enabled: () => !session.world.state.parts.includes(part),
      isTucked: () => true,
      run: () => turnOnPart(part),
    })),
    ...ARRANGEMENT_COMMANDS,
    ...PANES.map(([pane, name], index) => ({
      id: `pane.${pane}`,
      label: `Go to ${name}`,
      menu: 'View',
      group: 50,
      submenu: 'Panes',
      keys: `CmdOrCtrl+${index + 1}`,
      overrides: true,
      run: () => focusPane(pane),
    })),
    {
      id: 'pane.next',
      label: 'Next Pane',
      menu: 'View',
      group: 50,
      submenu: 'Panes',
      keys: 'F6',
      overrides: true,
      run: () => focusNextPane(1),
    },
    {
      id: 'pane.previous',
      label: 'Previous Pane',
      menu: 'View',
      group: 50,
      submenu: 'Panes',
      keys: 'Shift+F6',
      overrides: true,
      run: () => focusNextPane(-1),
    },
    ...FOLDS.map(({ side, ...look }) => ({
      ...look,
      id: `fold.${side}`,
      menu: 'View',
      group: 60,
      overrides: true,
      checked: () => usePanes.getState()[side],
      run: () => usePanes.setState((panes) => ({ [side]: !panes[side] })),
    })),
  ];
}
