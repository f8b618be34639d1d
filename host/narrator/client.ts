import OpenAI from 'openai';
import { Refusal } from '../failures.ts';
import type { Connection } from './settings.ts';

/** Ends a reply that holds no text and never stops, which no limit on the text would. */
const MOST_BYTES = 8 * 2 ** 20;

/** What the client keeps to itself of a reply. */
export interface Wire {
  /** The stream's closing mark came. */
  closed: boolean;
}

async function watchedFetch(wire: Wire, ...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  let bytes = 0;
  let tail = '';
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new Refusal("The server's reply went on without end.");
      tail = (tail + Buffer.from(chunk.subarray(-32)).toString('latin1')).slice(-32);
      wire.closed ||= /data: ?\[DONE\]\s*$/.test(tail);
      stream.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(watch), response) : response;
}

/** A client that knows only the author's settings. Each option left out here would be read from the environment. */
export function clientFor({ address, key }: Connection, wire: Wire): OpenAI {
  // No option turns this variable off. It is read once, by the constructor.
  const headers = process.env.OPENAI_CUSTOM_HEADERS;
  delete process.env.OPENAI_CUSTOM_HEADERS;
  try {
    return new OpenAI({
      baseURL: address,
      // The client insists on a key. With none, the header that would carry this stand-in is taken off.
      apiKey: key ?? 'none',
      defaultHeaders: key ? {} : { Authorization: null },
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
      logLevel: 'off',
      maxRetries: 0,
      // The world's text and the key go to the address that the author gave, and to no other.
      fetchOptions: { redirect: 'manual' },
      fetch: (url, init) => watchedFetch(wire, url, init),
    });
  } finally {
    if (headers !== undefined) process.env.OPENAI_CUSTOM_HEADERS = headers;
  }
}
