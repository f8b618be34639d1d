import { expect, onTestFinished, test, vi } from 'vitest';
import { PlaytestClock } from '../../../../renderer/editor/cards/clock.ts';
import { Playtest } from '../../../../renderer/editor/session/playtest/playtest.ts';
import { Store } from '../../../../renderer/editor/window/store.ts';

test("the playtest's clock counts only the time for which it runs, and stops at a rewind", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const played = new Store({ moment: { over: false, scenes: [{ cards: { minutes: 0 } }] } });
  const playtest = new Playtest(played);
  const clock = new PlaytestClock(playtest, played);
  const minutesAfter = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    return playtest.state.queue.length;
  };
  playtest.startGame(undefined, [{ seat: 0, command: 'end turn' }]);
  clock.run(true);
  expect(minutesAfter(59)).toBe(0);
  clock.run(false);
  expect(minutesAfter(120)).toBe(0);
  clock.run(true);
  expect(minutesAfter(1)).toBe(1);
  playtest.goTo({ line: 0, step: null });
  expect(minutesAfter(120)).toBe(1);
  expect(clock.state.isRunning).toBe(false);
});
