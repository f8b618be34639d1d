import type { Exchange, Game } from '../../shared/engine/game.ts';
import { minutesOf } from '../../shared/engine/machine/part.ts';

const MINUTE_MS = 60_000;

/**
 * Tells a game that asks for the time of each full minute, counting on from the minutes that it has. Gives what stops
 * the clock.
 */
export function startClock(game: Game, onMinute: (exchange: Exchange) => void): () => void {
  const played = minutesOf(game.machine);
  if (played === null) return () => {};
  let minutes = played;
  const timer = setInterval(() => {
    if (!game.isOver) onMinute(game.playAs(game.defaultSeat, `clock ${++minutes}`));
  }, MINUTE_MS);
  return () => clearInterval(timer);
}
