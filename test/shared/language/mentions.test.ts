import { expect, test } from 'vitest';
import { hoverAt } from '../../../shared/language/hover.ts';
import { definitionAt, mentionAt, referencesTo } from '../../../shared/language/mentions.ts';
import { entriesWithin, startsOf } from '../../../shared/language/on-screen.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { format1Texts, sources } from '../../support/worlds.ts';
import { at, textAt } from './cursor.ts';

const hover = (file, marked) => hoverAt(...at(file, marked))?.parts.map(({ title, lines }) => [title, ...lines]);

test.each(['manor', 'last-boat'])('every reference that the loader finds in %s is found under the cursor', (name) => {
  const loaded = loadWorld(sources(format1Texts(name)));
  const refs = loaded.index.entries.flatMap((entry) => entry.refs.map((ref) => ({ entry, ref })));
  expect(refs.length).toBeGreaterThan(10);
  for (const { entry, ref } of refs.filter(({ ref }) => ref.form !== 'command')) {
    expect(mentionAt(loaded, entry.file, entry.rangeOf(ref.span).start + 1)?.id).toBe(ref.id);
  }
});

test.each([
  ['triggers.yaml', '- id: t\n  when: [{ hasItem: la‸mp', 'item:lamp'],
  ['triggers.yaml', '- id: ‸007', 'trigger:007'],
  ['triggers.yaml', '- id: t\n  effects: { say: "Oil: {counter:o‸il}" }', 'counter:oil'],
  ['actions/a.yaml', '- id: a\n  phrases: [kiss <co‸ok>]', 'npc:cook'],
  ['rooms/a.yaml', '- id: a\n  instead: { only: si‸ng }', 'action:sing'],
  ['rooms/a.yaml', '- id: a\n  instead: { only: ta‸ke }', undefined],
  ['rooms/a.yaml', '- id: a\n  description: la‸mp', undefined],
  ['rooms/a.yaml', '- id: a\n  x-ways: &w { up: ha‸ll }\n  exits: *w', 'room:hall'],
  ['game.yaml', 'flags: [塔‸, b]', 'flag:塔'],
  ['game.yaml', 'counters:\n  - id: __pro‸to__', 'counter:__proto__'],
])('in %s, %j names %s', (file, marked, key) => {
  const mention = mentionAt(...at(file, marked));
  expect(mention && `${mention.kind}:${mention.id}`).toBe(key);
});

test("a definition is the entry's id, or for an undeclared flag where it is set", () => {
  const room = at('triggers.yaml', '- { id: t, when: { inRoom: cel‸lar } }');
  expect(definitionAt(...room).to).toEqual({ file: 'rooms.yaml', ...room[0].index.find('room', 'cellar').idRange });
  const flag = at('game.yaml', 'welcomeMessage: [{ when: { flag: da‸mp }, text: Hi }]');
  const { to } = definitionAt(...flag);
  expect([to.file, textAt(flag[0], { ...to, start: to.start - 9 })]).toEqual(['rooms.yaml', 'setFlag: damp']);
});

test('references are of one kind, leave prose out, and count an anchor once', () => {
  const [loaded] = at(
    'actions/a.yaml',
    '- id: lamp\n  phrases: [rub <lamp>]\n  text: The lamp.\n  when: &w [{ hasItem: lamp }, { flag: lamp }]\n- { id: b, phrases: b, when: *w }',
  );
  expect(
    referencesTo(loaded, 'item', 'lamp').map(({ entryName, via, line, excerpt }) => [
      entryName,
      via,
      line,
      excerpt.join('|'),
    ]),
  ).toEqual([
    ['The Hall', 'items', 5, '- |lamp|'],
    ['lamp', 'phrases', 2, 'phrases: [rub <|lamp|>]'],
    ['lamp', 'hasItem', 4, 'hasItem: |lamp| }, { flag: lamp }]'],
  ]);
});

test('a hover tells what a key is for, and its default', () => {
  expect(hover('triggers.yaml', '- id: t\n  sco‸pe: game')).toEqual([
    ['scope', expect.stringMatching(/\w+/), 'One of game, player.', 'Default: game.'],
  ]);
});

test('a hover tells of the entry behind an id, and of the rule in words, in broken YAML too', () => {
  for (const end of [' }]', '']) {
    expect(hover('triggers.yaml', `- id: t\n  when: [{ inRoom: ha‸ll${end}`)).toEqual([
      ['Room: The Hall', 'A cold hall.', expect.stringContaining('rooms.yaml')],
      ['Condition', expect.stringMatching(/the player is in The Hall/)],
    ]);
  }
});

test('a rule in words follows aliases', () => {
  const [words] = hover('triggers.yaml', '- id: t\n  x-a: &a { hasItem: lamp }\n  when:\n    - n‸ot: *a');
  expect(words[1]).toContain('the player holds Brass Lamp');
});

test('prose has no hover', () => {
  expect(hover('triggers.yaml', '- id: t\n  notes: the ha‸ll')).toBeUndefined();
});

test('the entries on screen and the lines of their conditions are known', () => {
  const text = '- id: a\n  when: &w\n    - flag: x\n- id: b\n  when: *w\n- id: c\n';
  const [loaded, file] = at('triggers.yaml', text);
  expect(entriesWithin(loaded, file, { start: 12, end: text.indexOf('*w') })).toEqual(['trigger:a', 'trigger:b']);
  const first = (id) => ({ kind: 'trigger', id, path: ['when', 0] });
  expect(startsOf(loaded, file, ['a', 'b', 'c'].map(first))).toEqual([text.indexOf('flag'), text.indexOf('*w'), null]);
});
