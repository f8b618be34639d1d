import { z } from 'zod';
import { counted } from '../../../common/wording.ts';

/** Something that was left out or changed, with its place in the source file. */
export const remarkSchema = z.object({
  code: z.enum([
    'bad-metadata',
    'duplicate-name',
    'start',
    'web-link',
    'broken-link',
    'renamed-exit',
    'variable',
    'condition',
    'macro',
    'styling',
    'placeholder',
    'not-story',
    'other-story',
    'loose-line',
    'detail',
    'encoding',
  ]),
  message: z.string(),
  line: z.number(),
  column: z.number(),
  /** The entry whose `notes` keep it, such as `room:foyer`. */
  entry: z.string(),
  /** The start of what the source says there. */
  excerpt: z.string(),
});
export type Remark = z.infer<typeof remarkSchema>;

export const importReportSchema = z.object({
  kind: z.enum(['pack', 'twee', 'twine-html', 'trizbort']),
  title: z.string(),
  /** How many there are of each thing, by its noun. */
  counts: z.record(z.string(), z.number()),
  remarks: z.array(remarkSchema),
});
export type ImportReport = z.infer<typeof importReportSchema>;

export class ImportError extends Error {
  constructor(
    readonly code: 'unknown-kind' | 'unreadable-file' | 'cut-off' | 'no-rooms' | 'no-such-story' | 'too-large',
    message: string,
  ) {
    super(message);
  }
}

/** Such as "14 rooms, 1 flag". */
export function countsInWords({ counts }: ImportReport): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun))
    .join(', ');
}
