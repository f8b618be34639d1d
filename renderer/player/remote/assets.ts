import { assetKey, assetUrl } from '../../../shared/format/assets.ts';
import type { Refused, TableClient } from '../../../shared/table/client.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import type { AssetSource } from '../story/pictures.tsx';

/** Pictures may use half of what the table allows a page, so that a move is never refused because of them. */
const GAP_MS = 2000 / TABLE_LIMITS.perSecond;
const HEAD_START_MS = (TABLE_LIMITS.burst / 2) * GAP_MS;

/** A game's pictures and sounds, each fetched once. */
export function assetsOf(client: TableClient, game: string): AssetSource {
  const urls = new Map<string, Promise<string | undefined>>();
  let due = -Infinity;
  const fetchUrl = async (name: string): Promise<string | undefined> => {
    const now = performance.now();
    due = Math.max(due + GAP_MS, now - HEAD_START_MS);
    if (due > now) await new Promise((resolve) => setTimeout(resolve, due - now));
    try {
      return assetUrl(name, (await client.ask('asset', { game, name })).base64);
    } catch (error) {
      if ((error as Refused).code === 'too-fast') {
        due = Math.max(due, performance.now());
        return fetchUrl(name);
      }
      urls.delete(assetKey(name));
      return undefined;
    }
  };
  return (name) => {
    if (!urls.has(assetKey(name))) urls.set(assetKey(name), fetchUrl(name));
    return urls.get(assetKey(name));
  };
}
