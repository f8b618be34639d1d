import type { Rule } from '../format/fields.ts';
import type { Kind } from '../format/kinds.ts';
import { partStartOf } from '../load/part-authoring.ts';
import type { Language } from '../messages/language.ts';

/** What a new entry starts with: little, and never something that is an error or that ends the game. */
export function newEntryData(kind: Kind, id: string): Rule & { id: string } {
  if (kind === 'action') return { id, phrases: [id.replace(/[_.-]+/g, ' ').trim() || id] };
  if (kind === 'ending') return { id, victory: true };
  // Flagged until it has a condition, as it would fire on turn 0.
  if (kind === 'trigger') return { id, when: [] };
  return { id, ...partStartOf(kind) };
}

/** An action that is a verb of the world's own. Its text is for the things that have no answer to it. */
export function newVerbData(id: string, phrases: string[], language: Language): Rule & { id: string } {
  return { id, phrases, text: language.word('verb.detail') };
}

/** The ways that a game can end, each with what a new ending says for it. */
export const NEW_ENDINGS = [
  { words: 'a win', data: { victory: true } },
  { words: 'a loss', data: { victory: false } },
  { words: 'no verdict', data: { outcome: 'ended' } },
] as const;
