import { type EntryKey, type EntryKind, entryKey, type Path } from '../../format/kinds.ts';
import type { Range } from '../../format/problems.ts';
import type { DataOf } from '../../format/world/world.ts';
import type { Findings } from '../read/in-format.ts';
import type { ReadEntry, ReadFile } from '../read/read-file.ts';
import { type Mark, nearestMark, type Ref } from '../read/reading.ts';
import type { Span } from '../yaml/nodes.ts';

/** Where a value is written, as offsets into its file. */
export interface Place extends Pick<Mark, 'path' | 'shape' | 'field'> {
  key?: Range;
  /** For a value reached through an alias, this lies at the anchor. */
  value: Range;
  alias?: Range;
}

/** An entry of a loaded world. `data` and `refs` keep their identity from load to load while its text is unchanged. */
export class Entry<K extends EntryKind = EntryKind> {
  readonly key: EntryKey;

  /** @param base Where a flag or a counter lies inside `game.yaml`'s mapping. */
  constructor(
    readonly kind: K,
    readonly id: string,
    readonly data: DataOf<K>,
    readonly file: string,
    private readonly source: ReadFile,
    private readonly read: ReadEntry | undefined,
    readonly findings: Findings | undefined,
    readonly base: Path = [],
  ) {
    const own = base.length === 0 ? read : undefined;
    this.key = own?.key ?? entryKey(kind, id);
    if (own) own.key = this.key;
  }

  get refs(): readonly Ref[] {
    return this.findings?.refs ?? NO_REFS;
  }

  /** The entry's mapping in its file, without the dash before it. */
  get range(): Range {
    const span = this.base.length ? this.declaration()?.whole : this.read?.span;
    return span ? this.rangeOf(span) : { start: 0, end: 0 };
  }

  /** The value of its `id` key. */
  get idRange(): Range {
    const span = this.declaration()?.span;
    return span ? this.rangeOf(span) : this.range;
  }

  /** The part of the file that parses by itself and holds this entry: the entry with its dash, or the whole file. */
  get stretch(): Range {
    const stretch = this.read?.span.stretch;
    return stretch
      ? this.rangeOf({ stretch, start: 0, end: stretch.text.length })
      : { start: 0, end: this.source.text.length };
  }

  rangeOf({ stretch, start, end }: Span): Range {
    const offset = this.source.offsets.get(stretch) ?? 0;
    return { start: offset + start, end: offset + end };
  }

  /** The place of every value, outer before inner. Each call parses the entry again. */
  places(): Place[] {
    const { base } = this;
    return (this.read?.marks() ?? [])
      .filter(({ path }) => base.every((step, i) => path[i] === step))
      .map(({ path, shape, field, key, value, alias }) => ({
        path: path.slice(base.length),
        shape,
        field,
        key: key && this.rangeOf(key),
        value: this.rangeOf(value),
        alias: alias && this.rangeOf(alias),
      }));
  }

  /** The place of the value at a path, or else of the nearest value around it. */
  placeOf(path: Path): Place | undefined {
    return nearestMark(this.places(), path);
  }

  private declaration(): ReadEntry['ids'][number] | undefined {
    const { base } = this;
    return this.read?.ids.find(({ path }) => path.length === base.length && base.every((step, i) => path[i] === step));
  }
}

const NO_REFS: readonly Ref[] = [];
