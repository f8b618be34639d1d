// A translation as plain data, which an exported page can lay over its world.

import type { Messages } from '../../messages/language.ts';
import type { Path } from '../kinds.ts';
import type { Translated, World } from './world.ts';

export interface Translation extends Omit<Translated, 'source'> {
  language: string;
  messages: Messages;
  /** Each is a path from the world, such as `['rooms', 3, 'name']`, and its new value. Null takes the key away. */
  changes: [Path, unknown][];
}

type Holder = Record<string | number, unknown>;

/** The source is left as it is, and shares all that doesn't change. */
export function withTranslation(source: World, { language, messages, changes, exits, phrases }: Translation): World {
  const game = { ...source.game, language, messages, translated: { source, exits, phrases } };
  const world = { ...source, game };
  const copies = new Set<unknown>([game]);
  for (const [path, value] of changes) {
    let holder = world as Holder;
    for (const step of path.slice(0, -1)) {
      const inner = holder[step];
      // An exit may be called "__proto__".
      if (!copies.has(inner))
        Object.defineProperty(holder, step, { value: Array.isArray(inner) ? [...inner] : { ...(inner as Holder) } });
      holder = holder[step] as Holder;
      copies.add(holder);
    }
    holder[path.at(-1)!] = value ?? undefined;
  }
  return world as World;
}
