import { ExtensionPoint } from '../format/extension-point.ts';
import type { Rule } from '../format/fields.ts';
import type { EntryKind, Kind } from '../format/kinds.ts';
import type { DataOf } from '../format/world/world.ts';

type ByKind<Result, Rest extends unknown[] = []> = {
  [K in EntryKind]?: (data: DataOf<K>, ...rest: Rest) => Result;
};
type NameOf = (kind: Kind, id: string) => string;

/** What the editor needs to know of a part that its schemas don't say. */
export interface PartAuthoring {
  /** The pieces of the line under an entry's name. Those that are falsy are left out. */
  summaries: ByKind<(string | 0 | false | undefined)[], [NameOf]>;
  /** The word on top of a node. */
  badges?: ByKind<string, [game: DataOf<'game'>]>;
  /** What a new entry has besides its id. */
  starts?: { [K in Kind]?: Partial<DataOf<K>> };
  /**
   * Where a saved playtest holds ids, inner places first. `*` stands for every key or position.
   * A `head` is a value without which its mapping means nothing.
   */
  playtestIds: { path: string; kind: Kind; as: 'key' | 'value' | 'head' }[];
  /** The verbs after which players type the part's nouns, and the kind whose name is a command by itself. */
  typed?: { verbs: ReadonlySet<string>; bare?: Kind };
}

export const partAuthoring = new ExtensionPoint<PartAuthoring>('installForLoading');

export function summaryOf(kind: EntryKind, data: Rule, nameOf: NameOf): string {
  return partAuthoring.all
    .flatMap(({ summaries }) => summaries[kind]?.(data as never, nameOf))
    .filter(Boolean)
    .join(' · ');
}

export function partBadgeOf(kind: EntryKind, data: Rule, game: Rule): string {
  return partAuthoring.all.map(({ badges }) => badges?.[kind]?.(data as never, game)).find(Boolean) ?? '';
}

export function partStartOf(kind: Kind): Rule | undefined {
  return partAuthoring.all.map(({ starts }) => starts?.[kind]).find(Boolean);
}
