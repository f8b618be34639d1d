import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';
import type { PartEvent } from '../../../shared/engine/machine/events.ts';
import type { PartHost, PartProps, Place } from '../player-part.ts';
import styles from '../story/story.module.css';
import { useLoadedScreens, useScreens } from './screens.ts';

const Hosted = createContext<PartProps | undefined>(undefined);

/** Stands around a host's slots. */
export function Parts({ host, children }: { host: PartHost | undefined; children: ReactNode }): ReactElement {
  const [picked, onPick] = useState<string | null>(null);
  return <Hosted.Provider value={host && { ...host, picked, onPick }}>{children}</Hosted.Provider>;
}

/** What the world's parts show in one place: nothing, in a world without any. */
export function PartSlot({ place, exit }: { place: Place; exit?: string }): ReactElement {
  const props = useContext(Hosted);
  const views = useScreens(props?.scene).map((screen) => screen[place]);
  return <>{views.map((View, i) => View && <View key={String(i)} {...props!} exit={exit} />)}</>;
}

export function PartEventView({ event }: { event: PartEvent }): ReactElement {
  const View = useLoadedScreens()[event.part]?.Event;
  return View ? <View event={event} /> : <p className={styles.aside}>{event.text}</p>;
}
