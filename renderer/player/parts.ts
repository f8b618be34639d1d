import type { PartEvent } from '../../shared/engine/machine/events.ts';
import { PART_NAMES, type PartName } from '../../shared/format/parts.ts';
import { cards } from './cards/manifest.ts';
import { combat } from './combat/manifest.ts';
import type { PlayerPart, TabletopRules } from './player-part.ts';

/** The one list of the optional parts for the playtest pane and the web page. */
export const PLAYER_PARTS: { [Name in PartName]: PlayerPart<Extract<PartEvent, { part: Name }>> } = { combat, cards };

/** A scene or a view, which has a key for each of the world's parts that it shows. */
export type WithParts = Partial<Record<PartName, unknown>>;

export function partsIn(view: WithParts | undefined): PartName[] {
  return PART_NAMES.filter((name) => view?.[name]);
}

export function tabletopOf(view: WithParts): TabletopRules | undefined {
  return partsIn(view)
    .map((name) => PLAYER_PARTS[name].tabletop)
    .find(Boolean);
}
