import type { Calls, HostEvent } from '../../shared/protocol/host.ts';
import type { HostingOptions, hostingRequests, TableAddress, UnsavedFiles } from '../../shared/protocol/hosting.ts';
import { Caller } from '../../shared/protocol/requests.ts';
import { Refusal } from '../failures.ts';
import type { FromTable, TableCalls, ToTable } from './messages.ts';

/** Every acknowledged move is on the disk already, so a process that dawdles can safely be killed. */
const STOP_PATIENCE_MS = 3000;

export interface TableChild {
  send(message: ToTable): void;
  kill(): void;
}

/** Starts the table's process: a utility process in Electron, a child under `edit`. */
export type ForkTable = (onMessage: (message: FromTable) => void, onExit: (how: string) => void) => TableChild;

/** One editor page's side of it. */
export interface HostingLine {
  calls: Calls<typeof hostingRequests>;
  close(): void;
}

interface Running {
  child: TableChild;
  ended: Promise<void>;
  stopping: boolean;
}

/** The owner of one world's table process, for any number of editor pages. */
export class Hosting {
  address: TableAddress | null = null;
  private running: Running | undefined;
  private readonly pages = new Map<number, (event: HostEvent) => void>();
  private readonly caller = new Caller((request) => this.running!.child.send({ type: 'request', ...request }));
  private nextLine = 0;

  constructor(
    private readonly fork: ForkTable,
    private readonly place: { folder: string; dataFolder: string },
  ) {}

  connect(emit: (event: HostEvent) => void): HostingLine {
    const line = this.nextLine++;
    this.pages.set(line, emit);
    return {
      calls: {
        hostTable: (options) => this.start(options),
        findTable: async () => this.address,
        setTableWorld: (edits) => this.ask('setWorld', edits),
        offerTableWorld: (edits) => this.ask('offerWorld', edits),
        tellTable: async (json) => {
          this.tell({ type: 'message', line, json });
          return null;
        },
        stopTable: () => this.stop().then(() => null),
      },
      close: () => {
        this.pages.delete(line);
        this.tell({ type: 'hangUp', line });
      },
    };
  }

  async stop(): Promise<void> {
    const { running } = this;
    if (!running) return;
    if (!running.stopping) running.child.send({ type: 'stop' });
    running.stopping = true;
    const timer = setTimeout(() => running.child.kill(), STOP_PATIENCE_MS);
    await running.ended;
    clearTimeout(timer);
  }

  private async start(options: HostingOptions & { edits: UnsavedFiles }): Promise<TableAddress> {
    if (this.running?.stopping) await this.running.ended;
    if (this.running) throw new Refusal('This world is being hosted already. Stop that first.');
    let child!: TableChild;
    const ended = new Promise<void>((resolve) => {
      child = this.fork(
        (message) => this.hear(message),
        (how) => resolve(this.noteExit(how)),
      );
    });
    this.running = { child, ended, stopping: false };
    try {
      this.address = await this.ask('start', { ...this.place, ...options });
    } catch (error) {
      await this.stop();
      throw error;
    }
    this.emit({ type: 'table', address: this.address, trouble: null });
    return this.address;
  }

  private async ask<Name extends keyof TableCalls>(
    name: Name,
    input: Parameters<TableCalls[Name]>[0],
  ): Promise<Awaited<ReturnType<TableCalls[Name]>>> {
    if (!this.running || this.running.stopping) throw new Refusal('No table is being hosted.');
    return (await this.caller.ask(name, input)) as Awaited<ReturnType<TableCalls[Name]>>;
  }

  private tell(message: ToTable): void {
    if (this.address && !this.running?.stopping) this.running?.child.send(message);
  }

  private hear(message: FromTable): void {
    if (message.type === 'fault') this.emit({ type: 'tableFault', message: message.message });
    else if (message.type === 'message') this.pages.get(message.line)?.({ type: 'tableMessage', json: message.json });
    else this.caller.receive(message);
  }

  private noteExit(how: string): void {
    const trouble = this.running?.stopping ? null : `The table's process ended unexpectedly (${how}).`;
    const wasUp = this.address !== null;
    [this.running, this.address] = [undefined, null];
    this.caller.abandon(new Refusal(trouble ?? 'Hosting was stopped.'));
    if (wasUp) this.emit({ type: 'table', address: null, trouble });
  }

  private emit(event: HostEvent): void {
    for (const emit of this.pages.values()) emit(event);
  }
}
