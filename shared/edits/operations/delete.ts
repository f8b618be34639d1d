import { Game, GameStartError } from '../../engine/game.ts';
import type { Rule } from '../../format/fields.ts';
import { type EntryKey, splitKey } from '../../format/kinds.ts';
import { displayName } from '../../format/world/world.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { requireReadable, targetKey, unlink, usedFlags } from '../references/in-entries.ts';
import { deleteInPlaytests } from '../references/in-playtests.ts';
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

export function deleteEntries(world: WorkingWorld, keys: readonly EntryKey[]): void {
  const { loaded } = world;
  const doomed = new Set(keys);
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
  const declarations = entries.filter(({ base }) => base.length > 0).map(({ base }) => base);
  let loosens = false;
  for (const entry of loaded.index.entries) {
    if (doomed.has(entry.key)) continue;
    const refs = entry.refs.filter((ref) => doomed.has(targetKey(loaded, ref)));
    loosens ||= ['ending', 'trigger', 'quest'].includes(entry.kind) && refs.some(({ use }) => use === 'reads');
    const others = entry.kind === 'game' ? declarations : [];
    if (refs.length || others.length) unlink(revisions.of(entry), refs, others);
  }
  revisions.write();
  for (const [path, each] of positions) removeEntries(world.file(path), each);
  if (loosens && endsAtOnce(world.loaded) && !endsAtOnce(loaded))
    world.notify('A rule lost a condition, and the game now ends on turn 0. Give it another, or undo.');
  const start = startRoomOf(loaded);
  const next = start && doomed.has(start.key) && startRoomOf(world.loaded);
  if (next) world.notify(`That was the start room. The game now starts in ${displayName(next.data)}.`);
  if (loaded.parts.length) keepPartsOn(world, loaded);
  deleteInPlaytests(world, doomed);
  movePositions(world, new Map(keys.map((key) => [key, null])));
}
