import { z } from 'zod';
import { sourceFileSchema } from '../../format/source-file.ts';
import { variantSchema } from '../../format/variant.ts';

const count = z.int().min(0);

/** A change is checked against the world when it is played, since an edit may have deleted what it names. */
export const inputSchema = z.union([
  z.object({ seat: count, command: z.string() }),
  z.object({ seat: count, change: z.record(z.string(), z.unknown()) }),
]);

/** Null players: the world's default roster, whatever that is after an edit. */
export const setupSchema = variantSchema.extend({
  players: z.array(z.string()).nullable(),
  seed: z.int(),
  /** One of the world's translations. */
  language: z.string().optional(),
});
export type Setup = z.infer<typeof setupSchema>;

export const scriptSchema = setupSchema.extend({ inputs: z.array(inputSchema) });
export type Script = z.infer<typeof scriptSchema>;

/** A moment of a playthrough: after `line` inputs or, with a `step`, after that step of the last of them. Line 0 is turn 0. */
export const cursorSchema = z.object({ line: count, step: count.nullable() });
export type Cursor = z.infer<typeof cursorSchema>;

/** A playthrough up to its end or, with a `step`, up to that step of its last input. */
const pausedSchema = scriptSchema.extend({ step: count.nullable().default(null) });

export const breakpointSchema = z.discriminatedUnion('on', [
  /** A room is entered, a rule fires, or a flag, counter, item or NPC changes. */
  z.object({ on: z.literal('entry'), key: z.string() }),
  /** A condition, as YAML, turns true. */
  z.object({ on: z.literal('condition'), text: z.string() }),
]);
export type Breakpoint = z.infer<typeof breakpointSchema>;

/** What the editor's panes want to be told about the moment in view. */
export const interestSchema = z.object({
  seat: count,
  /** The entry whose conditions are explained. */
  focus: z.string().nullable(),
  /** Which of its lists of conditions, where it has many. */
  focusRows: z.object({ from: count, to: count }).optional(),
  /** The entries on screen in the YAML pane. */
  marked: z.array(z.string()),
  watches: z.array(z.string()),
  steps: z.boolean(),
  timetable: z.boolean().optional(),
  /** The one in the Scene view. */
  scene: z.string().optional(),
  /** Null: the state panel is hidden. */
  stateFilter: z.string().nullable(),
});
export type Interest = z.infer<typeof interestSchema>;

/** The editor owns the timeline, and the engine process only a copy. So a new process needs nothing but these. */
export const engineRequests = {
  /** Replaces or adds files, and removes others. */
  files: { input: z.object({ changed: z.array(sourceFileSchema), removed: z.array(z.string()) }) },
  /** Plays the first `keep` inputs that it already has and then `append`, and describes one moment of that. */
  look: {
    input: z.object({
      setup: setupSchema,
      keep: count,
      append: z.array(inputSchema),
      cursor: cursorSchema,
      interest: interestSchema,
      /** Stop early, at the first of these that is hit after `from`. */
      stopAt: z.object({ from: cursorSchema, breakpoints: z.array(breakpointSchema) }).nullable(),
      /** Later edits are compared with the playthrough as it goes now. */
      acceptDifferences: z.boolean(),
    }),
  },
  compare: { input: z.object({ before: pausedSchema, after: pausedSchema }) },
  /** A text as it reads at a moment, and for each of its `{if}` marks by where it starts, whether that holds. */
  preview: { input: z.object({ text: z.string(), seat: count }) },
  /** A script's inputs, from the one at `from`, as they play in any language. */
  inputsByIds: { input: z.object({ script: scriptSchema, from: count }) },
  runPlaytest: { input: z.object({ path: z.string() }) },
  /** What the saved playtests that were run never exercise. */
  coverage: { input: z.null() },
  /** The `addressKey` of each text that this playthrough shows. */
  shownTexts: { input: scriptSchema },
  /** The text of a playtest file for this script. */
  writePlaytest: { input: z.object({ name: z.string(), script: scriptSchema }) },
  /** The changes to a playtest's file that make it expect what happens now. */
  acceptResult: { input: z.object({ path: z.string() }) },
  /** The text of a playtest's file with another name. */
  renamePlaytest: { input: z.object({ path: z.string(), name: z.string() }) },
  /** The transcript that approves a playtest's text as it is now. Null if that is approved already. */
  approve: { input: z.object({ path: z.string() }) },
} as const;

export type EngineRequestName = keyof typeof engineRequests;
export type EngineInput<Name extends EngineRequestName> = z.infer<(typeof engineRequests)[Name]['input']>;
