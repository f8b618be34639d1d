// Finds traps with no proof that there are no others. Each that it gives is sure: a way wins from just before it, and a win
// is ruled out just after.

import { isDark } from '../../engine/machine/reach.ts';
import { type Command, command } from '../../program/command.ts';
import { nounsOf } from '../../program/routines.ts';
import type { TrapName } from '../model/trap-names.ts';
import type { Planner } from '../planning/planner.ts';
import { shortened } from '../planning/shortening.ts';
import { stagesOf, type Trail } from '../planning/trail.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Turn } from '../state-space/route.ts';
import type { Fates } from './fates.ts';
import type { Namer } from './namer.ts';
import { dawdledTooLong, overtakenByEvents } from './timers.ts';

/** A trail whose state is a dead end. With a name, its last turn made it one. */
export interface Catch {
  trail: Trail;
  name?: TrapName;
}

/** Expansions for a plan to a move that the winning way passes by. */
const PATIENCE = 20;
/** After some deeds the whole world is walked, up to about so many rooms in all. After the others, only the nearest places are. */
const PLACES = { inAll: 3000, nearby: 25 };
const FEWEST_WHOLE_WALKS = 3;
const MOST_MISSED_ROOMS = 5;
const MOST_TRIES = 3;
const MOST_REPEATS = 25;
const MOST_DROPS_IN_THE_DARK = 2;

export class TrapHunt {
  private readonly tries = new Map<string, number>();
  private readonly caught = new Set<string>();
  /** The moves that have been seen to do something. */
  private readonly made = new Set<string>();
  private first: Trail | undefined;

  constructor(
    private readonly planner: Planner,
    private readonly namer: Namer,
    private readonly fates: Fates,
  ) {}

  /** Tries every move after each deed of a way out, and then each move that the way never comes near, as early as it can be made. */
  *along(way: Trail): Generator<Catch | undefined> {
    const stages = stagesOf(way).slice(0, -1);
    this.first = stages[0];
    if (!this.first) return;
    if (this.fates.fact === 'win') {
      this.fates.noteWay(way);
      for (const trail of dawdledTooLong(this.planner.walker, this.fates, way)) {
        const name = trail && this.namer.nameOf(trail.before!.state, trail.turn!);
        yield name && this.caught.size < this.caught.add(name.key).size ? { trail, name } : undefined;
      }
    }
    const deeds = stages.filter(({ isDeed }) => isDeed);
    const wholeWalks = Math.max(FEWEST_WHOLE_WALKS, PLACES.inAll / this.planner.relaxed.world.rooms.length);
    const apart = Math.ceil(deeds.length / wholeWalks);
    for (const [i, stage] of deeds.entries())
      yield* this.around(stage, i % apart === 0 || i === deeds.length - 1 ? undefined : PLACES.nearby);
    if (!this.mayTry('the rest', 1)) return;
    for (const trail of overtakenByEvents(this.planner.walker, this.fates, stages))
      yield* trail ? this.examine(trail, true) : [undefined];
    yield* this.offTheWay(this.first);
  }

  /** Plans a way to each exit and each of the author's answers that no walk has come to, and looks around there. */
  private *offTheWay(first: Trail): Generator<Catch | undefined> {
    const { planner, namer } = this;
    const operators = [...planner.relaxed.operators].sort(([, a], [, b]) =>
      namer.names.clearestFirst(a.command, b.command),
    );
    const missedRooms = new Set<number>();
    for (const [node, { command, room }] of operators) {
      const key = this.keyOf({ move: command, room });
      const isExit = command.verb === 'go';
      if (
        this.made.has(key) ||
        (isExit ? missedRooms.has(room) || missedRooms.size === MOST_MISSED_ROOMS : !namer.isAnswered(command))
      )
        continue;
      const isMet = ({ turn, isDeed }: Trail): boolean =>
        !!turn && (isExit ? turn.room === room && turn.move.verb === 'go' : isDeed && this.keyOf(turn) === key);
      const needs = [node, ...this.holding(command)];
      const trail = yield* planner.plan(first, { needs: () => needs, isMet }, PATIENCE);
      if (isExit && !trail) missedRooms.add(room);
      if (!trail || trail.isOver) continue;
      yield* isExit ? this.around(trail.before!, PLACES.nearby) : this.examine(trail, true);
    }
  }

  /** Each room's exits are moves of their own. */
  private keyOf({ move, room }: Pick<Turn, 'move' | 'room'>): string {
    const key = this.planner.walker.keyOf(move);
    return move.verb === 'go' ? `${room} ${key}` : key;
  }

  /** The nodes for holding those of a command's things that can be held. Its answer often asks for that. */
  private holding(move: Command): number[] {
    const { planner, first } = this;
    const { world, rules } = planner.relaxed;
    const items = move.verb === 'take' ? [] : nounsOf(world.program, move).filter((thing) => world.items[thing]);
    return [...new Set(items)].map((item) => rules.of(item, 'held')).filter((node) => planner.mayReach(first!, node));
  }

  private *around(from: Trail, mostPlaces: number | undefined): Generator<Catch | undefined> {
    const { walker } = this.planner;
    const { machine, moves } = walker.space;
    const suspects = new Map<string, Trail[]>();
    const steps: { from: Trail; to: Trail; toPlace: Trail }[] = [];
    const dark: Trail[] = [];
    const beyond = walker.walk(from, {
      mostPlaces,
      tries: (move) =>
        !moves.isIdle(move) &&
        (move.verb !== 'drop' || this.namer.isAnswered(move)) &&
        !this.caught.has(walker.keyOf(move)),
      waits: 'never',
      steps: (before, to, toPlace) => {
        steps.push({ from: before, to, toPlace });
        this.made.add(this.keyOf(to.turn!));
      },
      meets: (trail) => {
        const { move, seat } = trail.turn!;
        if (trail.isDeed) {
          const key = this.keyOf(trail.turn!);
          const alike = suspects.get(key) ?? [];
          const look = walker.lookOf(trail.state, false);
          const isNews = alike.length < MOST_TRIES && alike.every(({ state }) => walker.lookOf(state, false) !== look);
          const isPlain = move.verb === 'take' && !this.namer.isAnswered(move);
          if (isNews && (!isPlain || this.mayTry(key))) suspects.set(key, [...alike, trail]);
          this.made.add(key);
        }
        if (!trail.isDeed && !trail.isOver && dark.length < MOST_DROPS_IN_THE_DARK && isDark(machine, seat))
          dark.push(trail);
        return false;
      },
    });
    yield;
    for (const trail of [...suspects.values()]
      .flat()
      .sort((a, b) => this.namer.names.clearestFirst(a.turn!.move, b.turn!.move))) {
      yield* this.examine(trail);
      yield* this.overdoing(trail);
      // What happens to a thing that is set down often depends on where.
      const { verb, subject } = trail.turn!.move;
      const isTouchy = verb === 'take' && !trail.isOver && this.namer.isAnswered(command('drop', subject));
      if (isTouchy && this.mayTry(`carrying ${subject}`, 1)) yield* this.around(trail, PLACES.nearby);
    }
    for (const place of dark)
      for (const drop of walker.dropsAt(place, place.turn!.seat)) yield* this.examine(walker.after(place, drop)!);

    const leadingBack = new Set([from, ...beyond]);
    const into = new Map<Trail, Trail[]>();
    for (const step of steps) if (!into.get(step.toPlace)?.push(step.from)) into.set(step.toPlace, [step.from]);
    const home = walker.roomIn(from, 0);
    for (const place of into.keys())
      if (machine.players.length === 1 && machine.layout.hasRooms && walker.roomIn(place, 0) === home)
        leadingBack.add(place);
    for (const place of leadingBack) for (const before of into.get(place) ?? []) leadingBack.add(before);
    const crossed = new Set<string>();
    for (const { from: before, to, toPlace } of steps) {
      const exit = this.keyOf(to.turn!);
      if (
        !leadingBack.has(toPlace) &&
        crossed.size < crossed.add(exit).size &&
        (leadingBack.has(before) || !this.fates.isDead(before))
      )
        yield* this.examine(to);
    }
    yield* this.leavingThings(
      steps.map(({ to }) => to),
      crossed,
    );
  }

  /** Does a deed again and again, for as long as each time changes more. One ale may be harmless, and three not. */
  private *overdoing(first: Trail): Generator<Catch | undefined> {
    const { walker } = this.planner;
    const looks = new Set([first.before!, first].map(({ state }) => walker.lookOf(state, false)));
    if (first.isOver || this.caught.has(this.keyOf(first.turn!))) return;
    for (
      let trail = walker.after(first, first.turn!);
      trail && !trail.isOver && looks.size < MOST_REPEATS;
      trail = walker.after(trail, first.turn!)
    ) {
      if (looks.size === looks.add(walker.lookOf(trail.state, false)).size) return;
      if (this.fates.isDead(trail)) return yield* this.examine(trail, true);
    }
  }

  /** Takes each exit that may have no way back with empty hands. */
  private *leavingThings(steps: Trail[], oneWay: Set<string>): Generator<Catch | undefined> {
    const { walker } = this.planner;
    for (const step of steps) {
      const { seat, move, room } = step.turn!;
      const exit = this.keyOf(step.turn!);
      const isSuspect = oneWay.has(exit) || this.namer.hasGuardedWayBack(move, room);
      if (
        !isSuspect ||
        this.caught.has(exit) ||
        !this.mayTry(`leaving ${exit} ${oneWay.has(exit) ? walker.lookOf(step.state, false) : ''}`, 1)
      )
        continue;
      const trail = walker.lightened(step.before!, walker.dropsAt(step.before!, seat), step.turn!, (each) =>
        this.fates.isDead(each),
      );
      if (trail) yield* this.examine(trail, trail.length > step.length);
      yield;
    }
  }

  private mayTry(key: string, most = MOST_TRIES): boolean {
    const count = this.tries.get(key) ?? 0;
    this.tries.set(key, count + 1);
    return count < most;
  }

  private *examine(trail: Trail, isDirect = false): Generator<Catch | undefined> {
    const { planner, namer } = this;
    const { seat, move } = trail.turn!;
    const own = this.keyOf(trail.turn!);
    if ((this.caught.has(own) && !planner.walker.space.moves.isIdle(move)) || !this.fates.isDead(trail)) return;
    if (this.mayTry(`dead ${own}`, 1)) yield { trail };
    if (this.fates.fact === 'over' || this.fates.isDead(trail.before!)) return;
    const name = namer.nameOf(trail.before!.state, trail.turn!);
    if (!name || this.caught.has(name.key) || !this.mayTry(name.key)) return;
    const direct = isDirect ? undefined : yield* this.straightTo(trail);
    for (const each of direct ? [direct, trail] : [trail]) {
      const waited = planner.walker.after(each.before!, { seat, move: planner.walker.space.moves.pass });
      if (
        (waited && this.fates.isDead(waited) && !name.isTimer) ||
        !(yield* this.fates.isWinnable(each.before!, this.tries.get(name.key)! - 1))
      )
        continue;
      this.caught.add(name.key).add(own);
      yield { trail: each, name };
      return;
    }
  }

  /** A way to the same fatal turn that leaves out the rest of the game. */
  private *straightTo(whole: Trail): Generator<undefined, Trail | undefined> {
    const { turn } = whole;
    const { planner } = this;
    const key = this.keyOf(turn!);
    const isIt = (move: Command, room: number): boolean => this.keyOf({ move, room }) === key;
    const node = [...planner.relaxed.operators].find(([, { command, room }]) => isIt(command, room))?.[0];
    if (node === undefined) return undefined;
    const needs = [node, ...this.holding(turn!.move)];
    const isMet = (each: Trail): boolean =>
      !!each.turn && !each.isOver && isIt(each.turn.move, each.turn.room) && this.fates.isDeadNow();
    const direct = yield* planner.plan(this.first!, { needs: () => needs, isMet }, PATIENCE);
    let best = direct && direct.length < whole.length ? direct : whole;
    // What is set down on the way would seem to be a part of the trap.
    if (stagesOf(best.before!).some((stage) => stage.turn && isDropping(stage.turn.move)))
      for (const shorter of shortened(planner.walker, best, isMet)) {
        best = shorter ?? best;
        yield;
      }
    return best !== whole && !this.fates.isDead(best.before!) ? best : undefined;
  }
}
