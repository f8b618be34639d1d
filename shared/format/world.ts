import type { z } from 'zod';
import { cardSchema } from '../cards/schemas/card.ts';
import { deckSchema } from '../cards/schemas/deck.ts';
import { zoneSchema } from '../cards/schemas/zone.ts';
import { abilitySchema } from '../combat/schemas/ability.ts';
import { encounterSchema } from '../combat/schemas/encounter.ts';
import { monsterSchema } from '../combat/schemas/monster.ts';
import { statusSchema } from '../combat/schemas/status.ts';
import { plainText, type Story } from './fields.ts';
import type { EntryKind, LIST_NAMES, ListKind } from './kinds.ts';
import { actionSchema } from './schemas/action.ts';
import { endingSchema } from './schemas/ending.ts';
import { counterSchema, flagSchema, gameSchema } from './schemas/game.ts';
import { itemSchema } from './schemas/item.ts';
import { npcSchema } from './schemas/npc.ts';
import { questSchema } from './schemas/quest.ts';
import { roomSchema } from './schemas/room.ts';
import { triggerSchema } from './schemas/trigger.ts';

export const ENTRY_SCHEMAS = {
  game: gameSchema,
  room: roomSchema,
  item: itemSchema,
  npc: npcSchema,
  action: actionSchema,
  quest: questSchema,
  trigger: triggerSchema,
  ending: endingSchema,
  monster: monsterSchema,
  ability: abilitySchema,
  status: statusSchema,
  encounter: encounterSchema,
  card: cardSchema,
  deck: deckSchema,
  zone: zoneSchema,
  flag: flagSchema,
  counter: counterSchema,
} satisfies Record<EntryKind, z.ZodType>;

/** An entry as written, with short forms written out. A key that is absent stays absent: no default is filled in. */
export type DataOf<K extends EntryKind> = z.infer<(typeof ENTRY_SCHEMAS)[K]>;

/** A whole world as plain JSON data: `game`, `rooms`, `items` and so on. */
export type World = { game: DataOf<'game'> } & { [K in ListKind as (typeof LIST_NAMES)[K]]: DataOf<K>[] };

/** An entry's name or title, else its id. */
export function displayName(data: { id?: string; name?: Story; title?: Story }): string {
  return plainText(data.name ?? data.title) || (data.id ?? '');
}
