import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KINDS } from '../../../shared/format/kinds.ts';
import { decodeFile, encodeFile } from '../../../shared/format/source-file.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { ruleKinds } from '../../../shared/rules/kinds/catalogue.ts';
import { describeRule } from '../../../shared/shapes/describe-rule.ts';
import { entryShape, ruleShape } from '../../../shared/shapes/shape.ts';
import { format1Texts, load, sources } from '../../support/worlds.ts';

const brief = ({ problems }) => problems.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`);
const withFile = (path, text) => load({}, { [path]: text });

test('every key of the format has a description', () => {
  const seen = new Set();
  const visit = (shape) => {
    if (seen.has(shape)) return;
    seen.add(shape);
    for (const field of shape.fields ?? []) {
      expect(field.description.length, field.key).toBeGreaterThan(10);
      visit(field.shape);
    }
    for (const inner of [shape.of, shape.list]) if (inner) visit(inner);
  };
  for (const kind of ['game', ...KINDS]) visit(entryShape(kind));
  for (const family of Object.values(ruleKinds)) for (const kind of family.all) visit(ruleShape(kind));
  expect(seen.size).toBeGreaterThan(80);
});

test("every rule's sentence has a place for each of its keys", () => {
  for (const kind of Object.values(ruleKinds).flatMap(({ all }) => all)) {
    // A form sets each piece apart, so none may begin with a comma.
    expect(kind.sentence).not.toMatch(/[[}],/);
    const places = [...kind.sentence.matchAll(/\{(\w+)\}/g)].map(([, key]) => key);
    expect(places.sort()).toEqual(
      ruleShape(kind)
        .fields.map(({ key }) => key)
        .sort(),
    );
  }
  expect(describeRule('condition', { not: [{ counter: 'oil', atLeast: 1, atMost: 3 }] })).toBe(
    'it is not so that: oil is from 1 to 3',
  );
});

test.each([
  ['effect', { say: '“Sit down.”' }, 'say "Sit down."'],
  ['effect', { say: '“Sit,” she says.' }, 'say "‘Sit,’ she says."'],
  ['effect', { say: 'She says, "Sit."' }, `say "She says, 'Sit.'"`],
  ['condition', { stat: 'maxHealth', atLeast: 5 }, 'max health of the player is at least 5'],
])('a rule in words doubles no quote mark and shows no raw value: %s %j', (family, rule, words) => {
  expect(describeRule(family, rule)).toBe(words);
});

test('all problems are reported at once, in reading order, even beside broken YAML', () => {
  const loaded = load(
    {},
    {
      'game.yaml': 'title: T\nstartRoom: hal\n',
      'rooms.yaml': '- id: hall\n  colour: red\n  exits: { up: roof, down: pit }\n- id: roof\n  name: A: B\n',
      'items.yaml': '- id: gem\n  portable: maybe\n',
    },
  );
  expect(brief(loaded)).toEqual([
    'game.yaml:2:12 unknown-room',
    'rooms.yaml:2:3 unknown-key',
    'rooms.yaml:3:28 unknown-room',
    'rooms.yaml:5:9 unquoted-text',
    'items.yaml:2:13 wrong-type',
  ]);
  expect(loaded.problems[0]).toMatchObject({
    message: expect.stringContaining('Did you mean "hall"?'),
    replacement: 'hall',
  });
  expect(loaded).toMatchObject({ playable: false, broken: true });
});

test.each([
  ['rooms.yaml', '- id: hall\n\tname: Hall\n', '2:1 tab-indent', 'tab'],
  ['rooms.yaml', '- id: hall\n  exits:\n  \tup: hall\n', '3:1 tab-indent', 'tab'],
  ['game.yaml', 'title: T\nplayers:\n\tmin: 1\n', '3:1 tab-indent', 'tab'],
  ['rooms.yaml', '- id: hall\n\u00A0\u00A0name: Hall\n', '2:1 yaml-syntax', 'no-break'],
  ['rooms.yaml', '- id: hall\n  name:\u00A0Hall\n', '2:8 yaml-syntax', 'no-break'],
  ['game.yaml', '```yaml\ntitle: T\n', '1:1 yaml-syntax', 'code fence'],
  ['game.yaml', 'startRoom: ｈａｌｌ\n', '1:12 unknown-room', '"hall"'],
  ['game.yaml', 'title: Act 1: Dawn\n', '1:8 unquoted-text', 'quotes'],
  ['rooms.yaml', '- id: hall\n  description: It reads:\n', '2:16 unquoted-text', 'quotes'],
  ['rooms.yaml', '- id: hall\n  description:\n    A sign says: keep out\n', '3:5 unquoted-text', 'quotes'],
  ['rooms.yaml', '- { id: hall, description: A sign says: keep out }\n', '1:28 unquoted-text', 'quotes'],
  ['rooms.yaml', '- id: hall\n  description: {player} is here.\n', '2:16 unquoted-text', 'quotes'],
  ['rooms.yaml', '- id: hall\n  description: "Run," she says.\n', '2:16 unquoted-text', 'quotes'],
  ['rooms.yaml', '- { id: hall, description: Cold, wet stone }\n', '1:34 unknown-key', 'comma'],
  ['rooms.yaml', '- id: hall\n  description: *sigh*\n', '2:16 unknown-anchor', 'quotes'],
  ['rooms.yaml', '- id: hall\n  description: *Very* cold.\n', '2:16 unquoted-text', 'quotes'],
  ['rooms.yaml', '- { id: hall, description: Cold, bark }\n', '1:34 unknown-key', 'comma'],
  ['rooms.yaml', '- { id: hall, description: Cold, dark }\n', '1:34 ignored-key', 'comma'],
  ['rooms.yaml', '- id: hall\n  items: [gem\n', '2:10 yaml-syntax', 'not closed'],
  ['rooms.yaml', '- id: hall\n  name Hall\n', '2:3 yaml-syntax', 'colon'],
  ['rooms.yaml', 'id: hall\n', '1:1 wrong-type', '- id:'],
  ['rooms.yaml', '- id: hall\n---\n- id: roof\n', '2:1 yaml-syntax', 'second YAML document'],
  ['rooms.yaml', '- id: great hall\n', '1:7 invalid-id', 'no spaces'],
  ['rooms.yaml', '- id: hall\n- name: Roof\n', '2:3 missing-key', '"id"'],
  ['rooms.yaml', '- id: hall\n  exits: { n: hall, north: hall }\n', '2:21 duplicate-key', '"n"'],
  ['rooms.yaml', '- id: hall\n  instead: { only: tkae }\n', '2:20 unknown-action', '"take"'],
  ['rooms.yaml', '- id: hall\n  description: You have {counter:oil}.\n', '2:34 unknown-counter', 'game.yaml'],
  ['rooms.yaml', '# none yet\n', '1:1 no-rooms', 'at least one room'],
  ['triggers.yaml', '- id: t\n  when: [!lit]\n', '2:10 yaml-tag', 'notFlag: lit'],
  ['triggers.yaml', '- id: t\n  when: { flag: !lit }\n', '2:17 yaml-tag', 'notFlag: lit'],
  ['triggers.yaml', '- id: t\n  when: { flag: "!lit" }\n', '2:17 invalid-id', 'notFlag'],
  ['triggers.yaml', '- id: t\n  when: lit\n', '2:9 wrong-type', '{ flag: lit }'],
  ['triggers.yaml', '- id: t\n  when: { inRom: hall }\n', '2:11 unknown-key', '"inRoom"'],
  ['triggers.yaml', '- id: t\n  when: { inRoom: hall, visited: hall }\n', '2:25 conflicting-keys', 'of its own'],
  ['triggers.yaml', '- id: t\n  when: { counter: turns }\n', '2:11 missing-key', 'atLeast'],
  ['triggers.yaml', '- id: t\n  when: { counter: turns, atLeast: 1.5 }\n', '2:36 wrong-type', 'whole number'],
  ['triggers.yaml', '- id: t\n  effects: win_game\n', '2:12 invalid-value', '"win-game"'],
  ['triggers.yaml', '- id: t\n  effects: { chance: 101 }\n', '2:22 invalid-value', '0 to 100'],
  ['actions.yaml', '- id: a\n  phrases: ring <bell>\n', '2:18 unknown-item', 'item or NPC'],
  ['game.yaml', 'players: { min: 4, max: 2 }\n', '1:12 conflicting-keys', '"max"'],
  ['game.yaml', 'players: { max: 7 }\n', '1:17 invalid-value', '1 to 6'],
  ['game.yaml', 'counters: [{ id: turns }]\n', '1:14 built-in-counter', 'built-in'],
  ['game.yaml', 'flags: [{ id: a }, { id: a }]\n', '1:26 duplicate-id', 'game.yaml:1'],
  ['game.yaml', 'format: 3\nweather: wet\n', '1:9 newer-format', 'format 3'],
  ['Rooms.yml', '- id: roof\n', '1:1 duplicate-file', 'Rooms.yml'],
])('%s %j has one problem, at %s', (path, text, place, cause) => {
  const { problems } = withFile(path, text);
  expect(problems.map(({ line, column, code }) => `${line}:${column} ${code}`)).toEqual([place]);
  expect(problems[0].message).toContain(cause);
});

test("a problem's replacement mends it", () => {
  for (const text of [
    '- id: hall\n  name: Act 1: "Dawn"\n',
    '- id: hall\n\tname: Hall\n',
    '- id: hall\n  nmae: Hall\n',
    '- id: hall\n  on_enter: []\n',
  ]) {
    const [{ start, end, replacement }] = withFile('rooms.yaml', text).problems;
    expect(withFile('rooms.yaml', text.slice(0, start) + replacement + text.slice(end)).problems).toEqual([]);
  }
});

describe('files as people save them give the same world', () => {
  const manor = format1Texts('manor');
  const clean = loadWorld(sources(manor));
  const each = (change) => Object.fromEntries(Object.entries(manor).map(([path, text]) => [path, change(text, path)]));
  const isList = (path) => !/^(game|playtests)/.test(path);
  const indent = (text) => text.replace(/^(?=.)/gm, '  ');

  test.each([
    ['CRLF', each((text) => text.replaceAll('\n', '\r\n'))],
    ['CR alone', each((text) => text.replaceAll('\n', '\r'))],
    ['no final line end', each((text) => text.trimEnd())],
    ['document marks', each((text) => `---\n${text}...\n`)],
    ['a closing ---', each((text) => `${text}---\n`)],
    ['indented', each(indent)],
    ['wrapped', each((text, path) => (isList(path) ? `${path.replace('.yaml', '')}:\n${text}` : text))],
    [
      'wrapped and indented',
      each((text, path) => (isList(path) ? `${path.replace('.yaml', '')}: # all\n${indent(text)}` : text)),
    ],
    ['UTF-8 with a mark', each((text) => encodeFile({ text, encoding: 'utf-8-bom' }))],
    ['UTF-16 LE', each((text) => encodeFile({ text, encoding: 'utf-16le' }))],
    ['UTF-16 BE', each((text) => encodeFile({ text, encoding: 'utf-16be' }))],
    [
      'JSON with tabs',
      Object.fromEntries(
        Object.entries(clean.world).map(([name, data]) => [`${name}.yaml`, JSON.stringify(data, null, '\t')]),
      ),
    ],
  ])('%s', (_, files) => {
    const loaded = loadWorld(sources(files));
    expect(loaded.problems).toEqual([]);
    expect(loaded.world).toEqual(clean.world);
  });

  test('Windows-1252 is read, with a warning at the first such letter', () => {
    const loaded = withFile(
      'game.yaml',
      Uint8Array.from([...Buffer.from('title: Caf'), 0xe9, 0x20, 0x93, 0x80, 0x94, 0x0a]),
    );
    expect(loaded.world.game.title).toBe('Café “€”');
    expect(brief(loaded)).toEqual(['game.yaml:1:11 legacy-encoding']);
  });

  test("JSON's null is no value, while the word null is a text", () => {
    expect(withFile('rooms.yaml', '[{"id": "hall", "name": null, "items": null}]').world.rooms).toEqual([
      { id: 'hall' },
    ]);
    expect(withFile('rooms.yaml', '- { id: null, name: ~, items: null }').world.rooms).toEqual([{ id: 'null' }]);
  });
});

describe('each limit is refused by name', () => {
  const refusal = (loaded) => loaded.problems.map(({ message }) => message).join();

  test('32 MiB a file', () => {
    expect(refusal(withFile('rooms.yaml', new Uint8Array(32 * 2 ** 20 + 1)))).toContain('32 MiB');
    expect(decodeFile('rooms.yaml', new Uint8Array(32 * 2 ** 20).fill(32)).refusal).toBeUndefined();
  });

  test('200,000 entries, as a block or as JSON', () => {
    expect(refusal(withFile('items.yaml', '- id: a\n'.repeat(200_001)))).toContain('200,000');
    expect(refusal(withFile('items.yaml', `[${'a,'.repeat(210_000)}]`))).toContain('200,000');
  });

  test('nesting 64 deep, written or through aliases', () => {
    const nested = (depth) =>
      `- id: t\n  when: ${'{ not: '.repeat(depth - 3)}{ inRoom: hall }${' }'.repeat(depth - 3)}\n`;
    expect(withFile('triggers.yaml', nested(64)).problems).toEqual([]);
    expect(refusal(withFile('triggers.yaml', nested(65)))).toContain('64 deep');
    expect(refusal(withFile('triggers.yaml', '['.repeat(1_000_000)))).toContain('64 deep');
    const chain = Array.from({ length: 70 }, (_, i) => `- { id: t${i + 1}, when: &c${i + 1} { not: *c${i} } }\n`);
    expect(refusal(withFile('triggers.yaml', `- { id: t0, when: &c0 { inRoom: hall } }\n${chain.join('')}`))).toContain(
      '64 deep',
    );
  });

  test('aliases past a million nodes, and an alias inside its own anchor', () => {
    const levels = Array.from({ length: 9 }, (_, i) => `x-${i + 1}: &a${i + 1} [${`*a${i},`.repeat(10)}]\n`);
    expect(refusal(withFile('game.yaml', `x-0: &a0 lol\n${levels.join('')}`))).toContain('million');
    expect(brief(withFile('triggers.yaml', '- id: t\n  when: &loop [{ not: *loop }]\n'))).toEqual([
      'triggers.yaml:2:23 aliases-too-large',
    ]);
  });

  test('one anchor used a thousand times is ordinary, and a fault in it is reported once', () => {
    const users = Array.from({ length: 1000 }, (_, i) => `- { <<: *base, id: i${i} }\n`).join('');
    expect(withFile('items.yaml', `- &base { id: base, portable: no }\n${users}`).world.items[1000]).toEqual({
      id: 'i999',
      portable: false,
    });
    expect(brief(withFile('items.yaml', `- &base { id: base, when: { inRoom: pit } }\n${users}`))).toEqual([
      'items.yaml:1:37 unknown-room',
    ]);
  });
});

describe('loading again', () => {
  const text =
    '- &base\n  id: hall\n  exits: { up: roof }\n- <<: *base\n  id: roof\n# cellar\n- id: pit\n  description: |\n    - deep\n  onEnter: { moveTo: hall }\n';
  const reload = (rooms, previous) => loadWorld(sources({ 'game.yaml': 'title: T\n', 'rooms.yaml': rooms }), previous);

  test('keeps the data of the entries that did not change', () => {
    const first = reload(text);
    const second = reload(text.replace('deep', 'deeper'), first);
    expect(second.world.rooms.map((room, i) => room === first.world.rooms[i])).toEqual([true, true, false]);
  });

  test('gives the same as loading afresh, after any typing', () => {
    const keystroke = fc.tuple(
      fc.nat(text.length),
      fc.nat(3),
      fc.constantFrom('', 'x', '\n', '- ', ' ', ':', '*base', '&base ', '"', '[', '\t', '\r\n', '- id: pit\n'),
    );
    fc.assert(
      fc.property(fc.array(keystroke, { maxLength: 4 }), (keystrokes) => {
        let typed = text;
        let loaded = reload(typed);
        for (const [at, removed, inserted] of keystrokes) {
          typed = typed.slice(0, at) + inserted + typed.slice(at + removed);
          loaded = reload(typed, loaded);
          const afresh = reload(typed);
          expect([loaded.world, loaded.problems]).toEqual([afresh.world, afresh.problems]);
          expect(loaded.index.entries.map((entry) => entry.places().map(({ value }) => value))).toEqual(
            afresh.index.entries.map((entry) => entry.places().map(({ value }) => value)),
          );
        }
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});

test('a faulty playtest is a problem with its line, and the world still plays', () => {
  const loaded = load(
    {},
    { 'playtests/a.yaml': 'commands: [look]\nexpect:\n  outcom: won\n', 'playtests/b.yaml': 'commands:\n\t- look\n' },
  );
  expect(brief(loaded)).toEqual(['playtests/a.yaml:3:3 faulty-playtest', 'playtests/b.yaml:2:1 faulty-playtest']);
  expect(loaded.playable).toBe(true);
});

test.each([
  ['whole entries', '- id: hall\n<<<<<<< HEAD\n- id: a\n=======\n- id: b\n>>>>>>> theirs\n', 2],
  ['a key', '- id: hall\n<<<<<<< HEAD\n  name: A\n=======\n  name: B\n>>>>>>> theirs\n', 2],
  ['a block of text', '- id: hall\n  description: >-\n<<<<<<< HEAD\n    A\n=======\n    B\n>>>>>>> theirs\n', 3],
  ['the first line', '<<<<<<< HEAD\r\n- id: hall\r\n=======\r\n- id: b\r\n>>>>>>> theirs\r\n', 1],
])('a merge conflict over %s is named as one', (_, text, line) => {
  const { problems } = withFile('rooms.yaml', text);
  expect(problems[0].line).toBe(line);
  for (const { message } of problems) expect(message).toContain('merge conflict');
});
