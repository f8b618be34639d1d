import { Pause, Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { PlaytestClock } from './clock.ts';

export function ClockControl({ clock, isOver }: { clock: PlaytestClock; isOver: boolean }): ReactElement {
  const isRunning = clock.use((state) => state.isRunning);
  return (
    <>
      <IconButton
        label={isRunning ? 'Stop the clock' : 'Start the clock'}
        icon={isRunning ? Pause : Timer}
        disabled={isOver}
        onClick={() => clock.run(!isRunning)}
      />
      <Button variant="ghost" disabled={isOver} onClick={() => clock.passMinute()}>
        +1 min
      </Button>
    </>
  );
}
