import type { Bot, Dice, PlayerView } from '../../bots/bot.ts';
import { Explorer } from '../../bots/explorer.ts';
import type { Place } from '../../bots/explorer-memory.ts';
import type { MovesIn } from '../../bots/moves.ts';
import { type Move, WAIT } from '../../bots/moves.ts';
import type { CombatView, FightView } from '../output/view.ts';
import { FightTactics } from './fight-tactics.ts';
import type { Party } from './party.ts';
import { chores, strengthOf } from './supplies.ts';
import { ThreatMemory } from './threat-memory.ts';

/** How many turns a leader waits for those who came with it. */
const LONGEST_WAIT = 2;
/** After this many of the leader's moves without news, a party splits up. */
const LONGEST_LULL = 60;
/** A new room, thing or step of a quest. New text is less: else each trinket examined would put a fight off again. */
const REAL_NEWS = 0.99;

/** An explorer that looks before it walks, keeps itself fit, and fights. */
export class Adventurer implements Bot {
  private readonly threats: ThreatMemory;
  private readonly explorer: Explorer;
  private readonly tactics = new FightTactics();
  /** The move that waits for a peek. */
  private planned: { from: Place; move: Move } | undefined;
  /** The room of the fight that it was in when it last chose, and its health as that began. */
  private fought: { place: Place; health: number } | undefined;
  /** Its strength when it last fled each room. It flees again only if it has grown since: else no game would end. */
  private readonly fled = new Map<Place, number>();
  /** Each chore with all that it could change, so that one which does nothing is not done for ever. */
  private readonly choresDone = new Set<string>();
  private readonly escort = { size: 0, waited: 0 };
  private lull = { news: 0, moves: 0 };

  constructor(
    dice: Dice,
    retreat: number,
    private readonly party: Party,
  ) {
    this.threats = new ThreatMemory(retreat);
    this.explorer = new Explorer(dice, this.threats);
  }

  nextLine(view: PlayerView, movesIn: MovesIn): string {
    const combat = view.combat!;
    const place = this.explorer.see(view);
    const leads = this.party.isLedBy(this);
    if (leads) this.party.leaderKey = combat.me.key;
    this.tactics.read(view.printed, combat.me);
    this.learnDangers(view, place, combat);
    const { news } = this.explorer;
    this.lull = { news, moves: news - this.lull.news >= REAL_NEWS ? 0 : this.lull.moves };
    if (this.threats.see(place, combat, this.lull.moves)) this.explorer.thinkAgain();
    const { planned } = this;
    this.planned = undefined;
    if (combat.fight) return this.fight(view, place, combat.fight, leads);
    this.tactics.rest();

    if (planned?.from === place && !this.threats.avoids(place, planned.move.exit!))
      return this.make(view, planned.move, leads);
    const errand = this.chore(view) ?? (leads ? this.waitForEscort(combat) : this.follow(view, place, movesIn));
    if (errand) return errand;
    const move = this.explorer.choose(view, movesIn);
    if (move.exit === undefined || !this.threats.needsPeek(place, move.exit)) return this.make(view, move, leads);
    // A peek that shows nothing, as at a shut door, counts as all clear.
    this.threats.note(place, move.exit, 0);
    this.planned = { from: place, move };
    return `peek ${move.exit}`;
  }

  private learnDangers({ printed }: PlayerView, place: Place, combat: CombatView): void {
    for (const event of printed) {
      const sighting = event.type === 'part' && event.part === 'combat' && event.sighting;
      if (sighting) this.threats.note(place, sighting.exit, (sighting.threat * combat.me.health) / 100);
    }
    const { fought } = this;
    if (fought && fought.place !== place) {
      this.fled.set(fought.place, strengthOf(combat));
      for (const [exit, beyond] of place.ways)
        if (beyond === fought.place) this.threats.note(place, exit, fought.health);
    }
    if (!combat.fight) this.fought = undefined;
    else if (fought?.place !== place) this.fought = { place, health: combat.me.health };
  }

  private fight(view: PlayerView, place: Place, fight: FightView, leads: boolean): string {
    const { party } = this;
    const combat = view.combat!;
    const isLeftBehind = !leads && !party.scattered && party.fledFrom === view.room && !party.isWithLeader(combat);
    const mayFlee = strengthOf(combat) > (this.fled.get(place) ?? -1) + 1;
    const line = this.tactics.order(combat, fight, isLeftBehind ? 'now' : mayFlee ? 'ifLosing' : 'never');
    if (leads && line !== 'look') party.fledFrom = line === 'flee' ? view.room : undefined;
    if (leads && line === 'flee') party.trail.set(view.room, fight.flight!.exit);
    return line;
  }

  private chore({ room, combat }: PlayerView): string | undefined {
    const lines = chores(combat!);
    if (lines.length === 0) return undefined;
    const { me, allies, gear } = combat!;
    const state = [
      room,
      me.health,
      allies.map(({ health }) => health),
      gear.map(({ count, equipped }) => count * (equipped ? -1 : 1)),
    ].join();
    const line = lines.find((each) => !this.choresDone.has(`${each} ${state}`));
    if (line) this.choresDone.add(`${line} ${state}`);
    return line;
  }

  private waitForEscort({ allies }: CombatView): string | undefined {
    const { escort } = this;
    if (allies.length < escort.size && !this.party.scattered && escort.waited++ < LONGEST_WAIT) return WAIT.line;
    escort.size = allies.length;
    escort.waited = 0;
    return undefined;
  }

  /** Undefined where it has lost the trail, or can't go that way. */
  private follow(view: PlayerView, place: Place, movesIn: MovesIn): string | undefined {
    const { trail, scattered } = this.party;
    if (scattered) return undefined;
    if (this.party.isWithLeader(view.combat!)) return WAIT.line;
    const exit = trail.get(view.room);
    if (exit === undefined || place.shut.has(exit)) return undefined;
    const move = movesIn(view).find((each) => each.exit === exit);
    return move && this.make(view, move, false);
  }

  private make({ room }: PlayerView, move: Move, leads: boolean): string {
    const { party, lull, explorer } = this;
    lull.moves++;
    if (leads) {
      party.scattered = lull.moves > LONGEST_LULL;
      if (move.exit !== undefined) party.trail.set(room, move.exit);
    }
    return explorer.make(move);
  }
}
