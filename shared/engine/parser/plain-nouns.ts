import type { Story } from '../../format/fields.ts';
import { nounKey, wordings } from '../../format/words.ts';
import type { CompiledWorld } from '../machine/compiled.ts';

type Named = { id: string; name?: Story };
type Family = 'things' | 'cards' | 'abilities' | 'monsters';

/** It would be read as part of the command, or it changes in play. */
const CONFUSING_NAME = /^(it|all|an?|the)?$|\b(in|on|into|onto|inside|to|about|from|with)\b|[{:]/;

const known = new WeakMap<CompiledWorld, Partial<Record<Family, Map<string, string>>>>();

/** Each one's name where that is fixed and its alone, else its id. */
export function plainNouns(rivals: readonly Named[]): string[] {
  const bearers = new Map<string, number>();
  for (const { id, name } of rivals) {
    for (const key of new Set([id, ...wordings(name)].map(nounKey))) bearers.set(key, (bearers.get(key) ?? 0) + 1);
  }
  return rivals.map(({ id, name }) =>
    typeof name === 'string' && bearers.get(nounKey(name)) === 1 && !CONFUSING_NAME.test(name.toLowerCase())
      ? nounKey(name)
      : id,
  );
}

/** What a clicked move calls something. The story shows the line, so it should read as if typed. */
export function plainNoun(world: CompiledWorld, family: Family, id: string): string {
  if (!known.has(world)) known.set(world, {});
  const families = known.get(world)!;
  if (!families[family]) {
    const { source } = world;
    const rivals: readonly Named[] = family === 'things' ? [...source.npcs, ...source.items] : source[family];
    families[family] = new Map(plainNouns(rivals).map((noun, i) => [rivals[i]!.id, noun]));
  }
  return families[family].get(id) ?? id;
}
