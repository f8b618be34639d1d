import type { Leanings, Place } from '../../bots/explorer-memory.ts';
import type { Move } from '../../bots/moves.ts';
import type { CombatView } from '../output/view.ts';
import { strengthOf } from './supplies.ts';

interface Danger {
  /** The health that the monsters beyond would cost one adventurer. */
  cost: number;
  /** The adventurer's, when it judged so. */
  strength: number;
  avoided: boolean;
}

/** The most that an avoided exit is worth: less than a new one. Until the adventurer is restless, it is worth a tenth of this. */
const LAST_RESORT = 2;
/** After this many moves without news, nothing but a way on seems left, and other moves keep this share of their worth. */
const RESTLESS = { moves: 10, share: 0.04 };
/** What is left of the worth of moves with gear, by verb: gear is for fighting, though a quest may want it. */
const WITH_GEAR: Record<string, number> = {
  equip: 0,
  take: 0.2,
  give: 0.08,
  put: 0.05,
  examine: 0.05,
  use: 0.01,
  read: 0.01,
  drop: 0,
};
/** Strength must grow by this much to be worth another look. */
const STRONGER = 0.5;

/** What an adventurer knows of the monsters beyond exits, and how that bends its exploring. */
export class ThreatMemory implements Leanings {
  private readonly dangers = new Map<Place, Map<string, Danger>>();
  /** The rooms that had monsters when last seen. */
  private readonly lairs = new Set<Place>();
  private readonly gear = new Set<string>();
  /** The gear that is used only when it is needed. */
  private readonly remedies = new Set<string>();
  /** The party's health, and the adventurer's strength. */
  private health = 1;
  private strength = 0;
  private isRestless = false;
  private hasChanged = false;

  /** @param retreat The highest threat that it walks into by choice. */
  constructor(private readonly retreat: number) {}

  /**
   * True if its leanings are no longer the same.
   * @param lull The moves since the last news.
   */
  see(place: Place, combat: CombatView, lull: number): boolean {
    if (combat.fight) this.lairs.add(place);
    else this.lairs.delete(place);
    for (const { id, type, heals, cures } of combat.gear) {
      if (type === 'quest' || this.gear.has(id)) continue;
      this.gear.add(id);
      if (heals > 0 || cures.length > 0) this.remedies.add(id);
    }
    if (!combat.fight) {
      this.health = combat.allies.reduce((sum, { health }) => sum + health, combat.me.health);
      if (combat.me.statuses.length === 0) this.strength = strengthOf(combat);
      const isRestless = this.judgeAgain() && lull >= RESTLESS.moves;
      if (isRestless !== this.isRestless) this.hasChanged = true;
      this.isRestless = isRestless;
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
    const share = this.isRestless ? RESTLESS.share : 1;
    if (exit === undefined) {
      if (thing === undefined || !this.gear.has(thing)) return worth * share;
      const verb = line.slice(0, line.indexOf(' '));
      return verb === 'use' && this.remedies.has(thing) ? 0 : worth * share * (WITH_GEAR[verb] ?? 1);
    }
    const danger = this.dangers.get(place)?.get(exit);
    if (!danger?.avoided) return place.ways.has(exit) ? worth * share : worth;
    const tries = place.tries.get(line)?.count ?? 0;
    return (
      (this.isRestless ? LAST_RESORT : LAST_RESORT / 10) /
      (1 + tries) /
      (1 + Math.min(1, danger.cost / this.health / 2))
    );
  }

  /** True if it avoids any exit. */
  private judgeAgain(): boolean {
    let avoidsAny = false;
    for (const [place, exits] of this.dangers) {
      for (const [exit, danger] of exits) {
        const avoided = 100 * danger.cost > this.retreat * this.health;
        // An exit that has been walked needs no note, unless monsters were left beyond it. A shut one may open on any.
        const beyond = place.ways.get(exit);
        const isStale =
          (beyond ? !this.lairs.has(beyond) : danger.cost === 0 && place.shut.has(exit)) ||
          this.strength >= danger.strength + STRONGER;
        if (isStale) exits.delete(exit);
        else avoidsAny ||= avoided;
        if (isStale ? danger.avoided : avoided !== danger.avoided) this.hasChanged = true;
        danger.avoided = avoided;
      }
      if (exits.size === 0) this.dangers.delete(place);
    }
    return avoidsAny;
  }
}
