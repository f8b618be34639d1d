import type { Machine } from '../../engine/machine/machine.ts';
import { difficultyOf } from '../play/encounters.ts';
import { Fight } from '../play/fight.ts';
import { GEAR_SLOTS, type GearSlot } from '../schemas/gear.ts';
import { type Difficulty, type Row, STATS, type Stats } from '../schemas/stats.ts';
import { type Fighter, monstersIn, PlayerFighter } from '../state/fighter.ts';
import { combatOf } from '../state/templates.ts';

interface FighterReport {
  health: number;
  mana: number;
  /** Effective values. */
  stats: Stats;
  row: Row;
  /** The goes left of each status that it bears. */
  statuses: Record<string, number>;
}

/** The `combat` key of `play --json`. */
export interface CombatReport {
  difficulty: Difficulty;
  victories: number;
  defeated: Record<string, number>;
  cleared: Record<string, number>;
  /** In seat order. */
  players: (FighterReport & { equipment: Record<GearSlot, string | null>; abilities: string[]; inCombat: boolean })[];
  /** Those that stand, by room. A room with none is left out. */
  monsters: Record<string, (FighterReport & { id: string })[]>;
}

function fighterReport(fighter: Fighter): FighterReport {
  const { health, mana, row, rules, slots } = fighter;
  return {
    health,
    mana,
    stats: Object.fromEntries(STATS.map((stat) => [stat, fighter.stat(stat)])) as Stats,
    row,
    statuses: Object.fromEntries(
      fighter.statuses().map((i) => [rules.statuses[i]!.id, fighter.get(slots.statuses[i]!)]),
    ),
  };
}

export function combatReport(machine: Machine): CombatReport {
  const { slots, monsters, encounters, abilities } = combatOf(machine);
  const { items, rooms } = machine.world;
  return {
    difficulty: difficultyOf(machine),
    victories: machine.get(slots.victories),
    defeated: Object.fromEntries(monsters.map(({ id }, i) => [id, machine.get(slots.defeated[i]!)])),
    cleared: Object.fromEntries(encounters.map(({ id }, i) => [id, machine.get(slots.cleared[i]!)])),
    players: machine.players.map((_, seat) => {
      const player = new PlayerFighter(machine, seat);
      const worn = GEAR_SLOTS.map((slot) => [slot, items[player.worn(slot)]?.id ?? null]);
      return {
        ...fighterReport(player),
        equipment: Object.fromEntries(worn) as Record<GearSlot, string | null>,
        abilities: player.abilities().map((i) => abilities[i]!.id),
        inCombat: machine.isPlaying(seat) && Fight.in(machine, player.room) !== undefined,
      };
    }),
    monsters: Object.fromEntries(
      rooms.flatMap(({ id }, room) => {
        const standing = monstersIn(machine, room).map((monster) => ({
          id: monster.template.id,
          ...fighterReport(monster),
        }));
        return standing.length ? [[id, standing]] : [];
      }),
    ),
  };
}
