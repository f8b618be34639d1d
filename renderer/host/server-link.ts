import type { Reply } from '../../shared/protocol/host.ts';
import { type ServerMessage, SOCKET_PATHS, type SocketRequest } from '../../shared/protocol/socket.ts';

const RETRY_MS = 700;

const LOST: Reply = {
  ok: false,
  message:
    'The editor has lost its server. Your edits are kept in this tab: run `worldwright edit` on this world again.',
};

export function openSocket(path: string, more: Record<string, string> = {}): WebSocket {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return new WebSocket(`ws://${location.host}${path}?${new URLSearchParams({ token, ...more })}`);
}

export interface LinkListeners {
  onMessage(message: Exclude<ServerMessage, { type: 'reply' }>): void;
  onLost(): void;
  onFoundAgain(): void;
}

/** The page's connection to `worldwright edit`. It is made anew whenever it drops. */
export class ServerLink {
  /** Names this tab's draft on the server, through every reconnection. */
  private readonly tab = crypto.randomUUID();
  private readonly pending = new Map<number, (reply: Reply) => void>();
  private readonly waiting: (() => void)[] = [];
  private socket!: WebSocket;
  private nextId = 0;
  private lost = false;

  constructor(private readonly listeners: LinkListeners) {
    this.connect();
  }

  /** While the server is lost a request fails at once: a save must never seem to be under way when it is not. */
  ask(name: string, input: unknown): Promise<Reply> {
    if (this.lost) return Promise.resolve(LOST);
    const request: SocketRequest = { id: this.nextId++, name, input };
    return new Promise((resolve) => {
      this.pending.set(request.id, resolve);
      this.whenConnected(() => this.pending.has(request.id) && this.socket.send(JSON.stringify(request)));
    });
  }

  whenConnected(run: () => void): void {
    if (this.socket.readyState === WebSocket.OPEN) run();
    else this.waiting.push(run);
  }

  private connect(): void {
    this.socket = openSocket(SOCKET_PATHS.host, { tab: this.tab });
    this.socket.onopen = () => {
      const wasLost = this.lost;
      this.lost = false;
      if (wasLost) this.listeners.onFoundAgain();
      for (const run of this.waiting.splice(0)) run();
    };
    this.socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type !== 'reply') return this.listeners.onMessage(message);
      this.pending.get(message.id)?.(message.reply);
      this.pending.delete(message.id);
    };
    this.socket.onclose = () => {
      for (const resolve of this.pending.values()) resolve(LOST);
      this.pending.clear();
      setTimeout(() => this.connect(), RETRY_MS);
      if (this.lost) return;
      this.lost = true;
      this.listeners.onLost();
    };
  }
}
