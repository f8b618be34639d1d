import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import * as promises from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WorldSession } from '../../../host/editor/world-session.ts';
import { whileLocked } from '../../../host/folder/save-lock.ts';
import type { EditedFile, HostEvent } from '../../../shared/protocol/host.ts';
import { SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof promises>();
  return { ...real, open: vi.fn(real.open), access: vi.fn(real.access), readFile: vi.fn(real.readFile) };
});

const posix = process.platform !== 'win32';
const soon = { timeout: 15_000 };
const fault = (code: string) => Object.assign(new Error(code), { code });

async function openWindow({ folder, dataFolder } = scratch()) {
  const events: HostEvent[] = [];
  const session = new WorldSession({ folder, dataFolder, emit: (event) => events.push(event) });
  onTestFinished(() => session.close());
  const world = await session.read();
  const edit = (path: string, text: string | null): EditedFile => {
    const file = world.files.find((other) => other.path === path);
    return { path, text, encoding: file?.encoding ?? 'utf-8', stamp: file?.stamp ?? null };
  };
  const onDisk = (path: string) => fs.readFileSync(join(folder, path), 'utf8');
  return { session, world, events, edit, folder, onDisk };
}

describe('reading', () => {
  test("only the world's own text files are read, in reading order", async () => {
    const extra = { 'Rooms/B.YML': '', 'Rooms/a.yaml': '', 'notes.txt': '', '.git/x.yaml': '', 'assets/a.png': '' };
    const { world } = await openWindow(scratch({ ...SMALL_WORLD, ...extra }));
    expect(world.files.map(({ path }) => path)).toEqual(['game.yaml', 'rooms.yaml', 'Rooms/a.yaml', 'Rooms/B.YML']);
  });

  test.runIf(posix)('a link out of the folder, a dead link and a pipe are refused, and never saved over', async () => {
    const place = scratch();
    writeFiles(place.root, { 'outside/a.yaml': 'private' });
    fs.symlinkSync(join(place.root, 'outside/a.yaml'), join(place.folder, 'items.yaml'));
    fs.symlinkSync(join(place.root, 'outside'), join(place.folder, 'quests'));
    fs.symlinkSync(join(place.root, 'nowhere'), join(place.folder, 'npcs.yaml'));
    execFileSync('mkfifo', [join(place.folder, 'endings.yaml')]);
    const { world, session, edit } = await openWindow(place);
    const refused = world.files.filter(({ refusal, text }) => refusal && text === '').map(({ path }) => path);
    expect(refused).toEqual(['items.yaml', 'npcs.yaml', 'quests/a.yaml', 'endings.yaml']);
    const results = await session.save([...refused, 'quests/new.yaml'].map((path) => edit(path, 'x')));
    expect(results.map(({ result }) => result)).toEqual(Array(5).fill('failed'));
    expect(fs.readdirSync(join(place.root, 'outside'))).toEqual(['a.yaml']);
    expect(fs.readFileSync(join(place.root, 'outside/a.yaml'), 'utf8')).toBe('private');
  });

  test("a killed process's temporary file is cleaned up, and a live one's is left", async () => {
    const dead = execFileSync(process.execPath, ['-p', 'process.pid'], { encoding: 'utf8' }).trim();
    const live = `.worldwright-${process.pid}-ab.tmp`;
    const { folder, world } = await openWindow(
      scratch({ ...SMALL_WORLD, [`rooms/.worldwright-${dead}-ab.tmp`]: '', [`rooms/${live}`]: '' }),
    );
    expect(fs.readdirSync(join(folder, 'rooms'))).toEqual([live]);
    expect(world.files).toHaveLength(2);
  });
});

describe('saving', () => {
  test.runIf(posix)('a save keeps the encoding, the line ends and the mode', async () => {
    const place = scratch({ 'game.yaml': Buffer.from('\uFEFFtitle: a\r\n', 'utf16le') });
    fs.chmodSync(join(place.folder, 'game.yaml'), 0o660);
    const { session, edit, folder } = await openWindow(place);
    await session.save([edit('game.yaml', 'title: 塔\r\n')]);
    expect(fs.readFileSync(join(folder, 'game.yaml'))).toEqual(Buffer.from('\uFEFFtitle: 塔\r\n', 'utf16le'));
    expect(fs.statSync(join(folder, 'game.yaml')).mode & 0o777).toBe(0o660);
  });

  test('a save creates and deletes files', async () => {
    const { session, edit, folder } = await openWindow();
    const results = await session.save([edit('rooms.yaml', null), edit('rooms/a.yaml', '- id: a\n')]);
    expect(results).toMatchObject([{ result: 'saved', stamp: null }, { result: 'saved' }]);
    expect(fs.readdirSync(folder, { recursive: true })).toEqual(['game.yaml', 'rooms', join('rooms', 'a.yaml')]);
  });

  test('a file that changed on disk is not written, and nothing is deleted beside it', async () => {
    const { session, edit, folder, onDisk } = await openWindow();
    writeFiles(folder, { 'game.yaml': 'title: Theirs\n' });
    const results = await session.save([edit('game.yaml', 'title: Mine\n'), edit('rooms.yaml', null)]);
    expect(results).toMatchObject([{ result: 'conflict', disk: { text: 'title: Theirs\n' } }, { result: 'failed' }]);
    expect([onDisk('game.yaml'), onDisk('rooms.yaml')]).toEqual(['title: Theirs\n', SMALL_WORLD['rooms.yaml']]);
  });

  test('of two windows that save one file at once, one gets a conflict', async () => {
    const place = scratch();
    const windows = [await openWindow(place), await openWindow(place)];
    const results = await Promise.all(
      windows.map(({ session, edit }, i) => session.save([edit('game.yaml', `# ${i}`)])),
    );
    expect(results.flat().map(({ result }) => result)).toEqual(['saved', 'conflict']);
  });

  test.each(['../game.yaml', '/game.yaml', '.git/config', 'notes.txt', 'rooms/../../a.yaml'])(
    '%s is not saved',
    async (path) => {
      const place = scratch();
      const { session, edit } = await openWindow(place);
      expect(await session.save([edit(path, 'x')])).toMatchObject([{ result: 'failed' }]);
      expect(fs.readdirSync(place.root, { recursive: true })).toHaveLength(3);
    },
  );

  test('a full disk is named, leaves the old file and no other, and the next save works', async () => {
    const { session, edit, folder, onDisk } = await openWindow();
    vi.mocked(promises.open).mockImplementationOnce(async (...args) =>
      Object.assign(await fs.promises.open(...args), { writeFile: () => Promise.reject(fault('ENOSPC')) }),
    );
    const edits = [edit('game.yaml', 'title: New\n')];
    expect(await session.save(edits)).toMatchObject([{ path: 'game.yaml', cause: 'the disk is full' }]);
    expect([fs.readdirSync(folder), onDisk('game.yaml')]).toEqual([
      ['game.yaml', 'rooms.yaml'],
      SMALL_WORLD['game.yaml'],
    ]);
    expect(await session.save(edits)).toMatchObject([{ result: 'saved' }]);
  });

  test.each([
    ['folder', promises.open],
    ['file', promises.access],
  ])('a read-only %s is named', async (_what, call) => {
    const { session, edit } = await openWindow();
    vi.mocked(call).mockRejectedValueOnce(fault('EACCES'));
    expect(await session.save([edit('game.yaml', '')])).toMatchObject([
      { cause: expect.stringContaining('read-only') },
    ]);
  });

  test('a folder that is gone is named, and saving again makes it anew with every file', async () => {
    const { session, edit, folder, onDisk } = await openWindow();
    fs.rmSync(folder, { recursive: true });
    const edits = [edit('game.yaml', 'title: New\n')];
    expect(await session.save(edits)).toMatchObject([{ cause: expect.stringContaining('is gone') }]);
    expect(fs.existsSync(folder)).toBe(false);
    expect(await session.save(edits)).toMatchObject([{ result: 'saved' }]);
    expect([onDisk('game.yaml'), onDisk('rooms.yaml')]).toEqual(['title: New\n', SMALL_WORLD['rooms.yaml']]);
  });
});

describe('watching', () => {
  const change = (path: string, text: string) => ({ type: 'filesChanged', changed: [{ path, text }], removed: [] });

  test('a file that another program empties and then writes is one change, and one left empty is heard of', async () => {
    const { events, folder } = await openWindow();
    const path = join(folder, 'rooms.yaml');
    const real = await vi.importActual<typeof promises>('node:fs/promises');
    const reading = vi.mocked(promises.readFile).mockImplementation(async (file, options) => {
      const bytes = await real.readFile(file, options);
      if (bytes.length === 0) fs.writeFileSync(path, '# whole');
      return bytes;
    });
    onTestFinished(() => void reading.mockReset());
    fs.truncateSync(path);
    await expect.poll(() => events, soon).toMatchObject([change('rooms.yaml', '# whole')]);
    reading.mockReset();
    fs.truncateSync(path);
    await expect.poll(() => events, soon).toMatchObject([change('rooms.yaml', '# whole'), change('rooms.yaml', '')]);
  });

  test("another window hears of a save, and the saver doesn't", async () => {
    const place = scratch();
    const [one, two] = [await openWindow(place), await openWindow(place)];
    await one.session.save([one.edit('game.yaml', '# one')]);
    await expect.poll(() => two.events, soon).toMatchObject([change('game.yaml', '# one')]);
    await two.session.save([two.edit('rooms.yaml', '# two')]);
    await expect.poll(() => one.events, soon).toMatchObject([change('rooms.yaml', '# two')]);
  });

  test('an editor that saves by rename gives one change, each time', async () => {
    const { events, folder } = await openWindow();
    for (const text of ['# 1', '# 2']) {
      fs.renameSync(join(folder, 'rooms.yaml'), join(folder, 'rooms.yaml~'));
      writeFiles(folder, { 'rooms.yaml': text });
      await expect.poll(() => events.splice(0), soon).toMatchObject([change('rooms.yaml', text)]);
    }
  });

  test('a git checkout brings and takes files, in new folders too', async () => {
    const place = scratch();
    const git = (...args: string[]) =>
      execFileSync(
        'git',
        ['-c', 'user.name=t', '-c', 'user.email=t@example.com', '-c', 'commit.gpgsign=false', ...args],
        { cwd: place.folder, stdio: 'pipe' },
      );
    git('init', '-b', 'flat');
    git('add', '.');
    git('commit', '-m', 'flat');
    git('checkout', '-b', 'split');
    fs.mkdirSync(join(place.folder, 'rooms'));
    git('mv', 'rooms.yaml', 'rooms/all.yaml');
    git('commit', '-m', 'split');
    git('checkout', 'flat');
    const { events } = await openWindow(place);
    git('checkout', 'split');
    await expect
      .poll(() => events.splice(0), soon)
      .toMatchObject([{ changed: [{ path: 'rooms/all.yaml' }], removed: ['rooms.yaml'] }]);
    git('checkout', 'flat');
    await expect
      .poll(() => events, soon)
      .toMatchObject([{ changed: [{ path: 'rooms.yaml' }], removed: ['rooms/all.yaml'] }]);
  });

  test('a folder that goes and comes back loses no file, and is watched again', async () => {
    const { events, folder, session } = await openWindow();
    fs.rmSync(folder, { recursive: true });
    expect((await session.read()).files).toHaveLength(2);
    writeFiles(folder, { ...SMALL_WORLD, 'game.yaml': '# back' });
    await expect.poll(() => events.splice(0), soon).toMatchObject([change('game.yaml', '# back')]);
    writeFiles(folder, { 'game.yaml': '# later' });
    await expect.poll(() => events, soon).toMatchObject([change('game.yaml', '# later')]);
  });
});

test('of two processes that save one file together, one is told of the other', async () => {
  const place = scratch();
  const { session, edit, onDisk, folder } = await openWindow(place);
  let saving = Promise.resolve([]);
  // Another process is between its check and its write.
  await whileLocked(folder, async () => {
    saving = session.save([edit('game.yaml', '# mine')]);
    await new Promise((resolve) => setTimeout(resolve, 200));
    fs.writeFileSync(join(folder, 'game.yaml'), '# theirs');
  });
  expect([(await saving)[0].result, onDisk('game.yaml')]).toEqual(['conflict', '# theirs']);
});

describe('drafts', () => {
  test.each([
    [
      'renamed, and changed since',
      true,
      (from, to) => [fs.renameSync(from, to), writeFiles(to, { 'game.yaml': '# new' })],
    ],
    [
      'moved to another disk',
      true,
      (from, to) => [fs.cpSync(from, to, { recursive: true }), fs.rmSync(from, { recursive: true })],
    ],
    ['copied', false, (from, to) => fs.cpSync(from, to, { recursive: true })],
    [
      'deleted, beside another world',
      false,
      (from, to) => [writeFiles(to, { 'game.yaml': '# other' }), fs.rmSync(from, { recursive: true })],
    ],
  ])('a draft of a folder that was %s is offered there: %s', async (_, isOffered, move) => {
    const place = scratch();
    const first = await openWindow(place);
    await first.session.keepDraft([first.edit('game.yaml', '# unsaved')]);
    await first.session.close();
    move(place.folder, `${place.folder}-2`);
    const { draft } = (await openWindow({ ...place, folder: `${place.folder}-2` })).world;
    expect(draft && [draft.formerFolder, draft.files[0].text]).toEqual(isOffered ? [place.folder, '# unsaved'] : null);
  });

  test('a draft is offered after a reload and to the next window, until it is discarded', async () => {
    const place = scratch();
    const first = await openWindow(place);
    const files = [first.edit('game.yaml', '# unsaved')];
    await first.session.keepDraft(files);
    expect((await first.session.read()).draft?.files).toEqual(files);
    await first.session.close();
    const second = await openWindow(place);
    expect(second.world.draft?.files).toEqual(files);
    await second.session.keepDraft([]);
    await second.session.close();
    expect((await openWindow(place)).world.draft).toBeNull();
    expect(fs.readdirSync(place.folder)).toEqual(['game.yaml', 'rooms.yaml']);
  });

  test("two windows on one world keep each other's drafts, and both come back", async () => {
    const place = scratch();
    const one = await openWindow(place);
    await one.session.keepDraft([one.edit('game.yaml', '# one')]);
    const two = await openWindow(place);
    expect(two.world.draft).toBeNull();
    await two.session.keepDraft([]);
    await two.session.keepDraft([two.edit('game.yaml', '# two')]);
    await Promise.all([one.session.close(), two.session.close()]);
    const later = [await openWindow(place), await openWindow(place)];
    expect(later.map(({ world }) => world.draft?.files[0]?.text).sort()).toEqual(['# one', '# two']);
  });

  test('a draft of a newer release, or a damaged one, is left alone', async () => {
    const place = scratch();
    const first = await openWindow(place);
    await first.session.keepDraft([first.edit('game.yaml', '')]);
    await first.session.keepDraft([]);
    await first.session.close();
    const store = join(place.dataFolder, 'drafts', fs.readdirSync(join(place.dataFolder, 'drafts'))[0]!);
    writeFiles(store, { 'a.json': '{"version":2}', 'b.json': '{"vers' });
    const second = await openWindow(place);
    await second.session.keepDraft([]);
    expect([second.world.draft, fs.readdirSync(store)]).toEqual([null, ['a.json', 'b.json']]);
  });
});
