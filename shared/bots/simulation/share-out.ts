import type { Batch } from './simulator.ts';

/** A thread or a web worker, with a `Simulator` of its own. */
export type BatchPlayer = (first: number, count: number) => Promise<Batch>;

/** Long enough that messages cost nothing, short enough that progress moves and no core finishes long after the rest. */
const BATCH_MS = 60;

/** Has every run played once, each batch by whoever is free. Batches arrive in any order. */
export async function shareOut(runs: number, players: BatchPlayer[], onBatch: (batch: Batch) => void): Promise<void> {
  let next = 0;
  const keepBusy = async (play: BatchPlayer): Promise<void> => {
    for (let size = 1; next < runs; ) {
      const [first, count, started] = [next, Math.min(size, runs - next), Date.now()];
      next += count;
      onBatch(await play(first, count));
      size = Date.now() - started < BATCH_MS ? size * 2 : Math.ceil(size * 0.75);
    }
  };
  await Promise.all(players.map(keepBusy));
}
