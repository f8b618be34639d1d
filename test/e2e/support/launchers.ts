import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { _electron, type BrowserContext, chromium, type ElectronApplication, type Page } from '@playwright/test';
import { installedPath } from '../../../host/installation.ts';
import { findChromium, findElectron, hasDisplay, sandboxArguments } from '../../../scripts/find-programs.ts';

export const CLI = installedPath('dist/node/worldwright.js');

/** Electron where it can run. `WORLDWRIGHT_E2E=chromium` asks for the browser editor. */
export const inElectron = process.env.WORLDWRIGHT_E2E !== 'chromium' && findElectron() !== null && hasDisplay();

export interface Running {
  page: Page;
  context: BrowserContext;
  electron: ElectronApplication | null;
  /** The `edit` server, in a browser. */
  server: ChildProcess | null;
  /** Ends it as a power cut would. */
  kill(): Promise<void>;
  /** Ends it without asking about unsaved work, and lets it store what it remembers. */
  quit(): Promise<void>;
}

export async function killProcess(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/**
 * V8's inspector holds a plain answer weakly, and a busy main process can collect it before it is sent. An async
 * function's answer is held, so every evaluation is made one. `electron.browserWindow` has the same fault: use `windowId`.
 */
function holdAnswers(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = (work: unknown, argument?: unknown) =>
    evaluate(new Function('...given', `return (async () => (${work})(...given))()`) as () => never, argument);
}

/** For `BrowserWindow.fromId`. */
export async function windowId(electron: ElectronApplication, page: Page): Promise<number> {
  const session = await electron.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  await session.detach();
  return electron.evaluate(
    ({ BrowserWindow, webContents }, target) =>
      BrowserWindow.fromWebContents(webContents.fromDevToolsTargetId(target)!)!.id,
    targetInfo.targetId,
  );
}

export async function launchElectron(args: string[], profile: string, watch: (page: Page) => void): Promise<Running> {
  const electron = await _electron.launch({
    executablePath: findElectron()!,
    args: [...sandboxArguments(), installedPath(), `--user-data-dir=${profile}`, '--lang=en-US', ...args],
    colorScheme: null,
    // In English the app needs no spelling dictionary from the network.
    env: { ...process.env, LANGUAGE: 'en_US' },
  });
  holdAnswers(electron);
  const child = electron.process();
  electron.on('window', watch);
  electron.windows().forEach(watch);
  const page = await electron.firstWindow();
  await page.waitForURL('worldwright://editor/');
  const quit = async (): Promise<void> => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    await electron
      .evaluate(({ app, BrowserWindow }) => {
        for (const window of BrowserWindow.getAllWindows()) window.destroy();
        app.quit();
      })
      .catch(() => {});
    await electron.close().catch(() => {});
    await exited;
  };
  return { page, context: electron.context(), electron, server: null, kill: () => killProcess(child), quit };
}

/** Leaves Electron running with no window, and with nothing that its pages stored. */
export async function closeWindows(electron: ElectronApplication): Promise<void> {
  await electron.evaluate(async ({ app, BrowserWindow, session }) => {
    app.removeAllListeners('window-all-closed').on('window-all-closed', () => {});
    const windows = BrowserWindow.getAllWindows();
    const pages = windows.map(({ webContents }) => webContents.getOSProcessId());
    for (const window of windows) window.destroy();
    // A page can store something for as long as its process lives.
    while (app.getAppMetrics().some(({ pid }) => pages.includes(pid))) await new Promise((go) => setTimeout(go, 10));
    await session.defaultSession.clearStorageData({ storages: ['localstorage'] });
  });
}

/** Opens a world as a second launch does, in an Electron that `closeWindows` left running. */
export async function openWindow(idle: Running, world: string, watch: (page: Page) => void): Promise<Running> {
  const electron = idle.electron!;
  electron.on('window', watch);
  const [page] = await Promise.all([
    electron.waitForEvent('window'),
    electron.evaluate(({ app }, data) => app.emit('second-instance', {}, [], '', data), { world }),
  ]);
  await page.waitForURL('worldwright://editor/');
  return { ...idle, page };
}

/** Starts `worldwright edit`, and gives its link. */
export async function startEditServer(
  folder: string,
  profile: string,
): Promise<{ server: ChildProcess; link: string }> {
  const server = spawn(process.execPath, [CLI, 'edit', folder], {
    env: { ...process.env, WORLDWRIGHT_DATA_DIR: profile },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const link = await new Promise<string>((resolve, reject) => {
    let printed = '';
    server.stdout.on('data', (chunk) => {
      printed += chunk;
      const found = /(http:\S+)\s/.exec(printed);
      if (found) resolve(found[1]!);
    });
    server.once('exit', (code) => reject(new Error(`worldwright edit exited with ${code}: ${printed}`)));
  });
  return { server, link };
}

export async function launchBrowser(folder: string, profile: string, watch: (page: Page) => void): Promise<Running> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('These tests need Electron and a display, or a Chromium on PATH.');
  const { server, link } = await startEditServer(folder, profile);
  try {
    const context = await chromium.launchPersistentContext(join(profile, 'chromium'), {
      executablePath,
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
      args: ['--disable-quic'],
    });
    context.on('page', watch);
    context.pages().forEach(watch);
    const page = context.pages()[0] ?? (await context.newPage());
    await page.goto(link);
    const end = async (signal: NodeJS.Signals): Promise<void> => {
      await killProcess(server, signal);
      await context.close();
    };
    return { page, context, electron: null, server, kill: () => end('SIGKILL'), quit: () => end('SIGTERM') };
  } catch (error) {
    await killProcess(server);
    throw error;
  }
}
