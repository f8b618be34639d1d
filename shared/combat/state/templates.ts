import type { Run, Test, Text } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { Names } from '../../engine/machine/names.ts';
import { partRules } from '../../engine/machine/part.ts';
import type { Finish } from '../../program/nodes.ts';
import type { Gear } from '../schemas/gear.ts';
import type { Targeting } from '../schemas/monster.ts';
import type { Element, Resistances, Row, Stats } from '../schemas/stats.ts';
import type { CombatSlots } from './slots.ts';

// Entries refer to one another by position, and all defaults are filled in. Nothing here changes in play.

interface Template {
  id: string;
  name: Text;
  description: Text;
}

/** What a piece of gear or a status does to its bearer. */
export type Modifiers = Partial<Stats> & { resist?: Resistances };

export interface Weighted {
  weight: number;
}

export interface CompiledTactic {
  when: Test;
  act: 'attack' | 'defend' | 'flee' | 'advance' | 'retreat' | number[];
  target: Targeting | undefined;
}

export interface MonsterTemplate extends Template {
  article: string | undefined;
  names: Names;
  boss: boolean;
  stats: Stats;
  variation: number;
  row: Row;
  ranged: boolean;
  element: Element;
  resist: Resistances;
  /** The author's, then the use of its abilities, then an attack. */
  tactics: CompiledTactic[];
  drops: number[];
  loot: (Weighted & { item: number; min: number; max: number })[];
  lootRolls: number;
  onDefeat: Run;
}

export interface AbilityTemplate extends Template {
  names: Names;
  type: 'physical' | 'magical' | 'healing';
  power: number | undefined;
  element: Element | undefined;
  target: 'foe' | 'foes' | 'self' | 'ally' | 'allies';
  mana: number;
  cooldown: number;
  status: number;
  statusChance: number;
  text: Text;
  run: Run;
}

export interface StatusTemplate extends Template {
  duration: number;
  damage: number;
  element: Element;
  heal: number;
  stun: boolean;
  modifiers: Modifiers;
  harmful: boolean;
}

export interface Member {
  monster: number;
  row: Row | undefined;
}

export interface EncounterTemplate {
  id: string;
  text: Text;
  members: Member[];
  extras: (Member & Weighted)[];
  minExtras: number;
  maxExtras: number;
  scales: boolean;
  run: Run;
}

export interface GearTemplate extends Omit<Gear, 'abilities'> {
  abilities: number[];
}

export interface Lair {
  /** Steps from the start, by exits; for a room that no exit leads to, as deep as the deepest. */
  depth: number;
  encounters: { encounter: number; chance: number; when: Test }[];
  /** What may wander in, at this depth. */
  wanderers: (Weighted & { encounter: number })[];
}

/** A world's combat, made ready for play. */
export interface CombatRules {
  slots: CombatSlots;
  hitChance: number;
  spread: number;
  fleeChance: number;
  wanderingChance: number;
  scaling: Record<'statsPerDepth' | 'statsPerProgress' | 'depthPerMonster' | 'progressPerMonster', number>;
  progress(machine: Machine, seat: number): number;
  monsters: MonsterTemplate[];
  abilities: AbilityTemplate[];
  statuses: StatusTemplate[];
  encounters: EncounterTemplate[];
  /** By item, and by room. */
  gear: (GearTemplate | undefined)[];
  lairs: Lair[];
  death: Finish;
}

export function combatOf({ world }: Machine): CombatRules {
  return partRules(world, 'combat');
}

export function isHostile({ target }: AbilityTemplate): boolean {
  return target === 'foe' || target === 'foes';
}

export function templateName(machine: Machine, { id, name }: Template, seat: number): string {
  return machine.textFor(name, seat) || id;
}

/** A line of a table, by weight. Undefined where it has none that weighs anything. */
export function drawFrom<Line extends Weighted>(machine: Machine, table: readonly Line[]): Line | undefined {
  let left = machine.draw(
    1,
    table.reduce((sum, { weight }) => sum + weight, 0),
  );
  return table.find(({ weight }) => {
    left -= weight;
    return left <= 0;
  });
}
