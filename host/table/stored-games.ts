import { existsSync } from 'node:fs';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import { HostedGame } from './hosted-game.ts';
import { TableStore } from './store.ts';
import { StoredWorlds } from './stored-worlds.ts';

/** Goes through the started games of a table, which must not be hosted just now. */
export function forEachStoredGame(path: string, files: PackedFile[], use: (game: HostedGame) => void): void {
  if (!existsSync(path)) return;
  const store = TableStore.open(path);
  try {
    const worlds = new StoredWorlds(store, files);
    for (const record of store.games()) {
      const game = new HostedGame(record, store, worlds);
      if (game.hasStarted) use(game);
    }
  } finally {
    store.close();
  }
}
