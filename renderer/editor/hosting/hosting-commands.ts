import { RadioTower, Square } from 'lucide-react';
import { counted } from '../../../shared/common/wording.ts';
import { confirm } from '../../ui/dialog.tsx';
import type { Command } from '../commands/commands.ts';
import { isInUse } from '../session/hosted-table.ts';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';
import { focusPane } from '../window/panes.ts';

const isHosting = (): boolean => session.hosting.state.address !== null;

/** Asks first where that would cut people off. */
export async function mayStopHosting(title: string, confirmLabel: string): Promise<boolean> {
  const games = session.hosting.state.lobby?.games.filter(
    ({ status, players }) =>
      status === 'running' || (status === 'waiting' && players.some(({ connected }) => connected)),
  );
  if (!games?.length) return true;
  const message = `The table has ${counted(games.length, 'game')} under way, and its players will be cut off. Every move is kept: they can go on when you next host this world.`;
  return confirm({ title, message, confirmLabel, danger: true });
}

export const HOSTING_COMMANDS: Command[] = [
  {
    id: 'table.host',
    get label() {
      return isHosting() ? 'Go to the Hosted Table' : 'Host a Table…';
    },
    menu: 'Play',
    group: 8,
    icon: RadioTower,
    isTucked: () => !session.world.state.features.includes('several') && !isInUse(session.hosting.state),
    async run() {
      if (isHosting()) return focusPane('hosting');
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
];
