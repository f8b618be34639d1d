import { fork } from 'node:child_process';
import type { WebSocket } from 'ws';
import { parseJson } from '../../shared/common/plain-data.ts';
import type { Calls, HostEvent } from '../../shared/protocol/host.ts';
import { type ServerMessage, socketRequests } from '../../shared/protocol/socket.ts';
import { answerRequest, requestSchema } from '../editor/answer-request.ts';
import { exportWorld } from '../editor/export-world.ts';
import { type SessionOptions, WorldSession } from '../editor/world-session.ts';
import { readAsset } from '../folder/assets.ts';
import { listStrayFiles, moveStrayFile } from '../folder/stray-files.ts';
import type { Hosting, HostingLine } from '../hosting/hosting.ts';
import { installedPath } from '../installation.ts';

const BAD_DATA = 1007;
const ENGINE_ENDED = 4000;

export function send(socket: WebSocket, message: ServerMessage): void {
  if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
}

function callsOn(session: WorldSession, table: HostingLine): Calls<typeof socketRequests> {
  return {
    ...table.calls,
    readWorld: () => session.read(),
    save: (edits) => session.save(edits),
    listAssets: () => session.assets(),
    listStrayFiles: () => listStrayFiles(session.folder),
    moveStrayFile: (path) => moveStrayFile(session.folder, path).then(() => null),
    readAsset: (path) => readAsset(session.folder, path),
    keepDraft: (edits) => session.keepDraft(edits).then(() => null),
    remember: (values) => session.remember(values).then(() => null),
    readReports: () => session.readReports(),
    keepReport: (report) => session.keepReport(report),
    resume: (files) => session.resume(files).then(() => null),
    async exportWorld({ format, title, edits }) {
      const { name, bytes, leftOut } = exportWorld(await session.snapshot(edits), format, title);
      return { name, base64: Buffer.from(bytes).toString('base64'), leftOut };
    },
  };
}

/** One tab's requests and events. */
export function serveSession(socket: WebSocket, options: Omit<SessionOptions, 'emit'>, hosting: Hosting): void {
  const emit = (event: HostEvent): void => send(socket, { type: 'event', event });
  const session = new WorldSession({ ...options, emit });
  const table = hosting.connect(emit);
  const calls = callsOn(session, table);
  socket.on('close', () => {
    table.close();
    void session.close();
  });
  socket.on('message', async (data) => {
    const request = requestSchema.safeParse(parseJson(String(data))).data;
    if (!request) return socket.close(BAD_DATA, 'That is not a request.');
    const reply = await answerRequest(socketRequests, calls, request.name, request.input);
    send(socket, { type: 'reply', id: request.id, reply });
  });
}

/** An engine process that lives as long as this socket, and the other way round. */
export function serveEngine(socket: WebSocket): void {
  const child = fork(installedPath('dist/node/engine-child.js'), { serialization: 'advanced', execArgv: [] });
  child.on('message', (json) => socket.send(String(json)));
  child.on('error', () => socket.close(ENGINE_ENDED, "The engine process couldn't be reached."));
  child.on('exit', (code, signal) =>
    socket.close(ENGINE_ENDED, `The engine process ended (${signal ?? `code ${code}`}).`),
  );
  socket.on('message', (data) => child.send(String(data)));
  socket.on('close', () => child.kill('SIGKILL'));
}
