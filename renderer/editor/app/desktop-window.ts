import { useThemeChoice } from '../../ui/theme.ts';
import { useCommandLists } from '../commands/commands.ts';
import { nativeMenu } from '../commands/menus.ts';
import { titleOf } from '../document/world.ts';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';
import { usePanes } from '../window/panes.ts';

const MENU_DELAY_MS = 120;

let told = '';
let telling: Promise<unknown> = Promise.resolve();

/** The title, and whether closing must ask. */
export function tellWindow(): Promise<unknown> {
  const unsaved = session.document.state.unsavedPaths.length > 0;
  const world = titleOf(session.world.state);
  const title = `${unsaved ? '• ' : ''}${world ? `${world} · ` : ''}Worldwright`;
  const theme = useThemeChoice.getState().choice;
  if (told !== theme + title) {
    told = theme + title;
    document.title = title;
    telling = host.desktop?.setWindowState({ title, unsaved, theme }) ?? telling;
  }
  return telling;
}

/** Keeps the window's title and native menus as the page's state says. */
export function followWithWindow(): void {
  for (const store of [session.document, session.world, useThemeChoice]) store.subscribe(() => void tellWindow());
  void tellWindow();

  const { desktop } = host;
  if (!desktop) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = '';
  const updateMenu = (): void => {
    if (timer !== undefined) return;
    timer = setTimeout(() => {
      timer = undefined;
      const menu = nativeMenu();
      if (JSON.stringify(menu) !== shown) void desktop.setMenu(menu);
      shown = JSON.stringify(menu);
    }, MENU_DELAY_MS);
  };
  for (const store of [
    useCommandLists,
    session.document,
    session.world,
    session.selection,
    session.outlook,
    usePanes,
    useThemeChoice,
  ])
    store.subscribe(updateMenu);
  // A command may depend on any pane's own state, which changes when the author does something.
  for (const type of ['pointerup', 'keyup', 'focusin']) addEventListener(type, updateMenu, { capture: true });
  updateMenu();
}
