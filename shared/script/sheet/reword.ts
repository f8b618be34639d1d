import type { Splice } from '../../edits/edit.ts';
import { editValues } from '../../edits/operations/values.ts';
import { Refusal } from '../../edits/refusal.ts';
import { Revisions } from '../../edits/revising/revise.ts';
import { WorkingWorld } from '../../edits/revising/working-world.ts';
import { canBePlain, inQuotes } from '../../edits/text/scalars.ts';
import type { Path } from '../../format/kinds.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { textsIn } from '../../shapes/texts-in.ts';
import type { SheetChange } from './compare-sheet.ts';

/** One of the places that read a text which is written once, at an anchor. */
interface User {
  entry: Entry;
  path: Path;
  isAnchor: boolean;
  change: SheetChange | undefined;
}

/** The users of each shared text that all get the same new words. */
function sharedAlike({ index }: LoadedWorld, linked: readonly string[], changes: readonly SheetChange[]): User[][] {
  const [once, repeated] = [new Set<string>(), new Set<string>()];
  for (const { here } of linked.length > 0 ? changes : []) (once.has(here) ? repeated : once).add(here);
  if (repeated.size === 0) return [];
  const byKey = new Map(changes.map((change) => [change.key, change]));
  const byPlace = new Map<string, User[]>();
  for (const entry of index.entries.filter(({ file }) => linked.includes(file))) {
    for (const { key, path } of textsIn(entry.kind, entry.data).filter(({ text }) => repeated.has(text))) {
      const place = entry.placeOf(path)!;
      const name = `${entry.file} ${place.value.start}`;
      byPlace.set(name, [
        ...(byPlace.get(name) ?? []),
        { entry, path, isAnchor: !place.alias, change: byKey.get(key) },
      ]);
    }
  }
  return [...byPlace.values()].filter(
    (users) => users.length > 1 && users.every(({ change }) => change && change.sheet === users[0]!.change?.sheet),
  );
}

function rewordAtAnchors(world: WorkingWorld, users: readonly User[]): void {
  const revisions = new Revisions(world);
  for (const { entry, path, isAnchor, change } of users)
    revisions.of(entry)[isAnchor ? 'take' : 'follow']({ do: 'put', path, value: change!.sheet });
  revisions.write();
}

/** A scalar on one line with other words in it, where they can stand in the same style. */
function onItsLine(written: string, { here, sheet }: SheetChange): string | undefined {
  const quote = written[0];
  if (quote === '"' || quote === "'") return written === inQuotes(here, quote) ? inQuotes(sheet, quote) : undefined;
  // A plain text with a comma in it can't be inside brackets.
  return written === here && canBePlain(sheet, canBePlain(here, true)) ? sheet : undefined;
}

/** Most texts are so simply written that their entry needs no syntax tree, which is slow to make. Gives the others. */
function rewordSimpleOnes(
  world: WorkingWorld,
  linked: readonly string[],
  changes: readonly SheetChange[],
): SheetChange[] {
  const { index } = world.loaded;
  const revisions = new Revisions(world);
  const splices = new Map<string, Map<number, Splice>>();
  const others = changes.filter((change) => {
    const { kind, id, path } = change.at;
    const entry = index.find(kind, id)!;
    const place = linked.includes(entry.file) ? undefined : entry.placeOf(path)?.value;
    const text = place && onItsLine(world.textOf(entry.file).slice(place.start, place.end), change);
    if (!place || !text) return true;
    revisions.of(entry).take({ do: 'put', path, value: change.sheet });
    splices.set(entry.file, (splices.get(entry.file) ?? new Map()).set(place.start, { ...place, text }));
    return false;
  });
  revisions.writeAsSplices(splices);
  return others;
}

/** The world with these texts changed, each in its own style. A shared text stays shared if all its users change alike. */
export function reworded(loaded: LoadedWorld, changes: readonly SheetChange[]): WorkingWorld {
  const world = new WorkingWorld(loaded, { keepsPlain: true });
  const linked = [...loaded.readFiles].flatMap(([path, { stretches }]) =>
    stretches.some(({ links }) => links) ? path : [],
  );
  try {
    rewordAtAnchors(world, sharedAlike(loaded, linked, changes).flat());
  } catch (error) {
    // The anchor serves something else too, such as a note. Its users are then parted below.
    if (!(error instanceof Refusal)) throw error;
  }
  editValues(
    world,
    rewordSimpleOnes(world, linked, changes).map(({ at, sheet }) => ({ do: 'set', at, value: sheet })),
  );
  return world;
}
