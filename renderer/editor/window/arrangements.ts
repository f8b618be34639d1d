import { z } from 'zod';
import { recall, remember } from '../../ui/remembered.ts';

export const ARRANGEMENTS = ['design', 'write', 'playtest'] as const;
export type ArrangementName = (typeof ARRANGEMENTS)[number];

/** In pixels, for a pane that leaves a growing window to its neighbour, or as a share such as `'40%'`. */
const sizeSchema = z.union([z.number().positive(), z.string().regex(/^\d+(\.\d+)?%$/)]);
export type Size = z.infer<typeof sizeSchema>;

const arrangementSchema = z.object({
  leftOpen: z.boolean(),
  rightOpen: z.boolean(),
  bottomOpen: z.boolean(),
  right: z.enum(['inspector', 'source', 'both']),
  sizes: z.object({
    sidebar: sizeSchema,
    /** The inspector and the YAML together. */
    entry: sizeSchema,
    /** The same while a scene is beside them, where that differs. */
    entryBesideScene: sizeSchema.optional(),
    inspector: sizeSchema,
    /** The playtest and the debugger together. */
    play: sizeSchema,
    debugger: sizeSchema,
  }),
});

/** Which panes are unfolded, and how large. */
export type Arrangement = z.infer<typeof arrangementSchema>;
export type SizeName = keyof Arrangement['sizes'];

/** The graph comes first, so the playtest is higher only on a screen with room to spare. */
const PLAY_HEIGHT = Math.min(340, Math.max(214, (globalThis.innerHeight ?? 0) - 700));

const FIRST: Record<ArrangementName, Arrangement> = {
  design: {
    leftOpen: true,
    rightOpen: true,
    bottomOpen: true,
    right: 'source',
    sizes: { sidebar: 224, entry: 330, inspector: '55%', play: PLAY_HEIGHT, debugger: '50%' },
  },
  write: {
    leftOpen: true,
    rightOpen: true,
    bottomOpen: false,
    right: 'both',
    sizes: { sidebar: 236, entry: '70%', entryBesideScene: '32%', inspector: '52%', play: '30%', debugger: '50%' },
  },
  playtest: {
    leftOpen: false,
    rightOpen: true,
    bottomOpen: true,
    right: 'source',
    sizes: { sidebar: 224, entry: '50%', inspector: '55%', play: '70%', debugger: '42%' },
  },
};

const storedSchema = z.object({ version: z.literal(1), arrangement: arrangementSchema });

/** Before there were arrangements there was one set of folds and sizes. What the author made of it goes to Design. */
function designOfOldSettings(): Arrangement {
  const { sizes, ...folds } = FIRST.design;
  const draggedShare = (split: string, panel: string, untouched: number): Size | undefined => {
    const share = recall(`sizes.${split}`, z.record(z.string(), z.number().positive()), {})[panel];
    return share && Math.abs(share - untouched) > 0.5 ? `${share}%` : undefined;
  };
  const sidebar = recall('sizes.sidebar', z.number().positive(), 236);
  return {
    ...recall('panes', arrangementSchema.omit({ sizes: true }), folds),
    sizes: {
      sidebar: Math.abs(sidebar - 236) > 2 ? sidebar : sizes.sidebar,
      entry: draggedShare('top-columns', 'right', 38) ?? sizes.entry,
      inspector: `${recall('sizes.entry', z.number().min(10).max(90), 55)}%`,
      play: draggedShare('work-rows', 'bottom', 35) ?? sizes.play,
      debugger: draggedShare('bottom-columns', 'debugger-panel', 50) ?? sizes.debugger,
    },
  };
}

export function firstArrangement(name: ArrangementName): Arrangement {
  return FIRST[name];
}

/** As the author last left it, in any world. */
export function recallArrangement(name: ArrangementName): Arrangement {
  const stored = recall(`arrangement.${name}`, storedSchema.optional(), undefined);
  return stored?.arrangement ?? (name === 'design' ? designOfOldSettings() : FIRST[name]);
}

export function rememberArrangement(name: ArrangementName, arrangement: Arrangement): void {
  const { leftOpen, rightOpen, bottomOpen, right, sizes } = arrangement;
  remember(`arrangement.${name}`, { version: 1, arrangement: { leftOpen, rightOpen, bottomOpen, right, sizes } });
}
