import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planEdits } from '../../../../shared/edits/operations/plan.ts';
import { decodeFile } from '../../../../shared/format/source-file.ts';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { changeInWords, textChanges, withChange } from '../../../../shared/playtest/approved/text-changes.ts';
import { passageOf, readTranscript, writeTranscript } from '../../../../shared/playtest/approved/transcript-file.ts';
import { excerptOf, markedUp, wordDiff } from '../../../../shared/playtest/approved/word-diff.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { approvalOf, runPlaytest } from '../../../../shared/playtest/saved/run-playtest.ts';
import { renamedPlaytest } from '../../../../shared/playtest/saved/write-playtest.ts';
import { folderTexts, sources } from '../../../support/worlds.ts';

const TRANSCRIPT = 'playtests/walk.approved.txt';
// Authors have such files: a fixture is never rewritten.
const KEPT = folderTexts(join(import.meta.dirname, '../../../fixtures/worlds/approved'));
const SEEDED = { seed: 1, numRuns: 300 };

function run(changed = {}, options = {}) {
  const loaded = loadWorld(sources({ ...KEPT, ...changed }));
  const [file] = loaded.playtests;
  const whole = runPlaytest(new PlayableWorld(loaded), file, options);
  return { ...whole.result, approval: () => approvalOf(file, whole) };
}

const fileOf = (text: string) => decodeFile(TRANSCRIPT, new TextEncoder().encode(text));
const played = (passages) => passages.map((passage, turn) => ({ ...passage, turn }));
const marked = (was: string, now: string) =>
  excerptOf(wordDiff({ was: passageOf('', was), now: passageOf('', now) }))
    .map(markedUp)
    .join('');

test('a transcript of format 1 still passes, and is written as it was', () => {
  expect(run()).toMatchObject({ passed: true, transcript: { path: TRANSCRIPT, changes: [] } });
  expect(run({ [TRANSCRIPT]: '' }).approval()).toEqual({ path: TRANSCRIPT, text: KEPT[TRANSCRIPT] });
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['spaces at the ends of lines', (text) => text.replaceAll('\n', ' \t\n')],
  ['no last line end', (text) => text.trimEnd()],
  ['empty lines around it', (text) => `\n${text}\n\n`],
])('with %s it passes, and approving leaves it alone', (_, saved) => {
  const { passed, approval } = run({ [TRANSCRIPT]: fileOf(saved(KEPT[TRANSCRIPT])).text });
  expect([passed, approval()]).toEqual([true, undefined]);
});

test('any text comes back from its file, whatever marks it looks like', () => {
  const bits = ['>', '> ', '\\', '<<<<<<< ', '\n', '\r', ' ', 'a', '塔', 'e\u0301', '\0', '\ud800', '\uFEFF', '\u2028'];
  const text = fc
    .array(fc.constantFrom(...bits, '# Worldwright approved transcript, format 9'))
    .map((all) => all.join(''));
  fc.assert(
    fc.property(text, fc.array(fc.tuple(text, text), { maxLength: 4 }), (opening, rest) => {
      const passages = [passageOf('', opening), ...rest.map(([command, reply]) => passageOf(command, reply))];
      expect(readTranscript(fileOf(writeTranscript(passages)))).toEqual(passages);
    }),
    SEEDED,
  );
});

test('a changed word fails at its turn and its command, unless text is not checked', () => {
  const changed = { 'rooms.yaml': KEPT['rooms.yaml'].replace('医者', '船長') };
  const { passed, acceptable, approvable, astray, failures, transcript } = run(changed);
  expect([passed, acceptable, approvable]).toEqual([false, false, true]);
  expect(astray).toEqual({ line: 1, turn: 1, words: 'Turn 1 (bo: north) reads differently.' });
  expect(failures).toEqual([{ message: `The text differs from ${TRANSCRIPT} in 1 place.`, line: 2, column: 12 }]);
  expect(wordDiff(transcript.changes[0]).map(markedUp).join('')).toContain('[-医者-]{+船長+}は庭');

  const expecting = (expected) => ({ ...changed, 'playtests/walk.yaml': `commands: [north]\nexpect: ${expected}\n` });
  const wordsOnly = '{ prints: [no], neverPrints: [庭], transcript: no, rank: no, players: [{ rank: no }] }';
  expect(run(expecting(wordsOnly), { ignoresText: true })).toMatchObject({ passed: true, transcript: null });
  expect(run(expecting('{ turns: 9 }'), { ignoresText: true })).toMatchObject({ passed: false, approvable: false });
});

test.each([
  ['a merge conflict', (text) => `${text}<<<<<<< HEAD\n`, 'has a merge conflict at line', true],
  ['no version line', (text) => text.replace(/.*\n/, ''), 'does not begin with', true],
  ['a newer format', (text) => text.replace('format 1', 'format 2'), 'has format 2', false],
])('a transcript with %s fails its playtest, and says so', (_, spoil, words, approvable) => {
  const failures = [{ message: expect.stringContaining(words) }];
  expect(run({ [TRANSCRIPT]: spoil(KEPT[TRANSCRIPT]) })).toMatchObject({ passed: false, failures, approvable });
});

test.each([
  ['a:1 b:2 c:3', 'a:1 x:9 b:2 c:3', ['Turn 2 (x) is new']],
  ['a:1 b:2 c:3', 'a:1 c:4', ['A command (b) after turn 1 is gone', 'Turn 2 (c) reads differently']],
  ['z:1 z:1 z:1', 'z:1 z:2 z:1', ['Turn 2 (z) reads differently']],
  ['z:1 z:2 z:3', 'z:2 z:3 z:4', [1, 2, 3].map((turn) => `Turn ${turn} (z) reads differently`)],
  [
    'a:1 b:2 c:3',
    'x:9 a:5 b:2 c:6',
    ['Turn 1 (x) is new', 'Turn 2 (a) reads differently', 'Turn 4 (c) reads differently'],
  ],
  ['a:1 b:2', 'renamed:1 b:2', []],
])('from %s to %s, only what changed is marked', (before, after, wanted) => {
  const passages = (text) => `: ${text}`.split(' ').map((each) => passageOf(...each.split(':')));
  expect(textChanges(passages(before), played(passages(after))).map(changeInWords)).toEqual(wanted);
});

test('accepting changes one by one, in any order, ends at the text as it is now', () => {
  const passage = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('', '1', '2', '3'));
  const passages = fc
    .array(passage, { minLength: 1, maxLength: 9 })
    .map((all) => all.map(([command, text], i) => passageOf(i ? command : '', text)));
  fc.assert(
    fc.property(passages, passages.map(played), fc.nat(), (first, now, pick) => {
      let approved = first;
      for (let step = 0; step < first.length + now.length; step++) {
        const changes = textChanges(approved, now);
        if (changes.length > 0) approved = withChange(approved, changes[(pick + step) % changes.length]);
      }
      expect(approved.map(({ text }) => text)).toEqual(now.map(({ text }) => text));
    }),
    SEEDED,
  );
});

test('a diff keeps a new phrase together, and leaves out what is far from a change', () => {
  expect(marked('It was the old doctor.', 'It was a young captain.')).toBe(
    'It was [-the old doctor-]{+a young captain+}.',
  );
  const far = 'word '.repeat(40);
  expect(marked(`Hall\nA ${far}red.\nExits: up.\nB`, `Hall\nA ${far}blue.\nExits: up.\nB`)).toBe(
    `… ${'word '.repeat(12)}[-red-]{+blue+}.`,
  );
});

test('a transcript that has lost its playtest is a warning, with a fix where only one can be meant', () => {
  const { 'playtests/walk.yaml': playtest, ...rest } = KEPT;
  const warned = (more) => loadWorld(sources({ ...rest, ...more })).problems.filter(({ file }) => file === TRANSCRIPT);
  expect(warned({ 'playtests/stroll.yaml': playtest })).toMatchObject([
    { code: 'stray-transcript', severity: 'warning', move: { to: 'playtests/stroll.approved.txt' } },
  ]);
  expect(warned({ 'Playtests/Walk.yml': playtest })).toEqual([]);
});

test('an upgrade leaves transcripts as they are, and says that they may differ', () => {
  const { changes, notices } = planEdits(loadWorld(sources(KEPT)), [{ do: 'upgrade' }]);
  expect(changes.map(({ path }) => path)).not.toContain(TRANSCRIPT);
  expect(notices.at(-1)).toContain('1 approved transcript may no longer match');
});

test('a playtest gets a new name and keeps its comments', () => {
  const loaded = loadWorld(sources({ ...KEPT, 'playtests/a.yaml': 'name: Old # why\ncommands: [north]\n' }));
  expect(renamedPlaytest(loaded, 'playtests/a.yaml', 'New: one')).toBe('name: "New: one" # why\ncommands: [north]\n');
  expect(renamedPlaytest(loaded, 'playtests/walk.yaml', 'Stroll')).toBe(`name: Stroll\n${KEPT['playtests/walk.yaml']}`);
});
