import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../host/digest.ts';
import { installedPath } from '../../host/installation.ts';
import { findElectron, sandboxArguments } from '../../scripts/find-programs.ts';
import { readPack } from '../../shared/exchange/pack.ts';
import { type App, test as base, expect, inElectron } from './support/app.ts';
import { ask, heardBy, showBarePage } from './support/bare-page.ts';

const files = { 'game.yaml': 'title: Small\n', 'rooms.yaml': '- id: hall\n' };
const UNSAVED = { title: 'Small', unsaved: true, theme: 'system' };
const edit = (text: string) => ({ path: 'game.yaml', text, encoding: 'utf-8', stamp: sha256(files['game.yaml']) });

const test = base.extend<{ app: App }>({
  app: async ({ launch }, use) => {
    const app = await launch({ files });
    await showBarePage(app);
    await use(app);
  },
});
test.skip(!inElectron, 'These are about the desktop app.');

const folderOf = async (app: App) => (await ask(app.page, 'readWorld'))?.folder;
const enginePids = (app: App) =>
  app.electron.evaluate(({ app }) =>
    app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Worldwright Engine' ? [pid] : [])),
  );

test('the page has no Node, runs no script from text, opens no window and reads only its bundle', async ({
  launch,
}) => {
  const { page } = await launch({ files });
  const found = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const outside = await fetch('/..%2fnode/worldwright.js');
    const notices = await Notification.requestPermission();
    return ['require' in window, 'process' in window, 'ran' in window, window.open('/'), outside.status, notices];
  });
  expect(found).toEqual([false, false, false, null, 404, 'denied']);
});

test('a request with a bad payload is refused', async ({ app }) => {
  await expect(ask(app.page, 'save', [{ path: 1 }])).rejects.toThrow('Bad save request');
  await expect(ask(app.page, 'openRecent', app.scratch)).rejects.toThrow('not a recent world');
  await expect(ask(app.page, 'openSample', '..')).rejects.toThrow('None of the samples');
});

test('an empty folder gets a blank world', async ({ launch }) => {
  const app = await launch({ files: {} });
  expect(readdirSync(app.folder)).toEqual(['game.yaml', 'rooms.yaml']);
});

test("the first run opens the author's own copy of the manor, and later runs the last world", async ({ launch }) => {
  const app = await launch({ files, start: 'plain' });
  await showBarePage(app);
  expect(await folderOf(app)).toBe(join(app.profile, 'samples', 'manor'));
  await app.answerFileDialogs(app.folder);
  expect(await ask(app.page, 'chooseWorld')).toBe(true);
  expect(await heardBy(app.page)).toEqual([{ type: 'worldChanged' }]);
  await app.relaunch();
  expect(await folderOf(app)).toBe(app.folder);
  expect((await ask(app.page, 'listStarters')).recent[0]).toEqual({ folder: app.folder, title: 'Small' });
  await ask(app.page, 'closeWorld');
  await app.relaunch();
  expect(await ask(app.page, 'readWorld')).toBeNull();
});

test('a new world goes only into an empty folder', async ({ app }) => {
  await app.answerFileDialogs(null);
  expect(await ask(app.page, 'createWorld', { template: 'quest' })).toBe(false);
  await app.answerFileDialogs(app.scratch);
  await expect(ask(app.page, 'createWorld', { template: 'quest' })).rejects.toThrow('already holds files');
  await expect(ask(app.page, 'chooseWorld')).rejects.toThrow('is not a world');
  await app.answerFileDialogs(join(app.scratch, 'new'));
  expect(await ask(app.page, 'createWorld', { template: 'quest' })).toBe(true);
  expect(await folderOf(app)).toBe(join(app.scratch, 'new'));
});

test('a dropped world opens, in a new window if this one has unsaved work', async ({ app }) => {
  const other = join(app.scratch, 'other');
  mkdirSync(other);
  writeFileSync(join(other, 'game.yaml'), '');
  await ask(app.page, 'setWindowState', UNSAVED);
  await app.page.evaluate(() => {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      worldwrightBridge.openDropped(event.dataTransfer!.files[0]);
    });
  });
  const opened = app.electron.waitForEvent('window');
  const input = await app.running.context.newCDPSession(app.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await input.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 400,
      data: { items: [], files: [other], dragOperationsMask: 1 },
    });
  }
  const second = await opened;
  await second.waitForURL('worldwright://editor/');
  expect([await folderOf(app), (await ask(second, 'readWorld')).folder]).toEqual([app.folder, other]);
});

test('a second launch opens its world in the running app, where each window hears of the other', async ({ app }) => {
  await ask(app.page, 'readWorld');
  const opened = app.electron.waitForEvent('window');
  const line = [...sandboxArguments(), installedPath(), `--user-data-dir=${app.profile}`, 'world'];
  expect(spawnSync(findElectron()!, line, { cwd: app.scratch }).status).toBe(0);
  const second = await opened;
  await second.waitForURL('worldwright://editor/');
  await ask(second, 'save', [edit('title: Second\n')]);
  await expect.poll(() => heardBy(app.page)).toMatchObject([{ changed: [{ text: 'title: Second\n' }] }]);
});

test('closing and quitting ask about unsaved work, and the answer is obeyed', async ({ app }) => {
  await ask(app.page, 'setWindowState', UNSAVED);
  await app.requestClose();
  await expect.poll(() => heardBy(app.page)).toEqual([{ type: 'closeRequested' }]);
  await ask(app.page, 'answerClose', { close: false });
  await app.electron.evaluate(({ app }) => app.quit());
  await expect.poll(() => heardBy(app.page)).toHaveLength(2);
  const closed = app.electron.waitForEvent('close');
  await app.page.evaluate((draft) => {
    worldwrightBridge.requests.keepDraft([draft]);
    worldwrightBridge.requests.answerClose({ close: true });
  }, edit('# last words'));
  await closed;
  const drafts = readdirSync(join(app.profile, 'drafts'), { recursive: true, encoding: 'utf8' });
  expect(readFileSync(join(app.profile, 'drafts', drafts.at(-1)!), 'utf8')).toContain('# last words');
});

test('a window whose page never answers can still be closed', async ({ app }) => {
  await ask(app.page, 'setWindowState', UNSAVED);
  await app.answerMessageBoxes('Close Anyway');
  await app.requestClose();
  await expect.poll(() => heardBy(app.page)).toEqual([{ type: 'closeRequested' }]);
  await Promise.all([app.page.waitForEvent('close'), app.requestClose()]);
});

test('a save that was under way when the world changed goes to the world that it was made in', async ({ app }) => {
  await app.answerFileDialogs(join(app.scratch, 'new'));
  await ask(app.page, 'createWorld', { template: 'blank' });
  await ask(app.page, 'save', [edit('# late')]);
  expect(app.read('game.yaml')).toBe('# late');
});

test('a menu item sends its command', async ({ app }) => {
  await app.electron.evaluate(({ Menu }) => {
    const build = Menu.buildFromTemplate;
    Menu.buildFromTemplate = (template) => (globalThis.lastMenu = build(template));
  });
  await ask(app.page, 'setMenu', [
    { id: 'save', label: 'Save', menu: 'File', group: 0, keys: 'CmdOrCtrl+S', enabled: true },
  ]);
  await app.electron.evaluate(() => globalThis.lastMenu.getMenuItemById('save').click());
  await expect.poll(() => heardBy(app.page)).toEqual([{ type: 'command', id: 'save' }]);
});

test('the window comes back at its size', async ({ app }) => {
  const size = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize());
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(810, 610));
  await expect.poll(size).toEqual([810, 610]);
  await expect(() =>
    expect(readFileSync(join(app.profile, 'worldwright.json'), 'utf8')).toContain('"width": 810'),
  ).toPass();
  await app.relaunch();
  expect(await size()).toEqual([810, 610]);
});

test('the engine is a process of its own: its death is reported, and one that hangs can be killed', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that stops a process.');
  const start = async () => {
    await expect.poll(() => enginePids(app)).toEqual([]);
    await app.page.evaluate(
      () =>
        new Promise((answered) => {
          globalThis.engine = worldwrightBridge.startEngine(answered, (reason) => (globalThis.reason = reason));
          globalThis.engine.send('{}');
        }),
    );
    return (await enginePids(app))[0]!;
  };
  process.kill(await start(), 'SIGKILL');
  await expect.poll(() => app.page.evaluate(() => globalThis.reason)).toContain('The engine process ended');
  process.kill(await start(), 'SIGSTOP');
  await app.page.evaluate(() => globalThis.engine.kill());
  await start();
  await app.page.reload();
  await expect.poll(() => enginePids(app)).toEqual([]);
});

test('a page that crashes is reloaded, and gets its draft back', async ({ app }) => {
  await ask(app.page, 'keepDraft', [edit('# unsaved')]);
  const reply = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0]!.webContents;
    const reloaded = new Promise((resolve) => page.once('did-finish-load', () => resolve(null)));
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return page.executeJavaScript('worldwrightBridge.requests.readWorld(null)');
  });
  expect(reply.value.draft.files).toEqual([edit('# unsaved')]);
});

test('a pack holds the unsaved edits, and gets its ending', async ({ app }) => {
  await app.answerFileDialogs(join(app.scratch, 'out'));
  const what = { format: 'pack', title: 'Edited', edits: [edit('title: Edited\n')] };
  const { where: path } = await ask(app.page, 'exportWorld', what);
  expect(path).toBe(join(app.scratch, 'out.worldpack'));
  expect(readPack(readFileSync(path), sha256).manifest.title).toBe('Edited');
  expect(app.read('game.yaml')).toBe(files['game.yaml']);
});

test('a misspelt word has suggestions in its menu, with no dictionary downloaded', async ({ app }) => {
  const english = await app.electron.evaluate(({ app }) => app.getLocale().startsWith('en'));
  test.skip(process.platform === 'darwin' || !english, "The system's own dictionary is used.");
  await app.electron.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.lastMenu = this;
    };
  });
  const prose = app.page.getByLabel('Prose');
  await prose.pressSequentially('lanturn glows ');
  await expect(async () => {
    await prose.click({ button: 'right', position: { x: 20, y: 10 } });
    await app.electron.evaluate(() => globalThis.lastMenu.items.find(({ label }) => label === 'lantern').click());
  }).toPass({ timeout: 20_000 });
  await expect(prose).toHaveValue('lantern glows ');
  const store = join(app.profile, 'Dictionaries');
  expect(existsSync(store) ? readdirSync(store) : []).toEqual([]);
});
