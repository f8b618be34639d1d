import { expect, test } from 'vitest';
import { entryViews } from '../../../../renderer/editor/document/reader/entry-views.ts';
import { speakersOf } from '../../../../renderer/editor/outline/grouping.ts';
import { headingsOver, outlineRows } from '../../../../renderer/editor/outline/outline-rows.ts';
import { load } from '../../../support/worlds.ts';

const item = (key, more = {}) => ({ key, name: key, id: key, ...more });
const items = { key: 'item', title: 'Items', items: [item('lamp')] };
const sections = [
  {
    key: 'room',
    title: 'Rooms',
    groups: [
      { name: 'Shore', items: [item('jetty', { inside: () => [item('lamp', { home: items })] }), item('quay')] },
      { name: 'Hill', items: [item('tower')] },
    ],
    items: [item('void')],
  },
  items,
  {
    key: 'npc',
    title: 'NPCs',
    hasParts: true,
    items: [item('cook', { inside: () => ['tide', 'soup'].map((id) => item(id, { address: {}, home: {} })) })],
  },
];
const shown = (folds, filter = '') =>
  outlineRows(sections, folds, filter)
    .map(({ level, heading, item }) => `${level}${heading ? `${heading.title}(${heading.count})` : item.name}`)
    .join(' ');

test('headings are open at first and entries folded, and each folds by itself', () => {
  expect(shown({})).toBe('1Rooms(4) 2Shore(2) 3jetty 3quay 2Hill(1) 3tower 2void 1Items(1) 2lamp 1NPCs(1) 2cook');
  expect(shown({ jetty: true, 'room/Hill': false, npc: false })).toBe(
    '1Rooms(4) 2Shore(2) 3jetty 4lamp 3quay 2Hill(1) 2void 1Items(1) 2lamp 1NPCs(1)',
  );
  expect(headingsOver(sections, 'tower')).toEqual(['room', 'room/Hill']);
});

test('a thing in a room has a row of its own, which its own section acts on', () => {
  const lamps = outlineRows(sections, { jetty: true }, '').filter((row) => row.item?.key === 'lamp');
  expect(lamps.map(({ key, section }) => [key, section.key])).toEqual([
    ['jetty/lamp', 'item'],
    ['lamp', 'item'],
  ]);
});

test('the filter looks into folds, and finds a thing once, a region’s rooms, and a topic under its speaker', () => {
  expect(shown({ item: false, jetty: true }, 'lamp')).toBe('1Items(1) 2lamp');
  expect(shown({ room: false }, 'shore')).toBe('1Rooms(2) 2Shore(2) 3jetty 3quay');
  expect(shown({}, 'tide')).toBe('1NPCs(1) 2cook 3tide');
});

test('a scene is its starter’s, or else that of whoever says most in it', () => {
  const says = (...speakers) => speakers.map((speaker) => ({ speaker, text: 'Hm.' }));
  const { index } = load({
    game: { format: 2, title: 'T' },
    npcs: [{ id: 'cook', scene: 'chat' }, { id: 'maid' }],
    scenes: [
      { id: 'chat', lines: says('maid') },
      { id: 'row', lines: says('cook'), choices: [{ id: 'a', prompt: 'A', lines: says('A Voice', 'A Voice') }] },
      { id: 'dawn', lines: ['Light.'] },
    ],
  });
  const of = (kind) => [...entryViews(index, new Map()).values()].filter((view) => view.kind === kind);
  expect(Object.fromEntries(speakersOf(of('scene'), of('npc')))).toEqual({ chat: 'cook', row: 'A Voice' });
});
