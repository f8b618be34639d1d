import type { GameEvent } from '../engine/machine/events.ts';
import type { PlayerView, SeenThing } from './bot.ts';
import type { Move, MovesIn } from './moves.ts';

interface Tries {
  count: number;
  /** `Memory.change` just after the last one. */
  change: number;
}

/** A room that the explorer has stood in. */
export class Place {
  /** Where each exit led when last taken, or is guessed to lead. */
  readonly ways = new Map<string, Place>();
  /** The exits that led nowhere when last tried. */
  readonly shut = new Set<string>();
  readonly tries = new Map<string, Tries>();
  /** The worth of its best move, as reckoned when `Memory.change` was this. */
  reckoned = { worth: 0, change: -1 };

  constructor(public lastSeen: PlayerView) {}
}

/** How a bot that is built on the explorer bends its choices. */
export interface Leanings {
  /** What a move is worth to it, given what it would be to the explorer. */
  worthOf(place: Place, move: Move, worth: number): number;
  /** No walk leads through such an exit. */
  avoids(place: Place, exit: string): boolean;
}

const OPPOSITES = new Map(
  ['north south', 'east west', 'northeast southwest', 'northwest southeast', 'up down', 'in out', 'n s', 'e w'].flatMap(
    (pair): [string, string][] => {
      const [one, other] = pair.split(' ') as [string, string];
      return [
        [one, other],
        [other, one],
      ];
    },
  ),
);

/** How much each kind of news suggests that something which failed may work now. 1 is reason enough to retry it all. */
const NEWS = { thing: 1, quest: 1, roomChanged: 1, text: 0.35 };
/** What a move is still worth when nothing has changed, so that in the end everything is tried again. */
const STALE_SHARE = 0.06;
const KNOWN_WAY_SHARE = 0.08;

/** What one explorer has seen and tried, and what it therefore expects of a move. */
export class Memory {
  /** Grows with all news. */
  change = 0;
  private readonly places = new Map<string, Place>();
  private readonly triesAnywhere = new Map<string, Tries>();
  private readonly texts = new Set<string>();
  private readonly descriptions = new Map<string, string>();
  private readonly everHeld = new Set<string>();
  private held: SeenThing[] = [];

  constructor(private readonly leanings?: Leanings) {}

  get placesSeen(): number {
    return this.places.size;
  }

  forgetReckonings(): void {
    for (const place of this.places.values()) place.reckoned.change = -1;
  }

  /** Takes in a view, and gives the place that it is of. */
  see(view: PlayerView): Place {
    for (const event of view.printed) this.read(event);
    this.held = view.things.filter(({ held }) => held);
    for (const { id } of this.held) {
      if (!this.everHeld.has(id)) this.change += NEWS.thing;
      this.everHeld.add(id);
    }
    const place = this.places.get(view.room) ?? new Place(view);
    this.places.set(view.room, place);
    place.lastSeen = view;
    place.reckoned.change = -1;
    return place;
  }

  /** Notes a move after its result has been seen, so that its own news is no reason to repeat it. */
  learn(from: Place, { line, exit }: Move, to: Place): void {
    for (const tries of [from.tries, this.triesAnywhere])
      tries.set(line, { count: (tries.get(line)?.count ?? 0) + 1, change: this.change });
    if (exit === undefined) return;
    if (to === from) {
      from.ways.delete(exit);
      from.shut.add(exit);
      return;
    }
    from.ways.set(exit, to);
    from.shut.delete(exit);
    const back = OPPOSITES.get(exit);
    if (back && to.lastSeen.exits.includes(back) && !to.ways.has(back) && !to.shut.has(back)) to.ways.set(back, from);
  }

  worthOf(place: Place, move: Move): number {
    const worth = this.promiseOf(place, move);
    return this.leanings ? this.leanings.worthOf(place, move, worth) : worth;
  }

  private promiseOf(place: Place, { line, kind, exit }: Move): number {
    const anywhere = exit === undefined ? this.triesAnywhere.get(line) : undefined;
    const here = kind.sameAnywhere ? anywhere : place.tries.get(line);
    let worth = kind.appeal;
    if (here) worth *= (kind.again * Math.min(1, STALE_SHARE + this.change - here.change)) / here.count;
    if (exit !== undefined) return place.ways.has(exit) ? worth * KNOWN_WAY_SHARE : worth;
    // What did nothing in other rooms will hardly do more in this one, unless there is a door to open.
    const elsewhere = (anywhere?.count ?? 0) - (here?.count ?? 0);
    return place.shut.size > 0 ? worth : worth / (1 + elsewhere);
  }

  /** The worth of the best move in another place, if it is as it was left and the explorer brings what it holds. */
  worthOfVisiting(place: Place, movesIn: MovesIn): number {
    if (place.reckoned.change !== this.change) {
      const { isInScene, room, exits, things, phrases, printed } = place.lastSeen;
      const lying = things.filter(({ held, id }) => !held && !this.held.some((thing) => thing.id === id));
      let worth = 0;
      for (const move of movesIn({
        isInScene,
        room,
        exits,
        things: [...this.held, ...lying],
        company: [],
        phrases,
        printed,
      }))
        worth = Math.max(worth, this.worthOf(place, move));
      place.reckoned = { worth, change: this.change };
    }
    return place.reckoned.worth;
  }

  private read(event: GameEvent): void {
    if (event.type === 'quest') this.change += NEWS.quest;
    else if (event.type === 'story') this.readText(event.text, NEWS.text);
    else if (event.type === 'room') {
      const before = this.descriptions.get(event.id);
      if (before === event.description) return;
      this.descriptions.set(event.id, event.description);
      if (before === undefined) return;
      this.readText(before, 0);
      this.readText(event.description, NEWS.roomChanged);
    }
  }

  private readText(text: string, news: number): void {
    // Without its digits, a text that shows a counter is news only once.
    const gist = text.replace(/-?\d+/g, '');
    if (!this.texts.has(gist)) this.change += news;
    this.texts.add(gist);
  }
}
