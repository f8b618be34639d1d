import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { Game } from '../../../shared/engine/game.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { likeliestMend } from '../../../shared/reports/findings.ts';
import { parseReport, readReport, withReport } from '../../../shared/reports/read-report.ts';
import { studyReports } from '../../../shared/reports/study.ts';
import { FORMATS } from '../../support/random-things.ts';
import { unlessItLoops } from '../../support/random-worlds.ts';
import { reportOfPlay } from '../../support/reports.ts';
import { load, playable, sampleTexts, sources } from '../../support/worlds.ts';

const FIXTURE = readFileSync(new URL('../../fixtures/reports/format-1.report.json', import.meta.url), 'utf8');

function house(format = 2, { hall = {}, lamp = {}, title = 'T' } = {}) {
  return load({
    game: { title, format },
    rooms: [
      {
        id: 'hall',
        description: 'It is cold. A faded mural covers one wall.',
        items: ['lamp', 'bell'],
        npcs: ['ann'],
        exits: { north: 'yard' },
        ...hall,
      },
      { id: 'yard', name: 'Stable Yard', exits: { south: 'hall', down: 'well' } },
      { id: 'well' },
    ],
    items: [
      { id: 'lamp', name: 'tin lamp', ...lamp },
      { id: 'bell', name: 'bell' },
    ],
    npcs: [{ id: 'ann', name: 'Ann', topics: [{ id: 'weather', text: 'Wet.' }] }],
    actions: [{ id: 'ring', phrases: ['ring <bell>'], text: 'Dong.' }],
    endings: [
      { id: 'out', title: 'Out', victory: true, when: [{ inRoom: 'well' }] },
      { id: 'never', when: [{ counter: 'turns', atLeast: 999 }] },
    ],
  });
}

const study = (loaded, ...texts) =>
  studyReports(
    new PlayableWorld(loaded),
    texts.map((text, i) => parseReport(`t${i}.json`, text)),
  );
const typedIn = ({ inputs }) => inputs.map(({ command }) => command);

function edited(loaded, edits) {
  const plan = planEdits(loaded, edits);
  expect(plan.refusal).toBeUndefined();
  const texts = Object.fromEntries([...loaded.files].map(([path, { text }]) => [path, text]));
  for (const { path, splices } of plan.changes)
    texts[path] = splices.reduceRight(
      (text, splice) => text.slice(0, splice.start) + splice.text + text.slice(splice.end),
      texts[path] ?? '',
    );
  const after = loadWorld(sources(texts));
  expect(after.problems.map(({ message }) => message)).toEqual(loaded.problems.map(({ message }) => message));
  return after;
}

test('reports show together what was missed, by room and count, where people stopped, and the endings', () => {
  const world = house();
  const { wordings, stops, endings, notes, reports } = study(
    world,
    reportOfPlay(world, [['X mural.', 'x mural', 'n', 'x mural', '* dull', 'down']]),
    reportOfPlay(world, [
      ['x mural', 'n', 'restart'],
      ['take lamp', 'undo', 'n'],
    ]),
  );
  expect(wordings.map(({ typed, where, count, testers }) => [typed, where.id, count, testers])).toEqual([
    ['x mural', 'hall', 3, 2],
    ['x mural', 'yard', 1, 1],
  ]);
  expect(stops.map(({ where, startedAgain }) => [where.name, startedAgain])).toEqual([
    ['Stable Yard', true],
    ['Stable Yard', false],
  ]);
  expect(endings.map(({ id, testers }) => [id, testers])).toEqual([
    ['out', 1],
    ['never', 0],
  ]);
  expect(notes).toMatchObject([{ text: 'dull', where: { id: 'yard' }, moment: { report: 0, at: 4 } }]);
  expect(reports.map(({ fit }) => fit)).toEqual(['same', 'same']);
  expect(reports[1].games.map(typedIn)).toEqual([
    ['x mural', 'n'],
    ['take lamp', 'undo', 'n'],
  ]);
});

test('a stall is a long run of lines that lead to nothing new', () => {
  const world = house();
  const round = Array(5).fill(['s', 'look', 'n']).flat();
  const { stalls } = study(
    world,
    reportOfPlay(world, [['n', ...round, 's', 'take lamp', 'wait']]),
    reportOfPlay(world, [['n', ...round]]),
  );
  expect(stalls).toMatchObject([
    { where: { id: 'hall' }, lines: 16, seconds: 320, gaveUp: false, from: { report: 0, line: 1 } },
    { lines: 15, gaveUp: true },
  ]);
});

describe.each([1, 2])('in format %i', (format) => {
  test.each([
    [['take lantern', 'take lamp'], 'Alias of tin lamp'],
    [['x tin lantern'], 'Alias of tin lamp'],
    [['look at the faded mural'], format === 1 ? 'Add Scenery' : 'Add Detail'],
    [['x ceiling'], format === 1 ? 'Add Scenery' : 'Add Detail'],
    [['admire the tin lamp'], 'Add Reaction'],
    [['yodel'], 'Add Reaction'],
    [['toll bell', 'ring bell'], 'Same as "ring bell"'],
    [['go outdoors quick', 'n'], 'Same as "north"'],
    [['ask ann about the war'], 'Add Topic'],
    [['ask ann about wether'], 'Alias of "weather"'],
  ])('%j suggests %s, and every mend on offer makes it understood', (lines, label) => {
    const world = house(format, { hall: { exits: { north: 'yard' } } });
    const report = reportOfPlay(world, [lines]);
    const [{ mends, status }] = study(world, report).wordings;
    expect([status, mends[0].label, mends[0].merit >= 1]).toEqual(['missed', label, true]);
    for (const { edits, kind } of mends.filter(({ kind }) => kind !== 'upgrade')) {
      const after = study(edited(world, edits), report);
      expect([kind, after.wordings[0].status, after.reports[0].games[0].stopped]).toEqual([kind, 'mended', null]);
    }
  });

  test('a mended line makes no move that the tester never made', () => {
    const report = reportOfPlay(house(format), [['take lantern', 'n', 'drop lamp']]);
    const [game] = study(house(format, { lamp: { aliases: ['lantern'] } }), report).reports[0].games;
    expect(typedIn(game)).toEqual(format === 1 ? ['wait', 'n', 'drop lamp'] : ['n', 'drop lamp']);
    expect(game.remarks[0]).toMatchObject({ kind: 'mended', text: 'take lantern' });
  });
});

test('a detail starts with the sentence that mentions it, and a stock reply becomes a reaction', () => {
  const world = house();
  const report = reportOfPlay(world, [['x mural', 'push bell']]);
  const [stock, detail] = study(world, report).wordings;
  expect(stock.status).toBe('stock');
  const after = edited(world, [...detail.mends[0].edits, ...stock.mends[0].edits]);
  expect(after.world.rooms[0].details).toEqual([{ words: ['mural'], text: 'A faded mural covers one wall.' }]);
  expect(after.world.items[1].on).toMatchObject([{ verb: ['push'] }]);
  expect(study(after, report).wordings.map(({ status }) => status)).toEqual(['mended']);
});

test("scenery goes into the file that has its room's other items", () => {
  const world = load(
    { rooms: [{ id: 'hall', items: ['a'] }] },
    { 'items/1.yaml': '- id: a\n', 'items/2.yaml': '- { id: b, scenery: true }\n' },
  );
  const [{ mends }] = study(world, reportOfPlay(world, [['x mural']])).wordings;
  const { files } = edited(world, mends[0].edits);
  expect([...files.values()].filter(({ text }) => text.includes('id: mural')).map(({ path }) => path)).toEqual([
    'items/1.yaml',
  ]);
});

test('format 1 offers the upgrade for a verb of format 2, and its report replays after that', () => {
  const world = house(1);
  const report = reportOfPlay(world, [['push bell', 'x mural', 'take lamp', 'n', 'down']]);
  expect(study(world, report).wordings[0].mends.map(({ kind }) => kind)).toContain('upgrade');
  const { wordings, reports } = study(edited(world, [{ do: 'upgrade' }]), report);
  expect(wordings.map(({ status }) => status)).toEqual(['mended', 'missed']);
  expect(reports[0].games[0]).toMatchObject({ stopped: null, endings: ['out'] });
});

test('words that are not plain, or name a thing that is elsewhere, get no suggestion', () => {
  const world = house();
  const { wordings } = study(world, reportOfPlay(world, [['x {if a}b: $c', 'n', 'take bell']]));
  expect(wordings.map((each) => [each.isElsewhere, likeliestMend(each)])).toEqual([
    [true, undefined],
    [false, undefined],
  ]);
});

test('it replays by id after a name is mended, by words after an id is renamed, and in another language', () => {
  const lines = ['take tin lamp', 'n', 'down'];
  const report = reportOfPlay(house(), [lines]);
  const gameIn = (world, text = report) => study(world, text).reports[0].games[0];
  expect(typedIn(gameIn(house(2, { lamp: { name: 'torch' } })))).toEqual(['take #lamp', 'n', 'down']);
  const renames = [
    ['item', 'lamp'],
    ['room', 'yard'],
    ['ending', 'out'],
  ].map(([kind, id]) => ({ do: 'rename', kind, id, to: `${id}2` }));
  expect(gameIn(edited(house(), renames))).toMatchObject({ stopped: null, endings: ['out2'] });
  const french = report.replace('take tin lamp', 'prends la lampe').replace('"format":1', '"format":1,"language":"fr"');
  expect(typedIn(gameIn(house(), french))).toEqual(['take #lamp', 'go #north', 'go #down']);
});

test("a translation's wordings are judged in that translation, and replay in it", () => {
  const german = (name) =>
    load(
      {
        game: { title: 'T', format: 2 },
        rooms: [{ id: 'hall', items: ['lamp'] }],
        items: [{ id: 'lamp', name: 'lamp' }],
      },
      { 'locales/de.po': `msgctxt "item:lamp/name"\nmsgid "lamp"\nmsgstr "${name}"\n` },
    );
  const report = reportOfPlay(german('Lampe'), [['x Laterne', 'take Lampe']], { language: 'de' });
  const { wordings, reports } = study(german('Lampe'), report);
  expect(wordings).toMatchObject([{ typed: 'x laterne', language: 'de', status: 'missed' }]);
  expect(wordings[0].mends).toMatchObject([
    { label: 'Alias of lamp', edits: [], changes: [{ path: 'locales/de.po' }] },
  ]);
  const { files } = german('Lampe');
  const text = applySplices(files.get('locales/de.po').text, wordings[0].mends[0].changes[0].splices);
  const mended = loadWorld(
    new Map(files).set('locales/de.po', { path: 'locales/de.po', text, encoding: 'utf-8' }).values(),
  );
  expect(study(mended, report).wordings[0].status).toBe('mended');
  expect(reports[0].games[0].setup.language).toBe('de');
  expect(typedIn(reports[0].games[0])).toEqual(['x Laterne', 'take Lampe']);
  expect(study(german('Laterne'), report).wordings[0].status).toBe('mended');
});

test('an older version replays as far as it can, and what comes after still counts', () => {
  const report = reportOfPlay(house(), [['take lamp', 'n', 'x straw', '* nice', 'down']]);
  const { reports, wordings, endings } = study(house(2, { hall: { exits: { east: 'yard' } } }), report);
  expect(reports[0]).toMatchObject({ fit: 'other-version', warnings: ['It is from another version (v1).'] });
  expect(reports[0].games[0].stopped).toMatch(/^The replay stops at line \d, /);
  expect(reports[0].games[0].remarks.map(({ kind }) => kind)).toEqual(['stopped', 'note']);
  expect(wordings).toMatchObject([{ typed: 'x straw', where: { id: 'yard' }, status: 'missed', first: { at: null } }]);
  expect(endings[0]).toMatchObject({ id: 'out', testers: 1 });
});

test('a report from before the game had this title still counts', () => {
  const report = reportOfPlay(house(), [['n', 'x straw', '* nice']], { title: 'Draft' });
  const { reports, notes } = study(house(2, { hall: { exits: { east: 'yard' } } }), report);
  expect(reports[0]).toMatchObject({ fit: 'other-version' });
  expect(reports[0].warnings[0]).toContain('It has the title "Draft"');
  expect(notes).toMatchObject([{ text: 'nice' }]);
});

test('a report from another world says so, and adds nothing that did not replay', () => {
  const manor = loadWorld(sources(sampleTexts('manor')));
  const { reports, wordings, stops } = study(house(), reportOfPlay(manor, [['frotz', 'south']]));
  expect(reports[0]).toMatchObject({ fit: 'other-world', warnings: ['It is from another world, "Harrow Manor".'] });
  expect([wordings, stops]).toEqual([[], []]);
});

test.each([0, 1])('a random game replays to the very state that it had (%i)', (format) => {
  const { randomWorld, randomScript } = FORMATS[format];
  fc.assert(
    fc.property(randomWorld, randomScript, (world, { inputs }) => {
      const loaded = load(world);
      const lines = inputs.map(({ command }) => command).filter((line) => !/restart|load/.test(line));
      const text = loaded.playable && unlessItLoops(() => reportOfPlay(loaded, [lines]));
      if (!text) return;
      const [{ setup, inputs: replayed, stopped }] = study(loaded, text).reports[0].games;
      const stateAfter = (played) => {
        const game = new Game(loaded.world, setup);
        for (const line of played) game.playAs(0, line);
        return game.saved();
      };
      expect(stopped).toBeNull();
      expect(stateAfter(replayed.map(({ command }) => command)).checks).toEqual(stateAfter(lines).checks);
    }),
    { seed: 20, numRuns: 20 },
  );
});

test('a report of format 1 opens, with its restored game', () => {
  const { reports, notes, stops } = study(house(), FIXTURE);
  expect(reports[0].games.map(typedIn)).toEqual([
    ['take lantern', 'get lamp'],
    ['take #lamp', 'n', 'down'],
  ]);
  expect([notes[0].text, stops]).toEqual(['What is the café’s light called?', []]);
});

test('a saved game comes in as a report, with the wordings that format 1 kept', () => {
  const game = new Game(playable(house(1)));
  for (const line of ['x mural', 'frotz', 'n', 'down']) game.play(line);
  const { reports, wordings, endings } = study(house(1), JSON.stringify(game.saved()));
  expect([reports[0].fit, wordings.map(({ typed }) => typed), endings[0].testers]).toEqual(['unknown', ['x mural'], 1]);
});

test("a tester's later report takes the place of their earlier one, and another's gets a name of its own", () => {
  const of = (id, lines) => parseReport('t.report (1).json', reportOfPlay(house(), [lines], { id }));
  const all = [of('a', ['n']), of('b', ['n']), of('a', ['n', 's']), of('a', [])].reduce(withReport, []);
  expect(all.map(({ name, games }) => [name, games[0].lines.length])).toEqual([
    ['t (1)', 2],
    ['t (1) 2', 1],
  ]);
});

describe("a stranger's file", () => {
  const gameOf = (game) => JSON.stringify({ format: 1, games: [{ players: ['p'], seed: 1, lines: [], ...game }] });

  test.each([
    ['', 'a.json is empty.'],
    [FIXTURE.slice(0, 200), 'a.json is not valid JSON: it is cut off'],
    [`Here it is:\n${FIXTURE}`, 'something has been added'],
    ['[]', "a.json is neither a tester's report nor a saved game."],
    ['{"format":2,"games":[]}', 'a.json has the newer format 2'],
    [gameOf({ lines: [{ typed: 3 }] }), 'no valid "games.0.lines.0.typed"'],
    [gameOf({ from: Array(100_001).fill('z') }), 'over the limit of 100,000 lines'],
    [' '.repeat(8 * 2 ** 20 + 1), 'over the limit of 8 MiB'],
  ])('is refused with the cause (%#)', (text, words) => {
    expect(() => readReport('a.json', Buffer.from(text))).toThrow(words);
  });

  test('reads the same as Windows saves it', () => {
    const windows = Buffer.from(`\uFEFF${FIXTURE.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(readReport('a.json', windows)).toEqual(parseReport('a.json', FIXTURE));
  });

  test('keeps no control characters', () => {
    const [line] = parseReport('a', gameOf({ lines: [{ typed: 'a\u001b[2J\u009b\nb\u202e', note: 'c\r\nd\u0007' }] }))
      .games[0].lines;
    expect(line).toEqual({ typed: 'a\uFFFD[2J\uFFFD b\uFFFD', note: 'c\nd\uFFFD' });
  });

  test.each([
    { players: [] },
    { mode: 'pairs' },
    { from: ['p: restart'] },
    { lines: [{ seat: 9, typed: 'n' }] },
    { lines: [{ change: { moveTo: 'nowhere' } }] },
    { lines: [{ change: {} }] },
    { lines: [{ as: ['load'] }] },
  ])('stops the replay at what no game could hold: %j', (game) => {
    expect(study(house(), gameOf(game)).reports[0].games[0].stopped).toEqual(expect.any(String));
  });
});
