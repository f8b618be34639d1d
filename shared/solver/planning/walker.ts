// Getting about as one move. To a plan, only deeds count: the turns that change more than where one is and what time it is.

import { type Command, commandKey } from '../../program/command.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { BucketQueue } from '../search/queue.ts';
import type { Focus } from '../state-space/moves.ts';
import { isDropping, NO_THINGS, type Wanted } from '../state-space/moves.ts';
import type { Turn } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import { Drift } from './drift.ts';
import { type Trail, trailOf } from './trail.ts';

export interface Walk {
  /** The deeds to try, in a room. */
  tries(move: Command, room: number): boolean;
  /** Where all of those are among these, they are found sooner. */
  only?: Iterable<Command>;
  /** It walks on from no more places than this. */
  mostPlaces?: number;
  /** Whether a move that is refused is worth setting things down for. */
  insists?(move: Command, room: number): boolean;
  /** Whether to walk on after a deed, such as going through a door that was shut. */
  passes?(trail: Trail): boolean;
  /** The things that are set down last. */
  keeps?: ReadonlySet<number>;
  /** Where time is let go by: nowhere, where that is likely to help, or everywhere. */
  waits: 'never' | 'sometimes' | 'always';
  /** Rather takes more turns than uses fuel. */
  isThrifty?: boolean;
  /** Hears of each place, each deed and each end of the game, while the machine holds it. True stops the walk. */
  meets(trail: Trail): boolean;
  /** Hears of each step from one place to another, known or not. */
  steps?(from: Trail, to: Trail, toPlace: Trail): void;
}

const MOST_WAITS = 3;
const STEPS_BETWEEN_WAITS = 7;
const TURNS_FOR_FUEL = 5;
/** In turns: where the walk begins, and elsewhere. */
const LONGEST_WAIT = { first: 1000, other: 60, forADeed: 300 };
const MOST_PLACES_A_ROOM = 60;
const FEWEST_PLACES = 3000;

interface KnownMove {
  key: string;
  isTransport: boolean;
  focus: Focus | undefined;
}

interface Place {
  trail: Trail;
  waits: number;
  /** With several players, the one who walks. -1 where it is not yet chosen. */
  walker: number;
}

export class Walker {
  readonly drift: Drift;
  /** The bits of a state that only a deed changes, and those that tell one place from another. */
  private readonly lasting: Int32Array;
  private readonly placing: Int32Array;
  private readonly hours: { slot: number; bounds: number[] }[];
  private readonly transports: Set<string>;
  private readonly gettingAbout: Focus;
  private readonly known = new WeakMap<Command, KnownMove>();
  /** A turn that does nothing may change the state. */
  private readonly hasTime: boolean;
  private readonly idling: Wanted = (move) => this.space.moves.isIdle(move);

  /** @param space Its chances fall by a seed. */
  constructor(
    readonly space: Space,
    relaxed: RelaxedWorld,
  ) {
    const { layout } = space.world;
    this.drift = new Drift(space.slice);
    const { clocks, drifting, transports, isRestless } = this.drift;
    this.lasting = space.packing.maskOf((slot) => !drifting.has(layout.variableAt[slot]!));
    this.placing = space.packing.maskOf((slot) => !clocks.has(layout.variableAt[slot]!));
    this.hasTime = space.packing.has(layout.turns.slot) || isRestless;
    this.hours = [...clocks].flatMap((variable) => {
      const bounds = relaxed.rules.thresholds.get(variable)?.map(({ side, bound }) => (side > 0 ? bound : bound + 1));
      return bounds ? { slot: variable.slot, bounds: [...new Set(bounds)] } : [];
    });
    this.transports = new Set(transports.map(commandKey));
    this.gettingAbout = space.moves.focusOn(transports);
  }

  /** Undefined where turn 0 never finishes. */
  first(): Trail | undefined {
    let first: Trail | undefined;
    this.space.begin(() => {
      first = trailOf(this.space, undefined, undefined, true);
      return true;
    });
    return first;
  }

  keyOf(move: Command): string {
    return this.about(move).key;
  }

  /** A hash that is the same for states that differ only in the time, and without `withPlace` in where everyone is. */
  lookOf(state: Int32Array, withPlace: boolean, salt = 0): number {
    const bits = withPlace ? this.placing : this.lasting;
    let [high, low] = [salt, ~salt];
    for (let word = 0; word < bits.length; word++) {
      const own = state[word]! & bits[word]!;
      high = Math.imul(high ^ own, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low + own, 0x85ebca6b);
      low ^= low >>> 13;
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  private about(move: Command): KnownMove {
    let known = this.known.get(move);
    if (!known) {
      const key = commandKey(move);
      known = {
        key,
        isTransport: move.verb === 'go' || move.verb === 'choice' || this.transports.has(key),
        focus: undefined,
      };
      this.known.set(move, known);
    }
    return known;
  }

  /** Visits the turns from a state that change something. */
  expand(from: Trail, wanted: Wanted, visit: (trail: Trail) => boolean | undefined, focus?: Focus): void {
    const { space, lasting } = this;
    space.load(from.state);
    const rooms = space.machine.players.map((_, seat) => space.machine.roomOf(seat));
    space.expand(
      (seat, move) => {
        let isDeed = false;
        for (let word = 0; word < lasting.length; word++)
          isDeed ||= ((space.child[word]! ^ from.state[word]!) & lasting[word]!) !== 0;
        return visit(trailOf(space, from, { seat, move, room: rooms[seat]! }, isDeed));
      },
      wanted,
      focus,
    );
  }

  /** Undefined where the turn can't be taken there, or changes nothing. */
  after(from: Trail, { seat, move }: Pick<Turn, 'seat' | 'move'>, meets?: (trail: Trail) => void): Trail | undefined {
    let next: Trail | undefined;
    const { moves, machine } = this.space;
    const known = this.about(move);
    const { key } = known;
    known.focus ??= moves.focusOn([move]);
    const isIt: Wanted = (each, own) =>
      own === seat && (each === move || (each.verb === move.verb && this.keyOf(each) === key));
    this.expand(
      from,
      move === moves.pass && machine.players.length === 1 ? this.idling : isIt,
      (trail) => {
        next = trail;
        meets?.(trail);
        return true;
      },
      known.focus,
    );
    return next;
  }

  /** Lets one turn go by. */
  idle(from: Trail): Trail | undefined {
    let next: Trail | undefined;
    this.expand(
      from,
      this.idling,
      (trail) => {
        next = trail;
        return true;
      },
      NO_THINGS,
    );
    return next;
  }

  /** The ways to set down each thing that a player holds. */
  dropsAt(from: Trail, seat: number): Turn[] {
    const drops: Turn[] = [];
    this.expand(
      from,
      (move, own) => own === seat && move.verb === 'drop',
      ({ turn, isDeed }) => void (isDeed && drops.push(turn!)),
    );
    return drops;
  }

  /**
   * Sets down as few of some things as it takes for a turn to come out as wanted, the first ones soonest.
   * Gives the trail after that turn.
   */
  lightened(
    from: Trail,
    drops: Turn[],
    turn: Pick<Turn, 'seat' | 'move'>,
    works: (trail: Trail) => boolean,
  ): Trail | undefined {
    const tried = (some: Turn[]): Trail | undefined => {
      const light = some.reduce((trail: Trail | undefined, drop) => trail && this.after(trail, drop), from);
      const next = light && this.after(light, turn);
      return next && works(next) ? next : undefined;
    };
    let [needed, best] = [drops, drops.length ? tried(drops) : undefined];
    const keepIfAble = (some: Turn[]): void => {
      const fewer = needed.filter((each) => !some.includes(each));
      const next = tried(fewer);
      if (next) [needed, best] = [fewer, next];
      else if (some.length > 1) {
        keepIfAble(some.slice(some.length >> 1));
        keepIfAble(some.slice(0, some.length >> 1));
      }
    };
    if (best) keepIfAble(drops);
    return best;
  }

  /** Goes, nearest first, to every place that can be got to with no deed. Gives those that it didn't walk on from. */
  walk(from: Trail, walk: Walk): Trail[] {
    const { space } = this;
    const { machine, moves, world } = space;
    const places: Place[] = [{ trail: from, waits: 0, walker: -1 }];
    const queue = new BucketQueue();
    queue.push(0, 0);
    space.load(from.state);
    const known = new Map([[this.nameOf(from, 0), from]]);
    const most =
      walk.mostPlaces ??
      Math.max(FEWEST_PLACES, MOST_PLACES_A_ROOM * world.rooms.length, 2 * (world.layout.scenes?.list.max ?? 0));
    const focus = walk.only && moves.focusOn(walk.only, this.gettingAbout);
    const fuelLeft = (): number => this.drift.fuels.reduce((sum, fuel) => sum + machine.get(fuel), 0);
    const fuel = fuelLeft();
    let isDone = false;
    /** While the machine holds it. */
    const arrive = (trail: Trail, before: Trail, waits: number, walker: number): boolean => {
      if (trail.isDeed || trail.isOver || trail.reached.length > 0) {
        isDone = walk.meets(trail);
        if (isDone || trail.isOver || !walk.passes?.(trail)) return isDone;
      }
      const name = this.nameOf(trail, waits);
      const isNew = !known.has(name);
      if (isNew) known.set(name, trail);
      walk.steps?.(before, trail, known.get(name)!);
      const cost =
        trail.length -
        from.length +
        (walk.isThrifty ? TURNS_FOR_FUEL * Math.min(1000, Math.abs(fuel - fuelLeft())) : 0);
      if (isNew) queue.push(places.push({ trail, waits, walker }) - 1, cost);
      isDone = isNew && !trail.isDeed && walk.meets(trail);
      return isDone;
    };
    for (let next = 0; queue.size > 0 && next < most && !isDone; next++) {
      const { trail, waits, walker } = places[queue.pop().id]!;
      const refused: Turn[] = [];
      const wanted: Wanted = (move, seat) => {
        if (walker >= 0 && seat !== walker) return world.rotates && moves.isIdle(move);
        if (moves.isIdle(move) && world.rotates) return true;
        const room = machine.roomOf(seat);
        const isWanted = this.about(move).isTransport || walk.tries(move, room);
        if (isWanted && move.verb !== 'action' && walk.insists?.(move, room)) refused.push({ seat, move, room });
        return isWanted;
      };
      this.expand(
        trail,
        wanted,
        (each) => {
          const { seat, move, room } = each.turn!;
          const at =
            each.isDeed || machine.roomOf(seat) !== room
              ? refused.findIndex((turn) => turn.move === move && turn.seat === seat)
              : -1;
          if (at >= 0) refused.splice(at, 1);
          return arrive(each, trail, waits, moves.isIdle(move) ? walker : seat);
        },
        focus,
      );
      const drops = refused.length && !isDone ? this.dropsAt(trail, refused[0]!.seat) : [];
      drops.sort((a, b) => Number(walk.keeps?.has(a.move.subject)) - Number(walk.keeps?.has(b.move.subject)));
      for (const turn of drops.length ? refused : []) {
        const moved = (each: Trail): boolean => each.isDeed || this.roomIn(each, turn.seat) !== turn.room;
        const light =
          !isDone &&
          !isDropping(turn.move) &&
          this.lightened(
            trail,
            drops.filter(({ move }) => move.subject !== turn.move.subject),
            turn,
            moved,
          );
        if (light) this.after(light.before!, turn, (each) => arrive(each, trail, waits, turn.seat));
      }
      const isLikely = refused.length > 0 || (trail.length - from.length) % STEPS_BETWEEN_WAITS === 0;
      if (
        (walk.waits === 'always' || (walk.waits === 'sometimes' && isLikely)) &&
        this.hasTime &&
        waits < MOST_WAITS &&
        !isDone
      )
        this.wait(trail, next === 0 ? LONGEST_WAIT.first : LONGEST_WAIT.other, (each) =>
          arrive(each, trail, waits + 1, walker),
        );
      if (next === 0 && walk.waits !== 'never' && this.hasTime && !isDone)
        this.wait(trail, LONGEST_WAIT.forADeed, (each) => arrive(each, trail, MOST_WAITS, walker), true);
    }
    return Array.from({ length: queue.size }, () => places[queue.pop().id]!.trail);
  }

  roomIn({ state }: Trail, seat: number): number {
    this.space.load(state);
    return this.space.machine.roomOf(seat);
  }

  /** Lets turns go by until something is different, or with `forADeed` until something lasting is. */
  private wait(from: Trail, most: number, meets: (trail: Trail) => void, forADeed = false): void {
    const { space } = this;
    space.load(from.state);
    const name = this.nameOf(from, 0);
    for (let trail: Trail | undefined = from, left = most; trail && left > 0; left--) {
      const before: Trail = trail;
      trail = undefined;
      this.expand(
        before,
        this.idling,
        (each) => {
          if (each.isOver || each.reached.length > 0 || (forADeed ? each.isDeed : this.nameOf(each, 0) !== name))
            meets(each);
          else trail = each;
          return true;
        },
        NO_THINGS,
      );
    }
  }

  /** While the machine holds the state. Of the clocks, only which of the rules' bounds they have passed counts. */
  private nameOf({ state }: Trail, waits: number): number {
    const { values } = this.space.machine;
    let time = waits;
    for (const { slot, bounds } of this.hours) {
      time = Math.imul(time, 0x01000193);
      for (const bound of bounds) if (values[slot]! >= bound) time++;
    }
    return this.lookOf(state, true, Math.imul(time, 0xc2b2ae35));
  }
}
