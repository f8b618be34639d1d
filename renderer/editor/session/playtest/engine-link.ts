import type { EngineService } from '../../../../shared/playtest/engine-service.ts';
import type { EngineInput, EngineReply, EngineRequestName } from '../../../../shared/protocol/engine.ts';
import type { EngineConnection, Host } from '../../../../shared/protocol/host.ts';

export type EngineOutput<Name extends EngineRequestName> = ReturnType<EngineService[Name]>;

/** The process died or hung before it answered. */
export class EngineLost extends Error {}

interface Waiting {
  resolve(output: unknown): void;
  reject(error: Error): void;
  timer: ReturnType<typeof setTimeout>;
}

/** One engine process, for as long as it lives and answers. */
export class EngineLink {
  private readonly connection: EngineConnection;
  private readonly waiting = new Map<number, Waiting>();
  private nextId = 0;
  private lost: EngineLost | undefined;

  /** @param patience How many milliseconds an answer may take before the process counts as hung. */
  constructor(
    host: Pick<Host, 'startEngine'>,
    private readonly patience: () => number,
    private readonly onLost: (reason: string) => void,
  ) {
    this.connection = host.startEngine({
      onMessage: (message) => this.receive(message as EngineReply),
      onExit: () => this.lose('stopped'),
    });
  }

  call<Name extends EngineRequestName>(name: Name, input: EngineInput<Name>): Promise<EngineOutput<Name>> {
    if (this.lost) return Promise.reject(this.lost);
    const id = this.nextId++;
    return new Promise<unknown>((resolve, reject) => {
      const timer = setTimeout(() => this.lose('stopped answering'), this.patience());
      this.waiting.set(id, { resolve, reject, timer });
      this.connection.send({ id, name, input });
    }) as Promise<EngineOutput<Name>>;
  }

  private receive(reply: EngineReply): void {
    const waiting = this.waiting.get(reply.id);
    if (!waiting) return;
    this.waiting.delete(reply.id);
    clearTimeout(waiting.timer);
    if ('error' in reply) waiting.reject(new Error(reply.error));
    else waiting.resolve(reply.output);
  }

  private lose(reason: string): void {
    if (this.lost) return;
    this.lost = new EngineLost(`The engine ${reason}.`);
    this.connection.kill();
    this.onLost(reason);
    for (const { reject, timer } of this.waiting.values()) {
      clearTimeout(timer);
      reject(this.lost);
    }
    this.waiting.clear();
  }
}
