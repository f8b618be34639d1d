/** The kinds that have a list file of their own, with that file's name. */
export const LIST_NAMES = {
  room: 'rooms',
  item: 'items',
  npc: 'npcs',
  scene: 'scenes',
  action: 'actions',
  quest: 'quests',
  trigger: 'triggers',
  ending: 'endings',
  monster: 'monsters',
  ability: 'abilities',
  status: 'statuses',
  encounter: 'encounters',
  card: 'cards',
  deck: 'decks',
  zone: 'zones',
} as const;

/** The kinds that are declared in `game.yaml`, with their key there. */
export const DECLARATION_KEYS = { flag: 'flags', counter: 'counters' } as const;

export type ListKind = keyof typeof LIST_NAMES;
export type DeclaredKind = keyof typeof DECLARATION_KEYS;
/** Everything that has an id and can be referred to. */
export type Kind = ListKind | DeclaredKind;
/** `game` is the one entry of `game.yaml`; its id is `game`. */
export type EntryKind = Kind | 'game';

export const LIST_KINDS = Object.keys(LIST_NAMES) as ListKind[];
export const DECLARED_KINDS = Object.keys(DECLARATION_KEYS) as DeclaredKind[];
export const KINDS: Kind[] = [...LIST_KINDS, ...DECLARED_KINDS];

export const BUILT_IN_COUNTERS: readonly string[] = ['turns', 'seat', 'playersLeft'];

/** Every world with cards has these. An entry of the same id sets one up. */
export const BUILT_IN_ZONES: readonly string[] = ['hand', 'play'];

/** The ids of a kind that need no entry. */
export function builtInIds(kind: EntryKind): readonly string[] {
  return kind === 'counter' ? BUILT_IN_COUNTERS : kind === 'zone' ? BUILT_IN_ZONES : [];
}

/** `kind:id`: names an entry in the graph, the layout and the outline. */
export type EntryKey = `${EntryKind}:${string}`;

export function entryKey(kind: EntryKind, id: string): EntryKey {
  return `${kind}:${id}`;
}

export function splitKey(key: EntryKey): { kind: EntryKind; id: string } {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, colon) as EntryKind, id: key.slice(colon + 1) };
}

/** The kind as a word in a sentence. */
export function kindWord(kind: EntryKind): string {
  return kind === 'npc' ? 'NPC' : kind;
}

export function kindPlural(kind: Kind): string {
  return kind === 'npc' ? 'NPCs' : { ...LIST_NAMES, ...DECLARATION_KEYS }[kind];
}

/** A key as words: `blockedText` is "blocked text". */
export function keyInWords(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/\bnpc/, 'NPC');
}

/** Keys and list positions into an entry's data, with every short form written out. */
export type Path = readonly (string | number)[];

/** A value inside an entry. An empty path is the entry itself. */
export interface Address {
  kind: EntryKind;
  id: string;
  path: Path;
}

export function addressUnder(address: Address, ...steps: Path): Address {
  return { ...address, path: [...address.path, ...steps] };
}

export function addressKey({ kind, id, path }: Address): string {
  return JSON.stringify([kind, id, ...path]);
}

export const ID_PATTERN = /^[\p{L}\p{M}\p{N}_.-]+$/u;

/** What an entry is called, for people. */
export type NameOf = (kind: Kind, id: string) => string;

/** What keys that differ only in letter case, `_` or `-` share. */
export function looseKey(key: string): string {
  return key.toLowerCase().replace(/[_-]/g, '');
}
