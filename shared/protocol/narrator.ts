import { z } from 'zod';
import type { NarratorBrief } from '../playtest/debugger/narrator-brief.ts';

const texts = z.array(z.string());

const briefSchema: z.ZodType<NarratorBrief> = z.object({
  world: z.string(),
  blocks: z.array(
    z.object({
      block: z.enum(['win', 'lose', 'end']),
      died: z.boolean().optional(),
      instructions: z.string(),
      subjects: texts,
      endings: z.array(z.object({ title: z.string(), text: z.string(), subjects: texts })),
    }),
  ),
  action: z.object({ player: z.string(), command: z.string(), shown: z.string() }),
  facts: texts,
  stillPlaying: texts,
});

export const endpointSchema = z.object({ address: z.string(), model: z.string(), timeoutSeconds: z.number() });
export type Endpoint = z.infer<typeof endpointSchema>;

/** Settings as typed. A null `key` stands for the one kept for this same address, if any; an empty one for none. */
const formSchema = endpointSchema.extend({ key: z.string().nullable() });
export type NarratorForm = z.infer<typeof formSchema>;

/** All that the page is told of the settings. A key goes in, and never comes back. */
const statusSchema = z.object({
  endpoint: endpointSchema.nullable(),
  /** `lost`: there was one, but it was for an earlier run only, or can't be decrypted now. */
  key: z.enum(['none', 'encrypted', 'thisRun', 'lost']),
  canEncrypt: z.boolean(),
  /** Why the settings on disk can't be used. */
  fault: z.string().nullable(),
});
export type NarratorStatus = z.infer<typeof statusSchema>;

const narrationResultSchema = z.discriminatedUnion('result', [
  z.object({ result: z.literal('told'), text: z.string(), cut: z.boolean() }),
  z.object({ result: z.literal('failed'), cause: z.string() }),
  z.object({ result: z.literal('stopped') }),
  /** No narrator is set up, and nothing was called. */
  z.object({ result: z.literal('unset') }),
]);
export type NarrationResult = z.infer<typeof narrationResultSchema>;

/** The page chooses each call's `id`, to stop it by and to know its events. */
export const narratorRequests = {
  readNarrator: { input: z.null(), output: statusSchema },
  saveNarrator: { input: formSchema, output: statusSchema },
  removeNarrator: { input: z.null(), output: z.null() },
  /** Asks for a few words with these settings, and saves nothing. */
  testNarrator: { input: z.object({ id: z.string(), form: formSchema }), output: narrationResultSchema },
  narrate: { input: z.object({ id: z.string(), brief: briefSchema }), output: narrationResultSchema },
  stopNarrator: { input: z.string(), output: z.null() },
} as const;

/** All of a narration so far. The first is empty, and says that a narrator is being called. */
export const narratingEventSchema = z.object({ type: z.literal('narrating'), id: z.string(), text: z.string() });
