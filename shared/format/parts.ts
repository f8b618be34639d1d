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

/** Whether a world with these parts has any use for a key, a rule or a kind that belongs to `part`. */
export function isOffered(part: PartName | undefined, parts: readonly PartName[]): boolean {
  return part === undefined || parts.includes(part);
}

export function kindsWith(parts: readonly PartName[]): Kind[] {
  return KINDS.filter((kind) => isOffered(partOfKind(kind), parts));
}
