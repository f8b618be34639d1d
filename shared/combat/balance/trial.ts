import { seatLimits } from '../../engine/roster.ts';
import { displayName, type World } from '../../format/world/world.ts';
import { GEAR_SLOTS, type GearSlot } from '../schemas/gear.ts';
import type { Sheet } from '../schemas/settings.ts';
import type { Difficulty } from '../schemas/stats.ts';
import { depthsOf } from '../state/compile.ts';

/** One player's kit. */
export interface Loadout {
  /** A position among the world's sheets. */
  sheet: number;
  /** An item's id, or "" for none. */
  worn: Record<GearSlot, string>;
  /** How many of each consumable. */
  carried: [item: string, count: number][];
}

/** A fight to try out. */
export interface Trial {
  encounter: string;
  party: Loadout[];
  difficulty: Difficulty;
  depth: number;
  progress: number;
}

/** What an author has chosen of a trial. All else follows the world as it is edited. */
export interface TrialOverrides extends Partial<Omit<Trial, 'party'>> {
  party?: (Partial<Pick<Loadout, 'sheet' | 'carried'>> & { worn?: Partial<Loadout['worn']> })[];
}

export interface Choice {
  id: string;
  name: string;
}

/** What a trial can be made of, in one world. */
export interface Choices {
  encounters: Choice[];
  sheets: string[];
  gear: Record<GearSlot | 'consumable', Choice[]>;
  /** A room's name for each depth: one that has the encounter, if any does. */
  depths: string[];
  mostPlayers: number;
}

function sheetsOf({ game }: World): Sheet[] {
  return game.combat?.sheets?.length ? game.combat.sheets : [{}];
}

function lairsOf({ rooms }: World, id: string): number[] {
  return rooms.flatMap(({ encounters }, room) => (encounters?.some(({ encounter }) => encounter === id) ? room : []));
}

export function choicesIn(world: World, encounter: string): Choices {
  const choice = (entry: { id: string }): Choice => ({ id: entry.id, name: displayName(entry) });
  const ofType = (type: string): Choice[] => world.items.filter(({ gear }) => gear?.type === type).map(choice);
  const depthOf = depthsOf(world);
  const depths: string[] = [];
  for (const room of [...lairsOf(world, encounter), ...world.rooms.keys()])
    depths[depthOf[room]!] ??= displayName(world.rooms[room]!);
  return {
    encounters: world.encounters.map(choice),
    sheets: sheetsOf(world).map(({ name }, i) => name ?? `Sheet ${i + 1}`),
    gear: {
      weapon: ofType('weapon'),
      armour: ofType('armour'),
      accessory: ofType('accessory'),
      consumable: ofType('consumable'),
    },
    depths,
    mostPlayers: seatLimits(world).max,
  };
}

/** Fills in what was not chosen, or is no longer in the world. Undefined for a world without encounters. */
export function trialFor(world: World, overrides: TrialOverrides): Trial | undefined {
  const encounter = (world.encounters.find(({ id }) => id === overrides.encounter) ?? world.encounters[0])?.id;
  if (encounter === undefined) return undefined;
  const types = new Map(world.items.map(({ id, gear }) => [id, gear?.type]));
  const sheets = sheetsOf(world);
  const { min, max } = seatLimits(world);
  const party = Array.from({ length: Math.min(max, overrides.party?.length ?? min) }, (_, seat): Loadout => {
    const chosen = overrides.party?.[seat] ?? {};
    const sheet = (chosen.sheet ?? seat) % sheets.length;
    const own = sheets[sheet]!.equipment ?? [];
    const worn = { weapon: '', armour: '', accessory: '' };
    for (const slot of GEAR_SLOTS)
      worn[slot] = [chosen.worn?.[slot], ...own].find((id) => id === '' || (id && types.get(id) === slot)) ?? '';
    const counts = new Map(chosen.carried);
    const carried = world.items
      .filter(({ gear }) => gear?.type === 'consumable')
      .map(({ id }): [string, number] => [id, counts.get(id) ?? own.filter((each) => each === id).length]);
    return { sheet, worn, carried };
  });

  const depths = depthsOf(world);
  const [lair] = lairsOf(world, encounter);
  const wanderer = world.game.combat?.wandering?.table.find((line) => line.encounter === encounter);
  const usualDepth = lair === undefined ? (wanderer?.minDepth ?? 1) : depths[lair]!;
  return {
    encounter,
    party,
    difficulty: overrides.difficulty ?? world.game.combat?.difficulty ?? 'normal',
    depth: Math.min(
      overrides.depth ?? usualDepth,
      depths.reduce((a, b) => Math.max(a, b)),
    ),
    progress: overrides.progress ?? 0,
  };
}

/** No author's id has a space. */
const ARENA = 'the arena';

/**
 * The world, starting in one more room, which has the encounter and no way out. No ending comes by its conditions,
 * the victory sets nothing off, and nothing lies in rooms or containers, so that even a one-of-a-kind item can be carried.
 */
export function arenaFor(world: World, { encounter, party, difficulty }: Trial): World {
  const isChosen = new Set(world.items.filter(({ gear }) => gear && gear.type !== 'quest').map(({ id }) => id));
  const sheets = party.map(({ sheet, worn, carried }) => {
    const own = sheetsOf(world)[sheet]!;
    const equipment = [
      ...Object.values(worn).filter(Boolean),
      ...carried.flatMap(([id, count]) => Array<string>(count).fill(id)),
      ...(own.equipment ?? []).filter((id) => !isChosen.has(id)),
    ];
    return { ...own, equipment };
  });
  const { game } = world;
  return {
    ...world,
    game: {
      ...game,
      startRoom: ARENA,
      startItems: game.startItems?.filter((id) => !isChosen.has(id)),
      players: { ...game.players, min: party.length, max: party.length },
      combat: { ...game.combat, sheets, difficulty },
    },
    rooms: [...world.rooms.map(({ items, ...room }) => room), { id: ARENA, encounters: [{ encounter }] }],
    items: world.items.map(({ contains, ...item }) => item),
    encounters: world.encounters.map(({ effects, ...each }) => each),
    endings: world.endings.map(({ when, ...ending }) => ending),
  };
}
