import type { Bot, Dice, PlayerView } from './bot.ts';
import { type Leanings, Memory, type Place } from './explorer-memory.ts';
import type { MovesIn } from './moves.ts';
import { HIGHEST_APPEAL, type Move, WAIT } from './moves.ts';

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
  private readonly memory: Memory;
  private place!: Place;
  /** The move whose result it has yet to see. */
  private last: Move | undefined;
  /** Where the step that it chose last should lead, and `Memory.change` as it chose. */
  private expected: { place: Place; change: number } | undefined;
  /** The steps still to walk, the next one last. */
  private route: Step[] = [];
  /** Lines that it holds back until it has left the room, or lost patience: else it would never leave a thing behind. */
  private readonly heldBack = new Map<string, number>();
  private linesTyped = 0;

  constructor(
    private readonly dice: Dice,
    private readonly leanings?: Leanings,
  ) {
    this.memory = new Memory(leanings);
  }

  /** Grows with each new room and all other news. */
  get news(): number {
    return this.memory.change + this.memory.placesSeen;
  }

  nextLine(view: PlayerView, movesIn: MovesIn): string {
    this.see(view);
    return this.make(this.choose(view, movesIn));
  }

  /** Takes in a view, whoever chose the line before it. */
  see(view: PlayerView): Place {
    const { memory, last, place: before } = this;
    const place = memory.see(view);
    if (last) memory.learn(before, last, place);
    this.linesTyped++;
    if (before !== place) this.heldBack.clear();
    else if (last?.reverse) this.heldBack.set(last.reverse, this.linesTyped + PATIENCE);
    this.last = undefined;
    this.place = place;
    return place;
  }

  /** The move that it would make, for the view that it saw last. */
  choose(view: PlayerView, movesIn: MovesIn): Move {
    const { memory, place, expected } = this;
    const moves = movesIn(view);
    // A walk ends with a move at its goal: to think again there could send the explorer to and fro for ever.
    const onCourse =
      expected?.place === place &&
      (memory.change === expected.change || this.route.length === 0) &&
      !view.combat?.fight;
    let move = WAIT;
    if (!onCourse || this.route.length === 0) {
      const best = this.bestOf(place, moves);
      move = best.move;
      this.route = onCourse ? [] : this.routeToBetter(place, best.worth, movesIn);
    }
    const step = this.route.pop();
    if (step) move = moves.find(({ exit }) => exit === step.exit) ?? move;
    this.expected = step && { place: step.to, change: memory.change };
    return move;
  }

  /** Gives a move's line, and will learn from what follows. */
  make(move: Move): string {
    this.last = move;
    return move.line;
  }

  /** Drops its plans, since its leanings have changed. */
  thinkAgain(): void {
    this.memory.forgetReckonings();
    this.expected = undefined;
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
  private routeToBetter(start: Place, staying: number, movesIn: MovesIn): Step[] {
    let [goal, best]: [Lead | undefined, number] = [undefined, staying];
    const reached = new Set([start]);
    const leads: Lead[] = [{ place: start, distance: 0 }];
    for (const from of leads) {
      const distance = from.distance + 1;
      const nearness = 1 / (1 + distance * STEP_COST);
      if (HIGHEST_APPEAL * nearness <= best) break;
      if (best >= GOOD_ENOUGH.worth && leads.length > GOOD_ENOUGH.places) break;
      for (const [exit, place] of from.place.ways) {
        if (reached.has(place) || this.leanings?.avoids(from.place, exit)) continue;
        reached.add(place);
        const lead = { place, distance, via: { exit, from } };
        leads.push(lead);
        const worth = this.memory.worthOfVisiting(place, movesIn) * nearness * this.whim();
        if (worth > best) [goal, best] = [lead, worth];
      }
    }
    const route: Step[] = [];
    for (let lead = goal; lead?.via; lead = lead.via.from) route.push({ exit: lead.via.exit, to: lead.place });
    return route;
  }
}
