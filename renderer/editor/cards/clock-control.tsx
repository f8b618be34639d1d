import { Pause, Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { session } from '../session/session.ts';
import { runClock, useClock } from './clock.ts';

export function ClockControl({ isOver }: { isOver: boolean }): ReactElement {
  const isRunning = useClock((clock) => clock.isRunning);
  return (
    <>
      <IconButton
        label={isRunning ? 'Stop the clock' : 'Start the clock'}
        icon={isRunning ? Pause : Timer}
        disabled={isOver}
        onClick={() => runClock(!isRunning)}
      />
      <Button variant="ghost" disabled={isOver} onClick={() => session.playtest.passMinute()}>
        +1 min
      </Button>
    </>
  );
}
