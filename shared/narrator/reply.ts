/** Several times what the prompt asks for. */
export const LONGEST_REPLY = 6000;

/** Shorter keys are stand-ins such as "none", which a story may well say. */
const SHORTEST_SECRET = 10;
const TELLING_RUN = 6;
const HIDDEN = '[key]';

/** For a server's error, which may quote the key whole, escaped or cut short: each word with a piece of it goes. */
export function withoutKey(message: string, key: string | null): string {
  if (!key) return message;
  const length = Math.min(TELLING_RUN, key.length);
  const runs = new Set(Array.from({ length: key.length - length + 1 }, (_, at) => key.slice(at, at + length)));
  return message.replace(/\S+/g, (word) => {
    for (let at = 0; at + length <= word.length; at++) if (runs.has(word.slice(at, at + length))) return HIDDEN;
    return word;
  });
}

/** A reasoning model's notes to itself come first. Some servers put the opening tag in the prompt, so only the closing one arrives. */
function withoutThinking(reply: string): string {
  const text = reply.trimStart();
  const end = text.indexOf('</think>');
  if (end >= 0) return text.slice(end + '</think>'.length);
  return '<think>'.startsWith(text) || text.startsWith('<think>') ? '' : text;
}

/** What the author is shown of a reply. Until it is whole, an end that could grow into the key is held back. */
export function shownReply(reply: string, key: string | null, whole: boolean): string {
  const text = withoutThinking(reply);
  if (!key || key.length < SHORTEST_SECRET) return text.trim();
  const hidden = text.replaceAll(key, HIDDEN);
  let held = whole ? 0 : key.length - 1;
  while (held > 0 && !hidden.endsWith(key.slice(0, held))) held--;
  return hidden.slice(0, hidden.length - held).trim();
}
