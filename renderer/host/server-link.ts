import { Caller } from '../../shared/protocol/requests.ts';
import { type ServerMessage, SOCKET_PATHS } from '../../shared/protocol/socket.ts';

const RETRY_MS = 700;

const LOST =
  'The editor has lost its server. Your edits are kept in this tab: run `worldwright edit` on this world again.';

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
  private readonly caller = new Caller((request) => {
    const { socket } = this;
    // One that was abandoned with its socket must not reach the next.
    this.whenConnected(() => socket === this.socket && socket.send(JSON.stringify(request)));
  });
  private readonly waiting: (() => void)[] = [];
  private socket!: WebSocket;
  private lost = false;

  constructor(private readonly listeners: LinkListeners) {
    this.connect();
  }

  /** While the server is lost a request fails at once: a save must never seem to be under way when it is not. */
  ask(name: string, input: unknown): Promise<unknown> {
    return this.lost ? Promise.reject(new Error(LOST)) : this.caller.ask(name, input);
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
      if (message.type === 'reply') this.caller.receive(message);
      else this.listeners.onMessage(message);
    };
    this.socket.onclose = () => {
      this.caller.abandon(new Error(LOST));
      setTimeout(() => this.connect(), RETRY_MS);
      if (this.lost) return;
      this.lost = true;
      this.listeners.onLost();
    };
  }
}
