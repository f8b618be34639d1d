import type { Line, Opening, TrialGame } from './trial-game.ts';

const MOST_TURNS_TRIED = 60_000;

/**
 * Leaves out stretches of a way, long ones first, wherever the rest still arrives with the same seed.
 * Yields each shorter way, and undefined where it can be paused.
 */
export function* shorten(
  trial: TrialGame,
  opening: Opening,
  way: Line[],
  hasArrived: () => boolean,
): Generator<Line[] | undefined> {
  const limit = trial.work + MOST_TURNS_TRIED;
  let best = way;
  /** The table holds the lines before `from`, and does so again afterwards. */
  const without = (from: number, to: number): Line[] | undefined => {
    let found: Line[] | undefined;
    for (let i = to; i < best.length && !found && !trial.machine.isOver; i++)
      if (trial.play(best[i]!) && hasArrived()) found = [...trial.lines];
    trial.keep(from);
    return found;
  };
  const sizes = (): number[] => {
    const halves = Array.from({ length: Math.floor(Math.log2(best.length + 1)) }, (_, i) => best.length >> (i + 1));
    return [...halves.filter((size) => size > 4), 4, 3, 2, 1];
  };
  for (let length = Infinity; best.length < length; ) {
    length = best.length;
    for (const size of sizes()) {
      trial.open(opening);
      for (let from = 0; from + size < best.length; ) {
        if (trial.work > limit) return;
        const shorter = without(from, from + size);
        if (shorter) best = shorter;
        else for (const end = from + Math.ceil(size / 4); from < end; ) trial.play(best[from++]!);
        yield shorter;
      }
    }
  }
}
