import { expect, test } from 'vitest';
import { load, play } from '../../support/worlds.ts';

const WORLD = {
  game: {
    format: 2,
    counters: [{ id: 'oil', initial: 7 }, { id: 'trust-ann' }, { id: 'mood', values: ['calm', 'cross'] }],
    flags: [{ id: 'lit', initial: true }],
  },
  rooms: [{ id: 'hall', items: ['key'] }],
  items: [{ id: 'key' }],
  npcs: [{ id: 'ann' }],
};

/** The problem of a file in which ‸ marks where it must be. */
function problemAt(path, marked) {
  const { problems } = load(WORLD, { [path]: marked.replace('‸', '') });
  const before = marked.slice(0, marked.indexOf('‸')).split('\n');
  expect(problems).toMatchObject([{ file: path, line: before.length, column: before.at(-1).length + 1 }]);
  return `${problems[0].code}: ${problems[0].message}`;
}

test.each([
  ['‸oill > 2', /Did you mean "oil"/],
  ['oil ‸== 2', /Did you mean "="/],
  ['lit ‸&& lit', /Did you mean "and"/],
  ['‸hasitem(key)', /Did you mean "hasItem"/],
  ['hasItem(‸kye)', /Did you mean "key"/],
  ['mood = ‸cros', /Did you mean "cross"/],
  ['‸oil-1 > 0', /spaces/],
  ['‸(oil > 2', /never closed/],
  ['oil ‸>', /must be a name or a number/],
  ['‸oil + 1', /true or false/],
  ['‸lit + 1 > 0', /number/],
  ['‸random(1, 6) > 3', /effects/],
  ['‸$number = 3', /no-such-noun/],
  [`${'('.repeat(32)}‸(lit${')'.repeat(33)}`, /32 levels deep/],
  [`${'lit or '.repeat(500)}‸lit`, /1000 names/],
])('the test %#, which is faulty, is a problem at its column', (test, message) => {
  for (const written of [test, `"${test}"`, `>- # oill kye\n        ${test}`])
    expect(problemAt('triggers.yaml', `- id: t\n  when:\n    - test: ${written}\n`)).toMatch(message);
});

test.each([
  ['items/a.yaml', '- { id: bag, type: container, portable: true, contains: [‸bag] }', /container-loop/],
  ['items/a.yaml', '- { id: gate, ‸locked: true }', /door-on-no-exit/],
  ['items/a.yaml', '- { id: box, type: container, key: ‸ann }', /no item "ann"/],
  ['items/a.yaml', '- { id: box, on: [{ verb: [open, ‸pussh] }] }', /unknown-verb.*Did you mean "push"/],
  ['items/a.yaml', '- { id: box, description: "It is ‸{playr}." }', /unknown-mark.*\{player\}/],
  ['actions.yaml', '- { id: a, phrases: [sing], effects: [{ giveItem: ‸$noun }] }', /no-such-noun/],
  ['actions.yaml', '- { id: a, phrases: [rub <any thing>], text: "‸{$second}" }', /no-such-noun/],
  ['actions.yaml', '- { id: a, phrases: [hint], free: true, ‸effects: [{ setFlag: lit }] }', /no effects/],
])('%s with %s', (path, marked, message) => {
  expect(problemAt(path, marked)).toMatch(message);
});

test.each([
  ['1 + 2 * 3 - -oil', '14'],
  ['-oil / 2', '-3'],
  ['-oil % 4', '-3'],
  ['oil / 0 + oil % 0', '0'],
  ['2147483647 + oil', '2147483647'],
  ['-65536 * 65536', '-2147483648'],
  ['max(1, oil, 3) + min(4) + abs(trust-ann - 2)', '13'],
  ['visits(hall)', '1'],
  ['mood', 'calm'],
  ['oil:000', '007'],
])('{counter:%s} is %s', (expression, shown) => {
  const world = load({ ...WORLD, actions: [{ id: 'a', phrases: ['tell'], text: `<{counter:${expression}}>` }] });
  expect(play(world, ['tell']).transcript).toContain(`<${shown}>`);
});

test.each([
  ['an', ['unknown-speaker']],
  ['Nan', ['unknown-speaker']],
  ['Anne', []],
  ['Ann', []],
])('the speaker %s, beside an NPC ann, gives %j', (speaker, codes) => {
  const scenes = [{ id: 'talk', lines: [{ speaker, text: 'Well?' }] }];
  const { problems } = load({ ...WORLD, npcs: [{ id: 'ann', scene: 'talk' }], scenes });
  expect(problems.map(({ code }) => code)).toEqual(codes);
});
