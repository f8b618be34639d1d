import { z } from 'zod';

export const exportFormatSchema = z.enum(['pack', 'page']);
export type ExportFormat = z.infer<typeof exportFormatSchema>;

/** `leftOut` has a sentence for each asset that could not be part of it. */
export const exportedSchema = z.object({ where: z.string(), leftOut: z.array(z.string()) });

const packOfferSchema = z.object({
  path: z.string(),
  title: z.string(),
  author: z.string(),
  version: z.string(),
  /** Why it can't be played. It can still be unpacked. */
  fault: z.string().nullable(),
});
export type PackOffer = z.infer<typeof packOfferSchema>;

/** A pack that is opened waits in its window until the author says what to do with it. */
export const packRequests = {
  choosePack: { input: z.null(), output: z.null() },
  offeredPack: { input: z.null(), output: packOfferSchema.nullable() },
  playPack: { input: z.null(), output: z.null() },
  /** Opens the new folder. False when the author cancels. */
  unpackPack: { input: z.null(), output: z.boolean() },
  declinePack: { input: z.null(), output: z.null() },
} as const;

const keptEndingSchema = z.enum(['svg', 'png', 'csv', 'html']);
export type KeptEnding = z.infer<typeof keptEndingSchema>;

export const keepingRequests = {
  /** Saves a file that the window has made. Gives where it went, or null when the author cancels. */
  keepFile: {
    input: z.object({ title: z.string(), ending: keptEndingSchema, base64: z.string() }),
    output: z.string().nullable(),
  },
} as const;
