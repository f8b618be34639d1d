import type { Host } from '../../../shared/protocol/host.ts';
import type { HostingOptions, TableAddress, UnsavedFiles } from '../../../shared/protocol/hosting.ts';
import { TableClient } from '../../../shared/table/client.ts';
import type { GameSummary, Lobby } from '../../../shared/table/protocol.ts';
import { toast } from '../../ui/toast.tsx';
import type { WorldDocument } from '../document/document.ts';
import type { CheckedWorld } from '../document/world.ts';
import { showPane } from '../window/panes.ts';
import { Store } from '../window/store.ts';

export interface HostingState {
  /** Null while no table is hosted. */
  address: TableAddress | null;
  /** Why hosting ended, where nobody asked it to. */
  trouble: string | null;
  lobby: Lobby | null;
  /** The handle of the game that the playtest follows. */
  watched: string | null;
}

/** Until then, the editor shows nothing of tables but the command. */
export function isInUse({ address, trouble }: HostingState): boolean {
  return address !== null || trouble !== null;
}

export function isPast({ status }: GameSummary): boolean {
  return status === 'over' || status === 'closed';
}

export function playersConnected({ lobby }: HostingState): number {
  const games = lobby?.games.filter((game) => !isPast(game)) ?? [];
  return games.flatMap(({ players }) => players.filter(({ connected }) => connected)).length;
}

const EDITING_PAUSE_MS = 1000;

/** The shared table that this world hosts, and the editor's own connection to it. */
export class TableHosting extends Store<HostingState> {
  private watchRequests = 0;
  private client: TableClient | undefined;
  private offerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    private readonly world: CheckedWorld,
    private readonly document: WorldDocument,
  ) {
    super({ address: null, trouble: null, lobby: null, watched: null });
  }

  /** The host's own connection to the table. */
  table(): TableClient {
    if (!this.client) throw new Error('No table is being hosted.');
    return this.client;
  }

  async startHosting(options: HostingOptions): Promise<void> {
    await this.host.hostTable({ ...options, edits: await this.settledFiles() });
  }

  /** Makes the editor's world the one that a game gets if it starts now. Rejects if it has errors. */
  async sendWorld(): Promise<void> {
    await this.host.setTableWorld(await this.settledFiles());
  }

  /** Gives a function that says whether no other game has been asked for since. */
  beginWatching(): () => boolean {
    const request = ++this.watchRequests;
    return () => request === this.watchRequests;
  }

  /** Follows the table from now on, and takes up one that is hosted already, as after a reload. */
  start(): void {
    void this.look();
    this.world.subscribe(() => this.offerWorldSoon());
    this.host.listen((event) => {
      if (event.type === 'table') this.noteTable(event.address, event.trouble);
      else if (event.type === 'tableMessage') this.client?.receive(event.json);
      else if (event.type === 'tableFault')
        toast(`At the table: ${event.message}`, { tone: 'error', id: 'table fault' });
      else if (event.type === 'assetsChanged') this.offerWorldSoon();
      else if (event.type === 'connection' && event.connected) void this.look();
      else if (event.type === 'connection') this.client?.disconnected();
    });
  }

  private async settledFiles(): Promise<UnsavedFiles> {
    await this.document.editsSettled();
    return this.document.unsavedEdits();
  }

  /** A game may be started from a browser, with no word from the editor, so the table hears of each version that has no errors. */
  private offerWorldSoon(): void {
    clearTimeout(this.offerTimer);
    if (!this.client) return;
    this.offerTimer = setTimeout(() => {
      const { playable, revision } = this.world.state;
      if (!this.client || !playable || revision !== this.document.state.revision) return;
      this.host
        .offerTableWorld(this.document.unsavedEdits())
        .catch(
          ({ message }: Error) => this.client && toast(`The table missed an edit. ${message}`, { tone: 'warning' }),
        );
    }, EDITING_PAUSE_MS);
  }

  private noteTable(address: TableAddress | null, trouble: string | null): void {
    if (address && this.client) this.client.connected((json) => this.tell(json));
    else if (address) {
      const fresh = new TableClient(address.hostKey);
      this.client = fresh;
      fresh.subscribe(() => {
        const { lobby } = fresh.state();
        if (this.client === fresh && lobby !== this.state.lobby) this.set({ lobby });
      });
      fresh.connected((json) => this.tell(json));
    } else this.client = undefined;
    this.set({ address, trouble, ...(!address && { lobby: null }) });
    this.offerWorldSoon();
    if (trouble)
      toast(`${trouble} Every move is kept.`, {
        tone: 'error',
        action: { label: 'Show', run: () => showPane('hosting') },
      });
  }

  private tell(json: string): void {
    // This fails only where the browser editor has lost its server, which `connection` reports.
    this.host.tellTable(json).catch(() => {});
  }

  private async look(): Promise<void> {
    // Without its server, the browser editor looks again once that is back.
    const address = await this.host.findTable(null).catch(() => undefined);
    if (address || (address === null && this.client)) this.noteTable(address, null);
  }
}
