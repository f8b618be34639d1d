import type { Rule } from '../format/fields.ts';
import type { Kind } from '../format/kinds.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { partStartOf } from '../load/part-authoring.ts';
import type { Language } from '../messages/language.ts';
import type { Edit, Rename } from './edit.ts';
import { isMadeUp } from './fresh-id.ts';

const phraseFor = (id: string): string => id.replace(/[_.-]+/g, ' ').trim() || id;

/** What a new entry starts with: little, and never something that is an error or that ends the game. */
export function newEntryData(kind: Kind, id: string): Rule & { id: string } {
  if (kind === 'action') return { id, phrases: [phraseFor(id)] };
  if (kind === 'ending') return { id, victory: true };
  // Flagged until it has a condition, as it would fire on turn 0.
  if (kind === 'trigger') return { id, when: [] };
  return { id, ...partStartOf(kind) };
}

/** A new action's phrase follows its first id of the author's own, unless they have changed it. */
export function phraseFollowing({ index }: LoadedWorld, { kind, id, to }: Rename): Edit[] {
  const action = kind === 'action' && isMadeUp(kind, id) ? index.find(kind, id) : undefined;
  const place = action?.data.phrases.indexOf(phraseFor(id)) ?? -1;
  return place < 0 ? [] : [{ do: 'set', at: { kind, id: to, path: ['phrases', place] }, value: phraseFor(to) }];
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
