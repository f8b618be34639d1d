// Rename reaches into translations, so that none of them goes stale by it.

import type { Kind } from '../../format/kinds.ts';
import { KEYWORDS, type PoEntry, type PoField, poField } from '../../format/po.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { isPhraseKey, MESSAGE_KEY, namedByMarks } from '../../load/locales/check-translation.ts';
import { keyOfEntry, keyStep } from '../../shapes/texts-in.ts';
import type { Splice } from '../edit.ts';
import type { WorkingWorld } from '../revising/working-world.ts';

type Rewriting = (entry: PoEntry, field: PoField) => string;

function rewriteLocales(world: WorkingWorld, { locales }: LoadedWorld, mentioned: string, rewritten: Rewriting): void {
  for (const { path, po, text, refusal } of locales) {
    if (refusal || !text.includes(mentioned)) continue;
    const splices = po.entries.flatMap((entry) =>
      (['key', 'source', 'translation'] as const).flatMap((field): Splice[] => {
        const now = entry[field].includes(mentioned) ? rewritten(entry, field) : entry[field];
        if (now === entry[field]) return [];
        return [{ ...entry.places[field]!, text: poField(KEYWORDS[field], now, entry.isObsolete ? '#~ ' : '') }];
      }),
    );
    if (splices.length > 0) world.file(path).write(splices);
  }
}

function withStart(key: string, from: string, to: string): string {
  return key.startsWith(`${from}/`) ? to + key.slice(from.length) : key;
}

/** @param loaded The world before the rename. */
export function renameInLocales(world: WorkingWorld, loaded: LoadedWorld, kind: Kind, id: string, to: string): void {
  const isInSlots = kind === 'item' || (kind === 'npc' && !loaded.index.find('item', id));
  rewriteLocales(world, loaded, id, (entry, field) => {
    const text = entry[field];
    if (field === 'key') return withStart(text, keyOfEntry(kind, id), keyOfEntry(kind, to));
    if (entry.key.startsWith(MESSAGE_KEY)) return text;
    if (isPhraseKey(entry.key))
      return isInSlots ? text.replace(PHRASE_SLOT, (slot, inside) => (inside === id ? `<${to}>` : slot)) : text;
    const named = namedByMarks(text, loaded.declared);
    const isIt = (each: { name: string; kind?: Kind }): boolean =>
      each.name === id && (each.kind === kind || (!loaded.index.find(each.kind!, id) && each.kind !== 'flag'));
    return (typeof named === 'string' ? [] : named)
      .filter((each) => each.range && isIt(each))
      .sort((a, b) => b.range!.start - a.range!.start)
      .reduce((sofar, { range }) => sofar.slice(0, range!.start) + to + sofar.slice(range!.end), text);
  });
}

export function renameChoiceInLocales(world: WorkingWorld, scene: string, id: string, to: string): void {
  const [from, next] = [id, to].map((choice) => `${keyOfEntry('scene', scene)}/choices/${keyStep(choice)}`);
  rewriteLocales(world, world.loaded, from!, (entry, field) =>
    field === 'key' ? withStart(entry.key, from!, next!) : entry[field],
  );
}
