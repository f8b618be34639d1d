import { cardsPart } from '../cards/manifest.tsx';
import { combatPart } from '../combat/manifest.tsx';
import type { EditorPart } from '../editor-part.ts';

/** Makes each optional part's tools and their state, once for a session. Nothing else imports their folders. */
export function createParts(): EditorPart[] {
  return [cardsPart(), combatPart()];
}
