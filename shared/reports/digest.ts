import { worldForPlayers } from '../exchange/web-page.ts';
import type { World } from '../format/world/world.ts';

/** FNV-1a, which guards against chance only. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * Changes with anything that a page plays, and with nothing else. A version can't do that: the author's own may stay
 * the same over an edit, and a pack's changes when a node is moved.
 */
export function digestOf(world: World): string {
  return hashOf(JSON.stringify(worldForPlayers(world)));
}
