import { z } from 'zod';
import { type Reply, replyOf } from '../../shared/protocol/requests.ts';

export const requestSchema = z.object({ id: z.number(), name: z.string(), input: z.unknown() });

/** Checks a request from the page against its row of the table, and runs it. Never rejects. */
export function answerRequest<Requests extends Record<string, { input: z.ZodType }>>(
  table: Requests,
  calls: { [Name in keyof Requests]: (input: z.infer<Requests[Name]['input']>) => unknown },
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
