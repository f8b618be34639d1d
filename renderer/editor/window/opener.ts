/** Runs what opens another world, once unsaved work is seen to. */
export type Opener = (open: () => Promise<boolean>) => Promise<unknown>;
