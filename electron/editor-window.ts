import { app, BrowserWindow, dialog, Menu, nativeTheme } from 'electron';
import type { Preferences } from '../host/editor/preferences.ts';
import { WorldSession } from '../host/editor/world-session.ts';
import { Hosting, type HostingLine } from '../host/hosting/hosting.ts';
import { installedPath } from '../host/installation.ts';
import { BUNDLED_DICTIONARY, CHANNELS } from '../shared/protocol/bridge.ts';
import type { HostEvent, MenuCommand, OpenWorld } from '../shared/protocol/host.ts';
import { EDITOR_URL } from './app-scheme.ts';
import { offerTextMenu } from './context-menu.ts';
import { Engines } from './engines.ts';
import { menuTemplate } from './menu-template.ts';
import { usesBundledDictionary } from './spelling.ts';
import { forkTable } from './tables.ts';
import { openingBounds, rememberBounds } from './window-bounds.ts';

const MAC = process.platform === 'darwin';
/** A page that crashes again this soon would only go on crashing if it were reloaded unasked. */
const CRASH_LOOP_MS = 10_000;

/** One window, with its world, engines, table and menu. */
export class EditorWindow {
  static readonly all = new Set<EditorWindow>();
  /** Quitting waits for each window that asks about unsaved work, and goes on when it has closed. */
  static quitting = false;

  readonly window: BrowserWindow;
  readonly engines: Engines;
  /** The world that the window is to show. Null is the welcome page. */
  folder: string | null = null;
  /** The world that the page last read: until it reads again, its saves and drafts are still about that one. */
  session: WorldSession | null = null;
  /** The table of the session's world. It goes on while the page reloads. */
  table: { hosting: Hosting; line: HostingLine } | null = null;
  unsaved = false;
  private commands: MenuCommand[] = [];
  private unresponsive = false;
  private awaitingAnswer = false;
  private mayClose = false;
  private crashedAt = 0;

  constructor(
    readonly preferences: Preferences,
    folder: string | null,
  ) {
    this.window = new BrowserWindow({
      ...openingBounds(preferences, EditorWindow.all.size),
      minWidth: 720,
      minHeight: 480,
      title: 'Worldwright',
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#f7f7f8',
      webPreferences: {
        preload: installedPath('dist/preload/preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: !usesBundledDictionary(),
        additionalArguments: usesBundledDictionary() ? [BUNDLED_DICTIONARY] : [],
      },
    });
    if (preferences.values.window?.maximized) this.window.maximize();
    EditorWindow.all.add(this);
    this.engines = new Engines(this.window.webContents);
    rememberBounds(this.window, preferences);
    offerTextMenu(this.window, preferences);
    this.followWindow();
    this.followPage();
    this.showMenu();
    if (folder) this.noteWorld(folder);
    this.holdWorld();
    // This rejects only when the window is closed or reloaded while it loads.
    this.window.loadURL(EDITOR_URL).catch(() => {});
  }

  /** Whether closing it, or giving it another world, would cut something short. */
  get isBusy(): boolean {
    return this.unsaved || !!this.table?.hosting.address;
  }

  emit(event: HostEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.event, event);
  }

  /** Unsaved work in the world that is left stays in its draft. */
  showWorld(folder: string | null): void {
    this.noteWorld(folder);
    this.emit({ type: 'worldChanged' });
  }

  async readWorld(): Promise<OpenWorld | null> {
    if (this.folder !== (this.session?.folder ?? null)) this.holdWorld();
    return this.session?.read() ?? null;
  }

  setMenu(commands: MenuCommand[]): void {
    if (JSON.stringify(commands) === JSON.stringify(this.commands)) return;
    this.commands = commands;
    this.showMenu();
  }

  answerClose(close: boolean): void {
    this.mayClose = close;
    this.awaitingAnswer = false;
    if (close) this.window.close();
    else EditorWindow.quitting = false;
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private noteWorld(folder: string | null): void {
    this.folder = folder;
    if (folder) this.preferences.noteOpened(folder);
    else this.preferences.change({ lastWorld: null });
    this.window.setRepresentedFilename(folder ?? '');
  }

  private holdWorld(): void {
    const { folder } = this;
    const emit = (event: HostEvent): void => this.emit(event);
    const dataFolder = app.getPath('userData');
    this.releaseWorld();
    this.session = folder === null ? null : new WorldSession({ folder, dataFolder, emit });
    const hosting = folder === null ? null : new Hosting(forkTable, { folder, dataFolder });
    this.table = hosting && { hosting, line: hosting.connect(emit) };
    this.unsaved = false;
  }

  private releaseWorld(): void {
    void this.session?.close();
    this.table?.line.close();
    void this.table?.hosting.stop();
  }

  /** A page may open a file chooser only after a gesture, and it doesn't hear of one made in the menu bar. */
  private async obeyMenu(id: string): Promise<void> {
    await this.window.webContents.executeJavaScript('', true).catch(() => {});
    this.emit({ type: 'command', id });
  }

  private showMenu(): void {
    const menu = Menu.buildFromTemplate(menuTemplate(this.commands, MAC, (id) => void this.obeyMenu(id)));
    if (!MAC) this.window.setMenu(menu);
    else if (this.window.isFocused()) Menu.setApplicationMenu(menu);
  }

  private followWindow(): void {
    this.window.on('focus', () => MAC && this.showMenu());
    this.window.on('unresponsive', () => (this.unresponsive = true));
    this.window.on('responsive', () => (this.unresponsive = false));
    this.window.on('close', (event) => {
      if (this.mayClose || !this.isBusy) return;
      event.preventDefault();
      this.bringForward();
      // A page that never answers must not make its window impossible to close.
      if (this.unresponsive || this.awaitingAnswer) void this.askWithoutThePage();
      else this.emit({ type: 'closeRequested' });
      this.awaitingAnswer = true;
    });
    this.window.on('closed', () => {
      EditorWindow.all.delete(this);
      this.engines.killAll();
      this.releaseWorld();
      if (EditorWindow.quitting && this.mayClose) app.quit();
    });
  }

  private followPage(): void {
    const page = this.window.webContents;
    // Closing is asked about through `closeRequested`; a `beforeunload` meant for browsers must not block it unseen.
    page.on('will-prevent-unload', (event) => event.preventDefault());
    page.on('did-navigate', () => this.forgetPage());
    page.on('render-process-gone', (_event, { reason }) => {
      this.forgetPage();
      if (reason !== 'clean-exit') void this.reloadAfterCrash(reason);
    });
  }

  private forgetPage(): void {
    this.engines.killAll();
    this.unsaved = false;
    this.unresponsive = false;
    this.awaitingAnswer = false;
  }

  private async reloadAfterCrash(reason: string): Promise<void> {
    if (Date.now() - this.crashedAt < CRASH_LOOP_MS) {
      const { response } = await dialog.showMessageBox(this.window, {
        type: 'error',
        message: `The editor stopped again (${reason}).`,
        detail: 'Unsaved work is kept, and is offered back when this world is next opened.',
        buttons: ['Reload', 'Close This World'],
        cancelId: 1,
      });
      if (response === 1 && !this.window.isDestroyed()) this.showWorld(null);
    }
    this.crashedAt = Date.now();
    // Not from within the event: Chromium is still taking the old page down.
    setImmediate(() => !this.window.isDestroyed() && this.window.webContents.reload());
  }

  private async askWithoutThePage(): Promise<void> {
    const [state, detail] = this.unsaved
      ? [
          'has unsaved work',
          'All but the last moments of it is kept, and is offered back when this world is next opened.',
        ]
      : ['is hosting a table', 'Its games are kept, and go on when this world is next hosted.'];
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `This window ${this.unresponsive ? 'is not responding, and ' : ''}${state}.`,
      detail,
      buttons: ['Cancel', 'Close Anyway'],
      cancelId: 0,
    });
    if (response === 0) return this.answerClose(false);
    this.mayClose = true;
    if (!this.window.isDestroyed()) this.window.destroy();
  }
}
