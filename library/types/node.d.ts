import type { World } from './index.js';

/** Reads a world's folder. Rejects with a `WorldwrightError` if there is none at this path. */
export function loadFolder(path: string): Promise<World>;
