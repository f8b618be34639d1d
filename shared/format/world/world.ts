import type { z } from 'zod';
import { plainText, type Story } from '../fields.ts';
import { type EntryKind, LIST_NAMES, type ListKind } from '../kinds.ts';
import { partEntries } from '../part-schemas.ts';
import { type PartName, partsFrom } from '../parts.ts';
import { actionSchema } from '../schemas/action.ts';
import { endingSchema } from '../schemas/ending.ts';
import { counterSchema, flagSchema, gameSchema } from '../schemas/game.ts';
import { itemSchema } from '../schemas/item.ts';
import { npcSchema } from '../schemas/npc.ts';
import { questSchema } from '../schemas/quest.ts';
import { roomSchema } from '../schemas/room.ts';
import { sceneSchema } from '../schemas/scene.ts';
import { triggerSchema } from '../schemas/trigger.ts';

const entrySchemas = () => ({
  game: gameSchema(),
  room: roomSchema(),
  item: itemSchema(),
  npc: npcSchema,
  scene: sceneSchema,
  action: actionSchema,
  quest: questSchema,
  trigger: triggerSchema,
  ending: endingSchema,
  ...partEntries(),
  flag: flagSchema,
  counter: counterSchema,
});
type EntrySchemas = ReturnType<typeof entrySchemas>;

let built: EntrySchemas | undefined;

/** The schemas are put together on first use, since the optional parts add kinds and keys to them. */
export function entrySchema(kind: EntryKind): z.ZodType {
  built ??= entrySchemas();
  return built[kind];
}

/** An entry as written, with short forms written out. A key that is absent stays absent: no default is filled in. */
export type DataOf<K extends EntryKind> = z.infer<EntrySchemas[K]>;

/** What a translated world has beside its texts. Labels and phrases are parts of its rules, and stay as they were written. */
export interface Translated {
  source: World;
  /** By room, and then by label. */
  exits: Record<string, Record<string, string>>;
  /** By action. */
  phrases: Record<string, string[]>;
}

/** A whole world as plain JSON data: `game`, `rooms`, `items` and so on. */
export type World = { game: DataOf<'game'> & { translated?: Translated } } & {
  [K in ListKind as (typeof LIST_NAMES)[K]]: DataOf<K>[];
};

export function partsOf(world: World): PartName[] {
  return partsFrom(world.game, (kind) => world[LIST_NAMES[kind]].length > 0);
}

/** An entry's name or title, else its id. */
export function displayName(data: { id?: string; name?: Story; title?: Story }): string {
  return plainText(data.name ?? data.title) || (data.id ?? '');
}

/** The world as its author wrote it. */
export function sourceOf(world: World): World {
  return world.game.translated?.source ?? world;
}
