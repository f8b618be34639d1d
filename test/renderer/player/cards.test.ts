import { expect, test } from 'vitest';
import {
  boundsOf,
  centreOf,
  heightPerWidth,
  nameLines,
  PAWN_RADIUS,
  pawnSpot,
  pointOn,
  RADIUS,
  wayBetween,
} from '../../../renderer/player/cards/hex-geometry.ts';
import { keepsSecrets } from '../../../renderer/player/cards/secrets.ts';
import { passageFor } from '../../../renderer/player/shared-screen.ts';
import { cardsView } from '../../../shared/cards/output/view.ts';
import { Game } from '../../../shared/engine/game.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { playable, sampleTexts, sources } from '../../support/worlds.ts';

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test.each([1, 2, 3, 4, 5, 6, 7, 8])('%i pawns stand on one tile, and none covers another', (count) => {
  const spots = Array.from({ length: count }, (_, place) => pawnSpot(place, count));
  for (const [i, spot] of spots.entries()) {
    expect(distance(spot, { x: 0, y: 0 }) + PAWN_RADIUS * spot.scale).toBeLessThan(RADIUS);
    for (const other of spots.slice(0, i)) expect(distance(spot, other)).toBeGreaterThan(2 * PAWN_RADIUS * spot.scale);
  }
});

test('on a phone a short board takes only its own height, and a long one enough to be read as it scrolls', () => {
  const row = (length) => Array.from({ length }, (_, column) => ({ column, row: 0 }));
  expect(heightPerWidth(row(3))).toBe(boundsOf(row(3)).height / boundsOf(row(3)).width);
  expect(360 * heightPerWidth(row(30))).toBe(boundsOf(row(30)).height / 2);
});

test('a way past a tile goes round it', () => {
  const tiles = [0, 1, 2].map((column) => ({ column, row: -1 }));
  expect(wayBetween(tiles[0], tiles[1], tiles, false)).toMatchObject({ isStep: true, degrees: 0 });
  const leap = wayBetween(tiles[0], tiles[2], tiles, false);
  expect(distance(pointOn(leap, 0.5), centreOf(tiles[1]))).toBeGreaterThan(RADIUS);
});

test("a tile's name takes two lines at most", () => {
  expect(nameLines('Ship It')).toEqual(['Ship It']);
  expect(nameLines('The long and winding road home')).toEqual(['The long', 'and winding…']);
});

function shipIt(seenBy, players) {
  const texts = sampleTexts('ship-it');
  const zones = texts['zones.yaml'].replace('seenBy: everyone', `seenBy: ${seenBy}`);
  return new Game(playable(loadWorld(sources({ ...texts, 'zones.yaml': zones }))), { players });
}

test.each([
  ['owner', ['ada', 'bo'], true],
  ['owner', ['ada'], false],
  ['everyone', ['ada', 'bo'], false],
  ['nobody', ['ada', 'bo'], false],
])('with hands seen by %s, and %j, the device is passed: %s', (seenBy, players, isPassed) => {
  const { machine } = shipIt(seenBy, players);
  expect(keepsSecrets(players.map((_, seat) => cardsView(machine, seat, false)))).toBe(isPassed);
});

test('what one player typed, and was told, is for nobody else to read', () => {
  const { seat, command, events } = shipIt('owner', ['ada', 'bo']).playAs(0, 'hand');
  const passage = { seat, command, events };
  expect(events).toHaveLength(1);
  expect(passageFor(passage, 0, 2)).toEqual(passage);
  for (const reader of [1, null])
    expect(passageFor(passage, reader, 2)).toEqual({ seat: null, command: '', events: [] });
});
