import type { Item } from '../../format/schemas/item.ts';
import type { Media } from '../machine/events.ts';
import type { Machine } from '../machine/machine.ts';

/** Gives what is shown the picture and sound of its entry. Where there are none it gains no key. */
export function withMedia<Shown extends { media?: Media }>(
  shown: Shown,
  entry: Omit<Media, 'of'> | undefined,
  of: string,
): Shown {
  if (entry?.image || entry?.sound) shown.media = { of, image: entry.image, sound: entry.sound };
  return shown;
}

/** The item that a thing is, or is a copy of, as it is written. */
export function writtenItem({ world }: Machine, thing: number): Item | undefined {
  return world.source.items[world.items[thing]?.original ?? -1];
}

export function hasMedia(machine: Machine, thing: number): boolean {
  const item = machine.events && writtenItem(machine, thing);
  return !!(item?.image || item?.sound);
}
