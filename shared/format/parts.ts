import type { FieldInfo } from './fields.ts';
import { formatOf } from './formats.ts';
import { type EntryKind, KINDS, type Kind, type ListKind, type Path } from './kinds.ts';

/** The optional parts, with their kinds of entry. Each is turned on by its key in `game.yaml`, or by any such entry. */
export const PART_KINDS = {
  combat: ['monster', 'ability', 'status', 'encounter'],
  cards: ['card', 'deck', 'zone'],
} as const satisfies Record<string, readonly ListKind[]>;

export type PartName = keyof typeof PART_KINDS;
export const PART_NAMES = Object.keys(PART_KINDS) as PartName[];

/** Each part's manifest adds itself, with its `schemas`, `rules`, `event`, `view`, `openView`, `report` and `bot`. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface PartTypes {}

export function partOfKind(kind: EntryKind): PartName | undefined {
  return PART_NAMES.find((part) => (PART_KINDS[part] as readonly EntryKind[]).includes(kind));
}

/** The part that a path of an entry turns on: its key in `game.yaml`. */
export function partAt(kind: EntryKind, path: Path): PartName | undefined {
  return kind === 'game' && path.length === 1 ? PART_NAMES.find((part) => part === path[0]) : undefined;
}

export function partsFrom(game: Partial<Record<PartName, unknown>>, hasAny: (kind: ListKind) => boolean): PartName[] {
  return PART_NAMES.filter((part) => game[part] !== undefined || PART_KINDS[part].some(hasAny));
}

/** What a world has that not all do: an optional part, format 2, or more than one player. */
export type Feature = PartName | 'format2' | 'several';

/** What a key, a rule or a kind needs of a world. */
export type Needs = Pick<FieldInfo, 'part' | 'since' | 'forSeveral'>;

export function featuresFrom(
  game: { format?: number; players?: { max?: number } },
  parts: readonly PartName[],
): Feature[] {
  const isForSeveral = game.players ? game.players.max !== 1 : parts.length > 0;
  return [...parts, ...(formatOf(game) > 1 ? ['format2' as const] : []), ...(isForSeveral ? ['several' as const] : [])];
}

/** Whether a world with these features has any use for something. */
export function isOffered({ part, since = 1, forSeveral }: Needs, features: readonly Feature[]): boolean {
  return (
    (part === undefined || features.includes(part)) &&
    (since === 1 || features.includes('format2')) &&
    (!forSeveral || features.includes('several'))
  );
}

export function kindsWith(features: readonly Feature[]): Kind[] {
  return KINDS.filter((kind) => isOffered({ part: partOfKind(kind), since: kind === 'scene' ? 2 : 1 }, features));
}
