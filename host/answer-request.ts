import { z } from 'zod';
import { type Reply, replyOf } from '../shared/protocol/requests.ts';

export const requestSchema = z.object({ id: z.number(), name: z.string(), input: z.unknown() });

/** Checks a request from the page against its row of the table, and runs it. Never rejects. */
export function answerRequest<Table extends Record<string, { input: z.ZodType }>>(
  table: Table,
  calls: { [Name in keyof Table]: (input: z.infer<Table[Name]['input']>) => unknown },
  name: string,
  input: unknown,
): Promise<Reply> {
  return replyOf(() => {
    if (!Object.hasOwn(table, name)) throw new Error(`There is no request called ${name}.`);
    const checked = table[name]!.input.safeParse(input);
    if (!checked.success) throw new Error(`Bad ${name} request: ${z.prettifyError(checked.error)}`);
    return calls[name]!(checked.data as never);
  });
}
