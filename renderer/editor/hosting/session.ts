import type { HostingOptions, TableAddress, UnsavedFiles } from '../../../shared/protocol/hosting.ts';
import { TableClient } from '../../../shared/table/client.ts';
import { toast } from '../../ui/toast.tsx';
import { editsSettled, useDocument } from '../document/document.ts';
import { useWorld } from '../document/world.ts';
import { useHosting } from '../session/hosted-table.ts';
import { host } from '../window/host.ts';
import { showPane } from '../window/panes.ts';

const EDITING_PAUSE_MS = 1000;

let unsavedFiles: (() => UnsavedFiles) | undefined;
let client: TableClient | undefined;
let offerTimer: ReturnType<typeof setTimeout> | undefined;

/** The host's own connection to the table. */
export function table(): TableClient {
  if (!client) throw new Error('No table is being hosted.');
  return client;
}

async function settledFiles(): Promise<UnsavedFiles> {
  await editsSettled();
  return unsavedFiles!();
}

export async function startHosting(options: HostingOptions): Promise<void> {
  await host.hostTable({ ...options, edits: await settledFiles() });
}

/** Makes the editor's world the one that a game gets if it starts now. Rejects if it has errors. */
export async function sendWorld(): Promise<void> {
  await host.setTableWorld(await settledFiles());
}

/** A game may be started from a browser, with no word from the editor, so the table hears of each version that has no errors. */
function offerWorldSoon(): void {
  clearTimeout(offerTimer);
  if (!client) return;
  offerTimer = setTimeout(() => {
    const { playable, revision } = useWorld.getState();
    if (!client || !playable || revision !== useDocument.getState().revision) return;
    host
      .offerTableWorld(unsavedFiles!())
      .catch(({ message }: Error) => client && toast(`The table missed an edit. ${message}`, { tone: 'warning' }));
  }, EDITING_PAUSE_MS);
}

export function noteTable(address: TableAddress | null, trouble: string | null): void {
  if (address && client) client.connected(tell);
  else if (address) {
    const fresh = new TableClient(address.hostKey);
    client = fresh;
    fresh.subscribe(() => {
      const { lobby } = fresh.state();
      if (client === fresh && lobby !== useHosting.getState().lobby) useHosting.setState({ lobby });
    });
    fresh.connected(tell);
  } else client = undefined;
  useHosting.setState({ address, trouble, ...(!address && { lobby: null }) });
  offerWorldSoon();
  if (trouble)
    toast(`${trouble} Every move is kept.`, {
      tone: 'error',
      action: { label: 'Show', run: () => showPane('hosting') },
    });
}

function tell(json: string): void {
  // This fails only where the browser editor has lost its server, which `connection` reports.
  host.tellTable(json).catch(() => {});
}

/** Only the first call does anything. */
export function joinSession(edits: () => UnsavedFiles): void {
  if (unsavedFiles) return;
  unsavedFiles = edits;
  useWorld.subscribe(offerWorldSoon);
  host.listen((event) => {
    if (event.type === 'tableMessage') client?.receive(event.json);
    else if (event.type === 'tableFault') toast(`At the table: ${event.message}`, { tone: 'error', id: 'table fault' });
    else if (event.type === 'assetsChanged') offerWorldSoon();
    else if (event.type === 'connection' && !event.connected) client?.disconnected();
  });
}
