import { seatLimits } from '../../engine/roster.ts';
import { quoted } from '../../format/problems.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { EntryIndex } from '../../load/entries/entry-index.ts';
import type { ProblemList } from '../../load/entries/problem-list.ts';

/** Faults of a board and its seating, which no one value shows by itself. */
export function checkSetup(index: EntryIndex, problems: ProblemList): void {
  const taken = new Map<string, Entry>();
  for (const room of index.ofKind('room')) {
    const { tile } = room.data;
    if (tile?.column === undefined || tile.row === undefined) continue;
    const place = `column ${tile.column}, row ${tile.row}`;
    const first = taken.get(place);
    if (!first) taken.set(place, room);
    else
      problems.addIn(room, room.placeOf(['tile'])?.value ?? room.idRange, {
        code: 'tiles-overlap',
        message: `The tile ${quoted(first.id)} already lies on ${place}.`,
      });
  }

  const game = index.find('game', 'game');
  const pairs = game?.data.cards?.modes?.indexOf('pairs') ?? -1;
  if (!game || pairs < 0) return;
  const { min, max } = seatLimits({ game: game.data });
  if (min === max && min % 2 === 1)
    problems.addIn(game, game.placeOf(['cards', 'modes', pairs])?.value ?? game.range, {
      code: 'conflicting-keys',
      message: `Pairs need an even number of players, and "players" allows only ${min}.`,
    });
}
