import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { completionAt } from '../../../shared/language/completion.ts';
import { hoverAt } from '../../../shared/language/hover.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { ruleKinds } from '../../../shared/rules/kinds/catalogue.ts';
import { sampleTexts, sources } from '../../support/worlds.ts';
import { at } from './cursor.ts';

const ROOM = 'rooms/more.yaml';
const TRIGGER = 'triggers.yaml';

function labels(file, marked, others) {
  return completionAt(...at(file, marked, others))?.suggestions.map(({ label }) => label);
}

function accepted(file, marked, label) {
  const { start, end, suggestions } = completionAt(...at(file, marked));
  const { insert = label, closing = '' } = suggestions.find((each) => each.label === label);
  const text = marked.replace('‸', '');
  return `${text.slice(0, start)}${insert}‸${closing}${text.slice(end)}`;
}

describe('keys', () => {
  test('a stock message comes with its words', () => {
    expect(accepted('game.yaml', 'format: 2\nmessages:\n  wait.d‸\n', 'wait.done')).toContain(
      'wait.done: "Time passes."',
    );
  });

  test.each([
    '- id: a\n  name: A\n  ‸',
    '- id: a\n  de‸\n  name: A\n',
    '- de‸\n  id: a\n  name: A\n',
    '- id: a\r\n  name: A\r\n  ‸\r\n- id: b\r\n',
    '- id: a\r  name: A\r  d‸\r',
    '- { id: a, ‸, name: A }',
    '- { id: a, name: A, de‸',
    '- id: a\n  items: [coin\n  name: "open\n  ‸',
    'rooms:\n  - id: a\n    name: A\n    ‸',
    '[{ "id": "a", "Name": "A", "‸" }]',
  ])('those not yet present are offered in %j', (marked) => {
    const found = labels(ROOM, marked);
    expect(found).toEqual(expect.arrayContaining(['description', 'exits']));
    expect(found).not.toContain('id');
    expect(found).not.toContain('name');
  });

  test('each comes with its description and default', () => {
    const { suggestions } = completionAt(...at(ROOM, '- id: a\n  ‸'));
    expect(suggestions.find(({ label }) => label === 'dark').description).toMatch(/it is dark.*Default: false\./);
  });

  test("an item is offered only its own type's", () => {
    expect(labels('items/a.yaml', '- id: a\n  ‸')).not.toContain('onText');
    expect(labels('items/a.yaml', '- id: a\n  o‸\n  type: switchable')).toContain('onText');
  });

  test('a saved playtest has its own', () => {
    expect(labels('playtests/a.yaml', 'name: A\nco‸')).toEqual(expect.arrayContaining(['commands', 'seed']));
  });

  test('game.yaml has its own, also when it is empty', () => {
    expect(labels('game.yaml', '‸')).toContain('startRoom');
    expect(labels('game.yaml', 'title: T\nplayers:\n  min: 2\n  ‸')).toEqual(['max', 'turnOrder']);
  });

  test.each([
    ['- id: a\n  na‸', 'name', '- id: a\n  name: ‸'],
    ['- id: a\n  na‸m: A', 'name', '- id: a\n  name‸: A'],
    ['- id: a\n  ex‸', 'exits', '- id: a\n  exits:\n    ‸'],
    ['- id: a\n  ‸', 'onEnter', '- id: a\n  onEnter:\n    - ‸'],
    ['- id: a\n  ‸', 'items', '- id: a\n  items: [‸]'],
    ['- { id: a, ‸ }', 'exits', '- { id: a, exits: { ‸ } }'],
    ['- id: a\n  onEnter: [se‸]', 'setFlag', '- id: a\n  onEnter: [{ setFlag: ‸ }]'],
    ['- id: a\n  exits:\n    ‸', 'north', '- id: a\n  exits:\n    north: ‸'],
    ['- id: a\n‸', 'id', '- id: a\n- id: ‸'],
    ['# none yet\n‸', 'id', '# none yet\n- id: ‸'],
  ])('in %j, %s is written in the style of its surroundings', (marked, label, result) => {
    expect(accepted(ROOM, marked, label)).toBe(result);
  });
});

describe('conditions and effects', () => {
  test.each([
    'when:\n    - ‸',
    'when:\n  - fl‸',
    'when: [{ ‸ }]',
    'when: [{ not: { ‸',
    'when:\n    ‸',
    'effects: { if: ‸ }',
  ])('every kind of condition is offered at %j', (part) =>
    expect(labels(TRIGGER, `- id: t\n  ${part}`)).toEqual(
      ruleKinds.condition.all.filter((kind) => !kind.part && !kind.since).map(({ key }) => key),
    ),
  );

  test('effects include the words that stand alone', () => {
    expect(labels(TRIGGER, '- id: t\n  effects:\n    - ‸')).toEqual(expect.arrayContaining(['setFlag', 'win-game']));
  });

  test("once the kind is written, only that kind's other keys are", () => {
    expect(labels(TRIGGER, '- id: t\n  when:\n    - counter: oil\n      ‸')).toEqual(['atLeast', 'atMost', 'equals']);
    expect(labels(TRIGGER, '- id: t\n  when: [{ room: hall, ‸ }]')).toEqual(['itemIn', 'npcIn']);
  });
});

describe('values', () => {
  test.each([
    [TRIGGER, 'scope: ‸', ['game', 'player']],
    [TRIGGER, 'recurring: t‸', ['true', 'false']],
    [TRIGGER, 'when: [{ inRoom: ‸ }]', ['hall', 'cellar']],
    [TRIGGER, 'when: [{ itemOn: "‸" }]', ['lamp']],
    [TRIGGER, 'when: [{ itemIn: coin, container: ‸', ['chest']],
    [TRIGGER, 'when: [{ flag: da‸ }]', ['damp']],
    [TRIGGER, 'when: [{ counter: ‸ }]', ['oil', 'turns', 'seat', 'playersLeft']],
    [TRIGGER, 'effects: [{ addCounter: ‸ }]', ['oil']],
    [TRIGGER, 'effects: [{ giveItem: ‸ }]', ['lamp', 'coin']],
    [TRIGGER, 'effects:\n    - ending: ‸\n      type: win-game', ['free']],
    [ROOM, 'items: [‸]', ['chest', 'coin']],
    [ROOM, 'items: [coin, ‸', ['chest']],
    [ROOM, 'items:\n    - co‸in', ['chest', 'coin']],
    [ROOM, 'exits:\n    up: ‸', ['hall', 'cellar', 'a']],
    [ROOM, 'exits: { up: [{ to: ‸', ['hall', 'cellar', 'a']],
    [ROOM, 'description: It is {counter:‸', ['oil', 'turns', 'seat', 'playersLeft']],
    [ROOM, 'description: >-\n    Hello,\n    {‸}', ['player', 'counter:']],
    ['actions/a.yaml', 'phrases: [hit <‸]', ['lamp', 'chest', 'coin', 'cook']],
  ])('in %s, %j is offered what fits', (file, part, expected) => {
    expect(labels(file, `- id: a\n  ${part}\n`)).toEqual(expected);
  });

  test('exit labels leave out those the room has, however they are spelled', () => {
    const found = labels(ROOM, '- id: a\n  exits:\n    N: hall\n    ‸\n    go up: hall');
    expect(found).toContain('south');
    expect(found.filter((label) => label === 'north' || label === 'up')).toEqual([]);
  });

  test("only and except take verbs, this room's exits and actions", () => {
    const found = labels(ROOM, '- id: a\n  exits: { n: hall }\n  instead: [{ except: [look, go ‸] }]');
    expect(found).toEqual(expect.arrayContaining(['take', 'go north', 'sing']));
  });

  test('a counter is known while game.yaml is broken', () => {
    expect(labels('game.yaml', 'counters: [{ id: gold }\nscore: ‸')).toContain('gold');
  });

  test('a slot or a placeholder is closed once', () => {
    expect(accepted('actions/a.yaml', '- phrases: hit <l‸ hard', 'lamp')).toBe('- phrases: hit <lamp>‸ hard');
    expect(accepted(ROOM, '- name: "{counter:o‸l} left"', 'oil')).toBe('- name: "{counter:oil}‸ left"');
  });

  test('of thousands of ids, the likeliest are given', () => {
    const many = Array.from({ length: 1000 }, (_, i) => `- id: r${i}\n`).join('');
    const found = completionAt(...at(TRIGGER, '- id: t\n  when: { inRoom: r99‸ }', { 'rooms.yaml': many }));
    expect(found.partial).toBe(true);
    expect(found.suggestions.slice(0, 2).map(({ label }) => label)).toEqual(['r99', 'r990']);
  });
});

test.each([
  'description: The la‸',
  'description:\n    na‸',
  'description: A long\n    na‸',
  'description: |\n    exits:\n    na‸',
  'description: "A ‸"',
  'name: A # na‸',
  '# na‸',
  'notes: { ‸ }',
  'x-mine:\n    ‸',
  'name:‸',
])('nothing is offered in %j', (part) => {
  expect(labels(ROOM, `- id: a\n  ${part}`)).toBeUndefined();
});

test('any damage to a file still gives an answer that lies around the cursor', () => {
  const texts = sampleTexts('last-boat');
  const loaded = loadWorld(sources(texts));
  const junk = fc.string({ unit: fc.constantFrom(...'[]{}:,-"\'#&*!|> \n\r\ta<'), maxLength: 8 });
  const damage = fc.tuple(fc.constantFrom(...Object.keys(texts)), fc.nat(), fc.nat(40), junk);
  fc.assert(
    fc.property(damage, ([file, place, cut, typed]) => {
      const start = place % texts[file].length;
      const text = texts[file].slice(0, start) + typed + texts[file].slice(start + cut);
      const damaged = loadWorld(sources({ ...texts, [file]: text }), loaded);
      const offset = start + typed.length;
      for (const found of [completionAt(damaged, file, offset), hoverAt(damaged, file, offset)]) {
        if (found) expect(found.start <= found.end && found.end <= text.length).toBe(true);
      }
      const completion = completionAt(damaged, file, offset);
      if (completion) expect(completion.start <= offset && offset <= completion.end).toBe(true);
    }),
    { seed: 1, numRuns: 600 },
  );
});
