import { z } from 'zod';
import { encodingSchema, sourceFileSchema } from '../format/source-file.ts';
import { exportedSchema, exportFormatSchema, keepingRequests, packRequests } from './exporting.ts';
import { hostingEventSchemas, hostingRequests, tableLinkSchema } from './hosting.ts';
import { importRequests } from './importing.ts';
import { narratingEventSchema, narratorRequests } from './narrator.ts';
import type { Request } from './requests.ts';

const nothing = z.null();

/** A text file of the world as it is on disk. `stamp` is a hash of its bytes. */
export const diskFileSchema = sourceFileSchema.extend({ stamp: z.string() });
export type DiskFile = z.infer<typeof diskFileSchema>;

/** An edited file. A null `text` deletes it; `stamp` is the disk's version that was edited, null for a new file. */
export const editedFileSchema = z.object({
  path: z.string(),
  text: z.string().nullable(),
  encoding: encodingSchema,
  stamp: z.string().nullable(),
  /** In a draft: the text of that version. */
  base: z.string().optional(),
});
export type EditedFile = z.infer<typeof editedFileSchema>;

/** Values by name. Each is checked by the part of the editor that reads it. */
export const rememberedSchema = z.record(z.string(), z.unknown());
export type Remembered = z.infer<typeof rememberedSchema>;

export const openWorldSchema = z.object({
  folder: z.string(),
  /** Every YAML file of the world, and `layout.json`. */
  files: z.array(diskFileSchema),
  /** Unsaved work that an earlier run left behind. */
  draft: z
    .object({
      writtenAt: z.number(),
      files: z.array(editedFileSchema),
      /** Where the world was then, if it has been moved or renamed. */
      formerFolder: z.string().optional(),
    })
    .nullable(),
  /** Where the author left off in this world. */
  remembered: rememberedSchema,
});
export type OpenWorld = z.infer<typeof openWorldSchema>;

/** A file under `assets/`. `stamp` changes when it does. */
const assetFileSchema = z.object({ path: z.string(), stamp: z.string() });
export type AssetFile = z.infer<typeof assetFileSchema>;

export const saveResultSchema = z.discriminatedUnion('result', [
  z.object({ path: z.string(), result: z.literal('saved'), stamp: z.string().nullable() }),
  /** The disk holds another version than the one edited, so nothing was written. A null `disk`: it is gone. */
  z.object({ path: z.string(), result: z.literal('conflict'), disk: diskFileSchema.nullable() }),
  z.object({ path: z.string(), result: z.literal('failed'), cause: z.string() }),
]);
export type SaveResult = z.infer<typeof saveResultSchema>;

const starterSchema = z.object({ name: z.string(), title: z.string(), description: z.string() });

/** A row of the editor's command table, as a native menu needs it. `keys` is an Electron accelerator. */
export const menuCommandSchema = z.object({
  id: z.string(),
  label: z.string(),
  menu: z.string(),
  /** A line is drawn between commands of different groups. */
  group: z.number(),
  submenu: z.string().optional(),
  keys: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
export type MenuCommand = z.infer<typeof menuCommandSchema>;

/** What the editor may ask of any host. A request that fails rejects with a message for the author. */
export const worldRequests = {
  /** The world of this window, read afresh, or null for the welcome page. */
  readWorld: { input: nothing, output: openWorldSchema.nullable() },
  save: { input: z.array(editedFileSchema), output: z.array(saveResultSchema) },
  listAssets: { input: nothing, output: z.array(assetFileSchema) },
  /** The paths of YAML files that lie where the world doesn't read them. */
  listStrayFiles: { input: nothing, output: z.array(z.string()) },
  /** Moves such a file, or a conflicted copy, to where it belongs. */
  moveStrayFile: { input: z.string(), output: nothing },
  /** The bytes of a listed asset, in base64. */
  readAsset: { input: z.string(), output: z.string() },
  /** Keeps unsaved work outside the world's folder. An empty list discards it. */
  keepDraft: { input: z.array(editedFileSchema), output: nothing },
  /** Keeps these values for the next time that the world is opened, outside its folder. Other names keep theirs. */
  remember: { input: rememberedSchema, output: nothing },
  /** The testers' reports that are kept for this world, outside its folder. */
  readReports: { input: nothing, output: z.array(z.object({ path: z.string(), text: z.string() })) },
  /** A null text forgets one. */
  keepReport: { input: z.object({ id: z.string(), text: z.string().nullable() }), output: nothing },
  /** Exports the world with these edits laid over it, to a file named after `title`. Null when the author cancels. */
  exportWorld: {
    input: z.object({ format: exportFormatSchema, title: z.string(), edits: z.array(editedFileSchema) }),
    output: exportedSchema.nullable(),
  },
  ...hostingRequests,
} as const;

/** What only the desktop app can do. Each way to open a world gives false when the author cancels. */
export const desktopRequests = {
  listStarters: {
    input: nothing,
    output: z.object({
      templates: z.array(starterSchema),
      samples: z.array(starterSchema),
      recent: z.array(z.object({ folder: z.string(), title: z.string() })),
    }),
  },
  chooseWorld: { input: nothing, output: z.boolean() },
  openRecent: { input: z.string(), output: z.boolean() },
  openSample: { input: z.string(), output: z.boolean() },
  createWorld: { input: z.object({ template: z.string() }), output: z.boolean() },
  createMaze: {
    input: z.object({ width: z.int(), height: z.int(), loops: z.int(), seed: z.int(), encounterChance: z.int() }),
    output: z.boolean(),
  },
  /** Back to the welcome page. */
  closeWorld: { input: nothing, output: nothing },
  newWindow: { input: nothing, output: nothing },
  setMenu: { input: z.array(menuCommandSchema), output: nothing },
  setWindowState: {
    input: z.object({ title: z.string(), unsaved: z.boolean(), theme: z.enum(['system', 'light', 'dark']) }),
    output: nothing,
  },
  /** The answer to `closeRequested`. */
  answerClose: { input: z.object({ close: z.boolean() }), output: nothing },
  /** In the author's own browser. */
  openTableLink: { input: tableLinkSchema, output: nothing },
  /** Those of these words that neither the bundled English dictionary nor the author's own has. */
  misspelt: { input: z.array(z.string()), output: z.array(z.string()) },
  ...narratorRequests,
  ...importRequests,
  ...keepingRequests,
  ...packRequests,
} as const;

export const hostEventSchema = z.discriminatedUnion('type', [
  /** Something else changed the world's folder. The editor's own saves are not reported. */
  z.object({ type: z.literal('filesChanged'), changed: z.array(diskFileSchema), removed: z.array(z.string()) }),
  /** The world's folder has gone, or is back. */
  z.object({ type: z.literal('folder'), gone: z.boolean() }),
  /** A file under `assets/`, or a stray file, came, went or changed: list them. */
  z.object({ type: z.literal('assetsChanged') }),
  /** The window has another world now, or none: read it. */
  z.object({ type: z.literal('worldChanged') }),
  /** A pack waits for the author's answer: see `offeredPack`. */
  z.object({ type: z.literal('packOpened') }),
  z.object({ type: z.literal('command'), id: z.string() }),
  /** The author is closing a window that has unsaved work or hosts a table. It stays open until `answerClose`. */
  z.object({ type: z.literal('closeRequested') }),
  /** The browser editor lost its server, or found it again. */
  z.object({ type: z.literal('connection'), connected: z.boolean() }),
  narratingEventSchema,
  ...hostingEventSchemas,
]);
export type HostEvent = z.infer<typeof hostEventSchema>;

export type Requests = Record<string, { input: z.ZodType; output: z.ZodType }>;
export type Calls<R extends Requests> = {
  [Name in keyof R]: (input: z.infer<R[Name]['input']>) => Promise<z.infer<R[Name]['output']>>;
};

/** To one engine process or worker. */
export interface Pipe {
  send(request: Request): void;
  /** Ends the process, even one that hangs. No listener is called after this. */
  kill(): void;
}

export interface PipeListeners {
  onMessage(message: unknown): void;
  onExit(reason: string): void;
}

/** All that the editor sees of the machine. Electron and the browser editor each provide it. */
export interface Host extends Calls<typeof worldRequests> {
  /** Null in a browser. */
  desktop: (Calls<typeof desktopRequests> & { openDropped(file: unknown): Promise<boolean> }) | null;
  /** Gives a function that stops listening. */
  listen(listener: (event: HostEvent) => void): () => void;
  /** Starts a new engine process, for the requests of `../playtest/protocol.ts`. Those sent before it is up are queued. */
  startEngine(listeners: PipeListeners): Pipe;
}
