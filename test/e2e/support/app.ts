import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import { sampleFolder } from '../../support/worlds.ts';
import { onOwnDisplay } from './display.ts';
import { inElectron, launchBrowser, launchElectron, openWindow, type Running, windowId } from './launchers.ts';
import { newFolder, type Profile, Profiles } from './profiles.ts';

export { CLI, inElectron } from './launchers.ts';
export { expect };

export interface LaunchOptions {
  /** A folder of samples/, or `format-1/` and a released sample. It is copied. */
  sample?: string;
  /** Written over the sample, if there is one. `{}` alone is an empty folder. */
  files?: Record<string, string | Uint8Array>;
  /** Electron only: start on the welcome page, or with no arguments at all. */
  start?: 'welcome' | 'plain';
  /** The browser editor, also where Electron can run. */
  browser?: boolean;
}

/** The built app, on a world of its own. Run `npm run build` first. */
export class App {
  /** A folder for the test's other files. */
  readonly scratch = newFolder();
  readonly folder = join(this.scratch, 'world');
  readonly profile: string;
  /** Uncaught errors of every page. A test fails if any is left at its end. */
  readonly pageErrors: string[] = [];
  running!: Running;
  /** The test has reached past the page, so the process is not fit for another test. */
  tampered = false;
  private idle: Running | undefined;

  constructor(
    private readonly options: LaunchOptions,
    profile: Profile,
    private readonly solves: boolean,
  ) {
    this.profile = profile.folder;
    this.idle = profile.idle;
    mkdirSync(this.folder);
    if (options.sample) cpSync(sampleFolder(options.sample), this.folder, { recursive: true });
    for (const [path, content] of Object.entries(options.files ?? {})) this.write(path, content);
  }

  /** Another page after `relaunch`. */
  get page(): Page {
    return this.running.page;
  }

  get electron(): ElectronApplication {
    if (!this.running.electron) throw new Error('This test needs Electron: begin it with test.skip(!inElectron).');
    this.tampered = true;
    return this.running.electron;
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  /** Changes a file behind the app's back. */
  write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  readonly watch = (page: Page): void => {
    const note = (error: Error): void => void this.pageErrors.push(error.stack ?? error.message);
    page.on('pageerror', note);
    // If it comes too late, the test only takes longer.
    const switchOff = () => localStorage.setItem('worldwright.solver.background', 'false');
    if (!this.solves)
      for (const setting of [page.addInitScript(`try { (${switchOff})(); } catch {}`), page.evaluate(switchOff)])
        setting.catch(() => {});
    // Those thrown before the test could listen.
    page.pageErrors().then(
      (errors) => errors.forEach(note),
      () => {},
    );
    page.on('dialog', (dialog) => dialog.accept().catch(() => {}));
  };

  async start({ start, browser }: LaunchOptions = this.options): Promise<Page> {
    const args = start === 'plain' ? [] : start === 'welcome' ? ['--welcome'] : [this.folder];
    if (this.idle) this.running = await openWindow(this.idle, this.folder, this.watch);
    else if (inElectron && !browser) this.running = await launchElectron(args, this.profile, this.watch);
    else this.running = await launchBrowser(this.folder, this.profile, this.watch);
    this.idle = undefined;
    return this.page;
  }

  /** SIGKILL. `relaunch` starts it again. */
  kill(): Promise<void> {
    this.tampered = true;
    return this.running.kill();
  }

  /** Quits without asking, unless it was killed, and starts again on the same profile. */
  async relaunch(options: Pick<LaunchOptions, 'start'> = {}): Promise<Page> {
    await this.running.quit();
    return this.start({ ...this.options, ...options });
  }

  /** Electron: native open and save dialogs get this path from now on. Null cancels them. */
  async answerFileDialogs(path: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, answer) => {
      dialog.showOpenDialog = async () => ({ canceled: answer === null, filePaths: answer ? [answer] : [] });
      dialog.showSaveDialog = async () => ({ canceled: answer === null, filePath: answer ?? '' });
    }, path);
  }

  /** Electron: native message boxes get the button with this label from now on. */
  async answerMessageBoxes(button: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, label) => {
      dialog.showMessageBox = async (...args: unknown[]) => {
        const { buttons = [] } = args.at(-1) as { buttons?: string[] };
        return { response: Math.max(0, buttons.indexOf(label)), checkboxChecked: false };
      };
    }, button);
  }

  /** Runs what opens the export dialog, exports, and gives the file's path: a save dialog in Electron, a download in a browser. */
  async exportedPack(openDialog: () => Promise<unknown>, format: 'pack' | 'page' = 'pack'): Promise<string> {
    const path = join(mkdtempSync(join(this.scratch, 'export-')), format === 'pack' ? 'world.worldpack' : 'world.html');
    const dialog = this.page.getByRole('dialog', { name: 'Export' });
    const exportIt = (): Promise<void> => dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await openDialog();
    await dialog.getByRole('radio', { name: format === 'pack' ? /^World pack/ : /^Web page/ }).check();
    if (this.running.electron) {
      await this.answerFileDialogs(path);
      await exportIt();
    } else {
      const [download] = await Promise.all([this.page.waitForEvent('download'), exportIt()]);
      await download.saveAs(path);
    }
    await expect(dialog).toBeHidden();
    return path;
  }

  /** Electron: the window's close button. */
  async requestClose(): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, id) => void setImmediate(() => BrowserWindow.fromId(id).close()),
      await windowId(this.electron, this.page),
    );
  }
}

interface Fixtures {
  /** `const app = await launch({ sample: 'manor' })`, then `app.page`. */
  launch: (options: LaunchOptions) => Promise<App>;
  /**
   * `test.use({ sharesProcess: true })`, for tests of what happens in the page: each gets a new window, page and engine,
   * but may get an earlier test's main process, whose profile holds the drafts and the recent list of other worlds.
   */
  sharesProcess: boolean;
  /** `test.use({ solves: true })` leaves Solve in the Background on. Its workers would slow every other test. */
  solves: boolean;
}

export const test = base.extend<Fixtures, { profiles: Profiles }>({
  sharesProcess: [false, { option: true }],
  solves: [false, { option: true }],
  profiles: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { parallelIndex }) => {
      const work = async (): Promise<void> => {
        const profiles = new Profiles();
        await use(profiles);
        await profiles.close();
      };
      await (process.env.WORLDWRIGHT_XVFB ? onOwnDisplay(parallelIndex, work) : work());
    },
    { scope: 'worker' },
  ],
  launch: async ({ profiles, sharesProcess, solves }, use, testInfo) => {
    const apps: App[] = [];
    const sharing = new Set<App>();
    await use(async (options) => {
      const shares = sharesProcess && inElectron && !options.browser && !options.start;
      const app = new App(options, shares ? profiles.spareOrFresh() : profiles.fresh(), solves);
      apps.push(app);
      if (shares) sharing.add(app);
      await app.start();
      return app;
    });
    for (const [index, app] of apps.entries()) {
      if (app.running && testInfo.status !== testInfo.expectedStatus) {
        const path = testInfo.outputPath(`failure-${index + 1}.png`);
        await app.page.screenshot({ path, timeout: 5000 }).catch(() => {});
      }
      app.running?.electron?.off('window', app.watch);
      const fit = sharing.has(app) && !app.tampered && testInfo.status === 'passed';
      await (fit ? profiles.handOn(app.profile, app.running) : profiles.discard(app.profile, app.running));
      profiles.removeAtClose(app.scratch);
    }
    expect(
      apps.flatMap((app) => app.pageErrors),
      'uncaught errors in the page',
    ).toEqual([]);
  },
});
