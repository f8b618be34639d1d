import type { Reply } from '../../shared/protocol/host.ts';
import type { TableWish, UnsavedFiles } from '../../shared/protocol/hosting.ts';

export type Order =
  | ({ type: 'start'; folder: string; dataFolder: string; edits: UnsavedFiles } & TableWish)
  | { type: 'setWorld' | 'offerWorld'; edits: UnsavedFiles };

/** What the table's process is told. A `line` is one editor page's connection. */
export type ToTable =
  | (Order & { id: number })
  | { type: 'message'; line: number; json: string }
  | { type: 'hangUp'; line: number }
  | { type: 'stop' };

export type FromTable =
  | { type: 'reply'; id: number; reply: Reply }
  | { type: 'message'; line: number; json: string }
  | { type: 'fault'; message: string };
