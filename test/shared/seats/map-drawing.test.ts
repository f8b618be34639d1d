import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { KnownMap } from '../../../shared/seats/known-map.ts';
import { mapDrawing, ROOM_BOX } from '../../../shared/seats/map-drawing.ts';
import { load, playable } from '../../support/worlds.ts';

function mapAfter(rooms, lines) {
  const game = new Game(playable(load({ game: { format: 2 }, rooms })));
  const map = new KnownMap(game.machine, 0);
  map.note(game.opening);
  for (const line of lines) map.note(game.play(line).events, line);
  return map.view().rooms;
}

test('floors lie apart, the highest first, and stairs are marks on both of their rooms', () => {
  const rooms = mapAfter(
    [
      { id: 'hall', exits: { north: 'yard', up: 'attic', down: { to: 'cellar', hidden: true } } },
      { id: 'yard', exits: { south: 'hall' } },
      { id: 'attic', exits: { down: 'hall' } },
      { id: 'cellar' },
    ],
    ['n', 's', 'u', 'd', 'd'],
  );
  const { floors, lines, links, middles } = mapDrawing(rooms);
  expect(floors.map(({ floor }) => floor)).toEqual([1, 0, -1]);
  expect([2, 1, 0, 3].map((room) => middles[room].y)).toEqual(middles.map(({ y }) => y).sort((a, b) => a - b));
  expect(lines).toEqual([[0, 1]]);
  expect(links).toEqual([
    [
      { number: 1, climb: 1 },
      { number: 2, climb: -1 },
    ],
    [],
    [{ number: 1, climb: -1 }],
    [{ number: 2, climb: 1 }],
  ]);
});

test('a line joins only rooms that an exit does, and touches no other', () => {
  const LABELS = ['north', 'south', 'east', 'west', 'northeast', 'southwest', 'up', 'down', 'in'];
  const exits = fc
    .tuple(...LABELS.map(() => fc.nat(8)))
    .map((to) => Object.fromEntries(LABELS.map((label, i) => [label, `r${to[i]}`])));
  let drawn = 0;
  fc.assert(
    fc.property(
      fc.array(exits, { minLength: 9, maxLength: 9 }),
      fc.array(fc.constantFrom(...LABELS), { minLength: 20, maxLength: 30 }),
      (all, walk) => {
        const rooms = mapAfter(
          all.map((each, i) => ({ id: `r${i}`, exits: each })),
          walk,
        );
        const { lines, middles } = mapDrawing(rooms);
        for (const [a, b] of lines) {
          expect(Object.values(all[rooms[a].name.slice(1)])).toContain(rooms[b].name);
          const touched = new Set();
          for (let t = 0; t <= 1; t += 0.01) {
            const [x, y] = ['x', 'y'].map((axis) => middles[a][axis] + t * (middles[b][axis] - middles[a][axis]));
            touched.add(
              middles.findIndex(
                (room) => Math.abs(room.x - x) <= ROOM_BOX.width / 2 && Math.abs(room.y - y) <= ROOM_BOX.height / 2,
              ),
            );
          }
          expect(touched).toEqual(new Set([a, -1, b]));
          drawn++;
        }
      },
    ),
    { seed: 3, numRuns: 60 },
  );
  expect(drawn).toBeGreaterThan(100);
});
