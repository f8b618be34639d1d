import { useEffect, useSyncExternalStore } from 'react';
import type { PartName } from '../../../shared/format/parts.ts';
import type { Surroundings } from '../../../shared/seats/surroundings.ts';
import { PLAYER_PARTS, partsIn, type WithParts } from '../parts.ts';
import type { PartScreen } from '../player-part.ts';

type Screens = Partial<Record<PartName, PartScreen>>;

let loaded: Screens = {};
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

async function load(name: PartName): Promise<void> {
  const { screen } = await PLAYER_PARTS[name].loadScreen();
  loaded = { ...loaded, [name]: screen as PartScreen };
  for (const listener of [...listeners]) listener();
}

export function loadedScreens(): Screens {
  return loaded;
}

export function useLoadedScreens(): Screens {
  return useSyncExternalStore(subscribe, loadedScreens);
}

/** The screens of a scene's parts, as soon as they are loaded. */
export function useScreens(scene: WithParts | undefined): PartScreen[] {
  const screens = useLoadedScreens();
  const names = partsIn(scene);
  useEffect(() => {
    for (const name of names) if (!screens[name]) void load(name);
  }, [names.join()]);
  return names.flatMap((name) => screens[name] ?? []);
}

export function awaitedIn(screens: PartScreen[], scene: Surroundings): string[] {
  return screens.flatMap((screen) => screen.waitsFor?.(scene) ?? []);
}

/** On a shared screen, a player who has moved hands on to the first who is waited for. */
export function seatToMove(awaited: readonly string[], players: readonly string[], seat: number): number {
  return awaited.length === 0 || awaited.includes(players[seat]!) ? seat : players.indexOf(awaited[0]!);
}
