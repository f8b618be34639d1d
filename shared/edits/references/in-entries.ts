import { groupedBy } from '../../common/plain-data.ts';
import type { Rule } from '../../format/fields.ts';
import { type EntryKey, entryKey, type Path } from '../../format/kinds.ts';
import type { Range } from '../../format/problems.ts';
import { quoted } from '../../format/problems.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { Ref } from '../../load/read/reading.ts';
import { fieldAt, valueAt } from '../../shapes/shape.ts';
import { Refusal } from '../refusal.ts';
import { type Revision, removeValue, setValue } from '../revising/revision.ts';
import { isWithinPath, type Settlement } from './settled-conditions.ts';

export type Reference = Pick<Ref, 'kind' | 'id' | 'form' | 'path' | 'orNpc' | 'orScene' | 'orText' | 'inner'>;

export function targetKey({ index }: LoadedWorld, ref: Reference): EntryKey {
  return index.target(ref)?.key ?? entryKey(ref.kind, ref.id);
}

/** The flags that rules use, declared or not. */
export function usedFlags({ index }: LoadedWorld): Set<string> {
  return new Set(index.entries.flatMap(({ refs }) => refs.filter(({ kind }) => kind === 'flag').map(({ id }) => id)));
}

/** Refuses to go on while YAML that can't be read may hold a reference to this id. */
export function requireReadable({ readFiles, files }: LoadedWorld, id: string): void {
  for (const [path, file] of files) {
    const read = readFiles.get(path);
    const hides = read?.stretches.some(({ broken, text }) => broken && text.normalize('NFC').includes(id));
    if (hides || read?.refusal || (file.refusal && !/^assets\//i.test(path)))
      throw new Refusal(`Some of ${path} can't be read, and may refer to ${quoted(id)}. Mend that first.`);
  }
}

/** Changes the ids that stand inside texts and expressions, each text at once. */
function spliceInner(revision: Revision, changes: readonly [ref: Reference, range: Range, text: string][]): void {
  for (const same of groupedBy(changes, ([{ path }]) => JSON.stringify(path)).values()) {
    const { path } = same[0]![0];
    const all = same.map(([, range, text]) => ({ ...range, text })).sort((a, b) => a.start - b.start || b.end - a.end);
    const splices = all.filter(({ end }, i) => all.slice(0, i).every((outer) => outer.end < end)).reverse();
    const value = splices.reduce(
      (whole, { start, end, text }) => whole.slice(0, start) + text + whole.slice(end),
      valueAt(revision.data, path) as string,
    );
    revision.take({ do: 'put', path, value });
  }
}

/** Points references at new ids. They are changed together, so that `a` → `b` and `b` → `c` don't run into each other. */
export function retarget(revision: Revision, changes: readonly [ref: Reference, to: string][]): void {
  for (const [{ inner, path }, to] of changes) if (!inner) revision.take({ do: 'put', path, value: to });
  spliceInner(
    revision,
    changes.flatMap(([ref, to]) => (ref.inner ? [[ref, ref.inner.id, to] as [Reference, Range, string]] : [])),
  );
}

/** An order in which no removal shifts the position of one still to come. */
export function laterFirst(a: Path, b: Path): number {
  const i = a.findIndex((step, n) => step !== b[n]);
  if (i < 0 || i >= b.length) return b.length - a.length;
  return a[i]! < b[i]! ? 1 : -1;
}

/** What a reference takes with it: the condition, effect, exit or other list element that it stands in, else its key. */
function carrierOf(ref: Reference, { entry, data }: Revision, all: readonly Reference[]): Path {
  const { path } = ref;
  const outer = path.slice(0, -1);
  if (fieldAt(entry.kind, data, path)?.dispensable) return path;
  if (typeof path.at(-1) === 'string') return typeof outer.at(-1) === 'number' ? outer : path;
  // With `only` gone, a rule for one action would fit every command.
  const fellows = all.filter((other) => String(other.path.slice(0, -1)) === String(outer));
  const isDefining = outer.at(-1) === 'only' || outer.at(-1) === 'verb' || fieldAt(entry.kind, data, outer)?.defining;
  const emptiesIt = isDefining && fellows.length === (valueAt(data, outer) as unknown[]).length;
  return emptiesIt ? outer.slice(0, -1) : path;
}

/** Replaces an `if` by the effects of one of its branches. */
function takeBranch(revision: Revision, path: Path, key: string): void {
  const effects = (valueAt(revision.data, [...path, key]) ?? []) as Rule[];
  for (const [i, value] of effects.entries())
    revision.take({ do: 'insert', path: [...path.slice(0, -1), (path.at(-1) as number) + i + 1], value });
  removeValue(revision, path);
}

function settle(revision: Revision, settlement: Settlement): void {
  const { path } = settlement;
  if (settlement.outcome === 'branch') takeBranch(revision, path, settlement.key);
  else if (settlement.outcome === 'always') setValue(revision, path, true);
  else if (settlement.outcome === 'never' && settlement.value) setValue(revision, path, settlement.value);
  else removeValue(revision, path);
}

/** Removes references, and makes the other changes given, leaving rules that still make sense. */
export function unlink(revision: Revision, refs: readonly Reference[], settled: readonly Settlement[] = []): void {
  spliceInner(
    revision,
    refs.flatMap((ref) =>
      ref.form === 'placeholder'
        ? [[ref, ref.inner!.whole, ref.inner!.standIn ?? ''] as [Reference, Range, string]]
        : [],
    ),
  );
  // What stands in the branch that is kept has still to be mended.
  const covers = (outer: Settlement, path: Path): boolean =>
    isWithinPath(path, outer.path) && !(outer.outcome === 'branch' && path[outer.path.length] === outer.key);
  const whole = refs.filter(({ form, path }) => form !== 'placeholder' && !settled.some((each) => covers(each, path)));
  const carriers = whole.map((ref): Settlement => ({ path: carrierOf(ref, revision, whole), outcome: 'dropped' }));
  const distinct = [...new Map([...settled, ...carriers].map((each) => [JSON.stringify(each.path), each])).values()];
  const outermost = distinct.filter((each) => !distinct.some((outer) => outer !== each && covers(outer, each.path)));
  for (const each of outermost.sort((a, b) => laterFirst(a.path, b.path))) settle(revision, each);
}
