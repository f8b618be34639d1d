import type { TableClient } from '../../../shared/table/client.ts';
import { TABLE_SOCKET_PATH } from '../../../shared/table/protocol.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A phone that has changed networks may hold a dead socket for minutes, so silence after a request counts as a break. */
const LONGEST_SILENCE_MS = 20_000;

/** Gives the client a socket, and a new one whenever that breaks. */
export function keepConnected(client: TableClient, retryMs = FIRST_RETRY_MS): void {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${TABLE_SOCKET_PATH}`);
  const ended = new AbortController();
  const { signal } = ended;
  let [nextRetryMs, silence] = [retryMs, 0];

  const drop = (): void => {
    ended.abort();
    clearTimeout(silence);
    socket.close();
    client.disconnected();
    if (client.state().line === 'refused') return;
    // Scattered, so that a table that has come back is not met by every page at once.
    const wait = nextRetryMs * (0.5 + Math.random());
    setTimeout(() => keepConnected(client, Math.min(nextRetryMs * 2, LONGEST_RETRY_MS)), wait);
  };
  const expectAnswer = (): void => {
    silence ||= window.setTimeout(drop, LONGEST_SILENCE_MS);
  };
  const send = (json: string): void => {
    expectAnswer();
    socket.send(json);
  };
  const receive = ({ data }: MessageEvent<string>): void => {
    clearTimeout(silence);
    [nextRetryMs, silence] = [FIRST_RETRY_MS, 0];
    client.receive(data);
  };

  expectAnswer();
  socket.addEventListener('open', () => client.connected(send), { signal });
  socket.addEventListener('message', receive, { signal });
  socket.addEventListener('close', drop, { signal });
}
