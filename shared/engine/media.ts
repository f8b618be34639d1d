import type { Media } from './events.ts';
import type { Machine } from './machine.ts';

/** Gives what is shown the picture and sound of its entry. Where there are none it gains no key. */
export function withMedia<Shown extends { media?: Media }>(
  shown: Shown,
  entry: Omit<Media, 'of'> | undefined,
  of: string,
): Shown {
  if (entry?.image || entry?.sound) shown.media = { of, image: entry.image, sound: entry.sound };
  return shown;
}

export function hasMedia({ events, world }: Machine, thing: number): boolean {
  const item = events && world.source.items[thing];
  return !!(item?.image || item?.sound);
}
