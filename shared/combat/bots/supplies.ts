import type { CombatView, FighterView, GearView } from '../output/view.ts';
import type { Stat } from '../schemas/stats.ts';

/** A way to give health back. */
export interface Remedy {
  line: string;
  heals: number;
}

const WORTH_OF_A_POINT: Record<Stat, number> = {
  health: 0.2,
  mana: 0.15,
  speed: 0.4,
  attack: 1,
  defense: 1.2,
  magic: 1,
};
const WORTH_OF_A_PERCENT_RESISTED = 0.01;
/** Between fights, a consumable is spent only below this share of health. */
const HURT = 0.7;
const BADLY_HURT = 0.35;

export const isWorn = ({ type }: GearView): boolean => type !== 'consumable' && type !== 'quest';

export function worthOfGear({ modifiers, resist, ranged }: GearView, { me, abilities }: CombatView): number {
  const casts = abilities.some(({ type }) => type !== 'physical');
  // Anything beats an empty hand: it may lend an ability.
  let worth = ranged && me.row === 'back' ? 5 : 0.01;
  for (const [stat, points] of Object.entries(modifiers) as [Stat, number][])
    if (casts || (stat !== 'magic' && stat !== 'mana')) worth += points * WORTH_OF_A_POINT[stat];
  for (const percent of Object.values(resist)) worth += percent * WORTH_OF_A_PERCENT_RESISTED;
  return worth;
}

/** One number that grows as a player does. */
export function strengthOf({ me, abilities }: CombatView): number {
  let strength = abilities.length;
  for (const stat in me.stats) strength += me.stats[stat as Stat].effective * WORTH_OF_A_POINT[stat as Stat];
  return strength;
}

/** The gear in reach that beats what is equipped in its place, the best first. */
export function upgrades(combat: CombatView): GearView[] {
  const worth = (gear?: GearView): number => (gear ? worthOfGear(gear, combat) : 0);
  const inPlaceOf = (gear: GearView): GearView | undefined =>
    combat.gear.find(({ equipped, type }) => equipped && type === gear.type);
  return combat.gear
    .filter((gear) => isWorn(gear) && !gear.equipped && worth(gear) > worth(inPlaceOf(gear)))
    .sort((a, b) => worth(b) - worth(a));
}

export function healingSpells({ abilities, me }: CombatView, patient: FighterView): Remedy[] {
  return abilities.flatMap(({ type, power, uses, target }) => {
    if (type !== 'healing' || power === null) return [];
    const use = uses.find((each) => each.target === patient.key) ?? uses.find((each) => each.target === null);
    return use && (target !== 'self' || patient === me)
      ? { line: use.line, heals: power + me.stats.magic.effective }
      : [];
  });
}

export function potions({ gear }: CombatView): Remedy[] {
  return gear.filter(({ held, heals }) => held && heals > 0).map(({ noun, heals }) => ({ line: `use ${noun}`, heals }));
}

export function antidote({ gear, me }: CombatView): string | undefined {
  const ails = (status: string): boolean =>
    me.statuses.some(({ id, harmful, left }) => id === status && harmful && left > 1);
  const cure = gear.find(({ held, cures }) => held && cures.some(ails));
  return cure && `use ${cure.noun}`;
}

/** What is worth doing between fights, the most pressing first. */
export function chores(combat: CombatView): string[] {
  const { me, allies, gear } = combat;
  const lines = [antidote(combat) ?? []].flat();
  for (const patient of [me, ...allies])
    if (patient.health < patient.maxHealth * HURT)
      lines.push(...healingSpells(combat, patient).map(({ line }) => line));
  for (const { noun } of upgrades(combat)) lines.push(`equip ${noun}`);
  for (const { noun, held, type } of gear) if (!held && type === 'consumable') lines.push(`take ${noun}`);
  if (me.health >= me.maxHealth * HURT) return lines;
  const isWasted = ({ heals }: Remedy): boolean =>
    heals > me.maxHealth - me.health && me.health > me.maxHealth * BADLY_HURT;
  for (const potion of potions(combat).sort((a, b) => a.heals - b.heals))
    if (!isWasted(potion)) lines.push(potion.line);
  return lines;
}
