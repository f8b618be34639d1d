import { create } from 'zustand';
import { session } from '../session/session.ts';

export const useClock = create(() => ({ isRunning: false }));

let timer: ReturnType<typeof setInterval> | undefined;
let counted = { branch: 0, seconds: 0 };

/** It stops of itself in another game, at the end, and where the author looks back, since a minute would start a branch there. */
function countSecond(): void {
  const { current, cursor } = session.playtest.state.timeline;
  const { moment } = session.played.state;
  const isAtEnd = current.id === counted.branch && cursor.line === current.inputs.length && cursor.step === null;
  if (!isAtEnd || moment?.over || typeof moment?.scenes[0]?.cards?.minutes !== 'number') runClock(false);
  else if (++counted.seconds % 60 === 0) session.playtest.passMinute();
}

/** The playtest's clock, which goes on while the table is out of sight. */
export function runClock(isRunning: boolean): void {
  const branch = session.playtest.state.timeline.current.id;
  if (branch !== counted.branch) counted = { branch, seconds: 0 };
  clearInterval(timer);
  if (isRunning) timer = setInterval(countSecond, 1000);
  useClock.setState({ isRunning });
}
