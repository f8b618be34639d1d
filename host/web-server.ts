import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { errorCode, messageOf, Refusal } from './failures.ts';

export const LOOPBACK = '127.0.0.1';

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'another program is using that port. Choose another port',
  EACCES: 'that port needs more rights than this program has. Choose one above 1023',
  EADDRNOTAVAIL: 'that is not an address of this computer',
  ENOTFOUND: 'that is not an address of this computer',
  EAI_AGAIN: 'that is not an address of this computer',
};

/** What a server answers. It hears only of requests that come from no other site, under a name of its own. */
export interface Site {
  /** Whether a `Host` is one of its own, as a rebound domain's is not. */
  isOwnHost(host: string): boolean;
  page(url: URL, response: ServerResponse): Promise<void>;
  /** What serves a socket at this address, or else the HTTP status that turns it away. */
  socket(url: URL): ((socket: WebSocket) => void) | '403 Forbidden' | '503 Service Unavailable';
}

function ownUrl({ headers: { host = '', origin }, url = '' }: IncomingMessage, site: Site): URL | undefined {
  const isSameSite = origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
  const whole = `http://${host}${url}`;
  return isSameSite && site.isOwnHost(host) && url.startsWith('/') && URL.canParse(whole) ? new URL(whole) : undefined;
}

export function answerInWords(response: ServerResponse, status: number, words: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${words}\n`);
}

/** A page and its sockets on one port: what the browser editor and the shared table both stand on. */
export class WebServer {
  private readonly http = createServer();
  private readonly sockets: WebSocketServer;

  /** A larger message ends its connection unread. */
  constructor(mostMessageBytes: number) {
    this.sockets = new WebSocketServer({ noServer: true, maxPayload: mostMessageBytes });
  }

  get address(): AddressInfo {
    return this.http.address() as AddressInfo;
  }

  get socketCount(): number {
    return this.sockets.clients.size;
  }

  /** Takes the wanted port or refuses. With none wanted it takes the last, so that old links work, or else a free one. */
  async listen(host: string, wanted: number | undefined, last = 0): Promise<void> {
    if (wanted !== undefined) await this.listenOn(host, wanted);
    else await this.listenOn(host, last).catch(() => this.listenOn(host, 0));
  }

  /** @param onFault Hears of trouble with the port itself, as when the system has no more sockets to give. */
  serve(site: Site, onFault?: (error: Error) => void): void {
    if (onFault) this.http.on('error', onFault);
    this.http.on('request', (request, response) => {
      const url = ownUrl(request, site);
      if (!url) answerInWords(response, 403, 'This server answers only at the address that it gave. Open that link.');
      else if (request.method !== 'GET' && request.method !== 'HEAD')
        answerInWords(response, 405, 'Only GET is served.');
      else site.page(url, response).catch(() => response.destroy());
    });
    this.http.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      const url = request.headers.origin ? ownUrl(request, site) : undefined;
      const answer = url ? site.socket(url) : '403 Forbidden';
      if (typeof answer === 'string') stream.end(`HTTP/1.1 ${answer}\r\nConnection: close\r\n\r\n`);
      else this.sockets.handleUpgrade(request, stream, head, answer);
    });
  }

  /** Resolves once every socket's own listeners have heard of its end. */
  async close(): Promise<void> {
    this.http.close();
    this.http.closeAllConnections();
    const closed = [...this.sockets.clients].map((socket) => new Promise((done) => socket.once('close', done)));
    for (const socket of this.sockets.clients) socket.terminate();
    await Promise.all(closed);
  }

  private async listenOn(host: string, port: number): Promise<void> {
    try {
      await once(this.http.listen(port, host), 'listening');
    } catch (error) {
      const cause = LISTEN_FAULTS[errorCode(error) ?? ''] ?? messageOf(error);
      throw new Refusal(`Can't serve on ${host}, port ${port}: ${cause}.`);
    }
  }
}
