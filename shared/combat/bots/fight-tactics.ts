import type { GameEvent } from '../../engine/machine/events.ts';
import type { CombatView, FighterView, FightView } from '../output/view.ts';
import { antidote, healingSpells, potions } from './supplies.ts';

interface Strike {
  line: string;
  /** "attack", or an ability's id. */
  way: string;
  targets: FighterView[];
  /** The damage to one who has no defense. */
  force: number;
}

/** A fighter is in danger below this share of its health, or when a round this much worse than the worst so far would fell it. */
const DANGER = { share: 0.3, margin: 1.25 };
/** A fight that looks like costing this share of the health left is worth a trick. */
const HARD_FIGHT = 0.5;
const LEAST_FLIGHT_CHANCE = 25;

/** How one adventurer fights. It learns what its blows do, and what a round costs, from the log. */
export class FightTactics {
  /** The damage last done, by way and kind of monster. */
  private readonly dealt = new Map<string, number>();
  private lastStrike: Strike | undefined;
  private fight = { round: 0, taken: 0, worstRound: 0, tricks: new Set<string>() };

  /** Call it whenever there is no fight. */
  rest(): void {
    if (this.fight.round > 0) this.fight = { round: 0, taken: 0, worstRound: 0, tricks: new Set() };
  }

  read(printed: readonly GameEvent[], me: Pick<FighterView, 'key' | 'name'>): void {
    let taken = 0;
    for (const event of printed) {
      if (event.type !== 'part' || event.part !== 'combat' || event.kind !== 'hit') continue;
      if (event.target === me.key) taken += event.amount!;
      const struck = this.lastStrike?.targets.find(({ key }) => key === event.target);
      if (struck && event.message.args?.attacker === me.name)
        this.dealt.set(`${this.lastStrike!.way} ${struck.monster}`, event.amount!);
    }
    if (this.fight.round === 0) return;
    this.fight.taken += taken;
    this.fight.worstRound = Math.max(this.fight.worstRound, taken);
  }

  /** @param flight `ifLosing`: once it expects to fall before the monsters do. */
  order(combat: CombatView, fight: FightView, flight: 'never' | 'ifLosing' | 'now'): string {
    const { me, allies } = combat;
    // Looking gives nobody a go, where "wait" would start the round without the others.
    if (!fight.waitingFor.includes(me.name)) return 'look';
    if (flight === 'now' && fight.flight) return 'flee';
    this.fight.round++;
    this.lastStrike = undefined;

    const strike = this.bestStrike(combat, fight);
    const perRound = strike ? this.damageOf(strike) * (1 + allies.length) : 0;
    const roundsToWin = Math.ceil(fight.monsters.reduce((sum, { health }) => sum + health, 0) / perRound);
    const costOfARound = this.fight.taken / Math.max(1, this.fight.round - 1);
    const cost = costOfARound && costOfARound * roundsToWin;
    if (roundsToWin > 1) {
      const care = this.care(combat, costOfARound);
      if (care) return care;
      const isLosing =
        cost >= me.health && me.health <= Math.max(2 * this.fight.worstRound, me.maxHealth * DANGER.share);
      if (flight === 'ifLosing' && isLosing && (fight.flight?.chance ?? 0) >= LEAST_FLIGHT_CHANCE) return 'flee';
      const isHard = cost >= me.health * HARD_FIGHT || fight.monsters.some(({ boss }) => boss);
      const trick = isHard && roundsToWin > 2 && this.trick(combat, fight);
      if (trick) return trick;
    }
    this.lastStrike = strike;
    return strike?.line ?? (me.row === 'back' ? 'row front' : 'defend');
  }

  private care(combat: CombatView, costOfARound: number): string | undefined {
    const { me, allies } = combat;
    const isLow = ({ health, maxHealth }: FighterView): boolean => health <= maxHealth * DANGER.share;
    if (isLow(me) || me.health <= this.fight.worstRound * DANGER.margin) {
      const [best] = [...healingSpells(combat, me), ...potions(combat)].sort((a, b) => b.heals - a.heals);
      // Healing less than a round costs only puts the end off.
      if (best && Math.min(best.heals, me.maxHealth - me.health) > costOfARound) return best.line;
    }
    for (const ally of allies.filter(isLow)) for (const { line } of healingSpells(combat, ally)) return line;
    return me.health < me.maxHealth / 2 ? this.once(antidote(combat)) : undefined;
  }

  /** A buff, a curse or an item of unknown use. */
  private trick({ abilities, gear, me }: CombatView, { monsters }: FightView): string | undefined {
    const mightiest = monsters.reduce((a, b) => (b.health > a.health ? b : a));
    const lines = [
      ...gear
        .filter((each) => each.held && each.type === 'consumable' && each.heals === 0 && each.cures.length === 0)
        .map(({ noun }) => `use ${noun}`),
      ...abilities
        .filter(({ power, status }) => power === null && !me.statuses.some(({ id }) => id === status))
        .flatMap(({ uses }) => uses.find(({ target }) => [null, me.key, mightiest.key].includes(target))?.line ?? []),
    ];
    return this.once(lines.find((line) => !this.fight.tricks.has(line)));
  }

  private once(line: string | undefined): string | undefined {
    if (line === undefined || this.fight.tricks.has(line)) return undefined;
    this.fight.tricks.add(line);
    return line;
  }

  private damageOf({ way, targets, force }: Strike): number {
    let sum = 0;
    for (const { monster, health } of targets) sum += Math.min(health, this.dealt.get(`${way} ${monster}`) ?? force);
    return sum;
  }

  /** The strike that takes the greatest share of its targets' health, so that the weakest fall first. Of equals, the free one. */
  private bestStrike({ me, abilities }: CombatView, { monsters, inReach }: FightView): Strike | undefined {
    const reached = monsters.filter(({ key }) => inReach.includes(key));
    const strikes: Strike[] = reached.map((monster) => ({
      line: `attack ${monster.noun}`,
      way: 'attack',
      targets: [monster],
      force: me.stats.attack.effective,
    }));
    for (const { id, type, power, target: aim, uses } of abilities) {
      if (power === null || (aim !== 'foe' && aim !== 'foes')) continue;
      const force = power + me.stats[type === 'physical' ? 'attack' : 'magic'].effective;
      for (const { line, target } of uses) {
        const all = type === 'physical' ? reached : monsters;
        strikes.push({ line, way: id, force, targets: target ? monsters.filter(({ key }) => key === target) : all });
      }
    }
    let [best, most]: [Strike | undefined, number] = [undefined, -1];
    for (const strike of strikes) {
      let share = 0;
      for (const target of strike.targets) share += this.damageOf({ ...strike, targets: [target] }) / target.health;
      if (share > most) [best, most] = [strike, share];
    }
    return best;
  }
}
