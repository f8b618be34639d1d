import { z } from 'zod';
import { diskFileSchema, type HostEvent, worldRequests } from './host.ts';
import type { ReplyMessage } from './requests.ts';

/** The browser editor's WebSockets: one for requests and events, and one for each engine process. */
export const SOCKET_PATHS = { host: '/host', engine: '/engine' } as const;

/** The world's requests as the `edit` server answers them. */
export const socketRequests = {
  ...worldRequests,
  /** The browser saves the file itself, as a download. */
  exportWorld: {
    input: worldRequests.exportWorld.input,
    output: z.object({ name: z.string(), base64: z.string(), leftOut: z.array(z.string()) }),
  },
  /** After a lost connection: the files as the page last heard of them, so that it is told what changed since. */
  resume: { input: z.array(diskFileSchema), output: z.null() },
} as const;

export type ServerMessage =
  | ReplyMessage
  | { type: 'event'; event: HostEvent }
  /** Only under `npm run dev`: the page reloads when this differs from the last that it heard. */
  | { type: 'build'; build: string };
