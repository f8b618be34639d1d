import { Game, GameStartError } from '../../engine/game.ts';
import type { Rule } from '../../format/fields.ts';
import { type EntryKey, type Path, splitKey } from '../../format/kinds.ts';
import { displayName } from '../../format/world/world.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { Ref } from '../../load/read/reading.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import { valueAt } from '../../shapes/shape.ts';
import { type Reference, requireReadable, targetKey, unlink, usedFlags } from '../references/in-entries.ts';
import { deleteInPlaytests } from '../references/in-playtests.ts';
import { type Settlement, settleConditions } from '../references/settled-conditions.ts';
import { Refusal } from '../refusal.ts';
import { Revisions } from '../revising/revise.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { removeEntries } from './entry-lists.ts';
import { movePositions } from './positions.ts';
import { keepPartsOn } from './turn-on-parts.ts';
import { missing } from './values.ts';

/** Whether play is over before the first command. */
function endsAtOnce({ playable, world }: LoadedWorld): boolean {
  try {
    return playable && new Game(world).isOver;
  } catch (error) {
    if (error instanceof GameStartError) return false;
    throw error;
  }
}

function startRoomOf({ index, world }: LoadedWorld): Entry | undefined {
  return index.find('room', world.game.startRoom ?? '') ?? index.ofKind('room')[0];
}

interface Mending {
  entry: Entry;
  refs: Reference[];
  settled: Settlement[];
}

function mendingsFor(loaded: LoadedWorld, doomed: ReadonlySet<EntryKey>): Mending[] {
  const ids = new Set([...doomed].map((key) => splitKey(key).id));
  return loaded.index.entries.flatMap((entry) => {
    const isBuiltIn = ({ form, id }: Ref): boolean => form === 'verb' && !!builtInVerbs(2).called(id);
    const refs = entry.refs.filter((ref) => ids.has(ref.id) && doomed.has(targetKey(loaded, ref)) && !isBuiltIn(ref));
    if (refs.length === 0 || doomed.has(entry.key)) return [];
    const dead = refs.map((ref) => ({ path: ref.path, target: (loaded.index.target(ref)?.data ?? {}) as Rule }));
    return { entry, refs, settled: settleConditions(entry.kind, entry.data as Rule, dead) };
  });
}

/** The entries to delete, with the rules that can't hold without them, and what must change in the others. */
function consequencesOf(loaded: LoadedWorld, keys: readonly EntryKey[]): [doomed: Set<EntryKey>, Mending[]] {
  const mendings = mendingsFor(loaded, new Set(keys));
  const going = mendings.filter(({ settled }) => settled.some(({ path }) => path.length === 0));
  return going.length
    ? consequencesOf(loaded, [...keys, ...going.map(({ entry }) => entry.key)])
    : [new Set(keys), mendings];
}

export interface DeletionPreview {
  /** The rules that go too, or that stay but can never hold. An empty path is the whole entry. */
  rules: { key: EntryKey; path: Path; stays: boolean }[];
  /** The name of the room where the game will start, if it changes. */
  startRoom?: string;
}

export function previewDeletion(loaded: LoadedWorld, keys: readonly EntryKey[]): DeletionPreview {
  const [doomed, mendings] = consequencesOf(loaded, keys);
  const rules: DeletionPreview['rules'] = [...doomed]
    .slice(new Set(keys).size)
    .map((key) => ({ key, path: [], stays: false }));
  for (const { entry, settled } of mendings) {
    for (const each of settled) {
      const { path, outcome } = each;
      const lost = outcome === 'branch' ? [...path, each.key === 'then' ? 'else' : 'then'] : path;
      if (outcome === 'dropped' || outcome === 'always' || valueAt(entry.data, lost) === undefined) continue;
      rules.push({ key: entry.key, path, stays: outcome === 'never' });
    }
  }
  const start = startRoomOf(loaded);
  const next = start && doomed.has(start.key) && loaded.index.ofKind('room').find(({ key }) => !doomed.has(key));
  return { rules, startRoom: next ? displayName(next.data) : undefined };
}

export function deleteEntries(world: WorkingWorld, keys: readonly EntryKey[]): void {
  const { loaded } = world;
  const [doomed, mendings] = consequencesOf(loaded, keys);
  const flags = usedFlags(loaded);
  const entries: Entry[] = [];
  for (const key of doomed) {
    const { kind, id } = splitKey(key);
    if (kind === 'game') throw new Refusal("The world's settings can't be deleted.");
    const entry = loaded.index.find(kind, id);
    if (entry) entries.push(entry);
    else if (kind !== 'flag' || !flags.has(id)) throw missing(kind, id);
    if (loaded.broken) requireReadable(loaded, id);
  }

  const positions = new Map<string, number[]>();
  const doomedData = new Set(entries.map(({ data }) => data as Rule));
  for (const path of new Set(entries.filter(({ base }) => base.length === 0).map(({ file }) => file)))
    positions.set(
      path,
      world.file(path).entries.flatMap((data, i) => (doomedData.has(data) ? [i] : [])),
    );

  const revisions = new Revisions(world);
  const declarations = entries.flatMap(({ base }): Settlement[] =>
    base.length ? [{ path: base, outcome: 'dropped' }] : [],
  );
  const game = loaded.index.entries.find(({ kind }) => kind === 'game');
  if (game && declarations.length && !mendings.some(({ entry }) => entry === game))
    mendings.push({ entry: game, refs: [], settled: [] });
  // A speaker needs no entry, and keeps their name.
  for (const { entry, refs } of mendings)
    for (const ref of refs.filter(({ orText }) => orText))
      revisions.of(entry).take({ do: 'put', path: ref.path, value: displayName(loaded.index.target(ref)!.data) });
  for (const { entry, refs, settled } of mendings)
    unlink(
      revisions.of(entry),
      refs.filter(({ orText }) => !orText),
      entry === game ? [...settled, ...declarations] : settled,
    );
  const loosens = mendings.some(
    ({ entry, settled }) => settled.length && ['ending', 'trigger', 'quest'].includes(entry.kind),
  );
  revisions.write();
  for (const [path, each] of positions) removeEntries(world.file(path), each);
  if (loosens && endsAtOnce(world.loaded) && !endsAtOnce(loaded))
    world.notify('A rule lost a condition, and the game now ends on turn 0. Give it another, or undo.');
  const start = startRoomOf(loaded);
  const next = start && doomed.has(start.key) && startRoomOf(world.loaded);
  if (next) world.notify(`That was the start room. The game now starts in ${displayName(next.data)}.`);
  if (loaded.parts.length) keepPartsOn(world, loaded);
  deleteInPlaytests(world, doomed);
  movePositions(world, new Map([...doomed].map((key) => [key, null])));
}
