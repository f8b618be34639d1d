import { CircleX, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { isInUse, playersConnected } from '../session/hosted-table.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import styles from './hosting.module.css';

export function HostingStatus({ className }: { className?: string }): ReactElement | null {
  const state = session.hosting.use();
  if (!isInUse(state)) return null;
  const { address } = state;
  const players = playersConnected(state);
  const Icon = address ? RadioTower : CircleX;
  return (
    <button type="button" className={className} title={address?.words} onClick={() => focusPane('hosting')}>
      <span className={styles.mark} data-reach={!address ? 'none' : address.isLoopback ? 'computer' : 'network'}>
        <Icon size={12} />
        {address
          ? `Hosting${address.isLoopback ? '' : ' on the network'}${players ? ` · ${counted(players, 'player')}` : ''}`
          : 'The table has stopped'}
      </span>
    </button>
  );
}
