import { canBeNamed } from '../../format/expression.ts';
import { entryKey, type Kind } from '../../format/kinds.ts';
import { canName } from '../../format/nouns.ts';
import { quoted, type Range } from '../../format/problems.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { Ref } from '../../load/read/reading.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import type { Splice } from '../edit.ts';
import { idFault } from '../fresh-id.ts';
import { requireReadable, retarget, targetKey, usedFlags } from '../references/in-entries.ts';
import { renameInLocales } from '../references/in-locales.ts';
import { renameInPlaytests } from '../references/in-playtests.ts';
import { Refusal } from '../refusal.ts';
import { Revisions } from '../revising/revise.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { canBePlain } from '../text/scalars.ts';
import { movePositions } from './positions.ts';
import { missing } from './values.ts';

/** The new id where the old one is written, in the same quotes. */
function idSplice(text: string, { start, end }: Range, to: string, isWhole = true): Splice {
  const block = /^([|>][^\r\n]*\s+)(\S+)/.exec(text.slice(start, end));
  if (block) return { start: start + block[1]!.length, end: start + block[0].length, text: to };
  const quote = /^["']/.exec(text.slice(start, end))?.[0] ?? (isWhole && !canBePlain(to, true) ? '"' : '');
  return { start, end, text: quote + to + quote };
}

/** Refuses a new id that would change what some phrase or `instead` rule means. */
function checkMeanings(loaded: LoadedWorld, kind: Kind, id: string, to: string): void {
  const uses = (form: Ref['form'], key: string): boolean =>
    loaded.index.entries.some(({ refs }) => refs.some((ref) => ref.form === form && targetKey(loaded, ref) === key));
  if (
    uses('expression', entryKey(kind, id)) ||
    (loaded.declared.format > 1 && uses('placeholder', entryKey(kind, id)))
  ) {
    const { counters, values } = loaded.declared;
    const isNamedBare = kind === 'flag' || kind === 'counter';
    if (!canBeNamed(to))
      throw new Refusal(`${quoted(id)} stands in an expression, where ${quoted(to)} would not be read as a name.`);
    if (isNamedBare && (counters.has(to) || values.has(to) || usedFlags(loaded).has(to)))
      throw new Refusal(`${quoted(id)} stands in an expression, where ${quoted(to)} would have two meanings.`);
  }
  const hidesNpc =
    (kind === 'item' && uses('slot', entryKey('npc', to))) ||
    (kind === 'npc' && loaded.index.find('item', to) && uses('slot', entryKey('npc', id)));
  if (hidesNpc)
    throw new Refusal(
      `An item and an NPC would share the id ${quoted(to)}, and <${to}> in a phrase would no longer name the NPC.`,
    );
  if (
    kind === 'action' &&
    builtInVerbs(loaded.declared.format).commandCalled(to) &&
    (uses('command', entryKey(kind, to)) || uses('command', entryKey(kind, id)))
  )
    throw new Refusal(`${quoted(to)} is also a built-in command, and "only" or "except" could not tell the two apart.`);
}

export function rename(world: WorkingWorld, kind: Kind, id: string, typed: string): void {
  const { loaded } = world;
  const { index } = loaded;
  const to = typed.normalize('NFC');
  const flags = kind === 'flag' ? usedFlags(loaded) : undefined;
  const exists = (each: string): boolean => !!index.find(kind, each) || !!flags?.has(each);
  const [key, newKey] = [entryKey(kind, id), entryKey(kind, to)];
  if (!exists(id)) throw missing(kind, id);
  if (to === id) return;
  const fault = idFault(kind, to, exists);
  if (fault) throw new Refusal(fault);
  requireReadable(loaded, id);
  checkMeanings(loaded, kind, id, to);

  const revisions = new Revisions(world);
  renameInPlaytests(world, kind, id, to);
  renameInLocales(world, loaded, kind, id, to);
  const places = new Map<string, Map<number, Splice>>();
  const note = ({ file }: Entry, range: Range, isWhole: boolean): void => {
    const splices = places.get(file) ?? new Map();
    places.set(file, splices.set(range.start, idSplice(world.textOf(file), range, to, isWhole)));
  };
  const own = index.find(kind, id);
  if (own) {
    revisions.of(own.base.length ? undefined : own).take({ do: 'put', path: [...own.base, 'id'], value: to });
    note(own, own.idRange, true);
  }
  for (const entry of index.entries) {
    const refs = entry.refs.filter((ref) => ref.id === id && targetKey(loaded, ref) === key && canName(ref, own?.data));
    if (refs.length === 0) continue;
    retarget(
      revisions.of(entry),
      refs.map((ref) => [ref, to]),
    );
    for (const ref of refs) note(entry, entry.rangeOf(ref.span), !ref.inner);
  }

  revisions.writeAsSplices(places);
  movePositions(world, new Map([[key, newKey]]));
}
