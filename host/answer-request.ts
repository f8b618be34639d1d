import { z } from 'zod';
import type { Calls, Reply, Requests } from '../shared/protocol/host.ts';
import { messageOf } from './failures.ts';

/** Checks a request from the page against its row of the table, and runs it. Never rejects. */
export async function answerRequest<R extends Requests>(
  table: R,
  calls: Calls<R>,
  name: string,
  input: unknown,
): Promise<Reply> {
  if (!Object.hasOwn(table, name)) return { ok: false, message: `There is no request called ${name}.` };
  const checked = table[name]!.input.safeParse(input);
  if (!checked.success) return { ok: false, message: `Bad ${name} request: ${z.prettifyError(checked.error)}` };
  try {
    return { ok: true, value: await calls[name]!(checked.data as never) };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}
