import { expect, test } from 'vitest';
import { clickerOf, speakerOf } from '../../../../../renderer/editor/playtest/command-line/next-speaker.ts';

function table(seat, nextSeat, ...outcomes) {
  return { seat, nextSeat, seats: ['ada', 'bo', 'cy'].map((name, i) => ({ name, outcome: outcomes[i] ?? null })) };
}

test('where turns rotate, exits and things are offered to the player whose turn it is', () => {
  expect(clickerOf(table(1, 2), null)).toBe(2);
});

test('in free order they stay with the last player, until that one finishes', () => {
  expect(clickerOf(table(1, null), null)).toBe(1);
  expect(clickerOf(table(0, null, 'won'), null)).toBe(1);
});

test("a player's own tab offers their own", () => {
  expect(clickerOf(table(1, 2), 0)).toBe(0);
});

test('a line is completed for the player who would get it', () => {
  expect(speakerOf(table(2, null), null, 'take')).toBe(0);
  expect(speakerOf(table(2, null, 'lost'), null, 'take')).toBe(1);
  expect(speakerOf(table(0, 2), null, 'Bo: take')).toBe(1);
});
