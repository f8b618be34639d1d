import { isMapping } from '../../common/plain-data.ts';
import { subjectOfChange } from '../../engine/change.ts';
import type { Rule } from '../../format/fields.ts';
import { compareCodePoints, fileRole } from '../../format/file-names.ts';
import { FORMAT_OPTIONS } from '../../format/formats.ts';
import { type EntryKey, entryKey, type Kind, type Path, splitKey } from '../../format/kinds.ts';
import { quoted } from '../../format/problems.ts';
import { commandOf } from '../../format/schemas/playtest.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { partAuthoring } from '../../load/part-authoring.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { type MappingShape, type Shape, valueAt } from '../../shapes/shape.ts';
import { innerShape } from '../revising/data-diff.ts';
import { reviseFile } from '../revising/revise.ts';
import { Revision } from '../revising/revision.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { laterFirst } from './in-entries.ts';
import { respelledById } from './typed-ids.ts';
import { isTyped, TypedNouns } from './typed-nouns.ts';

/** Where `expect` names an entry: as a mapping's key, in a sorted list, or as a value after a prefix. */
interface Mention {
  key: EntryKey;
  path: Path;
  as: 'key' | 'element' | 'value' | 'head';
  prefix?: string;
}

/** The parts of `play --json` that hold ids, for the game and for each player. */
const KEYED: Record<string, Kind> = {
  quests: 'quest',
  counters: 'counter',
  counterNames: 'counter',
  items: 'item',
  npcs: 'npc',
};
const LISTED: Record<string, Kind> = {
  flags: 'flag',
  switchedOn: 'item',
  open: 'item',
  locked: 'item',
  worn: 'item',
  inventory: 'item',
};
const SINGLE: Record<string, Kind> = { ending: 'ending', room: 'room', scene: 'scene' };
const PLACES: [part: string, prefix: string, Kind][] = [
  ['items', 'room:', 'room'],
  ['items', 'container:', 'item'],
  ['npcs', '', 'room'],
];

function mentionsIn(report: unknown, base: Path): Mention[] {
  if (!isMapping(report)) return [];
  const mentions: Mention[] = [];
  const note = (kind: Kind, text: unknown, path: Path, as: Mention['as'], prefix = ''): void => {
    if (typeof text === 'string' && text.startsWith(prefix))
      mentions.push({
        key: entryKey(kind, text.slice(prefix.length).normalize('NFC')),
        path: [...base, ...path],
        as,
        prefix,
      });
  };
  const pairsOf = (part: string): [string, unknown][] => (isMapping(report[part]) ? Object.entries(report[part]) : []);
  for (const [part, kind] of Object.entries(SINGLE)) note(kind, report[part], [part], 'value');
  for (const [part, prefix, kind] of PLACES)
    for (const [id, at] of pairsOf(part)) note(kind, at, [part, id], 'value', prefix);
  for (const [part, kind] of Object.entries(KEYED)) for (const [id] of pairsOf(part)) note(kind, id, [part, id], 'key');
  for (const [part, kind] of Object.entries(LISTED)) {
    const ids = report[part];
    if (Array.isArray(ids)) for (const [i, id] of ids.entries()) note(kind, id, [part, i], 'element');
    else note(kind, ids, [part], 'value');
  }
  const players = Array.isArray(report.players) ? report.players : [];
  return [
    ...mentions,
    ...players.flatMap((player, i) => mentionsIn(player, [...base, 'players', i])),
    ...mentionsIn(report.players, [...base, 'players']),
  ];
}

function pathsLike(value: unknown, [step, ...rest]: string[]): Path[] {
  if (step === undefined) return [[]];
  const parts = Array.isArray(value) ? [...value.entries()] : isMapping(value) ? Object.entries(value) : [];
  return parts.flatMap(([key, inner]) =>
    step === '*' || step === key ? pathsLike(inner, rest).map((path) => [key, ...path]) : [],
  );
}

function mentionsOfParts(playtest: Rule): Mention[] {
  return partAuthoring.all.flatMap(({ playtestIds }) =>
    playtestIds.flatMap(({ path: pattern, kind, as }) =>
      pathsLike(playtest, pattern.split('.')).flatMap((path): Mention[] => {
        const id = as === 'key' ? path.at(-1) : valueAt(playtest, path);
        return typeof id === 'string' ? [{ key: entryKey(kind, id.normalize('NFC')), path, as, prefix: '' }] : [];
      }),
    ),
  );
}

function commandsOf(playtest: Rule): unknown[] {
  return (playtest.commands ?? []) as unknown[];
}

/** The ids in a value that was read as plain YAML, but is a rule. */
function mentionsInRule(value: unknown, shape: Shape | undefined, path: Path): Mention[] {
  if (!shape) return [];
  if (shape.type === 'ref')
    return [{ key: entryKey(shape.kind, String(value).normalize('NFC')), path, as: 'value', prefix: '' }];
  const subject = shape.type === 'effect' && isMapping(value) && subjectOfChange(value);
  if (subject)
    return [{ key: entryKey(subject.kind, subject.id), path: [...path, subject.key], as: 'value', prefix: '' }];
  if (shape.type === 'list' && !Array.isArray(value)) return mentionsInRule(value, shape.of, path);
  const parts = Array.isArray(value) ? [...value.entries()] : isMapping(value) ? Object.entries(value) : [];
  return parts.flatMap(([step, each]) => mentionsInRule(each, innerShape(shape, value, step), [...path, step]));
}

function mentionsOf(playtest: Rule): Mention[] {
  const changes = commandsOf(playtest).flatMap((written, i) =>
    mentionsInRule(valueAt(written, ['change']), { type: 'effect' }, ['commands', i, 'change']),
  );
  return [...changes, ...mentionsIn(playtest.expect, ['expect']), ...mentionsOfParts(playtest)];
}

/** Whether each change by hand in a playtest is of a known kind, and names only what the world has. */
export function changesFit({ index }: LoadedWorld, playtest: Rule): boolean {
  const changes = commandsOf(playtest)
    .map((written) => valueAt(written, ['change']))
    .filter(isMapping);
  const named = mentionsOf({ commands: playtest.commands }).map(({ key }) => splitKey(key));
  return (
    changes.every((change) => subjectOfChange(change) || ruleKinds.effect.of(change)) &&
    named.every(({ kind, id }) => kind === 'flag' || index.find(kind, id))
  );
}

/** The saved playtests that would lose a line if these entries were deleted. */
export function playtestsNaming(
  { playtests }: LoadedWorld,
  keys: readonly EntryKey[],
): { path: string; name: string }[] {
  const named = new Set(keys);
  return playtests
    .filter(({ read }) => {
      const data = read.stretches[0]?.entries[0]?.data;
      return data && mentionsOf(data).some(({ key }) => named.has(key));
    })
    .map(({ path, name }) => ({ path, name }));
}

export function revisePlaytests(
  world: WorkingWorld,
  ids: string[],
  revise: (revision: Revision, path: string) => void,
): void {
  for (const path of world.paths.filter((each) => fileRole(each)?.role === 'playtest')) {
    const file = world.file(path);
    const [data] = file.entries;
    if (!data) {
      const id = ids.find((each) => file.text.includes(each));
      if (id) world.notify(`${path} can't be read, so ${quoted(id)} was not changed there.`);
      continue;
    }
    const revision = new Revision({ kind: 'game', file: path, data }, file.content as MappingShape);
    revise(revision, path);
    if (revision.steps.length) reviseFile(file, [revision]);
  }
}

function renameInList(revision: Revision, path: Path, to: string): void {
  const ids = valueAt(revision.data, path.slice(0, -1)) as string[];
  const from = path.at(-1) as number;
  revision.take({ do: 'put', path, value: to });
  // Lists are compared by position, and the game sorts its own.
  const place = ids.filter((id, i) => i !== from && compareCodePoints(String(id), to) < 0).length;
  const wasSorted = ids.every((id, i) => i === 0 || compareCodePoints(String(ids[i - 1]), String(id)) <= 0);
  if (wasSorted && place !== from) revision.take({ do: 'move', path, to: place });
}

function renameMentions(revision: Revision, mentions: Mention[], old: EntryKey, to: string): void {
  for (const { key, path, as, prefix } of mentions) {
    if (key !== old) continue;
    if (as === 'element') renameInList(revision, path, to);
    else revision.take(as === 'key' ? { do: 'relabel', path, to } : { do: 'put', path, value: prefix + to });
  }
}

/** What renames an entry in one playtest after another, from the world as it was before. */
function renamer(
  { index, parts, declared }: LoadedWorld,
  kind: Kind,
  id: string,
  to: string,
): (revision: Revision) => void {
  const entry = index.find(kind, id);
  let nouns: TypedNouns | undefined;
  return (revision) => {
    renameMentions(revision, mentionsOf(revision.data), entryKey(kind, id), to);
    const { writesIds } = FORMAT_OPTIONS[declared.format];
    if (!entry || !(isTyped(kind) || kind === 'room' || (writesIds && kind === 'action'))) return;
    for (const [i, written] of commandsOf(revision.data).entries()) {
      if (typeof commandOf(written) !== 'string' || written === null) continue;
      // YAML reads an unquoted "ada: take lamp" as a mapping.
      const path = ['commands', i, ...(isMapping(written) ? Object.keys(written) : [])];
      const line = valueAt(revision.data, path) as string;
      const byIds = writesIds && (kind === 'item' || kind === 'npc' || kind === 'action');
      if (!byIds) nouns ??= new TypedNouns(index, entry, parts);
      const value = byIds ? respelledById(line, entry, to) : nouns!.respelled(line, to);
      if (value !== line) revision.take({ do: 'put', path, value });
    }
  };
}

/** For a playtest that is in no file. */
export function renamedInPlaytest(loaded: LoadedWorld, data: Rule, kind: Kind, id: string, to: string): Rule {
  const revision = new Revision({ kind: 'game', file: '', data });
  renamer(loaded, kind, id, to)(revision);
  return revision.data;
}

export function renamedInCondition(data: Rule, kind: Kind, id: string, to: string): Rule {
  const revision = new Revision({ kind: 'game', file: '', data });
  renameMentions(revision, mentionsInRule(data, { type: 'condition' }, []), entryKey(kind, id), to);
  return revision.data;
}

/** To be called with the world as it was before the rename. */
export function renameInPlaytests(world: WorkingWorld, kind: Kind, id: string, to: string): void {
  const entry = world.loaded.index.find(kind, id);
  const isNameless = entry && (entry.data as Rule).name === undefined && (entry.data as Rule).title === undefined;
  const rename = renamer(world.loaded, kind, id, to);
  revisePlaytests(world, [id], (revision, file) => {
    const { expect } = revision.data;
    rename(revision);
    const printed = ['prints', 'neverPrints', 'transcript'].flatMap((part) => valueAt(expect, [part]) ?? []);
    if (
      isNameless &&
      !['flag', 'counter', 'trigger', 'action'].includes(kind) &&
      printed.some((text) => String(text).includes(id))
    )
      world.notify(
        `${file} looks for ${quoted(id)} in the game's text. With no name of its own it is now shown as ${quoted(to)}.`,
      );
  });
}

/** Removes what playtests expect of entries that are gone. Their commands stay, as they take turns either way. */
export function deleteInPlaytests(world: WorkingWorld, keys: ReadonlySet<EntryKey>): void {
  revisePlaytests(
    world,
    [...keys].map((key) => splitKey(key).id),
    (revision, file) => {
      const paths = mentionsOf(revision.data)
        .filter(({ key }) => keys.has(key))
        .map(({ path, as }) => (path[0] === 'commands' ? path.slice(0, 2) : as === 'head' ? path.slice(0, -1) : path));
      for (const path of new Map(paths.sort(laterFirst).map((each) => [JSON.stringify(each), each])).values())
        revision.take({ do: 'drop', path });
      if (paths.length) world.notify(`${file} named what was deleted, so those lines were removed from it.`);
    },
  );
}
