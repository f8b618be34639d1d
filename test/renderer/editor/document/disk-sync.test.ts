import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DiskSync } from '../../../../renderer/editor/document/disk-sync.ts';
import { diskFile, openTexts } from './open-texts.ts';

const GAME = 'game.yaml';
const TOO_LARGE = diskFile(GAME, '', { stamp: 'large', refusal: { code: 'file-too-large', message: 'Too large.' } });
const draftOf = (text, stamp) => ({ writtenAt: 1, files: [{ path: GAME, text, encoding: 'utf-8', stamp }] });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A window on a folder held in memory, which refuses a save as the host does. */
function open(files = { [GAME]: 'a' }, draft = null) {
  const machine = { folder: { ...files }, draft: draft?.files ?? [], failure: null, gate: null };
  const host = {
    async save(edits) {
      await machine.gate;
      return edits.map(({ path, text, stamp }) => {
        const disk = path in machine.folder ? diskFile(path, machine.folder[path]) : null;
        if (machine.failure) return { path, result: 'failed', cause: machine.failure };
        if ((disk?.stamp ?? null) !== stamp) return { path, result: 'conflict', disk };
        if (text === null) delete machine.folder[path];
        else machine.folder[path] = text;
        return { path, result: 'saved', stamp: text === null ? null : `#${text}` };
      });
    },
    async keepDraft(edits) {
      machine.draft = edits;
    },
  };
  const opened = openTexts(files, () => sync.textsChanged());
  const sync = new DiskSync(opened.texts, host, draft);
  const elsewhere = (path, text) => {
    if (text === null) delete machine.folder[path];
    else machine.folder[path] = text;
    sync.diskChanged(text === null ? [] : [diskFile(path, text)], text === null ? [path] : []);
  };
  return { ...opened, machine, host, sync, elsewhere };
}

test('a draft is kept during typing that never pauses, and goes when the work is saved', async () => {
  const { type, machine, sync } = open();
  for (const letter of 'bcd') {
    type(GAME, letter);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(machine.draft).toMatchObject([{ text: 'abcd', stamp: '#a' }]);
  expect(await sync.save()).toBe(true);
  expect([machine.draft, machine.folder]).toEqual([[], { [GAME]: 'abcd' }]);
});

test('a cause that stops several files is told once', async () => {
  const { type, machine, sync } = open({ [GAME]: 'a', 'rooms.yaml': 'a' });
  for (const path of [GAME, 'rooms.yaml']) type(path, 'b');
  machine.failure = 'the disk is full';
  await sync.save();
  expect(sync.status.state.failures).toEqual(["Can't save game.yaml and rooms.yaml: the disk is full."]);
});

test('a failed save keeps the edits and the draft, and is reported until a save works', async () => {
  const { type, machine, sync, texts } = open();
  type(GAME, 'b');
  machine.failure = 'the disk is full';
  expect(await sync.save()).toBe(false);
  type(GAME, 'c');
  expect([sync.status.state.failures, texts.state.unsavedPaths]).toEqual([
    ["Can't save game.yaml: the disk is full."],
    [GAME],
  ]);
  expect(machine.draft).toMatchObject([{ text: 'ab' }]);
  machine.failure = null;
  expect([await sync.save(), sync.status.state.failures]).toEqual([true, []]);
});

test('a host that is out of reach fails the save and the draft, and the draft is tried again', async () => {
  const { type, host, sync, machine } = open();
  type(GAME, 'b');
  vi.spyOn(host, 'save').mockRejectedValueOnce(new Error('No server.'));
  // The draft is tried before the save, and again after it.
  const full = new Error('No room.');
  vi.spyOn(host, 'keepDraft').mockRejectedValueOnce(full).mockRejectedValueOnce(full);
  expect(await sync.save()).toBe(false);
  expect(sync.status.state).toMatchObject({ saving: false, failures: ['No server.'], draftFailure: 'No room.' });
  await sync.keepDraft();
  expect([machine.draft[0].text, sync.status.state.draftFailure]).toEqual(['ab', null]);
});

test('what is typed during a save stays unsaved, and is no conflict with that save', async () => {
  const { type, machine, sync, texts } = open();
  let finish = () => {};
  machine.gate = new Promise((resolve) => {
    finish = resolve;
  });
  type(GAME, 'b');
  const saving = sync.save();
  await vi.advanceTimersByTimeAsync(0);
  type(GAME, 'c');
  finish();
  await saving;
  expect([machine.folder[GAME], texts.state.unsavedPaths, machine.draft[0].stamp]).toEqual(['ab', [GAME], '#ab']);
  expect([await sync.save(), machine.folder[GAME]]).toEqual([true, 'abc']);
});

test('a change on disk that is heard of before the result of a save still comes after it', async () => {
  const { type, sync, host, all, texts } = open();
  type(GAME, 'b');
  host.save = async () => {
    sync.diskChanged([diskFile(GAME, 'later')], []);
    return [{ path: GAME, result: 'saved', stamp: '#ab' }];
  };
  await sync.save();
  expect([all()[GAME], texts.state.unsavedPaths]).toEqual(['later', []]);
});

test('files with no edits change, appear and vanish with the disk', () => {
  const { elsewhere, all, texts, mirror } = open({ [GAME]: 'a', 'items.yaml': 'i' });
  elsewhere(GAME, 'b');
  elsewhere('npcs.yaml', 'n');
  elsewhere('rooms.yaml', '');
  elsewhere('items.yaml', null);
  expect(Object.entries(all())).toEqual([
    [GAME, 'b'],
    ['rooms.yaml', ''],
    ['npcs.yaml', 'n'],
  ]);
  expect([mirror, texts.state.unsavedPaths]).toEqual([all(), []]);
});

test('with edits in the same file both versions are kept, and no save writes over the other', async () => {
  const { type, elsewhere, texts, sync, machine } = open();
  type(GAME, 'b');
  elsewhere(GAME, 'x');
  expect(texts.state.conflicts).toMatchObject([{ path: GAME, mine: 'ab', base: 'a', disk: { text: 'x' } }]);
  expect([await sync.save(), machine.folder[GAME]]).toEqual([false, 'x']);
  texts.resolve(GAME, 'xb', 'Merge');
  expect([await sync.save(), machine.folder[GAME], texts.state.conflicts]).toEqual([true, 'xb', []]);
});

test('after a conflict is settled, undo leads to both versions', () => {
  const { type, elsewhere, texts, all } = open();
  type(GAME, 'b');
  elsewhere(GAME, 'x');
  texts.resolve(GAME, 'ab', 'Keep mine');
  expect([1, 2].map(() => texts.travel('undo') && all()[GAME])).toEqual(['x', 'ab']);
});

test('a change that only the save finds is a conflict too', async () => {
  const { type, texts, sync, machine } = open();
  type(GAME, 'b');
  machine.folder[GAME] = 'x';
  expect([await sync.save(), texts.state.conflicts[0].disk.text]).toEqual([false, 'x']);
});

test('a conflict ends when the disk goes back, or comes to agree', () => {
  const { type, elsewhere, texts } = open();
  type(GAME, 'b');
  elsewhere(GAME, 'x');
  elsewhere(GAME, 'a');
  expect(texts.state).toMatchObject({ conflicts: [], unsavedPaths: [GAME] });
  elsewhere(GAME, 'ab');
  expect(texts.state).toMatchObject({ conflicts: [], unsavedPaths: [] });
});

test('an edited file that is deleted on disk stays, and can be saved again', async () => {
  const { type, elsewhere, texts, sync, machine } = open();
  type(GAME, 'b');
  elsewhere(GAME, null);
  expect(texts.state.conflicts).toMatchObject([{ mine: 'ab', disk: null }]);
  texts.resolve(GAME, 'ab', 'Keep mine');
  expect([await sync.save(), machine.folder[GAME]]).toEqual([true, 'ab']);
});

test('a refused file is never edited, deleted or saved, not even by undo', async () => {
  const { type, texts, sync, elsewhere, all } = open();
  type(GAME, 'b');
  await sync.save();
  sync.diskChanged([TOO_LARGE], []);
  expect(type(GAME, 'c')).toContain('Too large.');
  expect(texts.change([{ path: GAME, deleted: true }], { label: '', origin: '' })).toContain('Too large.');
  expect([texts.travel('undo'), texts.edits()]).toEqual([undefined, []]);
  elsewhere(GAME, 'small');
  expect([texts.travel('undo'), all()[GAME], texts.state.files.get(GAME).refusal]).toEqual([
    undefined,
    'small',
    undefined,
  ]);
});

test('edits outlive their file becoming unreadable, and can not be put in its place', () => {
  const { type, texts, sync } = open();
  type(GAME, 'b');
  sync.diskChanged([TOO_LARGE], []);
  texts.resolve(GAME, 'ab', 'Keep mine');
  expect(texts.edits()).toMatchObject([{ text: 'ab', stamp: '#a' }]);
});

test('a file read as Windows-1252 is left alone by a save, until it is asked for', async () => {
  const { texts, sync } = open();
  sync.diskChanged([diskFile(GAME, 'a', { encoding: 'windows-1252' })], []);
  await sync.save();
  expect(texts.state.files.get(GAME).encoding).toBe('windows-1252');
  await sync.save([GAME]);
  expect(texts.state.files.get(GAME)).toMatchObject({ encoding: 'utf-8', unsaved: false });
});

test('a draft that is on offer is not replaced before the author answers', async () => {
  const { sync, machine, elsewhere, all, texts } = open(undefined, draftOf('ab', '#a'));
  elsewhere('rooms.yaml', 'r');
  await vi.runAllTimersAsync();
  expect([machine.draft[0].text, all()[GAME]]).toEqual(['ab', 'a']);
  await sync.answerDraft(true);
  expect([all()[GAME], machine.folder[GAME], texts.state.conflicts]).toEqual(['ab', 'a', []]);
});

test('a discarded draft goes, and so does one that the disk already holds', async () => {
  const discarded = open(undefined, draftOf('ab', '#a'));
  await discarded.sync.answerDraft(false);
  const same = open(undefined, draftOf('a', '#old'));
  expect([discarded.machine.draft, same.machine.draft, same.sync.status.state.offered]).toEqual([[], [], null]);
});

test('a draft of a file that has since changed on disk is restored as a conflict, also after another kill', async () => {
  const { sync, texts, machine, all } = open({ [GAME]: 'x' }, draftOf('ab', '#a'));
  await sync.answerDraft(true);
  expect(texts.state.conflicts).toMatchObject([{ mine: 'ab', disk: { text: 'x' }, base: undefined }]);
  expect([await sync.save(), machine.draft[0].stamp]).toEqual([false, '#a']);
  texts.revert();
  expect([all()[GAME], texts.state.unsavedPaths]).toEqual(['x', []]);
});

test('a window that has left its world writes no draft', async () => {
  const { type, sync, machine } = open();
  type(GAME, 'b');
  sync.stop();
  await vi.runAllTimersAsync();
  expect(machine.draft).toEqual([]);
});

test('a draft carries the text that it was made from, so that it merges with a later change', async () => {
  const crashed = open();
  crashed.type(GAME, 'b');
  await crashed.sync.keepDraft();
  const { sync, texts } = open({ [GAME]: 'x' }, { writtenAt: 1, files: crashed.machine.draft });
  await sync.answerDraft(true);
  expect(texts.state.conflicts).toMatchObject([{ mine: 'ab', base: 'a' }]);
});
