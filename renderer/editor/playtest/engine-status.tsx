import { CircleCheck, CircleX, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { session } from '../session/session.ts';
import styles from './styles/playtest.module.css';

export function EngineStatus(): ReactElement {
  const { status, trouble } = session.engine.use();
  const playable = session.world.use((world) => world.playable || world.revision < 0);
  const words = {
    starting: playable ? 'Engine starting' : 'Engine waiting for a world without errors',
    ready: trouble ? 'Engine ready (restarted)' : 'Engine ready',
    restarting: `${trouble}: restarting`,
    stopped: trouble,
  }[status];
  const Icon = status === 'ready' ? CircleCheck : status === 'stopped' ? CircleX : LoaderCircle;
  return (
    <span className={styles.status} role="status" data-status={status}>
      <Icon size={12} />
      {words}
      {status === 'stopped' && (
        <Button size="small" variant="ghost" onClick={() => session.engine.restart()}>
          Restart
        </Button>
      )}
    </span>
  );
}
