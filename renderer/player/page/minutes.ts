import { useEffect, useRef } from 'react';

/** Calls back at each full minute for which a game has been running and in sight. Another `game` starts from nothing. */
export function useMinutes(isRunning: boolean, game: number, onMinute: () => void): void {
  const seconds = useRef(0);
  useEffect(() => {
    seconds.current = 0;
  }, [game]);
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => !document.hidden && ++seconds.current % 60 === 0 && onMinute(), 1000);
    return () => clearInterval(timer);
  }, [isRunning, game]);
}
