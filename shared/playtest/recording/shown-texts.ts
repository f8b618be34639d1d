import { styled } from '../../format/composing.ts';
import { addressKey } from '../../format/kinds.ts';
import type { Recording } from './recording.ts';

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** The `addressKey` of each text that a playthrough has put before its players. */
export function shownTexts({ lines }: Recording): string[] {
  const shown = new Set<string>();
  for (const { makings, events } of lines) {
    let read: string | undefined;
    for (const { address, words } of makings.texts) {
      const key = addressKey(address);
      if (shown.has(key)) continue;
      // The parser puts names into words too, and a reply may begin with one in capitals.
      read ??= stringsIn(events).join('\n').toLowerCase();
      if (read.includes(styled(words).text.trim().toLowerCase())) shown.add(key);
    }
  }
  return [...shown];
}
