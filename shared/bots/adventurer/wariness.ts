import type { CombatView } from '../../combat/view.ts';
import type { Leanings, Place } from '../explorer-memory.ts';
import type { Move } from '../moves.ts';
import { strengthOf } from './kit.ts';

interface Danger {
  /** The health that the monsters beyond would cost one adventurer. */
  cost: number;
  /** The adventurer's, when it judged so. */
  strength: number;
  avoided: boolean;
}

/** The most that an avoided exit is worth: less than anything new, and more than doing old things over. */
const LAST_RESORT = 0.6;
/** What is left of the worth of moves with gear, by verb: gear is for fighting, though a quest may want it. */
const WITH_GEAR: Record<string, number> = {
  equip: 0,
  take: 0.2,
  give: 0.2,
  put: 0.1,
  examine: 0.1,
  use: 0.01,
  read: 0.01,
  drop: 0,
};
/** Strength must grow by this much to be worth another look. */
const STRONGER = 0.5;

/** What an adventurer knows of the monsters beyond exits, and how that bends its exploring. */
export class Wariness implements Leanings {
  private readonly dangers = new Map<Place, Map<string, Danger>>();
  /** The rooms that had monsters when last seen. */
  private readonly lairs = new Set<Place>();
  private readonly gear = new Set<string>();
  /** The party's health, and the adventurer's strength. */
  private health = 1;
  private strength = 0;
  private hasChanged = false;

  /** @param retreat The highest threat that it walks into by choice. */
  constructor(private readonly retreat: number) {}

  /** True if the exits that it avoids are no longer the same. */
  see(place: Place, combat: CombatView): boolean {
    if (combat.fight) this.lairs.add(place);
    else this.lairs.delete(place);
    for (const { id, type } of combat.gear) if (type !== 'quest') this.gear.add(id);
    if (!combat.fight) {
      this.health = combat.allies.reduce((sum, { health }) => sum + health, combat.me.health);
      if (combat.me.statuses.length === 0) this.strength = strengthOf(combat);
      this.judgeAgain();
    }
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged;
  }

  note(place: Place, exit: string, cost: number): void {
    const exits = this.dangers.get(place) ?? new Map<string, Danger>();
    this.dangers.set(place, exits.set(exit, { cost, strength: this.strength, avoided: false }));
  }

  /** Whether there may be monsters beyond, of which it has no fresh word. */
  needsPeek(place: Place, exit: string): boolean {
    const beyond = place.ways.get(exit);
    return !this.dangers.get(place)?.has(exit) && (!beyond || this.lairs.has(beyond));
  }

  avoids(place: Place, exit: string): boolean {
    return this.dangers.get(place)?.get(exit)?.avoided ?? false;
  }

  worthOf(place: Place, { exit, thing, line }: Move, worth: number): number {
    if (thing !== undefined && this.gear.has(thing)) return worth * (WITH_GEAR[line.slice(0, line.indexOf(' '))] ?? 1);
    const danger = exit === undefined ? undefined : this.dangers.get(place)?.get(exit);
    if (!danger?.avoided) return worth;
    const tries = place.tries.get(line)?.count ?? 0;
    return LAST_RESORT / (1 + tries) / (1 + Math.min(2, danger.cost / this.health) / 2);
  }

  private judgeAgain(): void {
    for (const [place, exits] of this.dangers) {
      for (const [exit, danger] of exits) {
        const avoided = 100 * danger.cost > this.retreat * this.health;
        // An exit that has been walked needs no note, unless monsters were left beyond it.
        const beyond = place.ways.get(exit);
        const isStale = (beyond && !this.lairs.has(beyond)) || this.strength >= danger.strength + STRONGER;
        if (isStale) exits.delete(exit);
        if (isStale ? danger.avoided : avoided !== danger.avoided) this.hasChanged = true;
        danger.avoided = avoided;
      }
      if (exits.size === 0) this.dangers.delete(place);
    }
  }
}
