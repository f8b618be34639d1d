import type { HostingOptions, TableAddress, UnsavedFiles } from '../../shared/protocol/hosting.ts';
import type { ReplyMessage, Request } from '../../shared/protocol/requests.ts';

/** What the table's process can be asked. */
export interface TableCalls {
  start(input: HostingOptions & { folder: string; dataFolder: string; edits: UnsavedFiles }): Promise<TableAddress>;
  setWorld(edits: UnsavedFiles): Promise<null>;
  offerWorld(edits: UnsavedFiles): Promise<null>;
}

/** A `line` is one editor page's connection. */
export type ToTable =
  | ({ type: 'request' } & Request)
  | { type: 'message'; line: number; json: string }
  | { type: 'hangUp'; line: number }
  | { type: 'stop' };

export type FromTable =
  ReplyMessage | { type: 'message'; line: number; json: string } | { type: 'fault'; message: string };
