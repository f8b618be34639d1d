import type { EnginePipe } from '../../shared/protocol/bridge.ts';
import type { DiskFile, EditedFile, Host } from '../../shared/protocol/host.ts';
import { hostingRequests } from '../../shared/protocol/hosting.ts';
import { SOCKET_PATHS, socketRequests } from '../../shared/protocol/socket.ts';
import { download } from '../ui/download.ts';
import { openSocket, ServerLink } from './server-link.ts';
import { callsFor, engineOver, HostEvents } from './transport.ts';

function blobOf(base64: string): Blob {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes], { type: 'application/octet-stream' });
}

/** The server keeps an engine process for as long as its socket is open. */
function engineSocket(link: ServerLink, onMessage: (json: string) => void, onExit: (why: string) => void): EnginePipe {
  const waiting: string[] = [];
  let socket: WebSocket | undefined;
  let killed = false;
  link.whenConnected(() => {
    if (killed) return;
    socket = openSocket(SOCKET_PATHS.engine);
    socket.onopen = () => {
      for (const json of waiting.splice(0)) socket?.send(json);
    };
    socket.onmessage = ({ data }) => killed || onMessage(data);
    socket.onclose = ({ reason }) => killed || onExit(reason || 'The connection to the engine process was lost.');
  });
  return {
    send: (json) => void (socket?.readyState === WebSocket.OPEN ? socket.send(json) : waiting.push(json)),
    kill() {
      killed = true;
      socket?.close();
    },
  };
}

export function browserHost(): Host {
  const events = new HostEvents();
  // What a new session on the server must be told: the disk as this page knows it, and the unsaved work.
  let known: Map<string, DiskFile> | undefined;
  let draft: EditedFile[] | undefined;
  let build: string | undefined;

  const link: ServerLink = new ServerLink({
    onMessage(message) {
      if (message.type === 'build') {
        build ??= message.build;
        if (build !== message.build) location.reload();
        return;
      }
      if (message.event.type === 'filesChanged') {
        for (const file of message.event.changed) known?.set(file.path, file);
        for (const path of message.event.removed) known?.delete(path);
      }
      events.emit(message.event);
    },
    onLost: () => events.emit({ type: 'connection', connected: false }),
    onFoundAgain() {
      // Should the link drop again meanwhile, the next reconnection repeats both.
      if (known) server.resume([...known.values()]).catch(() => {});
      if (draft) server.keepDraft(draft).catch(() => {});
      events.emit({ type: 'connection', connected: true });
      if (!known) events.emit({ type: 'worldChanged' });
    },
  });
  const server = callsFor(socketRequests, (name, input) => link.ask(name, input));

  return {
    ...callsFor(hostingRequests, (name, input) => link.ask(name, input)),
    desktop: null,
    listen: events.listen,
    async readWorld() {
      const world = await server.readWorld(null);
      known = new Map(world?.files.map((file) => [file.path, file]));
      return world;
    },
    async save(edits) {
      const results = await server.save(edits);
      for (const [index, outcome] of results.entries()) {
        const { path, text, encoding } = edits[index]!;
        if (outcome.result !== 'saved') continue;
        if (text === null || outcome.stamp === null) known?.delete(path);
        else known?.set(path, { path, text, encoding, stamp: outcome.stamp });
      }
      return results;
    },
    listAssets: server.listAssets,
    listStrayFiles: server.listStrayFiles,
    moveStrayFile: server.moveStrayFile,
    readAsset: server.readAsset,
    remember: server.remember,
    readReports: server.readReports,
    keepReport: server.keepReport,
    keepDraft(edits) {
      draft = edits;
      return server.keepDraft(edits);
    },
    async exportWorld(what) {
      const { name, base64, leftOut } = await server.exportWorld(what);
      download(name, blobOf(base64));
      return { where: name, leftOut };
    },
    startEngine: (listeners) => engineOver((onMessage, onExit) => engineSocket(link, onMessage, onExit), listeners),
  };
}
