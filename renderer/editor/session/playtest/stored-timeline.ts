import { z } from 'zod';
import type { Input } from '../../../../shared/engine/game.ts';
import { inputSchema, setupSchema } from '../../../../shared/playtest/recording/protocol.ts';
import { type Branch, setupKey, sharedLength, type Timeline } from './timeline.ts';

const MOST_BRANCHES = 50;

const count = z.int().min(0);

export const storedTimelineSchema = z.object({
  branches: z
    .array(
      z.object({
        id: z.int(),
        name: z.string(),
        path: z.string().optional(),
        setup: setupSchema,
        /** It begins with this many inputs of the branch at this position, which is an earlier one. */
        from: z.tuple([count, count]).optional(),
        inputs: z.array(inputSchema),
        remarks: z
          .array(z.object({ line: count, kind: z.enum(['note', 'mended', 'stopped']), text: z.string() }))
          .optional(),
      }),
    )
    .min(1),
  /** A position among the branches, and how many of its inputs have been played in view. */
  current: count,
  line: count,
});
export type StoredTimeline = z.infer<typeof storedTimelineSchema>;

/** The newest branches, and always the one in view. What they share is stored once. */
export function storedTimeline({ branches, current, cursor }: Timeline): StoredTimeline {
  const kept = branches.filter((branch, i) => branch === current || i >= branches.length - MOST_BRANCHES);
  return {
    branches: kept.map(({ inputs, ...rest }, position) => {
      const shared = kept.slice(0, position).map((earlier) => sharedLength(earlier.inputs, inputs));
      const most = Math.max(0, ...shared);
      return { ...rest, ...(most > 0 && { from: [shared.indexOf(most), most] }), inputs: inputs.slice(most) };
    }),
    current: kept.indexOf(current),
    line: cursor.line,
  };
}

/** Branches share their inputs and their setup again, which is how the timeline knows where they part. */
export function restoredTimeline(stored: StoredTimeline): Timeline {
  const branches: Branch[] = [];
  for (const { from, setup, inputs, ...rest } of stored.branches) {
    const earlier = from && branches[from[0]];
    branches.push({
      ...rest,
      setup: branches.find((other) => setupKey(other.setup) === setupKey(setup))?.setup ?? setup,
      inputs: [...(earlier?.inputs.slice(0, from![1]) ?? []), ...(inputs as Input[])],
    });
  }
  const current = branches[stored.current] ?? branches.at(-1)!;
  return { branches, current, cursor: { line: Math.min(stored.line, current.inputs.length), step: null } };
}
