import type { Effect } from '../fields.ts';
import type { Path } from '../kinds.ts';
import type { Complaint } from '../problems.ts';

/** Warns of keys that set players apart, in a rule that all of them satisfy. */
export function pointlessKeys(
  ending: { othersOutcome?: unknown; endScope?: unknown },
  path: Path,
  advice: string,
): Complaint[] {
  const complaints: Complaint[] = [];
  if (ending.othersOutcome !== undefined) {
    const message = `All players satisfy this rule, so nobody is left to get "othersOutcome". ${advice}`;
    complaints.push({ path: [...path, 'othersOutcome'], code: 'shared-ending', message });
  }
  if (ending.endScope === 'players') {
    const message = `All players satisfy this rule, so "endScope: players" finishes them all. ${advice}`;
    complaints.push({ path: [...path, 'endScope'], code: 'shared-ending', message });
  }
  return complaints;
}

/** The same for each terminal effect of a list, however deep. */
export function pointlessKeysInEffects(effects: unknown, path: Path, advice: string): Complaint[] {
  if (!Array.isArray(effects)) return [];
  return effects.flatMap((effect: Effect, i) => [
    ...pointlessKeys(effect, [...path, i], advice),
    ...Object.entries(effect).flatMap(([key, inner]) => pointlessKeysInEffects(inner, [...path, i, key], advice)),
  ]);
}
