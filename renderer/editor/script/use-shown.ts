import { useEffect, useState } from 'react';
import { session } from '../session/session.ts';

const PAUSE_MS = 300;

/** The `addressKey` of each text that a saved playtest shows. Undefined with no playtests, and until they have run. */
export function useShown(): ReadonlySet<string> | undefined {
  const playtests = session.savedPlaytests.use((state) => state.playtests);
  const isSettled = session.savedPlaytests.use(({ behind }) => !behind) && playtests.every(({ due }) => !due);
  const [shown, setShown] = useState<ReadonlySet<string>>();
  useEffect(() => {
    if (!isSettled || playtests.length === 0) return;
    let isWanted = true;
    const gather = async (): Promise<void> => {
      const found = new Set<string>();
      // One at a time, so that a typed line never waits for more than one.
      for (const { result } of playtests) {
        if (!isWanted) return;
        for (const key of result?.script ? await session.engine.ask('shownTexts', result.script) : []) found.add(key);
      }
      if (isWanted) setShown(found);
    };
    // The status bar tells of an engine that has stopped.
    const timer = setTimeout(() => gather().catch(() => {}), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [playtests, isSettled]);
  return playtests.length > 0 ? shown : undefined;
}
