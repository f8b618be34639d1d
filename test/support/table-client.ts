import { once } from 'node:events';
import { WebSocket } from 'ws';
import { TABLE_PROTOCOL, TABLE_SOCKET_PATH } from '../../shared/table/protocol.ts';

let sent = 0;

/** A page at a table, without the page. `frames` is every text that it received. */
export async function visit(link, person = undefined) {
  const url = new URL(link);
  const socket = new WebSocket(`ws://${url.host}${TABLE_SOCKET_PATH}`, { origin: url.origin });
  const waiting = new Map();
  const client = {
    socket,
    frames: [],
    lobby: null,
    news: null,
    passages: [],
    person: '',
    role: '',
    /** Gives the reply or the refusal. */
    send(name, input) {
      const id = ++sent;
      socket.send(JSON.stringify({ id, name, input }));
      return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
    },
    async ask(name, input) {
      const reply = await client.send(name, input);
      if (reply.type === 'refusal') throw Object.assign(new Error(reply.message), { code: reply.code });
      return reply.output;
    },
    move: (game, line, token = `move ${++sent}`) => client.ask('move', { game, line, once: token }),
    get story() {
      return client.passages
        .flatMap(({ events }) => events.map((event) => event.text ?? event.name ?? event.type))
        .join('\n');
    },
    async leave() {
      if (socket.readyState === socket.CLOSED) return;
      socket.close();
      await once(socket, 'close');
    },
  };
  socket.on('message', (data) => {
    client.frames.push(String(data));
    const message = JSON.parse(String(data));
    if (message.type === 'lobby') client.lobby = message.lobby;
    else if (message.type === 'game') {
      client.news = message;
      client.passages = [...(message.fresh ? client.passages : []), ...message.passages];
    } else waiting.get(message.id)?.resolve(message);
  });
  socket.on('close', () => {
    for (const { reject } of waiting.values()) reject(new Error('The connection closed.'));
  });
  await once(socket, 'open');
  socket.on('error', () => {});
  const key = new URLSearchParams(url.hash.slice(1)).get('key');
  return Object.assign(client, await client.ask('hello', { protocol: TABLE_PROTOCOL, key, person }));
}
