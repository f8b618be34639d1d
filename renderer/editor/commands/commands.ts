import { type ComponentType, useEffect } from 'react';
import { create } from 'zustand';
import { toast } from '../../ui/toast.tsx';
import type { PaneName } from '../window/panes.ts';

export interface Command {
  id: string;
  label: string;
  /** `File`, `Edit`, `View`, `Help` or a menu of its own. Without one it is only in the palette. */
  menu?: string;
  /** Groups are shown in order, with a line between them. */
  group?: number;
  /** Commands of one group that name the same submenu are listed under it, so that a menu fits a low screen. */
  submenu?: string;
  /**
   * Electron accelerators, such as `CmdOrCtrl+Shift+Z` or `Delete`; the first is the one shown. They act on a key press
   * that nothing else has handled, and never take from a text field a key that types or edits.
   */
  keys?: string | string[];
  /** Its keys act only while the focus is in this pane. */
  pane?: PaneName;
  /** Its keys act before the focused element sees them. */
  overrides?: boolean;
  icon?: ComponentType<{ size?: number }>;
  enabled?(): boolean;
  /** While this holds it is in no menu, and the palette lists it only when it is searched for. */
  isTucked?(): boolean;
  checked?(): boolean;
  run(): unknown;
}

/** The one table behind menus, palette, shortcuts and help, as lists by who registered them. */
export const useCommandLists = create<{ lists: readonly (readonly Command[])[] }>(() => ({ lists: [] }));

export function allCommands(): Command[] {
  return [
    ...new Map(
      useCommandLists
        .getState()
        .lists.flat()
        .map((command) => [command.id, command]),
    ).values(),
  ];
}

export function registerCommands(commands: readonly Command[]): () => void {
  const list = [...commands];
  useCommandLists.setState(({ lists }) => ({ lists: [...lists, list] }));
  return () => useCommandLists.setState(({ lists }) => ({ lists: lists.filter((other) => other !== list) }));
}

/** Registers commands while the component is mounted. Give a constant or a memoised list. */
export function useCommands(commands: readonly Command[]): void {
  useEffect(() => registerCommands(commands), [commands]);
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export function isOnShow(command: Command): boolean {
  return !command.isTucked?.();
}

export function keysOf({ keys }: Pick<Command, 'keys'>): string[] {
  return [keys ?? []].flat();
}

/** A command that fails tells the author why. */
export async function runCommand(id: string): Promise<void> {
  const command = allCommands().find((command) => command.id === id);
  if (!command || !isEnabled(command)) return;
  try {
    await command.run();
  } catch (error) {
    toast(error instanceof Error ? error.message : String(error), { tone: 'error' });
  }
}
