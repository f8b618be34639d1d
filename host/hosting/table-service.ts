import type { PackedFile } from '../../shared/exchange/pack.ts';
import { languageOf } from '../../shared/messages/language.ts';
import { setScreenLanguage } from '../../shared/messages/word.ts';
import type { UnsavedFiles } from '../../shared/protocol/hosting.ts';
import { replyOf } from '../../shared/protocol/requests.ts';
import { messageOf } from '../failures.ts';
import { snapshotFolder, withEdits } from '../packs/world-snapshot.ts';
import type { Connection } from '../table/connection.ts';
import { startTableServer, type TableServer } from '../table/server.ts';
import { LOOPBACK } from '../web-server.ts';
import type { FromTable, TableCalls, ToTable } from './messages.ts';

const ADDRESSES = { computer: LOOPBACK, network: '0.0.0.0' };

/** The whole of the table's process. It reads the folder itself, so that large pictures never hold the editor up. */
export function createTableService(send: (message: FromTable) => void, exit: () => void): (message: ToTable) => void {
  const lines = new Map<number, Connection>();
  let server: TableServer | undefined;
  let folder = '';
  // One request at a time, so that an older version of the world never replaces a newer.
  let queue: Promise<unknown> = Promise.resolve();

  const filesWith = async (edits: UnsavedFiles): Promise<PackedFile[]> =>
    withEdits(await snapshotFolder(folder), edits).files;

  async function changeWorld(how: 'set' | 'offer', edits: UnsavedFiles): Promise<null> {
    const files = await filesWith(edits);
    const { table, audience } = server!;
    const before = table.worlds.current;
    table.worlds[how](files);
    if (table.worlds.current !== before) audience.worldChanged();
    return null;
  }

  const calls: TableCalls = {
    async start({ folder: source, dataFolder, edits, reach, port }) {
      folder = source;
      server = await startTableServer({
        source,
        files: await filesWith(edits),
        dataFolder,
        host: ADDRESSES[reach],
        port: port ?? undefined,
        onFault: (error) => send({ type: 'fault', message: messageOf(error) }),
      });
      setScreenLanguage(languageOf(server.table.world.game));
      return { ...server.reach, hostKey: server.table.hostKey, lostPort: server.lostPort };
    },
    setWorld: (edits) => changeWorld('set', edits),
    offerWorld: (edits) => changeWorld('offer', edits),
  };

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
    else if (message.type === 'stop') queue = queue.then(() => server?.close()).finally(exit);
    else {
      const { id, name, input } = message;
      const call = calls[name as keyof TableCalls];
      queue = queue.then(async () => send({ type: 'reply', id, reply: await replyOf(() => call(input as never)) }));
    }
  };
}
