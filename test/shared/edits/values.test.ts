import { describe, expect, test } from 'vitest';
import { at, edited, insert, refusalOf, remove, set } from './edited.ts';

const rooms = (text, ...edits) => edited({ 'rooms.yaml': text }, ...edits).texts['rooms.yaml'];
const a = (...path) => at('room:a', ...path);
const LONG =
  'The tide has gone out so far that the boats lie on their sides in the mud, and the gulls walk between them.';

describe('an edit changes only the bytes it means', () => {
  test.each([
    ['plain text', '- id: a\n  name:   Old # why\n', set(a('name'), 'New'), '- id: a\n  name:   New # why\n'],
    ['single quotes', "- id: a\n  name: 'Old'\n", set(a('name'), "It's"), "- id: a\n  name: 'It''s'\n"],
    ['a key spelled loosely', '- ID: a\n  Name: Old\n', set(a('name'), 'New'), '- ID: a\n  Name: New\n'],
    ['text that needs quotes', '- id: a\n', set(a('name'), 'Act 1: Dawn'), '- id: a\n  name: "Act 1: Dawn"\n'],
    ['a comma in flow style', '- { id: a }\n', set(a('name'), 'One, two'), '- { id: a, name: "One, two" }\n'],
    ['no final line end', '- id: a', set(a('dark'), true), '- id: a\n  dark: true'],
    ['CRLF', '- id: a\r\n', set(a('exits', 'up'), [{ to: 'a' }]), '- id: a\r\n  exits:\r\n    up: a\r\n'],
    ['CR alone', '- id: a\r- id: b\r', set(a('name'), 'A'), '- id: a\r  name: A\r- id: b\r'],
    ['a key in its usual place', '- id: a\n  dark: true\n', set(a('name'), 'A'), '- id: a\n  name: A\n  dark: true\n'],
    ['a key with no value', '- id: a\n  name: # soon\n', set(a('name'), 'A'), '- id: a\n  name: A # soon\n'],
    ['a flow list', '- id: a\n  items: [x]\n', insert(a('items'), 'y'), '- id: a\n  items: [x, y]\n'],
    [
      'a block list',
      '- id: a\n  items:\n  - x # one\n',
      insert(a('items'), 'y'),
      '- id: a\n  items:\n  - x # one\n  - y\n',
    ],
    ['the first key of an entry', '- name: A\n  id: a\n', remove(a('name')), '- id: a\n'],
    [
      'a removed line’s comment',
      '- id: a\n  dark: true # why\n  name: A\n',
      remove(a('dark')),
      '- id: a\n  # why\n  name: A\n',
    ],
    [
      'an exit’s label',
      '- id: a\n  exits: { n: a } # x\n',
      { do: 'relabel', at: a('exits', 'n'), to: 'row out' },
      '- id: a\n  exits: { row out: a } # x\n',
    ],
    [
      'JSON',
      '[\n  {\n    "id": "a"\n  }\n]\n',
      set(a('items'), ['x']),
      '[\n  {\n    "id": "a",\n    "items": [\n      "x"\n    ]\n  }\n]\n',
    ],
    [
      'JSON with tabs',
      '[\n\t{\n\t\t"id": "a"\n\t}\n]',
      set(a('items'), ['x']),
      '[\n\t{\n\t\t"id": "a",\n\t\t"items": [\n\t\t\t"x"\n\t\t]\n\t}\n]',
    ],
    [
      'plain text over two lines',
      '- id: a\n  name: one\n    two three\n',
      set(a('name'), 'one two 3'),
      '- id: a\n  name: one\n    two 3\n',
    ],
    [
      'quoted text over two lines',
      '- id: a\n  name: "one\n    two three"\n',
      set(a('name'), '1 two three'),
      '- id: a\n  name: "1\n    two three"\n',
    ],
    [
      'an exit with no value',
      '- id: a\n  exits:\n    up:\n',
      set(a('exits', 'up'), [{ to: 'a' }]),
      '- id: a\n  exits:\n    up: a\n',
    ],
    [
      'a text that keeps its blank lines',
      '- id: a\n  name: |+\n    x\n\n- id: b\n',
      { do: 'delete', keys: ['room:b'] },
      '- id: a\n  name: |+\n    x\n\n',
    ],
    ['a wrapped list', 'rooms:\n    -   id: a\n', set(a('name'), 'A'), 'rooms:\n    -   id: a\n        name: A\n'],
  ])('%s', (_, before, edit, after) => expect(rooms(before, edit)).toBe(after));

  test('a word changed in folded text leaves its other lines as they were wrapped', () => {
    const text = '- id: a\n  description: >-\n    One two\n    three four\n    five six\n';
    expect(rooms(text, set(a('description'), 'One two three 4 five six'))).toBe(text.replace('four', '4'));
  });

  test('a moved element takes its comments along', () => {
    const text = '- id: a\n  items:\n    - x # first\n    # about y\n    - y\n';
    expect(rooms(text, { do: 'move', at: a('items'), from: 1, to: 0 })).toBe(
      '- id: a\n  items:\n    # about y\n    - y\n    - x # first\n',
    );
  });
});

describe('new text is what a person would type', () => {
  test('long prose is folded, with a comment kept out of it', () => {
    expect(rooms('- id: a\n  description: Short # why\n', set(a('description'), LONG))).toBe(
      '- id: a\n  description: >- # why\n    The tide has gone out so far that the boats lie on their sides in the mud, and the\n    gulls walk between them.\n',
    );
  });

  test('rules are a line each, and a terminal effect is its word', () => {
    const effects = [{ setFlag: 'lit' }, { addCounter: 'oil', by: 2 }, { type: 'win-game' }];
    expect(rooms('- id: a\n', set(a('onEnter'), effects))).toBe(
      '- id: a\n  onEnter:\n    - setFlag: lit\n    - { addCounter: oil, by: 2 }\n    - win-game\n',
    );
  });

  test('rules are in flow style in a file that writes them so', () => {
    const text = '- id: b\n  onEnter: [{setFlag: x}]\n- id: a\n';
    expect(rooms(text, insert(a('onEnter'), { setFlag: 'y' }))).toBe(`${text}  onEnter: [{setFlag: y}]\n`);
  });
});

describe('a short form is written out when it must grow', () => {
  test.each([
    ['one word alone', "  items: 'x'\n", insert(a('items'), 'y'), "  items: ['x', y]\n"],
    [
      'one mapping alone',
      '  onEnter:\n    setFlag: x # c\n',
      insert(a('onEnter'), { setFlag: 'y' }),
      '  onEnter:\n    - setFlag: x # c\n    - setFlag: y\n',
    ],
    [
      'an exit',
      '  exits:\n    up: a\n',
      set(a('exits', 'up', 0, 'text'), 'Up!'),
      '  exits:\n    up:\n      to: a\n      text: Up!\n',
    ],
    ['a text', '  name: A\n', insert(a('name'), { text: 'B' }), '  name:\n    - text: A\n    - text: B\n'],
    [
      'a terminal effect',
      '  onEnter: [win-game]\n',
      set(a('onEnter', 0, 'ending'), 'e'),
      '  onEnter: [{ type: win-game, ending: e }]\n',
    ],
    [
      'a pair without braces',
      '  onEnter: [addCounter: c]\n',
      set(a('onEnter', 0, 'by'), 2),
      '  onEnter: [{ addCounter: c, by: 2 }]\n',
    ],
  ])('%s', (_, before, edit, after) => expect(rooms(`- id: a\n${before}`, edit)).toBe(`- id: a\n${after}`));
});

describe('anchors', () => {
  const shared = '- id: a\n  items: &kit [x]\n- id: b\n  items: *kit\n- id: c\n  items: *kit\n';
  const merged = '- &base\n  id: a\n  dark: true\n- <<: *base\n  id: b\n';

  test('an edit through an alias writes it out there alone, and says so', () => {
    const { texts, notices } = edited({ 'rooms.yaml': shared }, insert(at('room:b', 'items'), 'y'));
    expect(texts['rooms.yaml']).toBe(shared.replace('*kit', '[x, y]'));
    expect(notices).toEqual([expect.stringContaining('*kit')]);
  });

  test('an edit to an anchored value hands the anchor and the old value to its next user', () => {
    expect(rooms(shared, insert(a('items'), 'y'))).toBe(
      '- id: a\n  items: [x, y]\n- id: b\n  items: &kit [x]\n- id: c\n  items: *kit\n',
    );
  });

  test('deleting or moving an anchor’s owner leaves its users whole', () => {
    expect(rooms(shared, { do: 'delete', keys: ['room:a'] })).toBe(
      '- id: b\n  items: &kit [x]\n- id: c\n  items: *kit\n',
    );
    expect(rooms(shared, { do: 'reorder', kind: 'room', id: 'a', before: null })).toBe(
      '- id: b\n  items: &kit [x]\n- id: c\n  items: *kit\n- id: a\n  items: [x]\n',
    );
  });

  test('a merged key is overridden or hidden where it is edited', () => {
    expect(rooms(merged, set(at('room:b', 'dark'), false))).toBe(`${merged}  dark: false\n`);
    expect(rooms(merged, remove(at('room:b', 'dark')))).toBe(`${merged}  dark:\n`);
  });

  test('an anchor stays where the edit does not reach its users', () => {
    expect(rooms(merged, { do: 'rename', kind: 'room', id: 'a', to: 'z' })).toBe(merged.replace('id: a', 'id: z'));
  });
});

describe('files', () => {
  const add = { do: 'add', kind: 'item', data: { id: 'x', name: 'X' } };
  test.each([
    [undefined, '- id: x\n  name: X\n'],
    ['# none yet', '# none yet\n- id: x\n  name: X\n'],
    ['[]\n', '- id: x\n  name: X\n'],
    ['items:\n', 'items:\n  - id: x\n    name: X\n'],
    ['- id: w\n  text: |+\n    a\n\n', '- id: w\n  text: |+\n    a\n\n- { id: x, name: X }\n'],
    ['- { id: w }\n', '- { id: w }\n- { id: x, name: X }\n'],
    ['- id: v\n\n- id: w\n# end\n', '- id: v\n\n- id: w\n\n- id: x\n  name: X\n# end\n'],
    ['[{"id": "w"}]', '[{"id": "w"}, {"id": "x", "name": "X"}]'],
  ])('an entry is added to %j', (before, after) => {
    expect(edited(before === undefined ? {} : { 'Items.yml': before }, add).texts).toEqual({
      [before === undefined ? 'items.yaml' : 'Items.yml']: after,
    });
  });

  test('a setting makes game.yaml, and a setting on a flag that is only used declares it', () => {
    const { texts } = edited({}, set(at('game:game', 'title'), 'T'), set(at('flag:lit', 'initial'), true));
    expect(texts).toEqual({ 'game.yaml': 'title: T\nflags:\n  - id: lit\n    initial: true\n' });
  });

  test('a later edit sees the earlier ones', () => {
    const edits = [
      { do: 'add', kind: 'room', data: { id: 'b' } },
      { do: 'rename', kind: 'room', id: 'b', to: 'a' },
      set(a('name'), 'A'),
    ];
    expect(rooms('', ...edits)).toBe('- id: a\n  name: A\n');
  });

  test('an entry can be edited beside one whose YAML is broken', () => {
    expect(rooms('- id: a\n- id: [b\n', set(a('name'), 'A'))).toBe('- id: a\n  name: A\n- id: [b\n');
  });

  test.each([
    [set(at('room:nowhere', 'name'), 'A'), 'There is no room "nowhere"'],
    [set(a('exits', 'N'), [{ to: 'a' }]), 'already an exit "north"'],
    [set(a('items', 3), 'x'), 'no longer there'],
    [set(a('dark'), 'perhaps'), "can't be written into rooms.yaml safely"],
    [{ do: 'add', kind: 'room', data: { id: 'a' } }, 'Another room has the id "a"'],
  ])('what can not be done is refused with its cause: %j', (edit, cause) => {
    expect(refusalOf({ 'rooms.yaml': '- id: a\n  exits: { north: a }\n' }, edit)).toContain(cause);
  });
});
