import { z } from 'zod';
import { counted, startOf } from '../../shared/common/wording.ts';
import type { Message } from '../../shared/narrator/prompt.ts';
import { LONGEST_REPLY, shownReply } from '../../shared/narrator/reply.ts';
import type { NarrationResult } from '../../shared/protocol/narrator.ts';
import { BROKE_OFF, causeOfFailure, quoted } from './causes.ts';
import { clientFor } from './client.ts';
import type { Connection } from './settings.ts';

const text = z.string().catch('');

/** Compatible servers differ in what they leave out, and in what they call a model's reasoning. */
const choiceSchema = z.object({
  delta: z
    .object({ content: text, refusal: text, reasoning: text, reasoning_content: text })
    .optional()
    .catch(undefined),
  finish_reason: text,
});

/** What servers call a reply's own end, and a stop at their limit on tokens. */
const WHOLE = ['stop', 'eos', 'eos_token', 'end_turn', 'stop_sequence'];
const AT_LIMIT = ['length', 'max_tokens', 'model_length'];

const failed = (cause: string): NarrationResult => ({ result: 'failed', cause });

/** Streams one reply, giving `onText` all of it so far. The timeout is for each silence, not for the whole. Never rejects. */
export async function callNarrator(
  connection: Connection,
  messages: Message[],
  stop: AbortSignal,
  onText: (text: string) => void,
): Promise<NarrationResult> {
  const { model, key, timeoutSeconds } = connection;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), timeoutSeconds * 1000);
  const signal = AbortSignal.any([stop, silence.signal]);
  const wire = { closed: false };
  let reply = '';
  let refusal = '';
  let shown = '';
  let finish = '';
  try {
    // No limit on tokens is sent: servers disagree on its name. A reply that is too long is hung up on instead.
    const { data: chunks, response } = await clientFor(connection, wire)
      .chat.completions.create({ model, messages, stream: true }, { signal })
      .withResponse();
    let streamed = false;
    for await (const chunk of chunks) {
      streamed = true;
      const choice = choiceSchema.safeParse(chunk?.choices?.[0]).data;
      const { content = '', reasoning, reasoning_content } = choice?.delta ?? {};
      if (content.trim() || reasoning || reasoning_content) timer.refresh();
      reply += content;
      refusal += choice?.delta?.refusal ?? '';
      const now = shownReply(reply, key, false);
      if (now.length > LONGEST_REPLY) return { result: 'told', text: startOf(now, LONGEST_REPLY), cut: true };
      if (now !== shown) onText(now);
      shown = now;
      finish = choice?.finish_reason.toLowerCase() ?? '';
      if (finish) break;
    }
    // The client ends an aborted stream as if it were whole.
    if (!finish) signal.throwIfAborted();
    if (!streamed && !wire.closed && !response.headers.get('content-type')?.includes('event-stream'))
      return failed('The server answered, but not with a chat stream. Check the address: most end in /v1.');
  } catch (error) {
    if (stop.aborted) return { result: 'stopped' };
    if (!silence.signal.aborted) return failed(causeOfFailure(error, connection));
    const wait = counted(timeoutSeconds, 'second');
    return failed(reply ? `The narrator timed out: it stalled for ${wait}.` : `The narrator timed out after ${wait}.`);
  } finally {
    clearTimeout(timer);
  }
  const whole = shownReply(reply, key, true);
  if (finish === 'content_filter') return failed("The server's content filter stopped the reply.");
  if (refusal.trim()) return failed(`The model refused: “${quoted(refusal, key)}”`);
  if (finish && !WHOLE.includes(finish) && !AT_LIMIT.includes(finish))
    return failed(`The server stopped the reply early, and gave the reason “${quoted(finish, key)}”.`);
  if (!whole && AT_LIMIT.includes(finish))
    return failed("The model reached the server's length limit before it began to narrate.");
  if (!whole) return failed("The narrator's reply was empty.");
  if (!finish && !wire.closed) return failed(BROKE_OFF);
  return {
    result: 'told',
    text: startOf(whole, LONGEST_REPLY),
    cut: AT_LIMIT.includes(finish) || whole.length > LONGEST_REPLY,
  };
}
