import { RadioTower, Square } from 'lucide-react';
import { counted } from '../../../shared/wording.ts';
import { confirm } from '../../ui/dialog.tsx';
import { registerCommands } from '../commands/commands.ts';
import type { DiskSync } from '../document/disk-sync.ts';
import { useHosting } from '../session/hosted-table.ts';
import { host } from '../window/host.ts';
import { focusPane } from '../window/panes.ts';

const isHosting = (): boolean => useHosting.getState().address !== null;

/** Asks first where that would cut people off. */
export async function mayStopHosting(title: string, confirmLabel: string): Promise<boolean> {
  const games = useHosting
    .getState()
    .lobby?.games.filter(
      ({ status, players }) =>
        status === 'running' || (status === 'waiting' && players.some(({ connected }) => connected)),
    );
  if (!games?.length) return true;
  const message = `The table has ${counted(games.length, 'game')} under way, and its players will be cut off. Every move is kept: they can go on when you next host this world.`;
  return confirm({ title, message, confirmLabel, danger: true });
}

/** Adds the commands, and takes up a table that is hosted already, as after a reload. All else is loaded only then. */
export function offerHosting(disk: DiskSync): void {
  const session = async (): Promise<typeof import('./session.ts')> => {
    const loaded = await import('./session.ts');
    loaded.joinSession(() => disk.texts.edits());
    return loaded;
  };
  const look = async (): Promise<void> => {
    const address = await host.findTable(null);
    if (address || isHosting()) (await session()).noteTable(address, null);
  };
  const lookQuietly = (): void => void look().catch(() => {});
  host.listen((event) => {
    if (event.type === 'table') void session().then(({ noteTable }) => noteTable(event.address, event.trouble));
    else if (event.type === 'connection' && event.connected) lookQuietly();
  });
  lookQuietly();
  registerCommands([
    {
      id: 'table.host',
      get label() {
        return isHosting() ? 'Go to the Hosted Table' : 'Host a Table…';
      },
      menu: 'Play',
      group: 8,
      icon: RadioTower,
      async run() {
        if (isHosting()) return focusPane('hosting');
        await session();
        await (await import('./host-dialog.tsx')).askToHost();
      },
    },
    {
      id: 'table.stop',
      label: 'Stop Hosting',
      icon: Square,
      enabled: isHosting,
      run: async () => (await mayStopHosting('Stop hosting?', 'Stop Hosting')) && host.stopTable(null),
    },
  ]);
}
