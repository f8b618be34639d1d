import { expect, test } from 'vitest';
import { WorldReader } from '../../../../../renderer/editor/document/reader/world-reader.ts';
import { splicesBetween } from '../../../../../renderer/editor/document/splices.ts';
import { sources } from '../../../../support/worlds.ts';

const ROOMS = '- id: hall\n  exits: { north: yard }\n- id: yard\n  onEnter: [{ setFlag: wet }]\n';

function read(more = {}) {
  const files = { 'game.yaml': 'title: T\n', 'rooms.yaml': ROOMS, ...more };
  const reader = new WorldReader();
  reader.change(0, [], sources(files));
  const rewrite = (path, text) => {
    reader.change(1, [{ path, splices: splicesBetween(files[path] ?? '', text) }], []);
    files[path] = text;
    return reader.report();
  };
  return { reader, first: reader.report(), rewrite };
}

test('a report holds only what changed', () => {
  const { first, rewrite } = read();
  expect(first.order).toEqual(['game:game', 'room:hall', 'room:yard', 'flag:wet']);
  const report = rewrite('rooms.yaml', `${ROOMS}  name: The Yard\n`);
  expect(report).toEqual({
    revision: 1,
    playable: true,
    stale: false,
    changed: [expect.objectContaining({ key: 'room:yard', name: 'The Yard' })],
  });
});

test('broken YAML keeps the last good entries, unless there never were any', () => {
  const broken = `${ROOMS}  name: [\n`;
  const report = read().rewrite('rooms.yaml', broken);
  expect([report.stale, report.changed, report.order]).toEqual([true, [], undefined]);
  expect(read({ 'rooms.yaml': broken }).first.order).toContain('room:hall');
});

test('a slot names the NPC until an item has its id', () => {
  const { first, rewrite } = read({
    'npcs.yaml': '- id: bell\n',
    'actions.yaml': '- { id: hit, phrases: [hit <bell>] }\n',
  });
  const slot = ({ changed }) => changed.find(({ key }) => key === 'action:hit').refs[0].kind;
  expect([slot(first), slot(rewrite('items.yaml', '- id: bell\n'))]).toEqual(['npc', 'item']);
});

test('an address and its place in the text lead to each other', () => {
  const { reader } = read();
  const exit = reader.answer('addressAt', ['rooms.yaml', ROOMS.indexOf('yard') + 1]);
  expect(exit).toMatchObject({ kind: 'room', id: 'hall', path: expect.arrayContaining(['exits', 'north']) });
  const textAt = (address) => {
    const { start, end } = reader.answer('locate', [address]);
    return ROOMS.slice(start, end);
  };
  expect([textAt(exit), textAt({ kind: 'flag', id: 'wet', path: [] })]).toEqual(['yard', 'wet']);
  expect(reader.answer('addressAt', ['rooms.yaml', ROOMS.indexOf('- id: yard')]).id).toBe('yard');
});
