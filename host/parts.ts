import type { PartName } from '../shared/format/parts.ts';
import { cards } from './cards/manifest.ts';
import { combat } from './combat/manifest.ts';
import type { HostPart } from './host-part.ts';

export { createMaze } from './combat/manifest.ts';

/** The one list of the optional parts in `host/`. */
export const HOST_PARTS: Record<PartName, HostPart> = { combat, cards };
