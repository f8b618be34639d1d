import { APIConnectionError, APIConnectionTimeoutError, APIError } from 'openai';
import { startOf } from '../../shared/common/wording.ts';
import { withoutKey } from '../../shared/narrator/reply.ts';
import { errorCode, messageOf, Refusal } from '../failures.ts';
import type { Connection } from './settings.ts';

const LONGEST_QUOTE = 240;

export const BROKE_OFF = 'The connection broke off before the reply was whole.';

export function quoted(words: string, key: string | null): string {
  const line = withoutKey(words.slice(0, 20_000), key).replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_QUOTE ? `${startOf(line, LONGEST_QUOTE)}…` : line;
}

function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootOf(error.cause) : error;
}

function serverCause({ status, message }: APIError, { address, key }: Connection): string {
  // These are the answers that quote keys, in ways that no filter can be sure to know.
  if (status === 401) return key ? 'The server refused the key (401).' : 'The server wants a key (401).';
  if (status === 403)
    return `The server forbids this call (403). It may not allow ${key ? 'this key' : 'calls without a key'}, this model, this text or your region.`;
  if (status && status >= 300 && status < 400)
    return `The server points to another address (${status}), which is not followed. Give that address in Settings.`;
  const words = message.replace(/^\d{3} (status code \(no body\))?/, '').replace(/^"(.*)"$/s, '$1');
  const said =
    words.trim() && !words.trimStart().startsWith('<') ? `: “${quoted(words, key).replace(/\.$/, '')}”.` : '.';
  if (status === 404)
    return `The server has no such model or path (404)${said}${address.endsWith('/v1') ? '' : ' Most addresses end in /v1.'}`;
  return `The server reported an error${status ? ` (${status})` : ''}${said}`;
}

/** Why a call failed, as a sentence for the author that never holds the key. */
export function causeOfFailure(error: unknown, connection: Connection): string {
  const { host } = new URL(connection.address);
  const root = rootOf(error);
  const code = errorCode(root);
  if (root instanceof Refusal) return root.message;
  if (code === 'ECONNREFUSED') return `Nothing is listening at ${host}. Is the server running?`;
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return `No computer called ${host} was found.`;
  if (code === 'ECONNRESET' || code === 'UND_ERR_SOCKET') return BROKE_OFF;
  if (code === 'ERR_SSL_WRONG_VERSION_NUMBER') return `${host} doesn't speak https. Try http://.`;
  if (error instanceof APIConnectionTimeoutError) return `Connecting to ${host} timed out.`;
  if (error instanceof APIConnectionError) return `Can't reach ${host}: ${quoted(messageOf(root), connection.key)}`;
  if (error instanceof APIError) return serverCause(error, connection);
  if (error instanceof SyntaxError) return "The server's reply is not in the OpenAI chat format.";
  return `The call failed: ${quoted(messageOf(root), connection.key)}`;
}
