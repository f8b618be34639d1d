import { z } from 'zod';
import { encodingSchema } from '../format/source-file.ts';

const nothing = z.null();

/** The editor's unsaved files. A null `text` deletes one. */
const editsSchema = z.array(z.object({ path: z.string(), text: z.string().nullable(), encoding: encodingSchema }));
export type UnsavedFiles = z.infer<typeof editsSchema>;

/** A null port: the one that this world had last time, or else a free one. */
export const hostingOptionsSchema = z.object({
  reach: z.enum(['computer', 'network']),
  port: z.int().min(1).max(65535).nullable(),
});
export type HostingOptions = z.infer<typeof hostingOptionsSchema>;

/** A table that is being hosted. */
export const tableAddressSchema = z.object({
  /** The likeliest first. */
  origins: z.array(z.string()),
  isLoopback: z.boolean(),
  /** Who can reach it. */
  words: z.string(),
  hostKey: z.string(),
  /** The port of earlier links, if another program has it now. */
  lostPort: z.int().optional(),
});
export type TableAddress = z.infer<typeof tableAddressSchema>;

/** The editor's hold on its world's table, which outlives a reload of the page. */
export const hostingRequests = {
  hostTable: { input: hostingOptionsSchema.extend({ edits: editsSchema }), output: tableAddressSchema },
  findTable: { input: nothing, output: tableAddressSchema.nullable() },
  /** The world that a game gets if it starts now. Fails if it has errors. */
  setTableWorld: { input: editsSchema, output: nothing },
  /** The same for a game that a player may start at any time. It is loaded and stored only once it is needed. */
  offerTableWorld: { input: editsSchema, output: nothing },
  /** A request of `../table/protocol.ts`, as JSON. Answers come as `tableMessage` events. */
  tellTable: { input: z.string(), output: nothing },
  /** Resolves once the port and the stored games are free. */
  stopTable: { input: nothing, output: nothing },
} as const;

const linkWord = z.string().regex(/^[\w-]{1,200}$/);

/** The page names no address, so it can have nothing opened but its own table. */
export const tableLinkSchema = z.object({ key: linkWord, game: linkWord.optional() });
export type TableLink = z.infer<typeof tableLinkSchema>;

export const hostingEventSchemas = [
  /** Hosting began or ended. `trouble` says why, where nobody asked it to end. */
  z.object({ type: z.literal('table'), address: tableAddressSchema.nullable(), trouble: z.string().nullable() }),
  z.object({ type: z.literal('tableMessage'), json: z.string() }),
  /** Something failed at the table, which goes on. */
  z.object({ type: z.literal('tableFault'), message: z.string() }),
] as const;
