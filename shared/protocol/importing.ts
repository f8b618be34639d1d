import { z } from 'zod';
import { importReportSchema } from '../exchange/import/draft/report.ts';

/** The page never names a path: the host keeps what the author chose in its dialogs. Null: the author cancelled. */
export const importRequests = {
  /** Asks for a file and reads it. `stories` are the titles in a Twine archive. */
  chooseImport: { input: z.null(), output: z.object({ file: z.string(), stories: z.array(z.string()) }).nullable() },
  /** Asks for a folder, and writes the chosen file's world there. Stories count from 1. */
  writeImport: {
    input: z.object({ story: z.number().int().min(1) }),
    output: z.object({ folder: z.string(), report: importReportSchema }).nullable(),
  },
  openImported: { input: z.null(), output: z.boolean() },
} as const;
