import { type Request, replyOf } from '../../../shared/protocol/requests.ts';
import type { Message } from './link.ts';

/** The whole of a worker: it answers its `WorkerLink` with the service's methods. */
export function serve(service: object): void {
  const methods = service as Record<string, (...args: unknown[]) => unknown>;
  addEventListener('message', async ({ data: { id, name, input } }: MessageEvent<Request>) => {
    const reply = await replyOf(() => methods[name]!(...(input as unknown[])));
    const send = (sent: typeof reply): void => postMessage({ type: 'reply', id, reply: sent } satisfies Message);
    // A value that can't be copied must fail its request, and not leave it waiting.
    const sending = await replyOf(() => send(reply));
    if (!sending.ok) send(sending);
  });
}

/** Tells the link's `onEvent` of something, while a method is still at work. */
export function announce(event: unknown): void {
  postMessage({ type: 'event', event } satisfies Message);
}
