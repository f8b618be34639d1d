import type { PackedFile } from '../../shared/exchange/pack.ts';
import type { TableAddress, UnsavedFiles } from '../../shared/protocol/hosting.ts';
import { messageOf } from '../failures.ts';
import { snapshotFolder, withEdits } from '../packs/world-snapshot.ts';
import type { Connection } from '../table/connection.ts';
import { startTableServer, type TableServer } from '../table/server.ts';
import { LOOPBACK } from '../web-server.ts';
import type { FromTable, Order, ToTable } from './messages.ts';

const ADDRESSES = { computer: LOOPBACK, network: '0.0.0.0' };

/** The whole of the table's process. It reads the folder itself, so that large pictures never hold the editor up. */
export function createTableService(send: (message: FromTable) => void, exit: () => void): (message: ToTable) => void {
  const lines = new Map<number, Connection>();
  let server: TableServer | undefined;
  let folder = '';
  // One order at a time, so that an older version of the world never replaces a newer.
  let orders: Promise<unknown> = Promise.resolve();

  const filesWith = async (edits: UnsavedFiles): Promise<PackedFile[]> =>
    withEdits(await snapshotFolder(folder), edits).files;

  async function obey(order: Order): Promise<TableAddress | null> {
    if (order.type === 'start') {
      folder = order.folder;
      server = await startTableServer({
        source: folder,
        files: await filesWith(order.edits),
        dataFolder: order.dataFolder,
        host: ADDRESSES[order.reach],
        port: order.port ?? undefined,
        onFault: (error) => send({ type: 'fault', message: messageOf(error) }),
      });
      return { ...server.reach, hostKey: server.table.hostKey, lostPort: server.lostPort };
    }
    const files = await filesWith(order.edits);
    const { table, audience } = server!;
    const before = table.worlds.current;
    if (order.type === 'offerWorld') table.worlds.offer(files);
    else table.worlds.set(files);
    if (table.worlds.current !== before) audience.worldChanged();
    return null;
  }

  function hangUp(line: number): void {
    lines.get(line)?.end();
    lines.delete(line);
  }

  function connectionOf(line: number): Connection {
    const wire = { send: (json: string) => send({ type: 'message', line, json }), hangUp: () => hangUp(line) };
    if (!lines.has(line)) lines.set(line, server!.connect(wire));
    return lines.get(line)!;
  }

  return (message) => {
    if (message.type === 'message') connectionOf(message.line).receive(message.json);
    else if (message.type === 'hangUp') hangUp(message.line);
    else if (message.type === 'stop') orders = orders.then(() => server?.close()).finally(exit);
    else {
      const { id } = message;
      orders = orders
        .then(() => obey(message))
        .then(
          (value) => send({ type: 'reply', id, reply: { ok: true, value } }),
          (error) => send({ type: 'reply', id, reply: { ok: false, message: messageOf(error) } }),
        );
    }
  };
}
