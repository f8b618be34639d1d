import { describe, expect, test } from 'vitest';
import { decodeSheet } from '../../../shared/script/sheet/sheet-file.ts';
import { broughtIn, CONTEXT, cellsOf, csvOf, EDITED, KEY, STAMP, TEXT, withEdits } from './sheets.ts';

const ROOMS = `- id: jetty # where it starts
  name: 'The Jetty'
  description: >
    Planks, and the smell of tar.
    The doctor waits.
  npcs: [ann]
`;
const withLines = (...lines) => ({
  'game.yaml': 'format: 2\ntitle: Tide\n',
  'rooms.yaml': ROOMS,
  'npcs.yaml': '- { id: ann, name: Ann, scene: talk }\n',
  'scenes.yaml': `- id: talk\n  lines:\n${lines.map((line) => `    - ${line}\n`).join('')}`,
});
const WORLD = withLines('Good evening to you.', 'The boat is late.');
const SHEET = cellsOf(WORLD);
const [NAME, DESCRIPTION] = ['room:jetty/name', 'room:jetty/description'];
const line = (n) => `scene:talk/lines/${n}/text`;
const RENAMED = withEdits(SHEET, { [NAME]: 'Le Môle; "old"' });
const AFTER = { ...WORLD, 'rooms.yaml': ROOMS.replace('The Jetty', 'Le Môle; "old"') };
const changedHere = (from, to) => ({ ...WORLD, 'rooms.yaml': ROOMS.replace(from, to) });

describe('an edit', () => {
  test('keeps the style, the line breaks and the last line end of its text', () => {
    const long = `The boat is late, ${'and later still, '.repeat(8)}as ever.`;
    const { texts } = broughtIn(
      WORLD,
      withEdits(SHEET, { [DESCRIPTION]: 'Planks, and the smell of tar. The captain waits.', [line(2)]: long }),
    );
    expect(texts['rooms.yaml']).toBe(ROOMS.replace('doctor', 'captain'));
    expect(texts['scenes.yaml']).toBe(WORLD['scenes.yaml'].replace('The boat is late.', long));
  });

  test('to a text that others share leaves theirs alone', () => {
    const world = withLines('&hello Hello.', '*hello');
    const { texts, outcome } = broughtIn(world, withEdits(cellsOf(world), { [line(2)]: 'Bye.' }));
    expect(texts).toEqual(withLines('&hello Hello.', 'Bye.'));
    expect(outcome.notices).toHaveLength(1);
  });

  test('to all the users of a shared text keeps it shared, unless a note shares it too', () => {
    const world = withLines('&hello Hello.', '*hello');
    const sheet = withEdits(cellsOf(world), { [line(1)]: 'Hi.', [line(2)]: 'Hi.' });
    expect(broughtIn(world, sheet).texts).toEqual(withLines('&hello Hi.', '*hello'));
    const noted = { ...world, 'scenes.yaml': `${world['scenes.yaml']}  notes: *hello\n` };
    expect(broughtIn(noted, sheet).texts['scenes.yaml']).toMatch(/- Hi\.\n +- Hi\.\n +notes: .*Hello\./);
  });

  test('is not made by emptying a cell', () => {
    const back = broughtIn(WORLD, withEdits(SHEET, { [NAME]: '' }));
    expect(back).toMatchObject({ outcome: { files: [] }, notes: [{ row: 3, key: NAME }] });
  });
});

describe('a text that a spreadsheet would not leave alone', () => {
  const RISKY = ['=SUM(A1)', '+1 luck', '- Well?', '@home', "'Tis late", '007', '1/2', '5 May', '3 PM', '50%', 'TRUE'];
  const world = withLines(...[...RISKY, 'Room 5', 'May I?'].map((text) => JSON.stringify(text)));
  const rows = cellsOf(world);

  test('has an apostrophe in front, and comes back with it or without', () => {
    expect(rows.slice(-13).map((row) => row[EDITED])).toEqual([...RISKY.map((text) => `'${text}`), 'Room 5', 'May I?']);
    for (const sheet of [rows, rows.map((row) => row.map((cell) => cell.replace(/^'/, '')))])
      expect(broughtIn(world, sheet)).toMatchObject({ conflicts: [], outcome: { files: [] } });
  });

  test('loses the apostrophe when it is edited behind it', () => {
    const edits = { [line(3)]: "'Well?", [line(5)]: "'Twas late", [line(13)]: "'May I?'" };
    const { outcome } = broughtIn(world, withEdits(rows, edits));
    expect(outcome.changed.map(({ sheet }) => sheet)).toEqual(['Well?', "'Twas late", "'May I?'"]);
  });

  test('is a conflict if the spreadsheet has changed it all the same', () => {
    const mangled = withEdits(withEdits(SHEET, { [NAME]: '??? Jetty' }), { [NAME]: '??? Jetty' }, TEXT);
    expect(broughtIn(WORLD, mangled)).toMatchObject({ conflicts: [{ key: NAME, cause: 'original' }], outcome: null });
  });

  test('is a conflict that names the cause, if it was read in the wrong encoding', () => {
    const misread = Buffer.from(`\uFEFF${csvOf(cellsOf(AFTER))}`).toString('latin1');
    expect(broughtIn(AFTER, misread)).toMatchObject({ conflicts: [{ key: NAME, cause: 'garbled' }], outcome: null });
  });
});

test.each(
  Object.entries({
    'semicolons, a mark and CRLF': `\uFEFF${csvOf(RENAMED, { delimiter: ';' })}\r\n`,
    tabs: csvOf(RENAMED, { delimiter: '\t', newline: '\n' }),
    'columns in another order, and one more': RENAMED.map((row, i) => [i ? 'ok' : 'Seen', ...row.toReversed()]),
    'a title, empty rows and a total': [['Proofs, round 2'], [], ...RENAMED.toSpliced(2, 0, ['', '']), ['Total', '5']],
    'a line for Excel above': `sep=;\r\n${csvOf(RENAMED, { delimiter: ';' })}`,
    'sorted rows': [RENAMED[0], ...RENAMED.slice(1).reverse()],
    'only the edited row': [RENAMED[0], RENAMED[2]],
    'headings in capitals': RENAMED.with(
      0,
      RENAMED[0].map((cell) => ` ${cell.toUpperCase()}`),
    ),
    'no stamps and no context': RENAMED.map((row) => row.filter((_, i) => i !== STAMP && i !== CONTEXT)),
    'no Text column': RENAMED.map((row) => row.toSpliced(TEXT, 1)),
  }),
)('a sheet with %s gives the same', (_, sheet) => {
  expect(broughtIn(WORLD, sheet).texts).toEqual(AFTER);
});

describe('a text that changed here meanwhile', () => {
  const world = changedHere('The Jetty', 'The Pier');

  test('stays, where its row was not edited', () => {
    expect(broughtIn(world, SHEET)).toMatchObject({ conflicts: [], outcome: { files: [] } });
  });

  test('is a conflict, which holds up all the rest until it is chosen', () => {
    const sheet = withEdits(RENAMED, { 'game/title': 'Tides' });
    expect(broughtIn(world, sheet)).toMatchObject({
      conflicts: [{ row: 3, cause: 'changed', was: 'The Jetty', here: 'The Pier', sheet: 'Le Môle; "old"' }],
      outcome: null,
    });
    const title = { 'game.yaml': 'format: 2\ntitle: Tides\n' };
    expect(broughtIn(world, sheet, { sides: 'here' }).texts).toEqual({ ...world, ...title });
    expect(broughtIn(world, sheet, { sides: { 3: 'sheet' } }).texts).toEqual({ ...AFTER, ...title });
  });

  test('is none, where both made the same change', () => {
    expect(broughtIn(AFTER, RENAMED)).toMatchObject({ conflicts: [], outcome: { files: [] } });
  });

  test('may be any, where the sheet has nothing to tell by', () => {
    const { conflicts } = broughtIn(
      WORLD,
      RENAMED.map((row) => [row[KEY], row[EDITED]]),
    );
    expect(conflicts).toMatchObject([{ key: NAME, cause: 'unknown' }]);
  });

  test('is not overlooked when the correction was made in the wrong column', () => {
    const sheet = withEdits(SHEET, { [NAME]: 'Le Môle; "old"' }, TEXT);
    expect(broughtIn(WORLD, sheet).conflicts).toMatchObject([{ key: NAME, cause: 'original' }]);
    expect(broughtIn(WORLD, sheet, { sides: 'sheet' }).texts).toEqual(AFTER);
  });
});

describe('a text that moved', () => {
  const sheet = withEdits(SHEET, { [line(1)]: 'Good night.' });

  test('is edited where it is now', () => {
    const { texts } = broughtIn(withLines('Ahem.', 'The boat is late.', 'Good evening to you.'), sheet);
    expect(texts).toEqual(withLines('Ahem.', 'The boat is late.', 'Good night.'));
  });

  test('is followed through a rename', () => {
    const renamed = (world) => ({ ...world, 'rooms.yaml': world['rooms.yaml'].replace('id: jetty', 'id: pier') });
    expect(broughtIn(renamed(WORLD), RENAMED).texts).toEqual(renamed(AFTER));
  });

  test('and changed is in conflict with itself, and not with its neighbour', () => {
    const { conflicts } = broughtIn(withLines('Ahem.', 'Good evening to you all.', 'The boat is late.'), sheet);
    expect(conflicts).toMatchObject([{ key: line(2), here: 'Good evening to you all.' }]);
  });

  test('out of the world is a fault if its row was edited, and else only noted', () => {
    const world = withLines('The boat is late.');
    expect(broughtIn(world, sheet)).toMatchObject({ faults: [{ key: line(1) }], conflicts: [], outcome: null });
    expect(broughtIn(world, RENAMED)).toMatchObject({
      notes: [{ key: line(1) }],
      outcome: { changed: [{ key: NAME }] },
    });
  });

  test('among others that read the same keeps its turn, or is asked about', () => {
    const twins = withEdits(cellsOf(withLines('Yes.', 'No.', 'Yes.')), { [line(3)]: 'Aye.' });
    expect(broughtIn(withLines('A.', 'B.', 'Yes.', 'No.', 'Yes.'), twins).texts).toEqual(
      withLines('A.', 'B.', 'Yes.', 'No.', 'Aye.'),
    );
    expect(broughtIn(withLines('Yes.', 'Yes.', 'No.', 'Yes.'), twins).conflicts).toMatchObject([{ cause: 'alike' }]);
  });
});

describe('faults', () => {
  const faulty = [
    ...withEdits(RENAMED, { [line(1)]: 'Good {if late}evening.', [line(2)]: 'Late, {palyer}.' }),
    SHEET[3].with(KEY, 'room:jety/description'),
    RENAMED[2].with(EDITED, 'A Third Name'),
    ['', '', '', '', 'A new line'],
  ];

  test('are all listed with their rows, and nothing is changed', () => {
    const { faults, outcome } = broughtIn(WORLD, faulty);
    expect(outcome).toBeNull();
    expect(faults.map(({ row, message }) => [row, message])).toEqual([
      [6, expect.stringMatching(/never closed|late/)],
      [6, expect.stringMatching(/never closed|late/)],
      [7, '"{palyer}" is no mark. Did you mean "{player}"?'],
      [8, 'This world has no such text. Did you mean "room:jetty/description"?'],
      [9, 'Row 3 has the same key, and other words.'],
      [10, 'This row has a text, but no key.'],
    ]);
  });

  test('are left out on request', () => {
    expect(broughtIn(WORLD, faulty, { skipsFaulty: true }).texts).toEqual(AFTER);
  });

  test('include a mangled placeholder of format 1', () => {
    const world = { 'game.yaml': 'welcomeMessage: Hi, {player}.\n', 'rooms.yaml': '- id: a\n' };
    const { faults } = broughtIn(world, withEdits(cellsOf(world), { 'game/welcomeMessage': 'Hi, {Player}.' }));
    expect(faults).toMatchObject([{ row: 2, message: expect.stringContaining('"{player}" is broken') }]);
  });

  test.each([
    ['', /not a sheet/],
    [csvOf([SHEET[0]]), /no rows/],
    ['Key,Text,Corrected\na/b,c,d', /No column is headed "Edited text"/],
    ['Key,Edited text,Edited text\n', /Two columns/],
    [`${csvOf(RENAMED)}\ngame/title,,,Tide,"Cut sho`, /cut short/],
    [csvOf(cellsOf({ 'game.yaml': '', 'rooms.yaml': '- { id: a, name: A, description: B }' })), /another world/],
  ])('of the whole sheet are named, and never skipped: %#', (sheet, message) => {
    expect(broughtIn(WORLD, sheet, { skipsFaulty: true })).toMatchObject({
      faults: [{ message: expect.stringMatching(message) }],
      outcome: null,
    });
  });

  test('include a comma outside quotes, which would cut a text short', () => {
    const { faults } = broughtIn(WORLD, csvOf(SHEET).replace(/Tide(?=\r)/, 'Tide, and Time'));
    expect(faults).toMatchObject([{ row: 2, message: expect.stringContaining('more cells') }]);
  });

  test("say what to do with a spreadsheet's own format", () => {
    expect(decodeSheet('proofs.xlsx', new Uint8Array(4))).toEqual({ refusal: expect.stringContaining('as CSV') });
  });
});
