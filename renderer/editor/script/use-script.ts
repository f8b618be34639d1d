import { useEffect, useState } from 'react';
import { Script } from '../../../shared/script/script.ts';
import { textsIn } from '../../../shared/shapes/texts-in.ts';
import type { EntryView, WorldState } from '../document/world.ts';
import { session } from '../session/session.ts';

const PAUSE_MS = 400;

function placesIn({ kind, data }: EntryView): string {
  return JSON.stringify(textsIn(kind, data).map(({ key, path }) => [key, path]));
}

/** Whether every text is still where it was. */
function hasSamePlaces(now: WorldState['entries'], before: WorldState['entries']): boolean {
  if (now.size !== before.size) return false;
  let changed = 0;
  for (const [key, entry] of now) {
    const earlier = before.get(key);
    if (earlier !== entry && (!earlier || ++changed > 1 || placesIn(earlier) !== placesIn(entry))) return false;
  }
  return true;
}

/** The world's script. While only words are being changed, it waits for a pause: each row shows its own text at once. */
export function useScript(): Script {
  const current = (): Script => new Script(session.world.state.entries.values());
  const [script, setScript] = useState(current);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const renew = (): void => setScript(new Script(session.world.state.entries.values()));
    const stop = session.world.subscribe((now, before) => {
      if (now.entries === before.entries) return;
      clearTimeout(timer);
      if (hasSamePlaces(now.entries, before.entries)) timer = setTimeout(renew, PAUSE_MS);
      else renew();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return script;
}
