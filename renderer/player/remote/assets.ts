import { assetKey, assetUrl } from '../../../shared/format/assets.ts';
import type { Refused, TableClient } from '../../../shared/table/client.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import type { AssetSource } from '../story/pictures.tsx';

/** Pictures may use half of what the table allows a page, so that a move is never refused because of them. */
const GAP_MS = 2000 / TABLE_LIMITS.perSecond;
const HEAD_START_MS = (TABLE_LIMITS.burst / 2) * GAP_MS;

/** A move waits behind one piece at most, so a piece is as large as the line carries in this time. */
const PIECE_MS = 300;
/** Pieces are multiples of this. It is one of 3, so that their base64 can be joined. */
const BLOCK_BYTES = 3 * 4096;
const FIRST_BLOCKS = 4;
const MOST_BLOCKS = 128;

/** A game's pictures and sounds, each fetched once. They take turns, a piece at a time. */
export function assetsOf(client: Pick<TableClient, 'ask'>, game: string): AssetSource {
  const urls = new Map<string, Promise<string | undefined>>();
  let queue: Promise<unknown> = Promise.resolve();
  let [due, blocks] = [-Infinity, FIRST_BLOCKS];

  const fetchPiece = async (name: string, from: number): Promise<{ base64: string; next: number; size: number }> => {
    const now = performance.now();
    due = Math.max(due + GAP_MS, now - HEAD_START_MS);
    if (due > now) await new Promise((resolve) => setTimeout(resolve, due - now));
    const [length, asked] = [blocks * BLOCK_BYTES, performance.now()];
    try {
      const { base64, size } = await client.ask('asset', { game, name, from, length });
      const fitting = Math.round(blocks * Math.min(2, PIECE_MS / (performance.now() - asked)));
      if (from + length <= size) blocks = Math.max(1, Math.min(fitting, MOST_BLOCKS));
      return { base64, size, next: from + length };
    } catch (error) {
      if ((error as Refused).code !== 'too-fast') throw error;
      due = Math.max(due, performance.now());
      return fetchPiece(name, from);
    }
  };
  const fetchUrl = async (name: string): Promise<string> => {
    let whole = '';
    for (let from = 0, size = 1; from < size; ) {
      const asking = queue.then(() => fetchPiece(name, from));
      queue = asking.catch(() => {});
      const piece = await asking;
      [whole, from, size] = [whole + piece.base64, piece.next, piece.size];
    }
    return assetUrl(name, whole);
  };
  return (name) => {
    const key = assetKey(name);
    if (!urls.has(key))
      urls.set(
        key,
        fetchUrl(name).catch(() => void urls.delete(key)),
      );
    return urls.get(key);
  };
}
