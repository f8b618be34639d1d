import type { Bot, Dice, PlayerView } from './bot.ts';
import { Memory, type Place } from './explorer-memory.ts';
import { HIGHEST_APPEAL, type Move, movesIn, WAIT } from './moves.ts';

interface Step {
  exit: string;
  to: Place;
}

interface Lead {
  place: Place;
  distance: number;
  /** The exit that leads here from the lead before. */
  via?: { exit: string; from: Lead };
}

/** Chance scales each move's worth by up to this much either way, so that runs differ. */
const WHIM = 1.6;
/** A place `n` steps away counts `1 / (1 + n * this)`. */
const STEP_COST = 0.3;
const PATIENCE = 12;
/** With a move of this worth in hand, the explorer thinks of no more places than this: a vast map would slow each turn. */
const GOOD_ENOUGH = { worth: 1, places: 24 };

/** Does the most promising thing that it knows of, here or at the end of a walk over its own map. */
export class Explorer implements Bot {
  private readonly memory = new Memory();
  private last: { place: Place; move: Move; expected: Place | undefined } | undefined;
  /** The steps still to walk, the next one last. */
  private route: Step[] = [];
  /** Lines that it holds back until it has left the room, or lost patience: else it would never leave a thing behind. */
  private readonly heldBack = new Map<string, number>();
  private linesTyped = 0;

  constructor(private readonly dice: Dice) {}

  nextLine(view: PlayerView): string {
    const { memory, last } = this;
    const changeBefore = memory.change;
    const place = memory.see(view);
    if (last) memory.learn(last.place, last.move, place);
    const moves = movesIn(view);
    this.linesTyped++;
    if (last?.place !== place) this.heldBack.clear();
    else if (last.move.reverse) this.heldBack.set(last.move.reverse, this.linesTyped + PATIENCE);

    // A walk ends with a move at its goal: to think again there could send the explorer to and fro for ever.
    const onCourse = last?.expected === place && (memory.change === changeBefore || this.route.length === 0);
    let move = WAIT;
    if (!onCourse || this.route.length === 0) {
      const best = this.bestOf(place, moves);
      move = best.move;
      this.route = onCourse ? [] : this.routeToBetter(place, best.worth);
    }
    const step = this.route.pop();
    if (step) move = moves.find(({ exit }) => exit === step.exit) ?? move;
    this.last = { place, move, expected: step?.to };
    return move.line;
  }

  private whim(): number {
    return 1 / WHIM + this.dice() * (WHIM - 1 / WHIM);
  }

  private bestOf(place: Place, moves: Move[]): { move: Move; worth: number } {
    const best = { move: WAIT, worth: 0 };
    for (const move of moves) {
      if (this.heldBack.size > 0 && (this.heldBack.get(move.line) ?? 0) > this.linesTyped) continue;
      const worth = this.memory.worthOf(place, move) * this.whim();
      if (worth <= best.worth) continue;
      best.move = move;
      best.worth = worth;
    }
    return best;
  }

  /** The way to the place that is most worth the walk, if any beats staying. */
  private routeToBetter(start: Place, staying: number): Step[] {
    let [goal, best]: [Lead | undefined, number] = [undefined, staying];
    const reached = new Set([start]);
    const leads: Lead[] = [{ place: start, distance: 0 }];
    for (const from of leads) {
      const distance = from.distance + 1;
      const nearness = 1 / (1 + distance * STEP_COST);
      if (HIGHEST_APPEAL * nearness <= best) break;
      if (best >= GOOD_ENOUGH.worth && leads.length > GOOD_ENOUGH.places) break;
      for (const [exit, place] of from.place.ways) {
        if (reached.has(place)) continue;
        reached.add(place);
        const lead = { place, distance, via: { exit, from } };
        leads.push(lead);
        const worth = this.memory.worthOfVisiting(place) * nearness * this.whim();
        if (worth > best) [goal, best] = [lead, worth];
      }
    }
    const route: Step[] = [];
    for (let lead = goal; lead?.via; lead = lead.via.from) route.push({ exit: lead.via.exit, to: lead.place });
    return route;
  }
}
