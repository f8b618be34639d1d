import type { Rule } from '../../format/fields.ts';
import { canonicalPath } from '../../format/file-names.ts';
import { copyCount } from '../../format/item-copies.ts';
import {
  builtInIds,
  DECLARATION_KEYS,
  type EntryKey,
  entryKey,
  KINDS,
  type Kind,
  kindWord,
  LIST_KINDS,
  LIST_NAMES,
  type ListKind,
  splitKey,
} from '../../format/kinds.ts';
import { quoted } from '../../format/problems.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { Declarations } from '../../load/read/check-expression.ts';
import { findingsOf } from '../../load/read/in-format.ts';
import { readFile } from '../../load/read/read-file.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import { entryShape, type MappingShape, valueAt } from '../../shapes/shape.ts';
import type { Point } from '../edit.ts';
import { freshId } from '../fresh-id.ts';
import { readLayout } from '../layout-file.ts';
import { type Reference, retarget, unlink, usedFlags } from '../references/in-entries.ts';
import { Refusal } from '../refusal.ts';
import { mappingOf } from '../revising/data-diff.ts';
import { asWritten, entrySpots } from '../revising/entry-spots.ts';
import { reviseFile } from '../revising/revise.ts';
import { Revision } from '../revising/revision.ts';
import { WorkingFile, type WorkingWorld } from '../revising/working-world.ts';
import { type Form, formOf, type MapForm } from '../text/form.ts';
import { habitsOf } from '../text/habits.ts';
import { Syntax } from '../text/syntax.ts';
import { writeBlock } from '../text/write.ts';
import { addEntries } from './add.ts';
import { place } from './positions.ts';
import { keepPartsOn } from './turn-on-parts.ts';

const NAMES: Record<Kind, string> = { ...LIST_NAMES, ...DECLARATION_KEYS };

/** A clipping is a mapping of lists by their names, and the positions of their nodes. */
function clippingShape(): MappingShape {
  const lists = KINDS.map((kind) => [NAMES[kind], { type: 'list', of: entryShape(kind) }]);
  return mappingOf({ ...Object.fromEntries(lists), layout: { type: 'free' } });
}

function formsOf({ readFiles }: LoadedWorld, kind: ListKind, entries: Entry[]): Form[] {
  const wanted = new Set<unknown>(entries.map(({ data }) => data));
  const stretches = [...new Set(entries.map(({ file }) => file))].flatMap((file) => readFiles.get(file)!.stretches);
  return stretches
    .filter((stretch) => stretch.entries.some(({ data }) => wanted.has(data)))
    .flatMap((stretch) => {
      const syntax = new Syntax(stretch.text, stretch.links?.borrowed);
      const spots = entrySpots(syntax, kind).filter((_, i) => wanted.has(stretch.entries[i]!.data));
      return spots.map(({ node }) => asWritten(syntax, node!));
    });
}

/** A clipped entry as it is written after its ids have changed, so that its comments and its own keys come along. */
function revisedForm(kind: ListKind, form: Form, { steps }: Revision): Form {
  const habits = habitsOf('');
  const file = new WorkingFile(
    `${LIST_NAMES[kind]}.yaml`,
    `${writeBlock({ items: [form] }, habits, 0)}\n`,
    habits,
    undefined,
  );
  const revision = new Revision({ kind, file: file.path, data: file.entries[0] ?? {} });
  revision.take(...steps);
  reviseFile(file, [revision]);
  const syntax = new Syntax(file.text);
  return asWritten(syntax, entrySpots(syntax, kind)[0]!.node!);
}

/** Entries as plain YAML, for the clipboard. */
export function copyEntries(loaded: LoadedWorld, keys: readonly EntryKey[]): string {
  const habits = habitsOf('');
  const chosen = new Set(keys);
  const pairs: MapForm['pairs'] = [];
  for (const kind of KINDS) {
    const entries = loaded.index.ofKind(kind).filter(({ key }) => chosen.has(key));
    const undeclared = [...chosen]
      .map(splitKey)
      .filter((key) => kind === 'flag' && key.kind === kind && !loaded.index.find(kind, key.id));
    const items =
      kind in LIST_NAMES
        ? formsOf(loaded, kind as ListKind, entries)
        : [...entries.map(({ data }) => data), ...undeclared.map(({ id }) => ({ id }))].map((data) =>
            formOf(data, entryShape(kind), habits),
          );
    if (items.length) pairs.push([NAMES[kind], { items }]);
  }
  const layoutFile = [...loaded.files.values()].find(({ path }) => canonicalPath(path) === 'layout.json');
  const placed = [...readLayout(layoutFile?.text)].filter(([key]) => chosen.has(key as EntryKey));
  const points: MapForm['pairs'] = placed.map(([key, { x, y }]) => [
    key,
    { items: [{ literal: String(x) }, { literal: String(y) }], flow: true },
  ]);
  if (points.length) pairs.push(['layout', { pairs: points }]);
  return pairs.length ? `${writeBlock({ pairs }, habits, 0)}\n` : '';
}

export function paste(world: WorkingWorld, clipping: string, offset: Point): EntryKey[] {
  const { loaded } = world;
  const read = readFile(clipping, clippingShape()).stretches[0]?.entries[0];
  const clipped = KINDS.flatMap((kind) =>
    ((read?.data[NAMES[kind]] ?? []) as Rule[]).map((data, index) => ({
      kind,
      data,
      index,
      id: String(data.id ?? kind),
    })),
  );
  if (!read || clipped.length === 0) throw new Refusal('The clipboard holds no entries. Copy some in the graph first.');
  const { game } = loaded.world;
  const withClipped = (key: 'flags' | 'counters'): never[] =>
    [...(game[key] ?? []), ...((read.data[key] ?? []) as Rule[])] as never[];
  const found = findingsOf(
    read,
    undefined,
    new Declarations({ ...game, flags: withClipped('flags'), counters: withClipped('counters') }),
  );
  const unreadable = found.faults.find(
    ({ code, wasRead, upgrade }) =>
      !wasRead && !upgrade && ['unknown-key', 'wrong-type', 'invalid-value'].includes(code),
  );
  if (unreadable) throw new Refusal(`The entries on the clipboard can't be read. ${unreadable.message}`);

  const flags = usedFlags(loaded);
  const exists = (kind: Kind, id: string): boolean => !!loaded.index.find(kind, id) || builtInIds(kind).includes(id);
  const newIds = new Map<EntryKey, string>();
  const given = new Set<EntryKey>();
  const ids = clipped.map(({ kind, id }) => {
    // An item and an NPC with one id can't be told apart in a phrase.
    const rivals: Kind[] = kind === 'item' || kind === 'npc' ? ['item', 'npc'] : [kind];
    const isTaken = (each: string): boolean =>
      rivals.some((rival) => exists(rival, each) || given.has(entryKey(rival, each))) ||
      (kind === 'flag' && flags.has(each));
    const fresh = freshId(id, isTaken);
    given.add(entryKey(kind, fresh));
    newIds.set(entryKey(kind, id), fresh);
    return fresh;
  });
  const innerId = ({ kind, id, orNpc }: Reference): string | undefined =>
    newIds.get(entryKey(kind, id)) ?? (orNpc ? newIds.get(entryKey('npc', id)) : undefined);

  const refsByEntry = new Map<string, typeof read.refs>();
  for (const ref of found.refs) {
    const at = String(ref.path.slice(0, 2));
    refsByEntry.set(at, [...(refsByEntry.get(at) ?? []), { ...ref, path: ref.path.slice(2) }]);
  }
  const absent = new Set<string>();
  const placed = new Map<EntryKey, number>();
  /** Counts one more placement, and tells whether there was a copy left for it. */
  const takeCopy = (ref: Reference): boolean => {
    const key = entryKey(ref.kind, ref.id);
    placed.set(key, (placed.get(key) ?? 0) + 1);
    return placed.get(key)! <= copyCount((loaded.index.target(ref)?.data ?? {}) as Rule);
  };
  for (const { refs } of loaded.index.entries) for (const ref of refs) if (ref.use === 'places') takeCopy(ref);
  const syntax = new Syntax(clipping);
  const written = new Map(LIST_KINDS.map((kind) => [kind as Kind, entrySpots(syntax, kind)]));
  const entries = clipped.map(({ kind, data, index }, i) => {
    const revision = new Revision({ kind, file: '', data });
    if (data.id !== ids[i]) revision.take({ do: 'put', path: ['id'], value: ids[i] });
    const refs = refsByEntry.get(String([NAMES[kind], index])) ?? [];
    retarget(
      revision,
      refs.flatMap((ref): [Reference, string][] => (innerId(ref) ? [[ref, innerId(ref)!]] : [])),
    );
    const loose = refs.filter((ref) => {
      if (innerId(ref) || ref.kind === 'flag') return false;
      if (ref.form === 'command' && (builtInVerbs(loaded.declared.format).commandCalled(ref.id) || data.exits))
        return false;
      if (ref.form === 'verb' && builtInVerbs(2).called(ref.id)) return false;
      // What lies in the original can't lie in the copy too, unless it has copies itself.
      if (loaded.index.target(ref) || exists(ref.kind, ref.id)) return ref.use === 'places' && !takeCopy(ref);
      absent.add(`${kindWord(ref.kind)} ${quoted(ref.id)}`);
      return true;
    });
    unlink(revision, loose);
    const node = written.get(kind)?.[index]?.node;
    return {
      kind,
      data: revision.data,
      form: node ? revisedForm(kind as ListKind, asWritten(syntax, node), revision) : undefined,
    };
  });
  if (absent.size)
    world.notify(
      `Links to what this world doesn't have were left out: ${[...absent].slice(0, 5).join(', ')}${absent.size > 5 ? ' and more' : ''}.`,
    );

  const created = addEntries(world, entries);
  if (read.partUses?.length) keepPartsOn(world, loaded);
  const positions = clipped.flatMap(({ kind, id }, i): [string, Point][] => {
    const [x = Number.NaN, y = Number.NaN] = [0, 1].map((axis) =>
      Number(valueAt(read.data, ['layout', entryKey(kind, id), axis])),
    );
    return Number.isFinite(x + y) ? [[created[i]!, { x: x + offset.x, y: y + offset.y }]] : [];
  });
  place(world, positions);
  return created;
}
