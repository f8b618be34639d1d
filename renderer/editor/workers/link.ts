import type { Pipe, PipeListeners } from '../../../shared/protocol/host.ts';
import { Caller, type ReplyMessage } from '../../../shared/protocol/requests.ts';

/** The other side died or hung before it answered. */
export class LinkLost extends Error {}

export type Message = ReplyMessage | { type: 'event'; event: unknown };

export interface LinkOptions {
  /** How many milliseconds of silence mean that it hangs. Without this it may take for ever. */
  patience?(): number;
  /** `reason` is null where it hung. */
  onLost?(reason: string | null): void;
  /** Hears what it says unasked. */
  onEvent?(event: unknown): void;
}

/** One worker or engine process, for as long as it lives and answers. */
export class Link {
  private readonly pipe: Pipe;
  private readonly caller = new Caller((request) => this.pipe.send(request));
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private ended: Error | undefined;

  constructor(
    start: (listeners: PipeListeners) => Pipe,
    private readonly options: LinkOptions = {},
  ) {
    this.pipe = start({
      onMessage: (message) => this.receive(message as Message),
      onExit: (reason) => this.lose(reason),
    });
  }

  ask(name: string, input: unknown): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended);
    const wasWaiting = this.caller.isWaiting;
    const answer = this.caller.ask(name, input);
    if (!wasWaiting) this.watch();
    return answer;
  }

  /** Ends it. Every request that waits, and every later one, fails with `error`. */
  end(error: Error = new LinkLost('It was stopped.')): void {
    if (this.ended) return;
    this.ended = error;
    clearTimeout(this.watchdog);
    this.pipe.kill();
    this.caller.abandon(error);
  }

  lose(reason: string | null): void {
    if (this.ended) return;
    this.end(new LinkLost(reason ?? 'It stopped answering.'));
    this.options.onLost?.(reason);
  }

  private receive(message: Message): void {
    if (message.type === 'event') this.options.onEvent?.(message.event);
    else this.caller.receive(message);
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    const { patience } = this.options;
    if (patience && this.caller.isWaiting) this.watchdog = setTimeout(() => this.lose(null), patience());
  }
}
