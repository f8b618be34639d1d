import { z } from 'zod';
import { recall } from '../../ui/remembered.ts';
import { session } from '../session/session.ts';
import { Store } from '../window/store.ts';
import type { Folds } from './outline-rows.ts';

// An earlier release kept the folded kinds for all worlds at once. A world starts from those.
const foldedKinds = recall('outline.folded', z.array(z.string()), []);

export const outlineFolds = new Store<{ folds: Folds }>({
  folds: Object.fromEntries(foldedKinds.map((kind) => [kind, false])),
});

export function setOpen(keys: readonly string[], open: boolean): void {
  outlineFolds.set(({ folds }) => ({ folds: { ...folds, ...Object.fromEntries(keys.map((key) => [key, open])) } }));
}

session.memory.keep('outline.folds', {
  schema: z.record(z.string(), z.boolean()),
  follow: (changed) => outlineFolds.subscribe(changed),
  read: () => outlineFolds.state.folds,
  restore: (folds) => outlineFolds.set({ folds }),
});
