import { expect, onTestFinished, test, vi } from 'vitest';
import { runClock, useClock } from '../../../../renderer/editor/cards/clock.ts';
import { usePlayed } from '../../../../renderer/editor/session/playtest/played.ts';
import { goTo, startGame, usePlaytest } from '../../../../renderer/editor/session/playtest/playtest.ts';

test("the playtest's clock counts only the time for which it runs, and stops at a rewind", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const minutesAfter = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    return usePlaytest.getState().queue.length;
  };
  usePlayed.setState({ moment: { over: false, scenes: [{ cards: { minutes: 0 } }] } });
  startGame(undefined, [{ seat: 0, command: 'end turn' }]);
  runClock(true);
  expect(minutesAfter(59)).toBe(0);
  runClock(false);
  expect(minutesAfter(120)).toBe(0);
  runClock(true);
  expect(minutesAfter(1)).toBe(1);
  goTo({ line: 0, step: null });
  expect(minutesAfter(120)).toBe(1);
  expect(useClock.getState().isRunning).toBe(false);
});
