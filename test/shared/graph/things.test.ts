import { expect, test } from 'vitest';
import { Board } from '../../../shared/graph/drawing/board.ts';
import { autoLayout } from '../../../shared/graph/layout/auto-layout.ts';
import { centreOf } from '../../../shared/graph/layout/rect.ts';
import { Sheet } from '../../../shared/graph/layout/sheet.ts';
import { cutWires } from '../../../shared/graph/wiring/cut-wires.ts';
import { doorwaysAt, lockedDoor } from '../../../shared/graph/wiring/locked-door.ts';
import { doorOnWayBack } from '../../../shared/graph/wiring/things.ts';
import { play } from '../../support/worlds.ts';
import { DrawnWorld } from './drawn-world.ts';

const house = (more = {}) =>
  DrawnWorld.of({
    game: { format: 2, counters: ['oil'], flags: ['lit'] },
    rooms: [
      { id: 'hall', items: ['crank', 'bag', 'sluice'], npcs: ['cook'], exits: { east: 'yard' } },
      { id: 'yard', exits: { west: 'hall' } },
    ],
    items: [{ id: 'crank' }, { id: 'bag', type: 'container', portable: true }, { id: 'sluice', scenery: true }],
    npcs: [{ id: 'cook' }],
    ...more,
  });
const withDoor = () => {
  const world = house();
  return world.apply(lockedDoor(world.graph, doorwaysAt(world.graph, 'room:yard')[0]).edits);
};

test('a locked door is a real one, on both sides, with its key on the near side', () => {
  const world = withDoor();
  expect([world.errors, world.data('room:yard').exits.west]).toEqual([[], [{ to: 'hall', door: 'yard_door' }]]);
  expect(play(world.loaded, ['east']).players[0].room).toBe('hall');
  expect(play(world.loaded, ['take key', 'east'])).toMatchObject({ open: ['yard_door'], players: [{ room: 'yard' }] });
});

test('the way back follows the door of an exit, unless it has another', () => {
  const east = { label: 'east', index: 0 };
  const world = withDoor();
  const back = (door) => doorOnWayBack(world.graph, 'room:hall', east, door);
  const at = { kind: 'room', id: 'yard', path: ['exits', 'west', 0, 'door'] };
  expect([back('sluice'), back(undefined)]).toEqual([[{ do: 'set', at, value: 'sluice' }], [{ do: 'remove', at }]]);
  expect(doorOnWayBack(world.apply(back('sluice')).graph, 'room:hall', east, 'crank')).toEqual([]);
});

test("a door sits on its exit's line, and has no wire to it", async () => {
  const world = withDoor();
  const board = new Board(
    world.graph,
    new Sheet(world.graph, 'world', await autoLayout(world.graph, 'world', 1.5), new Map()),
    'map',
    new Set(),
  );
  const [hall, door, yard] = ['room:hall', 'item:yard_door', 'room:yard'].map((key) => centreOf(board.rectOf(key)));
  expect(door).toEqual({ x: (hall.x + yard.x) / 2, y: hall.y });
  expect(board.within(board.rectOf('item:yard_door'))).toEqual(['item:yard_door']);
  expect(board.shows(world.line('item:yard_door', 'room:hall'))).toBe(false);
});

test.each([
  ['item:yard_door', { key: 'crank', locked: true }],
  ['item:bag', { contains: ['crank'] }],
  ['item:sluice', { on: [{ verb: ['use'], with: 'crank' }] }],
])('a thing dragged to %s writes the right line', (target, written) => {
  const world = withDoor().wire('item:crank', target);
  expect([world.errors, world.data(target)]).toMatchObject([[], written]);
});

test('wires reach inside an expression, and to an NPC that an answer names', () => {
  const world = house({
    items: [{ id: 'crank', on: [{ verb: 'show', with: 'cook' }] }, { id: 'bag' }, { id: 'sluice' }],
    endings: [{ id: 'end', when: [{ test: 'oil > 2 and lit or hasItem(bag)' }, { inRoom: 'yard' }] }],
  });
  expect(world.wires).toEqual(
    expect.arrayContaining([
      'condition counter:oil ending:end',
      'condition flag:lit ending:end',
      'condition item:bag ending:end',
      'condition npc:cook item:crank',
    ]),
  );
  world.apply(cutWires(world.graph, world.line('flag:lit', 'ending:end').wires));
  expect([world.errors, world.data('ending:end').when]).toEqual([[], [{ inRoom: 'yard' }]]);
});
