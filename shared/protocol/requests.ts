// How one process or worker asks another, whatever carries the messages.

export interface Request {
  id: number;
  name: string;
  input: unknown;
}

/** Errors lose their message between processes, so a failure travels as text. */
export type Reply = { ok: true; value: unknown } | { ok: false; message: string };

export interface ReplyMessage {
  type: 'reply';
  id: number;
  reply: Reply;
}

/** Runs a request's work. Never rejects. */
export async function replyOf(work: () => unknown): Promise<Reply> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, message: error instanceof Error ? error.message : String(error) };
  }
}

export function unwrap(reply: Reply): unknown {
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

/** The asking end. Whoever owns the connection passes on each reply, and says when no more will come. */
export class Caller {
  private readonly waiting = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  private nextId = 0;

  constructor(private readonly send: (request: Request) => void) {}

  get isWaiting(): boolean {
    return this.waiting.size > 0;
  }

  ask(name: string, input: unknown): Promise<unknown> {
    const id = this.nextId++;
    return new Promise<Reply>((resolve, reject) => {
      // First, so that an input that can't be sent leaves nothing waiting.
      this.send({ id, name, input });
      this.waiting.set(id, { resolve, reject });
    }).then(unwrap);
  }

  receive({ id, reply }: ReplyMessage): void {
    this.waiting.get(id)?.resolve(reply);
    this.waiting.delete(id);
  }

  /** Fails every request that is still unanswered. */
  abandon(error: Error): void {
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }
}
